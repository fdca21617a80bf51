"""Asking for children or estimates, and putting them on the map."""

from collections.abc import Sequence

from oracle_tui.domain.board import Board
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.events import Event, NodesPut, NodesRemoved
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.steps import Change
from oracle_tui.workflows.gateway import Done
from oracle_tui.workflows.mapping.children import FindAreas, FindOptions
from oracle_tui.workflows.mapping.own import Estimate, wants_estimates
from oracle_tui.workflows.mapping.proposals import place
from oracle_tui.workflows.run import Run


async def children(run: Run, parent: Node, count: int | None = None) -> list[Event]:
    """Commit these before awaiting anything else, or another node may take the same ids."""
    if parent.kind == "root":
        done, events = await run.ask(FindAreas(lambda: run.board, parent))
    elif not count and (ideas := await run.prefetcher.take(parent.id, run.session, run.report)):
        done, events = Done(ideas, run.gateway.name), []
    else:
        done, events = await run.ask(FindOptions(lambda: run.board, parent, count))
    if parent.id not in run.session.nodes:
        return []
    if not (done.result or count):
        cure = done.failure or "A model could go deeper, or you can add your own."
        raise OracleError(f'The playbook has nothing more under "{parent.label}".', cure)
    ids = run.history.ids("n")
    nodes = (
        place(idea, parent.id, "area" if parent.kind == "root" else "option", ids)
        for idea in done.result
    )
    return [NodesPut(nodes=tuple(nodes)), *events]


async def estimates(run: Run, among: Sequence[Node]) -> list[Event]:
    """For those of the user's options that have no figures. What they edit meanwhile is kept."""
    if not (bare := [node for node in among if node.kind == "option" and wants_estimates(node)]):
        return []
    done, events = await run.ask(Estimate(run.session, bare))
    nodes = []
    for asked, idea in zip(bare, done.result, strict=True):
        if (now := run.session.nodes.get(asked.id)) and idea != asked:
            found = {name: value for name, value in idea if value != getattr(asked, name)}
            own = {name: value for name, value in now.estimates.given() if value.basis == "user"}
            figures = idea.estimates.model_copy(update={str(name): v for name, v in own.items()})
            nodes.append(now.model_copy(update=found | {"estimates": figures}))
    return [*([NodesPut(nodes=tuple(nodes))] if nodes else []), *events]


async def redo_children(run: Run, parent: Node) -> None:
    """The model's children take the place of the playbook's, except those the user has built on."""
    board = run.board
    standing = [node for node in board.children(parent.id) if node.origin == "playbook"]
    count = len(standing) if 0 < len(standing) < 3 else None
    done, events = await run.ask(FindOptions(lambda: run.board, parent, count))
    if done.failure:
        raise OracleError(done.failure, "The playbook's options stay for now.")
    board, ids = run.board, run.history.ids("n")
    unused = tuple(node.id for node in standing if not _built_on(node, board))
    nodes = tuple(place(idea, parent.id, "option", ids) for idea in done.result)
    events += [NodesRemoved(ids=unused), NodesPut(nodes=nodes)]
    run.commit(Change("expand", f"redo {parent.label}", events, parent.id))


def _built_on(node: Node, board: Board) -> bool:
    picked = any(pick.node == node.id for pick in board.session.plan)
    now = board.session.nodes.get(node.id, node)
    edited = now.settled or any(figure.basis == "user" for _, figure in now.estimates.given())
    return bool(picked or edited or board.children(node.id))
