"""What the user will not do, and what they have to build on."""

import re
from collections.abc import Iterable, Iterator, Sequence

from oracle_tui.domain.limits import Refusal, Strength
from oracle_tui.domain.reading.claims import Asked
from oracle_tui.domain.reading.clauses import FOCUS, QUANTITY, Clause
from oracle_tui.domain.reading.lexicon import Words
from oracle_tui.domain.reading.quantity import Kind
from oracle_tui.domain.reading.vocabulary import grammar, units
from oracle_tui.domain.reading.vocabulary import needs as known
from oracle_tui.domain.values import Need

_OBJECT_REACH = 7
_YEAR_OF_STUDY = re.compile(r"(\d(st|nd|rd|th)|first|second|third|fourth)[ -]y", re.IGNORECASE)


def find_refusals(clauses: Sequence[Clause], asked: Asked) -> Iterator[Refusal]:
    listing: Clause | None = None
    # In "no kids, no debt, no mortgage" the user counts their freedoms.
    freedoms = {clause.sentence for clause in clauses if known.FREEDOMS.at(clause.words, 0)}
    for at, clause in enumerate(clauses):
        if clause.sentence in freedoms and known.FREE_OF_DEBT.whole(clause.words):
            continue
        # The rest of a list: "I won't hire, borrow or relocate".
        if listing and listing.sentence == clause.sentence and _only_names_needs(clause):
            yield Refusal(text=f"{listing.typed}, {clause.typed}", needs=_refusable(clause.words))
        elif refusal := _refusal(clause, asked):
            listing = clause
            text = clause.source[clause.start : _phrase_end(clauses, at)]
            yield refusal.model_copy(update={"text": text})
        else:
            listing = None


def find_strengths(clauses: Sequence[Clause], asked: Asked) -> Iterator[Strength]:
    for at, clause in enumerate(clauses):
        words = clause.words
        about_user = asked in ("founder_context", "resources") or known.OWNING.within(words)
        if not about_user or known.RULED_OUT.within(words) or known.FOREBEARS.at(words, 0):
            continue
        plan = next((hit.start for hit in known.PLANS.scan(words) if hit.meaning), None)
        if clause.asks and plan is None:
            continue
        facts = words[:plan]
        denied_from = next(
            (at for at, word in enumerate(facts) if word in grammar.NEGATORS | known.WISHING),
            len(facts),
        )
        hits = (hit for hit in known.STRENGTHS.scan(facts) if hit.start < denied_from)
        needs = _merged(hit.meaning for hit in hits if not _is_lacking(clause, hit.start))
        trade = _trade_of_years(clauses, at, denied_from) if asked == "founder_context" else None
        if trade is not None:
            needs = _merged([needs, ("trade_skill",)])
        if needs:
            start = _phrase_start(clauses, at if trade is None else trade)
            stop = clause.ends[plan - 1] if plan else _phrase_end(clauses, at)
            yield Strength(text=clause.source[start:stop], needs=needs)


def _trade_of_years(clauses: Sequence[Clause], at: int, stop: int) -> int | None:
    """The clause that names the trade in which this one counts years: "Fitter, 26 years"."""
    clause = clauses[at]
    follows = at > 0 and clauses[at - 1].sentence == clause.sentence
    first = at - (follows and _is_only_a_figure(clause))
    trade = clauses[first]
    if _is_only_a_figure(trade) or _YEAR_OF_STUDY.search(clause.typed):
        return None
    lead_in = trade.words if first < at else []
    if known.STRENGTHS.meanings(lead_in) or not grammar.NEGATORS.isdisjoint(lead_in):
        return None  # it is a strength already, or none
    for place, each in clause.quantities.items():
        years = each.kind is Kind.DURATION and each.unit >= units.YEAR and not each.per
        years |= each.kind is Kind.DATE and each.high < 0 and "since" in clause.opener
        if years and place < stop:
            words = [*lead_in, *clause.words[:place], FOCUS, *clause.words[place + 1 :]]
            return None if known.NOT_WORK.within(words) else first
    return None


def _is_only_a_figure(clause: Clause) -> bool:
    return bool(clause.quantities) and grammar.EMPTY_WORDS.issuperset({*clause.words} - {QUANTITY})


def _phrase_start(clauses: Sequence[Clause], at: int) -> int:
    """An "and" may fall inside a name: "City & Guilds certificate"."""
    inside = at > 0 and _runs_on(clauses[at - 1], clauses[at]) and _says_nothing(clauses[at - 1])
    return clauses[at - inside].start


def _phrase_end(clauses: Sequence[Clause], at: int) -> int:
    """Or inside a pair: "experience in import and export"."""
    rest = clauses[at + 1] if at + 1 < len(clauses) else None
    inside = rest is not None and _runs_on(clauses[at], rest) and _says_nothing(rest)
    return clauses[at + inside].stop


def _runs_on(first: Clause, second: Clause) -> bool:
    opening = second.typed.partition(" ")[0].lower()
    afresh = {opening, second.words[0]} & (known.OPENING_AFRESH | grammar.FIRST_PERSON)
    return second.opener == ["and"] and not (afresh or 0 in second.quantities)


def _says_nothing(clause: Clause) -> bool:
    words = clause.words
    stance = known.STRENGTHS.meanings(words) or known.REFUSABLE.meanings(words)
    negated = not (grammar.NEGATORS | known.WISHING).isdisjoint(words)
    return not (stance or negated or clause.quantities or known.PLANS.within(words))


def _is_lacking(clause: Clause, start: int) -> bool:
    """ "zero experience", "little network", "my network is weak"."""
    amount = clause.quantities.get(start - 1)
    nearby = clause.words[max(0, start - 2) : start + 4]
    return (amount is not None and amount.high == 0) or known.LACKING.within(nearby)


def _refusal(clause: Clause, asked: Asked) -> Refusal | None:
    words = clause.words
    if needs := _merged(known.STANDING_REFUSALS.meanings(words)):
        return Refusal(text=clause.typed, needs=needs)
    if clause.asks or known.NOT_A_REFUSAL.within(words):
        return None
    if asked in ("market", None) and _is_about_customers(words):
        return None
    if known.RULED_OUT.within(words) and (needs := _refusable(words)):
        return Refusal(text=clause.typed, needs=needs)
    if firm := next(known.WILL_NOT.scan(words), None):
        rest = words[firm.start : firm.stop + _OBJECT_REACH]
        needs = _refusable(rest) or _merged(known.REFUSABLE_ONLY_BY_WILL.meanings(rest))
        own = firm.start == 0 or not grammar.FIRST_PERSON.isdisjoint(words[: firm.start][-2:])
        if needs or (own and _names_work(words, firm.stop)):
            return Refusal(text=clause.typed, needs=needs)
    for hit in known.CAN_NOT.scan(words):
        rest = words[hit.stop : hit.stop + _OBJECT_REACH]
        first = next(known.REFUSABLE.scan(rest), None)
        if hit.meaning and first and first.start <= 2:
            return Refusal(text=clause.typed, needs=_refusable(rest))
    return None


def _is_about_customers(words: Words) -> bool:
    speaks_for_self = words[0] in grammar.FIRST_PERSON or words[0] in ("no", "will", "not")
    return not speaks_for_self or "who" in words


def _names_work(words: Words, start: int) -> bool:
    hits = (known.KIND_OF_WORK.at(words, at) for at in (start - 1, start, start + 1))
    return next((hit.meaning for hit in hits if hit), False)


def _only_names_needs(clause: Clause) -> bool:
    named = sum(hit.stop - hit.start for hit in known.REFUSABLE.scan(clause.words))
    rest = sum(word in ("or", "nor", "take", "do") for word in clause.words)
    return "but" not in clause.opener and named > 0 and named + rest >= len(clause.words)


def _refusable(words: Words) -> tuple[Need, ...]:
    return _merged(known.REFUSABLE.meanings(words))


def _merged(groups: Iterable[tuple[Need, ...]]) -> tuple[Need, ...]:
    return tuple(dict.fromkeys(need for group in groups for need in group))
