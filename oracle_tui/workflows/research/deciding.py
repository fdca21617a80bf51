"""Carrying out the user's answer at a gate, which may start, leave or merge a branch."""

from contextlib import suppress

from oracle_tui.domain import branching, words
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.domain.events import Event, PlanSet
from oracle_tui.domain.planning.plan import with_pick
from oracle_tui.domain.research import gates, trials
from oracle_tui.domain.research.actions import PassGate
from oracle_tui.domain.research.events import ApproachTried, GatePassed
from oracle_tui.domain.research.records import Gate, Passed, Research, Tryout
from oracle_tui.domain.research.results import Approach
from oracle_tui.domain.research.scoring import recommended
from oracle_tui.domain.session import Pick
from oracle_tui.domain.timeline import Moment
from oracle_tui.workflows.interview.answers import typed
from oracle_tui.workflows.research import study
from oracle_tui.workflows.run import Run


def open_gate(run: Run, named: str) -> Gate:
    gate = study.current(run).gate
    if gate is None or gate.id != named:
        raise OracleError("That question is no longer open.", code="approval_rejected")
    return gate


async def carry_out(run: Run, gate: Gate, answer: PassGate) -> None:
    research, text = study.current(run), words.one_line(typed(answer.text))
    if answer.move not in gates.MOVES[gate.kind]:
        raise InputError(f"The choices here are {words.listed(gates.MOVES[gate.kind])}.")
    match answer.move:
        case "try":
            return await _try(run, research, _approach(run, research, text))
        case "merge":
            return await _merge(run, research, _approach(run, research, text))
        case "back" if research.tryout:
            return await _switch(run, research.tryout.origin)
        case "revise" if not text:
            raise InputError("Say what should be different.")
        case "revise" if not run.gateway.has_model:
            raise InputError("Revising the analysis needs a model.")
        case "choose":
            text = _approach(run, research, text).node
    passed = Passed(kind=gate.kind, move=answer.move, text=text)
    label = f"{gate.kind.replace('_', ' ')}: {answer.move}"
    return study.record(run, label, GatePassed(research=research.id, passed=passed))


def _approach(run: Run, research: Research, node: str) -> Approach:
    """With none named, the one that is being tried, or else the one with the best checks."""
    if not node:
        return (research.tryout and research.approach) or recommended(research, run.board)
    if (found := next((each for each in research.approaches if each.node == node), None)) is None:
        raise InputError(f'"{node}" is not one of the approaches.')
    return found


async def _try(run: Run, research: Research, approach: Approach) -> None:
    """Every trial leaves from the same point, with the research as it stood there."""
    if earlier := trials.tried(run.history, research).get(approach.node):
        return await _switch(run, earlier.branch)
    if research.tryout:
        tryout = research.tryout.model_copy(update={"approach": approach.node})
    else:
        tryout = Tryout(approach=approach.node, origin=run.branch, step=run.head or 0)
    run.past = Moment(tryout.step, run.history.state(tryout.step))
    events: list[Event] = [ApproachTried(research=research.id, tryout=tryout)]
    replaced = research.subject.nodes if research.subject.kind == "option" else ()
    with suppress(InputError):  # It can be worked through even if it cannot join the plan.
        others = [pick for pick in run.session.plan if pick.node not in replaced]
        events.append(PlanSet(plan=with_pick(run.board, others, Pick(node=approach.node))))
    study.record(run, f"try {approach.label}", *events)
    return await _take_new_turn(run)


async def _merge(run: Run, research: Research, approach: Approach) -> None:
    if (trial := trials.tried(run.history, research).get(approach.node)) is None:
        raise InputError(
            f'"{approach.label}" has not been tried.', "Try it, or choose it as it is."
        )
    trials.merge(run.history, trial)  # It refuses, if it must, before the user is moved.
    await _switch(run, trial.tryout.origin)
    study.record(run, f"merge {approach.label}", *trials.merge(run.history, trial))


async def _switch(run: Run, branch: str) -> None:
    moved, run.past = branch != run.branch, None
    if moved:
        run.recorder.write(branching.switch(run.history.branches[branch]))
        run.branch, run.has_turn = branch, False
    await run.take_turn()


async def _take_new_turn(run: Run) -> None:
    run.has_turn = False
    await run.take_turn()
