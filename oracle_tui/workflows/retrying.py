"""Having the model redo what the playbook, or another model, did in its place."""

from collections.abc import Iterator

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import Estimates
from oracle_tui.domain.events import Asked, MapOutdated, MapStarted, Started, StoodIn
from oracle_tui.domain.nodes import Idea
from oracle_tui.domain.session import Session
from oracle_tui.domain.steps import Change
from oracle_tui.workflows.mapping import growing
from oracle_tui.workflows.mapping.own import CARRY_ON
from oracle_tui.workflows.run import Run


async def retry(run: Run) -> None:
    """Clears the way; the graph then finds the question, the map or the revision owed again."""
    session = run.session
    if not run.gateway.has_model:
        raise InputError("No model is set up.", "Choose one in the set-up.")
    if session.nodes and session.proposer != run.gateway.name:
        return _redo_map(run)
    if not session.stand_ins:
        raise InputError("The playbook has not stood in for anything.")
    for job in session.stand_ins:
        cleared = StoodIn(job=job, reason=None)
        if job == "question":
            run.commit(Change("answer", "retry", [Asked(question=None), cleared]))
        elif job == "fork":
            run.commit(Change("fork", "retry", [_last_outdating(run)]))
        elif job == "estimate":
            events = await growing.estimates(run, run.board.options)
            run.commit(Change("edit", "estimates", events or [cleared]))
        elif (parent := run.board.nodes.get(job)) and parent.kind != "root":
            await growing.redo_children(run, parent)
        else:
            run.commit(Change("edit", "retry", [cleared]))
    return None


def _redo_map(run: Run) -> None:
    """On a branch, so that the old map and whatever was built on it stay."""
    session, name = run.session, run.gateway.name
    again = Started(
        problem=session.problem,
        covers=session.covered_by_problem,
        own_options=tuple(_own_options(session)),
    )
    run.branch_off()
    run.commit(Change("map", name, [again, MapStarted(proposer=name)]))


def _own_options(session: Session) -> Iterator[Idea]:
    for node in session.nodes.values():
        own = node.origin == "user" and node.kind == "option" and node.label != CARRY_ON.label
        if own and not node.dismissed:
            has_figures = any(figure.basis == "user" for _, figure in node.estimates.given())
            idea = Idea.model_validate({name: getattr(node, name) for name in Idea.model_fields})
            yield idea if has_figures else idea.model_copy(update={"estimates": Estimates()})


def _last_outdating(run: Run) -> MapOutdated:
    events = (event for step in run.history.back_from(run.head) for event in step.events)
    before = (e.constraints for e in events if isinstance(e, MapOutdated))
    return MapOutdated(constraints=next((each for each in before if each is not None), ()))
