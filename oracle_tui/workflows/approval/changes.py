"""Proposing a change, and applying it. Both use the code that serves the user's own edits."""

from collections.abc import Iterable
from dataclasses import replace
from typing import assert_never

from oracle_tui.domain import words
from oracle_tui.domain.actions import AddOption, EditNode, SetLimit, WhatIf
from oracle_tui.domain.chat.events import ProposalPut
from oracle_tui.domain.constraints import Constraint, limits_of
from oracle_tui.domain.editing import edit
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import ConstraintsSet, fold
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.proposals import (
    NewEstimate,
    NewFork,
    NewLimit,
    NewOption,
    NewRequest,
    NewTerm,
    Proposal,
    ProposedChange,
)
from oracle_tui.domain.reading import read_estimate
from oracle_tui.domain.steps import Change, StepKind
from oracle_tui.domain.values import Money
from oracle_tui.workflows.interview.amending import amend
from oracle_tui.workflows.interview.answers import priced
from oracle_tui.workflows.requesting import add_request
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.what_if.forking import fork

_LONGEST_REASON = 300


def propose(
    run: Run,
    change: ProposedChange,
    reason: str = "",
    evidence: Iterable[Citation] = (),
    kind: StepKind = "chat",
) -> Proposal:
    """Journals it, and changes nothing else. Raises `InputError` if it could not be applied."""
    effect = effect_of(run, change)
    if not effect.events:
        raise InputError("That is how it stands already.")
    change = change.model_copy(update={"text": _as_read(run, change, effect)})
    if same := next((each for each in run.session.waiting if each.change == change), None):
        return same
    proposal = Proposal(
        id=next(run.history.ids("a")),
        change=change,
        reason=words.shorten(reason, _LONGEST_REASON),
        evidence=tuple(evidence),
    )
    run.commit(Change(kind, "proposal", [ProposalPut(proposal=proposal)]))
    return proposal


def effect_of(run: Run, change: ProposedChange) -> Change:
    """What approving it would commit."""
    session, board, locale = run.session, run.board, run.locale
    if not change.text.strip():
        raise InputError("It needs a value.")
    match change:
        case NewLimit():
            return amend(session, SetLimit(change.name, change.text), run.history.ids("c"), locale)
        case NewTerm():
            term = Constraint(
                id=next(run.history.ids("c")),
                dimension="market",
                type="eliminator",
                text=words.one_line(change.text),
                bears_on=change.bears_on,
                ceiling=_ceiling(change.text, locale.dollar(session))
                if change.caps_price
                else None,
            )
            added = ConstraintsSet(constraints=(*session.constraints, term))
            return Change("limits", words.shorten(term.text, 18), [added])
        case NewOption():
            return edit(board, AddOption(change.parent, change.text), run.history.ids("n"))
        case NewEstimate():
            if (node := board.find(change.node)).kind != "option":
                raise InputError(f'"{node.label}" is not an option, so it has no estimates.')
            read = read_estimate(change.name, change.text, dollar=locale.dollar(session))
            figures = {change.name: read.model_copy(update={"basis": change.basis})}
            made = edit(board, EditNode(node.id, node.label, figures), run.history.ids("n"))
            return replace(made, events=priced(session, made.events, locale))
        case NewFork():
            return fork(run.history, run.head, WhatIf(change.dimension, change.text), locale)
        case NewRequest():
            return add_request(board, change.text)
        case _:
            assert_never(change)


def _ceiling(text: str, dollar: str) -> Money:
    read = read_estimate("one_off_income", text, dollar=dollar)
    assert isinstance(read, Money)
    return Money(low=read.high, high=read.high, currency=read.currency)


def _as_read(run: Run, change: ProposedChange, effect: Change) -> str:
    """The user approves a figure as code understood it, not as it was worded."""
    after = fold(run.session, effect.events)
    match change:
        case NewLimit():
            return words.limit(change.name, getattr(limits_of(after.constraints), change.name))
        case NewEstimate():
            estimates = after.nodes[change.node].estimates
            return words.estimate(change.name, getattr(estimates, change.name))
    return words.one_line(change.text)
