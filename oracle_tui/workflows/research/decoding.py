"""The solution decoder: what the buyer really wants, and approaches, which go on the map."""

from collections.abc import Iterator
from dataclasses import dataclass

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.events import Event, NodesPut, NodesRemoved
from oracle_tui.domain.nodes import LONGEST_LABEL, Idea, Node
from oracle_tui.domain.research.events import Reported
from oracle_tui.domain.research.records import Report, Research
from oracle_tui.domain.research.results import Approach, Decoding
from oracle_tui.workflows.mapping.proposals import OptionProposal, option_bounds, place
from oracle_tui.workflows.research import sources, study
from oracle_tui.workflows.research.agent import AgentTask, Claimed, Reply, perform
from oracle_tui.workflows.research.evaluating import analysis_facts
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.task import Bounds, Facts, InvalidReplyError, count

_FEWEST, _MOST = 2, 4


class Decoded(Reply):
    buyer_wants: list[Claimed]
    approaches: list[OptionProposal]


@dataclass
class Decode(AgentTask[Decoded]):
    name = "research_solution"
    appendices = ("option", "research_agent")
    reply = Decoded
    max_tokens = 7_000

    def own_facts(self) -> Facts:
        return analysis_facts(self.research)

    def bounds(self) -> Bounds:
        return option_bounds(self.board.session) | {"approaches": count(_FEWEST, _MOST)}

    def accept(self, reply: Decoded) -> Decoded:
        distinct = {words.gist(each.label): each for each in reply.approaches}
        if len(distinct) < _FEWEST:
            raise InvalidReplyError(f"give {_FEWEST} to {_MOST} approaches with different labels")
        return reply.model_copy(update={"approaches": list(distinct.values())[:_MOST]})

    def events(self, reply: Decoded, report: Report, run: Run) -> list[Event]:
        """An option that is on the map already is used as it stands."""
        research, board, ids = self.research, run.board, run.history.ids("n")
        dropped = tuple(_untouched(research, board))
        kept = {words.gist(n.label): n for n in board.options if n.id not in dropped}
        parent = _parent(research, board, ids)
        options = [
            kept.get(words.gist(each.label)) or place(self._idea(each), parent.id, "option", ids)
            for each in reply.approaches
        ]
        decoding = Decoding(
            wants=self.claims(reply.buyer_wants),
            approaches=tuple(
                Approach(node=n.id, label=n.label, summary=n.summary) for n in options
            ),
        )
        new = tuple(node for node in (parent, *options) if node.id not in board.nodes)
        return [
            *([NodesRemoved(ids=dropped)] if dropped else []),
            NodesPut(nodes=new),
            Reported(research=research.id, report=report, decoding=decoding),
        ]

    def _idea(self, proposal: OptionProposal) -> Idea:
        idea, group = proposal.idea(self.board.session), _group(self.research)
        return idea.model_copy(update={"summary": self.prose(idea.summary), "group": group})


async def decode(run: Run) -> None:
    read = await sources.excerpts(run, "background problem goals objectives outcomes vision")
    await perform(run, Decode(study.current(run), run.board, "solution", "solution", read))


def _group(research: Research) -> str:
    """Approaches to one thing exclude each other."""
    return f"approaches to {research.subject.title}".casefold()


def _parent(research: Research, board: Board, ids: Iterator[str]) -> Node:
    """The option that was researched, or else an area of their own."""
    subject = research.subject
    if subject.kind == "option" and subject.nodes[0] in board.nodes:
        return board.nodes[subject.nodes[0]]
    label = words.shorten(f"Approaches: {subject.title}", LONGEST_LABEL)
    if area := next((node for node in board.nodes.values() if node.label == label), None):
        return area
    idea = Idea(label=label, dimension="market", category="strategic", origin="model")
    return place(idea, board.root.id if board.root else None, "area", ids)


def _untouched(research: Research, board: Board) -> Iterator[str]:
    """Its earlier approaches give way to the new, unless the user has built on them."""
    picked = {pick.node for pick in board.session.plan}
    group = _group(research)
    for option in filter(None, (board.nodes.get(each.node) for each in research.approaches)):
        edited = option.settled or any(e.basis == "user" for _, e in option.estimates.given())
        if option.group == group and not (
            edited or option.id in picked or board.children(option.id)
        ):
            yield option.id
