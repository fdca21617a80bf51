"""Where a slide's figures come from. They follow from what it rests on, so none is forgotten."""

from collections.abc import Iterator, Sequence

from oracle_tui.domain import grounds, words
from oracle_tui.domain.chat.wording import place
from oracle_tui.domain.deck.case import Case
from oracle_tui.domain.estimates import Basis, Estimate, EstimateName
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.revisions import Revision
from oracle_tui.export.record import BASIS_TITLES

_WHOSE: dict[Basis, str] = {
    "user": "the author's own",
    "evidence": "taken from sources",
    "model": "a model's",
    "playbook": "model-written rules of thumb, not market data",
}


def sources(case: Case, rests_on: Sequence[Revision]) -> Iterator[str]:
    ids = {each.id for each in rests_on}
    for each in grounds.limits(case.board):
        if each.id in ids:
            yield f"{each.title}{f': {each.value}' if each.value else ''} (stated by the author)"
    if "market" in ids and case.market:
        yield "The market is as the author describes it."
    for node, estimates in _estimates(case, ids):
        told = (
            f"{words.ESTIMATE_TITLES[name].lower()} {words.estimate(name, value)} "
            f"({BASIS_TITLES[value.basis]})"
            for name, value in estimates
        )
        yield f"{words.one_line(node.label)}: {'; '.join(told)}"
    for fact in case.facts:
        if next(grounds.facts([fact])).id in ids:
            origin = cited(fact.source) if fact.document else "stated by the author"
            yield f"{fact.relation.capitalize()}, {fact.value}: {origin}"


def footnote(case: Case, rests_on: Sequence[Revision]) -> str:
    used = _estimates(case, {each.id for each in rests_on})
    bases = {value.basis for _, estimates in used for name, value in estimates if name != "needs"}
    whose = [text for basis, text in _WHOSE.items() if basis in bases]
    return f"Estimates: {'; '.join(whose)}." if whose else ""


def cited(citation: Citation) -> str:
    return f"“{words.one_line(citation.quote)}” ({place(citation)})"


def _estimates(
    case: Case, ids: set[str]
) -> Iterator[tuple[Node, list[tuple[EstimateName, Estimate]]]]:
    for node in (node for node in case.board.options if node.id in ids):
        given = case.board.estimates(node).given()
        if used := [(name, value) for name, value in given if f"{node.id}.{name}" in ids]:
            yield node, used
