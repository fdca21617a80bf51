"""Slides for someone who might buy the business. They hold facts, never the seller's limits."""

import re
from collections.abc import Mapping, Sequence

from oracle_tui.domain import words
from oracle_tui.domain.chat import memory
from oracle_tui.domain.chat.records import Fact
from oracle_tui.domain.chat.wording import place
from oracle_tui.domain.deck.case import MOST_ROWS, Case
from oracle_tui.domain.deck.records import Draft
from oracle_tui.domain.deck.visuals import Chart, Row, Series, Table
from oracle_tui.domain.estimates import EstimateName
from oracle_tui.export.deck.content.phrases import (
    estimate,
    figures,
    gap,
    label,
    market,
    named,
    point,
    quoted,
)
from oracle_tui.export.voice import capital

REVENUE, PROFIT, PRICE = "revenue|turnover|sales", "profit|ebitda|earnings", "price"
_SELLER = "The seller"

Expected = Mapping[str, tuple[str, str]]
"""What a buyer will ask for: the words of a fact that answers it, and what to do without one."""


def fact(facts: Sequence[Fact], about: str) -> Fact | None:
    """None too where the figures disagree, so that no headline picks one of them."""
    found = [each for each in facts if re.search(about, each.relation, re.IGNORECASE)]
    return found[0] if found and not any(memory.differ(found[0], f) for f in found) else None


def business(case: Case) -> Draft:
    facts = case.facts_of("business")
    expected = {
        "What it does": ("does|sells|activity|trade", "Describe the trade in two lines."),
        "History": ("founded|since|years|established", "Give its age and legal form."),
        "Reason for sale": ("reason", "Say what buyers may be told."),
    }
    title = f"The business for sale is {quoted(capital(case.trade), 80)}" if case.trade else ""
    return _record(title or "The business has yet to be described", facts, expected)


def clientele(case: Case) -> Draft:
    gaps = (
        gap("Largest customers", "Give the share of sales that the top five bring."),
        gap("Repeat business", "Say how much is under contract."),
    )
    title, said = market(case, "Its market is")
    return Draft(title=title or "Its customers have yet to be described", points=(*said, *gaps))


def financials(case: Case) -> Draft:
    facts = case.facts_of("trading")
    revenue, profit = fact(facts, REVENUE), fact(facts, PROFIT)
    stated = [f"{each.relation} is {each.value}" for each in (revenue, profit) if each]
    expected = {
        "Revenue": (REVENUE, "Attach the accounts, or state it in chat."),
        "Profit": (PROFIT, "Give it before the owner's pay, and after."),
    }
    none = "The figures need reconciling" if facts else "The trading figures have yet to be given"
    draft = _record(capital(" and ".join(stated)) or none, facts, expected)
    cards = figures(*((each.value, each.relation) for each in (revenue, profit) if each))
    draft = draft.model_copy(update={"visuals": (*draft.visuals, *cards)})
    yearly = _yearly(revenue, profit)
    if not (yearly and revenue and revenue.amount and all(yearly)):
        return draft
    chart = Chart(
        kind="bars",
        caption="A year's trading",
        axis="Item",
        categories=("Revenue", "Profit"),
        series=(Series(name="Amount", values=yearly),),
        currency=revenue.amount.currency,
    )
    margin = point("Margin", f"profit is {yearly[1] / yearly[0]:.0%} of revenue")
    trend = gap("Trend", "Give the last three years.")
    return draft.model_copy(update={"points": (margin, trend), "visuals": (chart, *draft.visuals)})


def premises(case: Case) -> Draft:
    facts = case.facts_of("premises")
    phrases = {
        "^rent$": "the rent is",
        "^term$": "the lease is",
        "^lease end$": "the lease runs to",
    }
    stated = [f"{phrase} {f.value}" for cue, phrase in phrases.items() if (f := fact(facts, cue))]
    expected = {
        "Rent": ("rent", "Attach the lease, or say that there is none."),
        "Lease term": ("term|lease end", "Give the time left, and whether it can be assigned."),
    }
    none = f"The terms of the premises {'are on record' if facts else 'have yet to be given'}"
    return _record(capital(" and ".join(stated)) or none, facts, expected)


def people(case: Case) -> Draft:
    facts = case.facts_of("staff")
    expected = {
        "Staff": ("staff|employee|headcount|team", "Give their number, roles and years."),
        "Wages": ("wages|payroll|salar", "Give the yearly total."),
        "The owner's role": ("owner", "Say what a buyer would have to take over."),
    }
    first = fact(facts, re.escape(facts[0].relation)) if facts else None
    title = f"The figure for {first.relation} is {first.value}" if first else ""
    if (staff := fact(facts, "^staff$")) and not staff.value.isdecimal():
        title = f"It has {staff.value}"
    return _record(title or "The team has yet to be described", facts, expected)


def growth(case: Case) -> Draft | None:
    if not (nodes := case.earners):
        return None
    columns: tuple[EstimateName, ...] = ("upfront_cost", "months_to_income", "monthly_income")
    rows = (Row(cells=(label(n), *(estimate(case, n, c) for c in columns))) for n in nodes)
    income = estimate(case, nodes[0], "monthly_income")
    return Draft(
        title=f"{named(nodes[0])} could add {income} a month in income",
        points=(point("Status", "these are estimates, and no part of the trading figures"),),
        visuals=(Table(header=("Idea", "Up front", "First income", "A month"), rows=tuple(rows)),),
    )


def terms(case: Case) -> Draft:
    price, profit = fact(case.facts_of("price"), PRICE), fact(case.facts_of("trading"), PROFIT)
    gaps = (
        gap("What is included", "Name the assets, stock and debts that go with it."),
        gap("Handover", "Say how long the seller will stay."),
        gap("Offers", "Say to whom they go, and by when."),
    )
    if price is None:
        cure = "State one figure in chat, or say that offers are invited."
        return Draft(title="No asking price is set yet", points=(gap("Asking price", cure), *gaps))
    multiple, asked, earned = None, price.amount, profit and profit.amount
    if asked and earned and earned.per_months and earned.low and asked.currency == earned.currency:
        single = asked.low == asked.high and earned.low == earned.high
        multiple = f"{asked.low / (earned.low * 12 / earned.per_months):.1f}×" if single else None
    return Draft(
        title=f"The asking price is {price.value}"
        + f", or {multiple} a year's profit" * bool(multiple),
        points=gaps,
        visuals=(
            *figures(
                (price.value, "asking price"),
                (profit.value, profit.relation) if profit else (None, ""),
                (multiple, "a year's profit"),
            ),
        ),
    )


def diligence(case: Case) -> Draft:
    """Only documents that back a figure are named: the rest may be the seller's own affair."""
    facts, backing = case.facts_of(), dict[str, list[str]]()
    for each in facts:
        source = each.source.passage.source if each.document else _SELLER
        backing.setdefault(source, []).append(each.relation)
    rows = [
        Row(cells=(source, capital(words.listed(list(dict.fromkeys(relations))))))
        for source, relations in backing.items()
    ]
    table = Table(header=("Source", "What rests on it"), rows=tuple(rows[:MOST_ROWS]))
    points = []
    if odd := [c.one.relation for c in memory.contradictions(case.session) if c.one in facts]:
        points.append(point("To reconcile", f"sources differ on {words.listed(odd)}"))
    backed = sum(each.document is not None for each in facts)
    if backed < len(facts) or not facts:
        points.append(gap("Documents", "Attach the accounts, the lease and the main contracts."))
    share = f"Documents back {backed} of {words.counted(len(facts), 'figure')}"
    return Draft(
        title=share if backed else "No document backs this memorandum yet",
        points=tuple(points),
        visuals=(table,) if rows else (),
    )


def notice(case: Case) -> Draft:
    return Draft(
        title="This memorandum is confidential, and is not an offer",
        points=(
            point("Purpose", "it helps a reader decide whether to look further"),
            point("Basis", "the figures come from the seller, and were not audited for it"),
            point("Estimates", "anything said of the future may prove wrong"),
            point("Before buying", "a reader should make their own checks and take advice"),
        ),
    )


def _record(title: str, facts: Sequence[Fact], expected: Expected) -> Draft:
    """The facts that are held, and a gap for each that a buyer would miss."""
    rows = [
        Row(cells=(capital(f.relation), f.value, place(f.source) if f.document else _SELLER))
        for f in facts[: MOST_ROWS + 2]
    ]
    relations = " ; ".join(each.relation.lower() for each in facts)
    gaps = (
        gap(what, cure) for what, (cue, cure) in expected.items() if not re.search(cue, relations)
    )
    table = Table(header=("Item", "Stated as", "Source"), rows=tuple(rows))
    return Draft(title=title, points=tuple(gaps), visuals=(table,) if rows else ())


def _yearly(*facts: Fact | None) -> tuple[float, ...]:
    """Nothing unless all are single sums for a stated period, in one currency."""
    amounts = [each.amount for each in facts if each and each.amount]
    rates = [a.low * 12 / a.per_months for a in amounts if a.per_months and a.low == a.high]
    alike = len({amount.currency for amount in amounts}) == 1
    return tuple(rates) if alike and len(rates) == len(facts) else ()
