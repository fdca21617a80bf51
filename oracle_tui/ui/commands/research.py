"""Research, and the answers at its gates."""

from typing import TYPE_CHECKING, Literal

from oracle_tui.domain.research import actions, gates
from oracle_tui.ui.commands.obstacles import a_map, writable
from oracle_tui.ui.flows import research as flow
from oracle_tui.ui.flows.research import shown
from oracle_tui.ui.keys import Section

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Research", "research")


def begun(bench: "Workbench") -> str | None:
    return None if bench.panes.research.offered else "No research has been started on this branch."


def at_rest(bench: "Workbench") -> str | None:
    """A key that repeats must not answer a gate that has not been shown."""
    busy = any(
        isinstance(each, actions.Investigate | actions.PassGate) for each in bench.work.pending
    )
    return begun(bench) or ("Still working. Esc cancels." if busy else None)


def unfinished(bench: "Workbench") -> str | None:
    return at_rest(bench) or ("The research is finished." if shown(bench).finished else None)


def another_way(bench: "Workbench") -> str | None:
    gate = shown(bench).gate
    return (
        None
        if gate and gate.kind not in ("findings", "exploration")
        else "There is nothing to turn down."
    )


def exploring(bench: "Workbench") -> str | None:
    gate = shown(bench).gate
    return None if gate and "try" in gates.MOVES[gate.kind] else "That is for choosing an approach."


def some_findings(bench: "Workbench") -> str | None:
    return begun(bench) or (None if shown(bench).findings else "There are no findings.")


def some_requirements(bench: "Workbench") -> str | None:
    return begun(bench) or (None if shown(bench).requirements else "There are no requirements.")


def some_failure(bench: "Workbench") -> str | None:
    if bench.work.proposer == "playbook":
        return f"That needs a model. {bench.keymap.key('set_up')} sets one up."
    return None if gates.can_retry(shown(bench)) else "Nothing has failed."


@command("r", "Research the option, the plan or a tender", a_map, where="browsing", hint="research")
def research(bench: "Workbench") -> None:
    pane = bench.panes.research
    if pane.offered and (at_rest(bench) or bench.desk.recorder.read_only):
        bench.bring(pane)
    elif obstacle := writable(bench):
        bench.desk.say(obstacle)
    else:
        flow.choose_subject(bench)


@command("enter", "Take the default at the gate, or go on", writable, unfinished, hint="go on")
def pass_gate(bench: "Workbench") -> None:
    if (gate := shown(bench).gate) is None:
        _investigate(bench, "continue")
    elif gate.kind == "exploration":
        flow.choose_approach(bench, gate.id, trying=False)
    else:
        bench.work.do(actions.PassGate(gate.id, gates.MOVES[gate.kind][0]))


@command(
    "x", "At a gate: revise, decline, research again or go back", writable, unfinished, another_way
)
def other_way(bench: "Workbench") -> None:
    if (gate := shown(bench).gate) and gate.kind == "approach":
        title = "What should the analysis do differently?"
        bench.ask_for(title, lambda text: actions.PassGate(gate.id, "revise", text))
    elif gate:
        bench.work.do(actions.PassGate(gate.id, gates.MOVES[gate.kind][-1]))


@command("s", "Choose the agents and the depth, or remove a note", writable, unfinished)
def steer(bench: "Workbench") -> None:
    flow.steer(bench)


@command("a", "Add a focus area", writable, begun)
def add_focus(bench: "Workbench") -> None:
    bench.ask_for("What should the research focus on?", lambda text: _noting(bench, "focus", text))


@command("i", "Add inside knowledge", writable, begun)
def add_inside_knowledge(bench: "Workbench") -> None:
    title = "What do you know that others do not? Every agent is told; no search is."
    bench.ask_for(title, lambda text: _noting(bench, "inside", text))


@command("f", "Confirm, correct or strike findings", some_findings, hint="findings")
def review_findings(bench: "Workbench") -> None:
    flow.review_findings(bench)


@command("q", "Mark requirements as met or gaps", some_requirements, hint="matrix")
def show_matrix(bench: "Workbench") -> None:
    flow.show_matrix(bench)


@command("t", "Try an approach on a branch", writable, unfinished, exploring, hint="try")
def try_approach(bench: "Workbench") -> None:
    if gate := shown(bench).gate:
        flow.choose_approach(bench, gate.id, trying=True)


@command("ctrl+r", "Repeat the research that failed", writable, at_rest, some_failure)
def retry_research(bench: "Workbench") -> None:
    _investigate(bench, "retry")


@command("R", "Research the same subject afresh", writable, at_rest)
def research_afresh(bench: "Workbench") -> None:
    _investigate(bench, "afresh")


def _investigate(bench: "Workbench", how: Literal["continue", "retry", "afresh"]) -> None:
    flow.begin(bench, actions.Investigate(shown(bench).id, how))


def _noting(bench: "Workbench", field: Literal["focus", "inside"], text: str) -> actions.Steer:
    steering = shown(bench).steering
    return actions.Steer(steering.model_copy(update={field: (*getattr(steering, field), text)}))
