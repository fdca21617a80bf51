"""A plan on one card: its options, checks, odds and chart, and what to find out first."""

from collections.abc import Iterator, Sequence
from math import floor, log10

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.planning.assumptions import LONGEST_HORIZON
from oracle_tui.domain.planning.odds import odds
from oracle_tui.domain.planning.plan import PlanReport, check_plan
from oracle_tui.domain.planning.results import CAVEAT, Driver, Odds
from oracle_tui.domain.planning.suggest import Suggestion
from oracle_tui.domain.session import Pick
from oracle_tui.drawing.chart import cash_chart
from oracle_tui.drawing.look import Look

_CHART_HEIGHT, _WIDEST_CHART = 10, 72
_DRIVERS_SHOWN = 3


def plan_card(board: Board, plan: Sequence[Pick], width: int, look: Look) -> list[Text]:
    """Only the chart is fitted to `width`; the caller wraps the other lines."""
    report, chances = check_plan(board, plan), odds(board, plan)
    if report is None or chances is None:
        return [look.text(("Nothing is picked for the plan yet.", "dim"))]
    sections = [
        _picks(board, report, look),
        _checks(report, look),
        _odds(chances, report, look),
        _chart(board, chances, width, look),
        _drivers(board, chances, look),
        (look.text((f"{note.rstrip('.')}.", "dim")) for note in (*report.notes, *chances.assumed)),
    ]
    filled = [lines for section in sections if (lines := list(section))]
    return [line for lines in filled for line in (Text(), *lines)][1:]


def describe(suggestion: Suggestion, board: Board) -> str:
    """One line, which has yet to pass through a `Look`."""
    labels = " + ".join(board.nodes[pick.node].label for pick in suggestion.plan)
    known = [chance for chance in suggestion.odds.chances if chance.value is not None]
    chances = [f"{percent(chance.value)} {chance.claim}" for chance in known]
    return words.one_line(f"{labels}: {', '.join([suggestion.report.status, *chances])}")


def percent(chance: float | None) -> str:
    return "?" if chance is None else f"{chance:.0%}"


def _picks(board: Board, report: PlanReport, look: Look) -> Iterator[Text]:
    count = words.counted(len(report.parts), "option")
    yield look.text((f"Plan of {count}  ", "strong")) + look.status(report.status, named=True)
    for part in report.parts:
        start = f"from month {part.start}" if part.start else "from now"
        label = look.text(f" {words.one_line(part.node.label)}", (f"  {start}", "dim"))
        yield look.status(board.status(part.node)) + label


def _checks(report: PlanReport, look: Look) -> Iterator[Text]:
    for check, explanation in report.checks:
        title = look.text((f" {explanation.title:<9}", "strong"), explanation.summary)
        yield look.status(check.status) + title
        for line in explanation.working:
            yield look.text((f"  {line}", "dim"))


def _odds(chances: Odds, report: PlanReport, look: Look) -> Iterator[Text]:
    yield look.text((f"Odds over {words.counted(chances.horizon, 'month')}", "strong"))
    for claim, value in chances.chances:
        yield look.text((f"{percent(value):>4}", "accent"), f"  {claim}")
    if len(chances.chances) > 1 and chances.overall is not None:
        together = "both" if len(chances.chances) == 2 else "all three"
        yield look.text((f"{percent(chances.overall):>4}  {together}", "strong"))
    for gap in chances.missing:
        yield look.status("unchecked") + look.text(f" {gap}")
    if (month := chances.cash_ends_month) is not None:
        when = f"by month {month}" if month else "at the start"
        yield look.text(f"In most runs the money is gone {when}.")
    if chances.payback_month:
        yield look.text(
            f"In most runs it has paid back its costs by month {chances.payback_month}."
        )
    elif chances.payback_month is None and chances.band and any(p.earns for p in report.parts):
        yield look.text(f"In most runs it does not pay back in {LONGEST_HORIZON // 12} years.")
    if chances.band or any(value is not None for _, value in chances.chances):
        yield look.text((CAVEAT, "dim"))


def _chart(board: Board, chances: Odds, width: int, look: Look) -> list[Text]:
    terms = board.terms
    chart = cash_chart(chances, terms.currency, min(width, _WIDEST_CHART), _CHART_HEIGHT, look)
    title = "Cash" if chances.income_at_stake else "Budget left"
    if chances.floor is None:
        title = "Change in cash"
    elif terms.limits.credit:
        title += ", with unused credit"
    return [look.text((title, "strong")), *chart] if chart else []


def _drivers(board: Board, chances: Odds, look: Look) -> Iterator[Text]:
    if not chances.drivers:
        return
    yield look.text(("Find this out first", "strong"))
    for rank, driver in enumerate(chances.drivers[:_DRIVERS_SHOWN], start=1):
        label, effect = words.one_line(driver.node.label), _effect(driver, board, chances)
        yield look.text(f"{rank}. {label}: {_unknown(driver, board)}", (f" ({effect})", "dim"))
        if rank == 1 and driver.node.cheapest_test:
            yield look.text(("   Cheapest test: ", "accent"), driver.node.cheapest_test)


def _unknown(driver: Driver, board: Board) -> str:
    estimates = board.estimates(driver.node)
    if driver.estimate == "risk":
        return f"whether it {'earns' if estimates.earns else 'works'} at all"
    figure = words.estimate(driver.estimate, getattr(estimates, driver.estimate))
    return f"{words.ESTIMATE_TITLES[driver.estimate].lower()} {figure}"


def _effect(driver: Driver, board: Board, chances: Odds) -> str:
    if driver.swing:
        return f"moves the odds by {driver.swing * 100:.0f} points"
    if driver.cash_swing and driver.cash_swing >= 1:
        about = round(driver.cash_swing, 1 - floor(log10(driver.cash_swing)))
        amount = words.money(about, board.terms.currency)
        return f"moves cash at month {chances.horizon} by about {amount}"
    return "moves the margin, not the odds"
