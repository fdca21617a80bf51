"""The user's own options: those in a brief, those named in the problem, those added later."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from oracle_tui.domain import words
from oracle_tui.domain.estimates import (
    Estimates,
    MoneyEstimate,
    NeedsEstimate,
    RiskEstimate,
    SpanEstimate,
)
from oracle_tui.domain.nodes import Idea, Node
from oracle_tui.domain.reading import changes_nothing
from oracle_tui.domain.session import Session
from oracle_tui.playbook.retrieval import Playbook
from oracle_tui.workflows.mapping.proposals import OptionProposal, fresh, option_bounds
from oracle_tui.workflows.situation import playbook_for, situation_facts
from oracle_tui.workflows.task import Bounds, Facts, InvalidReplyError, Task, count

ALTERNATIVES = "alternatives"
_NOTHING = MoneyEstimate(low=0, high=0, basis="playbook")
_NO_TIME = SpanEstimate(low=0, high=0, basis="playbook")
CARRY_ON = Idea(
    label="Carry on as now",
    summary="Nothing is spent and nothing changes. The other options have to beat this.",
    dimension="risk_tolerance",
    category="strategic",
    origin="user",
    entry="carry-on",
    estimates=Estimates(
        upfront_cost=_NOTHING,
        monthly_cost=_NOTHING,
        months_to_ready=_NO_TIME,
        hours_per_week=_NO_TIME,
        risk=RiskEstimate(level="low", basis="playbook"),
        needs=NeedsEstimate(items=(), basis="playbook"),
    ),
)


def own_options(session: Session, named: Sequence[str]) -> list[Idea]:
    """Alternatives exclude each other, and stand beside carrying on as now."""
    given = list(session.own_options)
    labels = [words.gist(idea.label) for idea in given]
    unlisted = [name for name in named if not any(words.gist(name) in label for label in labels)]
    group = next((idea.group for idea in given if idea.group), None)
    if unlisted:
        group = group or ALTERNATIVES
        blank = Idea(label="", dimension="resources", category="strategic", origin="user")
        given += [blank.model_copy(update={"label": name, "group": group}) for name in unlisted]
    if not group:
        return given
    for index, idea in enumerate(given):
        if changes_nothing(idea.label) and not any(idea.estimates.given()):
            given[index] = _described(idea, CARRY_ON)
            return given
    return [*given, *fresh([CARRY_ON.model_copy(update={"group": group})], given)]


def own_area(options: Sequence[Idea]) -> Idea:
    groups = {option.group for option in options}
    group = groups.pop() if len(groups) == 1 else None
    return Idea(
        label="Your alternatives" if group else "Your options",
        summary="The ones that you named, in your words.",
        dimension="resources",
        category="strategic",
        origin="user",
        group=group,
    )


def wants_estimates(option: Idea) -> bool:
    """An option with any figure of the user's is checked on their figures alone."""
    bases = {estimate.basis for _, estimate in option.estimates.given()}
    return option.origin == "user" and option.entry != CARRY_ON.entry and bases <= {"playbook"}


def from_playbook(option: Idea, playbook: Playbook) -> Idea:
    """The figures of the move that the option means, if the playbook has one."""
    move = playbook.closest(option.label) if wants_estimates(option) else None
    if move is None:
        return option
    return _described(option, move, f"Figures are the playbook's for “{move.label}”.")


class Estimated(BaseModel):
    options: list[OptionProposal]


@dataclass
class Estimate(Task[Estimated, list[Idea]]):
    name = job = "estimate"
    doing = "Estimating your options"
    appendices = ("option",)
    reply = Estimated
    max_tokens = 8_000

    session: Session
    options: Sequence[Node]

    def facts(self) -> Facts:
        return situation_facts(self.session) | {"options": [o.label for o in self.options]}

    def bounds(self) -> Bounds:
        each = count(len(self.options), len(self.options))
        return option_bounds(self.session) | {"options": each}

    def accept(self, reply: Estimated) -> list[Idea]:
        if len(reply.options) != len(self.options):
            raise InvalidReplyError(f"give exactly {len(self.options)} options, in the same order")
        ideas = (proposal.idea(self.session) for proposal in reply.options)
        return [_described(own, idea) for own, idea in zip(self.options, ideas, strict=True)]

    def without_model(self) -> list[Idea]:
        playbook = playbook_for(self.session)
        return [from_playbook(option, playbook) for option in self.options]


def _described(option: Idea, by: Idea, remark: str = "") -> Idea:
    """The user's words and group, with everything else from a proposal."""
    kept = {"label", "origin", "group"}
    borrowed = {name: getattr(by, name) for name in Idea.model_fields if name not in kept}
    return option.model_copy(update=borrowed | {"summary": f"{by.summary} {remark}".strip()})
