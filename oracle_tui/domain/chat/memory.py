"""Which facts stand, which are history, and which contradict each other."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, product

from oracle_tui.domain import words
from oracle_tui.domain.chat.records import Amount, Fact
from oracle_tui.domain.chat.sites import elsewhere
from oracle_tui.domain.figures import figures_in
from oracle_tui.domain.session import Session

_ROUNDING = 0.01
_USUAL_PERIODS = (1, 3, 12)


@dataclass(frozen=True)
class Contradiction:
    one: Fact
    other: Fact


def standing(session: Session) -> list[Fact]:
    replaced = {id_ for fact in session.facts for id_ in fact.replaces}
    attached = {None, *(document.id for document in session.documents)}
    answered = " ".join(words.one_line(text) for _, text in interview_texts(session))
    return [
        fact
        for fact in session.facts
        if fact.value and fact.id not in replaced and fact.document in attached
        if not fact.from_answer or fact.source.quote in answered
    ]


def superseded(session: Session) -> list[tuple[Fact, Fact]]:
    """Each fact that was corrected or struck, with the one that did it."""
    by_id = {fact.id: fact for fact in session.facts}
    pairs = ((by_id.get(id_), new) for new in session.facts for id_ in new.replaces)
    return [(old, new) for old, new in pairs if old and old.value]


def contradictions(session: Session) -> list[Contradiction]:
    """Between two sources, the document's side first.

    A document may give several figures, such as a rent for each year, and two documents may be
    about different premises. To agree with one figure, or with one of the premises, is enough.
    """
    held = sorted(standing(session), key=lambda fact: fact.document is None)
    documented = {fact.site for fact in held if fact.document and fact.site}
    sides: dict[tuple[tuple[str, str], str | None, str], list[Fact]] = {}
    for fact in held:
        sides.setdefault((fact.key, fact.document, fact.site), []).append(fact)
    agreed: list[tuple[Fact, Fact]] = []
    disputed: list[Contradiction] = []
    for ours, theirs in combinations(sides.values(), 2):
        one, other = ours[0], theirs[0]
        # A street that no document is about may have been named in passing.
        in_passing = one.document and all(elsewhere(other.site, site) for site in documented)
        if not (one.key == other.key if in_passing else rivals(one, other)):
            continue
        if all(differ(*pair) for pair in product(ours, theirs)):
            disputed.append(Contradiction(one, other))
        else:
            agreed += [(one, other), (other, one)]

    def is_about_another(fact: Fact, than: Fact) -> bool:
        return any(each is fact and elsewhere(ally.site, than.site) for each, ally in agreed)

    return [
        each
        for each in disputed
        if not (is_about_another(each.one, each.other) or is_about_another(each.other, each.one))
    ]


def rivals(one: Fact, other: Fact) -> bool:
    """Whether they answer the same question."""
    return one.key == other.key and not elsewhere(one.site, other.site)


def news(session: Session, found: Iterable[Fact], ids: Iterator[str]) -> tuple[Fact, ...]:
    """Those not yet held, with ids. What the user says anew supersedes what they said before."""
    noted: list[Fact] = []
    for fact in found:
        held = session.model_copy(update={"facts": (*session.facts, *noted)})
        own = [f for f in standing(held) if f.document == fact.document and rivals(f, fact)]
        # A document or an answer is read again and again. It must not undo a correction.
        reread = (fact.document or fact.from_answer) and any(
            (f.key, f.document, f.source.quote) == (fact.key, fact.document, fact.source.quote)
            for f in held.facts
        )
        if not reread and not any(_same(fact, old) for old in own):
            replaces = () if fact.document else tuple(old.id for old in own)
            noted.append(fact.model_copy(update={"id": next(ids), "replaces": replaces}))
    return tuple(noted)


def interview_texts(session: Session) -> list[tuple[str, str]]:
    """All that the user typed outside chat, each after the name of its place."""
    added = {c.text for c in session.constraints if c.answer is None}
    return [
        ("the problem", session.problem),
        *((f"answer {a.number}", a.text) for a in session.answers if not a.skipped),
        *(("your limits", text) for text in sorted(added)),
    ]


def differ(one: Fact, other: Fact) -> bool:
    """Only figures can be told apart by code. Two wordings may well mean the same."""
    if one.amount and other.amount:
        return _apart(one.amount, other.amount)
    ours, theirs = figures_in(one.value), figures_in(other.value)
    return bool(ours and theirs) and not ours & theirs


def _same(one: Fact, other: Fact) -> bool:
    if one.amount and other.amount:
        return one.amount == other.amount
    return words.gist(one.value) == words.gist(other.value)


def _apart(one: Amount, other: Amount) -> bool:
    if one.unit != other.unit or len({one.currency, other.currency} - {None}) > 1:
        return False
    slack = 1 if one.unit == "day" else 1 + _ROUNDING
    return not any(
        one.low / a <= other.high / b * slack and other.low / b <= one.high / a * slack
        for a, b in product(_periods(one, other), _periods(other, one))
    )


def _periods(amount: Amount, against: Amount) -> tuple[float, ...]:
    """A figure without its period agrees with a rate if any usual period would make it."""
    if amount.per_months:
        return (amount.per_months,)
    return (against.per_months, *_USUAL_PERIODS) if against.per_months else (1,)
