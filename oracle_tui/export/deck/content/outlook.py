"""Slides on how the plan may turn out: its cash, its odds, its risks and the evidence."""

from collections.abc import Iterator

from oracle_tui.domain import words
from oracle_tui.domain.chat.wording import place
from oracle_tui.domain.deck.case import MOST_ROWS, Case
from oracle_tui.domain.deck.records import Draft, Point
from oracle_tui.domain.deck.visuals import Chart, Row, Series, Table
from oracle_tui.domain.meeting.records import RESULT_TITLES, Meeting, gravest_first
from oracle_tui.domain.nodes import Pitfall
from oracle_tui.domain.planning.assumptions import RUNS
from oracle_tui.domain.planning.results import CAVEAT, Band, Driver, Odds
from oracle_tui.domain.recommendation import Recommendation
from oracle_tui.domain.research.basis import staleness
from oracle_tui.export import advice as advising
from oracle_tui.export.deck.content.phrases import (
    continued,
    figures,
    gap,
    money,
    named,
    of_the_plan,
    point,
    quoted,
    roughly,
)
from oracle_tui.export.deck.content.sources import cited
from oracle_tui.export.voice import capital, impersonal, sentence
from oracle_tui.playbook.pitfalls import common_pitfalls, trade_pitfalls

_MOST_RISKS = 4
_METHOD = f"Simulated in {RUNS:,} runs over the ranges below."


@of_the_plan
def cash(case: Case, advice: Recommendation) -> Draft:
    odds = advice.odds
    if odds.band is None:
        return Draft(title="Cash cannot be projected yet", points=_lacking(odds))
    band = Band(*(tuple(map(roughly, series)) for series in odds.band))
    drawn = Band(*(tuple(roughly(each, digits=3) for each in series) for series in odds.band))
    series = [
        Series(name="Typical run", values=drawn.p50),
        Series(name="Best tenth", values=drawn.p90),
        Series(name="Worst tenth", values=drawn.p10),
    ]
    if odds.floor:
        series.append(Series(name="Cash to keep", values=(odds.floor,) * len(band.p50)))
    what = "Change in cash" if odds.floor is None else "Cash" if odds.income_at_stake else "Budget"
    chart = Chart(
        kind="lines",
        caption=f"{what} at the end of each month",
        axis="Month",
        categories=tuple(map(str, range(len(band.p50)))),
        series=tuple(series),
        currency=case.terms.currency,
        floor=odds.floor,
    )
    spread = f"between {money(case, band.p10[-1])} and {money(case, band.p90[-1])} in 8 runs of 10"
    points = [point(f"At month {odds.horizon}", spread)]
    if payback := odds.payback_month:
        funded = ", given the cash to get there" * (
            (odds.cash_ends_month or payback + 1) <= payback
        )
        points.append(
            point("Payback", f"its own costs are typically back by month {payback}{funded}")
        )
    if odds.income_at_stake and case.terms.spending.high:
        points.append(
            point("Includes", f"net spending of {money(case, case.terms.spending)} a month")
        )
    return Draft(
        title=_course(case, odds, band), points=tuple(points), visuals=(chart,), sources=(_METHOD,)
    )


@of_the_plan
def odds(case: Case, advice: Recommendation) -> Draft:
    known = [(c.claim, c.value) for c in advising.chances(advice) if c.value is not None]
    if not known:
        gaps = _lacking(advice.odds) or (gap("Aims", "State a budget, a deadline or a goal."),)
        return Draft(title="The odds cannot be worked out yet", points=gaps)
    claim, value = known[-1] if advice.odds.overall is not None else min(known, key=lambda k: k[1])
    together = len(known) > 1 and advice.odds.overall is not None
    what = "of meeting every aim" if together else f"of “{claim}”"
    points = []
    if (driver := next(iter(advice.odds.drivers), None)) and driver.swing:
        swing = f"moves the odds by up to {driver.swing * 100:.0f} points"
        points.append(point("Matters most", f"{_unknown(driver)} {swing}"))
    if assumed := advice.odds.assumed:
        points.append(point("Assumed", ". ".join(map(impersonal, assumed))))
    apart = known[:-1] if together else sorted(known, key=lambda chance: chance[1])
    cards = [(f"{value:.0%}", f"odds {what}")] * together
    cards += [(f"{each:.0%}", f"odds of “{aim}”") for aim, each in apart]
    rows = tuple(Row(cells=(capital(claim), f"{value:.0%}")) for claim, value in known)
    return Draft(
        title=f"The odds {what} are {value:.0%}",
        points=(
            *points,
            point("Caveat", f"{CAVEAT} {advising.OTHER_BIDDERS * advice.is_bid}"),
            *_lacking(advice.odds),
        ),
        visuals=(
            *figures(*cards),
            Table(header=("Aim", "Odds"), rows=rows),
        ),
        sources=(_METHOD,),
    )


@of_the_plan
def risks(case: Case, advice: Recommendation) -> Draft:
    meeting = advice.meeting
    standings = gravest_first(s for s in meeting.standings if s.arguable) if meeting else []
    found = [(s.severity, s.critique.argument, s.critique.satisfied_by) for s in standings]
    if meeting is None:
        found = [(each.severity, each.text, each.mitigation) for each in _pitfalls(case, advice)]
    gravest = sorted(dict.fromkeys(found), key=lambda risk: -risk[0])[:_MOST_RISKS]
    if not gravest:
        return Draft(title="The review left no objection open", points=(*_review(meeting, advice),))
    rows = (Row(cells=(risk, answer, f"{weight} of 10")) for weight, risk, answer in gravest)
    first = words.shorten(gravest[0][1], 110).rstrip(".")
    quotes = (cited(each) for s in standings[:_MOST_RISKS] for each in s.critique.evidence)
    origin = "objections in the review" if standings else "pitfalls common to plans of this kind"
    return Draft(
        title=f"The gravest risk: {continued(first)}",
        points=tuple(_review(meeting, advice)),
        visuals=(Table(header=("Risk", "What would answer it", "Severity"), rows=tuple(rows)),),
        sources=(f"The risks and their severities are model-written {origin}.", *quotes),
        footnote=f"Risks: model-written {origin}.",
    )


def evidence(case: Case) -> Draft | None:
    if not (quotes := case.evidence):
        return None
    sources = words.counted(len({each.passage.source for each in quotes}), "source")
    rows = (Row(cells=(quoted(each.quote), place(each))) for each in quotes[: MOST_ROWS - 1])
    old = case.research and case.findings and staleness(case.research, case.board)
    bear = "bears" if len(quotes) == 1 else "bear"
    return Draft(
        title=f"{words.counted(len(quotes), 'quote')} from {sources} {bear} on this decision",
        points=(point("Research", "it was done before the latest changes"),) if old else (),
        visuals=(Table(header=("What it says", "Source"), rows=tuple(rows)),),
        sources=tuple(map(cited, quotes)),
        footnote="Each quote was checked against the text of its source.",
    )


def _pitfalls(case: Case, advice: Recommendation) -> list[Pitfall]:
    """The plan's own and its trade's; too few are made up with those of any plan."""
    parts = advice.report.parts
    found = [each for part in parts for node in part.lineage for each in node.pitfalls]
    found += [each for part in parts for each in trade_pitfalls(case.session.problem, part.node)]
    common = sorted(common_pitfalls(parts[0].node), key=lambda pitfall: -pitfall.severity)
    return [*found, *common[: max(_MOST_RISKS - 1 - len(found), 0)]]


def _course(case: Case, odds: Odds, band: Band) -> str:
    lowest = min(band.p50)
    month, last = band.p50.index(lowest), money(case, band.p50[-1])
    if (ends := odds.cash_ends_month) is not None:
        what = "falls below the floor" if odds.floor else "runs out"
        return f"In most runs cash {what} {f'by month {ends}' if ends else 'at the start'}"
    if odds.floor is None:
        return f"Cash typically changes by {last} over {words.counted(odds.horizon, 'month')}"
    if 0 < month < odds.horizon and lowest < band.p50[-1]:
        low = f"dips to {money(case, lowest)} in month {month}"
        return f"Cash typically {low}, and is {last} by month {odds.horizon}"
    return f"There is typically {last} in hand at month {odds.horizon}"


def _unknown(driver: Driver) -> str:
    if driver.estimate == "risk":
        return f"whether {named(driver.node)} works at all"
    return (
        f"the figure for {words.ESTIMATE_TITLES[driver.estimate].lower()} of {named(driver.node)}"
    )


def _lacking(odds: Odds) -> tuple[Point, ...]:
    if not odds.missing:
        return ()
    why = point("Still open", " ".join(sentence(impersonal(each)) for each in odds.missing))
    return why, gap("Figures", "Give them on the map, or with your limits.")


def _review(meeting: Meeting | None, advice: Recommendation) -> Iterator[Point]:
    if meeting and (verdict := meeting.verdict):
        by = "a checklist" if meeting.checklist else "model-played critics"
        since = " The plan's figures or limits have changed since." * bool(advice.stale)
        result = RESULT_TITLES[verdict.result].lower()
        yield point("Review", f"{by} gave “{result}”, with {verdict.view:.0%} support.{since}")
