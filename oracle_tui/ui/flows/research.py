"""Choosing what to research, and the lists in which the user steers and reviews it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.research import actions
from oracle_tui.domain.research.costs import estimate
from oracle_tui.domain.research.records import AGENT_TITLES, AGENTS, DEPTHS, Research, Steering
from oracle_tui.domain.research.results import Compliance, Finding, Requirement, Review
from oracle_tui.domain.research.scoring import recommended
from oracle_tui.domain.research.trials import tried
from oracle_tui.drawing.research import reading, results
from oracle_tui.ui.flows.meeting import after_offering_search, choose_source
from oracle_tui.ui.screens.checklist import Checklist
from oracle_tui.ui.screens.dialogs import Choice, Chooser, Reader

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

_WIDEST_LIST, _FRAME = 110, 9
Change = Callable[[Steering], dict[str, object]]


def shown(bench: "Workbench") -> Research:
    if (research := bench.panes.research.research) is None:
        raise InputError("No research has been started on this branch.")
    return research


def choose_subject(bench: "Workbench") -> None:
    """It asks only where more than one thing could be meant."""
    desk, look, node = bench.desk, bench.desk.look, bench.desk.node
    last = bench.panes.research.research
    subjects: dict[str | None, tuple[str, str]] = {}
    if last and not last.finished:
        subjects[None] = "Go on with", last.subject.title
    elif len(desk.session.documents) > 1:
        subjects[None] = "The tender", "whichever of the documents make it up"
    subjects |= {each.id: ("The document", each.name) for each in desk.session.documents}
    if node and node.kind != "root":
        subjects[node.id] = "The option" if node.kind == "option" else "The best in", node.label
    if desk.session.plan:
        subjects[actions.PLAN] = "The plan", words.counted(len(desk.session.plan), "option")
    if last and not last.finished:
        same = (actions.PLAN,) if last.subject.kind == "plan" else last.subject.nodes
        subjects = {k: v for k, v in subjects.items() if k not in (*same, *last.subject.documents)}
    if len(subjects) < 2:
        return begin(bench, actions.Investigate(next(iter(subjects), None)))
    choices = [
        Choice(k, look.text((f"{kind}  ", "strong"), name)) for k, (kind, name) in subjects.items()
    ]
    chooser = Chooser(
        "Research what?", choices, lambda k: begin(bench, actions.Investigate(k)), look
    )
    bench.app.push_screen(chooser)
    return None


def begin(bench: "Workbench", action: actions.Investigate) -> None:
    def start() -> None:
        bench.bring(bench.panes.research)
        bench.work.do(action)

    if bench.work.proposer == "playbook":
        start()
    else:
        after_offering_search(bench, start)


def steer(bench: "Workbench") -> None:
    def read() -> tuple[str, list[Choice[Change]]]:
        research, look = shown(bench), bench.desk.look
        steering = research.steering
        fixed = [
            *(
                (_toggle(a), f"[{'x' if a in steering.agents else ' '}] {AGENT_TITLES[a]}")
                for a in AGENTS
            ),
            (_deeper, f"Depth: {steering.depth}"),
        ]
        rows = [
            *([] if research.approved else fixed),
            *((_remove("focus", text), f"Remove the focus: {text}") for text in steering.focus),
            *(
                (_remove("inside", text), f"Remove what you know: {text}")
                for text in steering.inside
            ),
        ]
        title = "Your notes" if research.approved else str(estimate(research, steering))
        return title, [Choice(change, look.text(text)) for change, text in rows]

    def act(change: Change) -> None:
        steering = shown(bench).steering
        _do(bench, listed, actions.Steer(steering.model_copy(update=change(steering))))

    listed = Checklist(
        read, {"enter": ("changes", act), "space": ("toggles", act)}, bench.desk.look
    )
    bench.app.push_screen(listed)


def review_findings(bench: "Workbench") -> None:
    look = bench.desk.look

    def read() -> tuple[str, list[Choice[Finding]]]:
        return "Findings", [Choice(f, results.finding_text(f, look)) for f in shown(bench).findings]

    def review(how: Review, finding: Finding) -> None:
        _do(
            bench, listed, actions.ReviewFinding(finding.id, None if finding.review == how else how)
        )

    def open_evidence(finding: Finding) -> None:
        if finding.evidence:
            choose_source(bench, list(finding.evidence))

    def correct(finding: Finding) -> None:
        listed.close()
        corrected = partial(actions.ReviewFinding, finding.id, "corrected")
        bench.ask_for("What should it say?", corrected, finding.wording)

    keys: dict[str, tuple[str, Callable[[Finding], object]]] = {
        "enter": ("evidence", open_evidence),
        "y": ("confirms", partial(review, "confirmed")),
        "e": ("corrects", correct),
        "x": ("strikes", partial(review, "struck")),
    }
    bench.app.push_screen(listed := Checklist(read, keys, look))


def show_matrix(bench: "Workbench") -> None:
    look, room = bench.desk.look, min(bench.app.size.width, _WIDEST_LIST) - _FRAME

    def read() -> tuple[str, list[Choice[Requirement]]]:
        """The conditions of taking part come first."""
        research = shown(bench)
        rows = sorted(research.requirements, key=lambda row: not row.qualifying)
        return reading.tally(research), list(map(Choice, rows, reading.entries(rows, room, look)))

    def mark(status: Compliance, row: Requirement) -> None:
        _do(bench, listed, actions.MarkRequirement(row.id, status))

    def open_row(row: Requirement) -> None:
        bench.app.push_screen(Reader(row.id, lambda width: reading.requirement(row, width, look)))

    keys: dict[str, tuple[str, Callable[[Requirement], object]]] = {
        "enter": ("opens", open_row),
        "y": ("met", partial(mark, "met")),
        "x": ("gap", partial(mark, "gap")),
        "u": ("unknown", partial(mark, "unknown")),
    }
    bench.app.push_screen(listed := Checklist(read, keys, look))


def choose_approach(bench: "Workbench", gate: str, trying: bool) -> None:
    """To choose one that has been tried is to merge its branch."""
    desk, research = bench.desk, shown(bench)
    trials, approaches = tried(desk.history, research), research.approaches

    def chosen(node: str) -> None:
        bench.work.do(
            actions.PassGate(
                gate, "try" if trying else "merge" if node in trials else "choose", node
            )
        )

    choices = [
        Choice(each.node, desk.look.text(each.label, ("  tried" * (each.node in trials), "dim")))
        for each in approaches
    ]
    untried = (number for number, each in enumerate(approaches) if each.node not in trials)
    start = next(untried, 0) if trying else approaches.index(recommended(research, desk.board))
    title = "Try which, on a branch of its own?" if trying else "Go with which approach?"
    bench.app.push_screen(Chooser(title, choices, chosen, desk.look, start=start))


def _do(bench: "Workbench", listed: Checklist[Any], edit: actions.ResearchEdit) -> None:
    bench.work.do(edit, then=listed.reload, failed=lambda error: listed.close())


def _toggle(agent: str) -> Change:
    return lambda steering: {"agents": tuple({*steering.agents} ^ {agent})}


def _deeper(steering: Steering) -> dict[str, object]:
    return {"depth": DEPTHS[(DEPTHS.index(steering.depth) + 1) % len(DEPTHS)]}


def _remove(field: str, text: str) -> Change:
    return lambda steering: {field: tuple(t for t in getattr(steering, field) if t != text)}
