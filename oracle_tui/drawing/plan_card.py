"""A plan on one card: its options, odds, chart and checks, and what to find out first."""

from collections.abc import Iterator, Sequence
from math import floor, log10

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.planning.assumptions import LONGEST_HORIZON
from oracle_tui.domain.planning.odds import odds
from oracle_tui.domain.planning.plan import PlanReport, check_plan
from oracle_tui.domain.planning.results import CAVEAT, Driver, Odds
from oracle_tui.domain.planning.suggest import Suggestion, suggest
from oracle_tui.domain.session import Pick
from oracle_tui.drawing.chart import cash_chart
from oracle_tui.drawing.lines import Item, hung, plain, spaced
from oracle_tui.drawing.look import Look

_CHART_HEIGHT, _WIDEST_CHART = 10, 72
_DRIVERS_SHOWN = 3


def plan_card(board: Board, plan: Sequence[Pick], width: int, look: Look) -> list[Text]:
    """Lines of at most `width` cells."""
    report, chances = check_plan(board, plan), odds(board, plan)
    if report is None or chances is None:
        return hung([plain(look, "Nothing is picked for the plan yet.", "dim")], width)
    sections = [
        hung(_picks(board, report, look), width),
        hung(_odds(chances, report, look), width),
        _chart(board, chances, width, look),
        hung(_checks(report, look), width),
        hung(_drivers(board, chances, look), width),
    ]
    return spaced(sections)


def suggestions(board: Board, width: int, look: Look) -> list[Text]:
    if not (found := suggest(board)):
        return hung([plain(look, none_fits(board))], width)
    items = [
        (look.text((f"{n}. ", "accent")), look.text(describe(s, board)))
        for n, s in enumerate(found, 1)
    ]
    return hung(
        [plain(look, heading(found), "strong"), *items, plain(look, CAVEAT, "dim")],
        width,
    )


def heading(found: Sequence[Suggestion]) -> str:
    unlikely = all(each.odds.overall is not None and each.odds.overall < 0.5 for each in found)
    return "The best plans that fit" + "; none is likely to meet all your aims" * unlikely


def none_fits(board: Board) -> str:
    if questions := board.terms.open_questions(board.options):
        return f"No plan can be checked yet. {questions[0]}"
    return "No plan from this map fits your limits."


def describe(suggestion: Suggestion, board: Board) -> str:
    """One line, which has yet to pass through a `Look`."""
    labels = " + ".join(board.nodes[pick.node].label for pick in suggestion.plan)
    known = [chance for chance in suggestion.odds.chances if chance.value is not None]
    chances = [f"{percent(chance.value)} {chance.claim}" for chance in known]
    return words.one_line(f"{labels}: {', '.join([suggestion.report.status, *chances])}")


def percent(chance: float | None) -> str:
    return "?" if chance is None else f"{chance:.0%}"


def _picks(board: Board, report: PlanReport, look: Look) -> Iterator[Item]:
    title = look.text((f"Plan of {words.counted(len(report.parts), 'option')}  ", "strong"))
    yield Text(), title + look.status(report.status, named=True)
    staggered = any(part.start for part in report.parts)
    for part in report.parts:
        label = look.text(words.one_line(part.node.label))
        if staggered:
            label += look.text((f"  from month {part.start}" if part.start else "  now", "dim"))
        yield look.status(board.status(part.node)) + " ", label
    for note in report.notes:
        yield plain(look, f"{note.rstrip('.')}.", "dim")


def _checks(report: PlanReport, look: Look) -> Iterator[Item]:
    for check, explanation in report.checks:
        title = look.text((f"{explanation.title:<9}", "strong"), explanation.summary)
        yield look.status(check.status) + " ", title
        for line in explanation.working:
            yield plain(look, line, "dim", indent=2)


def _odds(chances: Odds, report: PlanReport, look: Look) -> Iterator[Item]:
    yield plain(look, f"Odds over {words.counted(chances.horizon, 'month')}", "strong")
    for claim, value in chances.chances:
        yield look.text((f"{percent(value):>4}  ", "accent")), look.text(claim)
    if len(chances.chances) > 1 and chances.overall is not None:
        together = "both" if len(chances.chances) == 2 else "all three"
        yield look.text((f"{percent(chances.overall):>4}  ", "strong")), look.text(together)
    for gap in chances.missing:
        yield look.status("unchecked") + " ", look.text(words.one_line(gap))
    if chances.band or any(value is not None for _, value in chances.chances):
        for assumption in chances.assumed:
            yield plain(look, f"{assumption}.", "tight")
        if outlook := " ".join(_outlook(chances, report)):
            yield plain(look, outlook)
        yield plain(look, CAVEAT, "dim")


def _outlook(chances: Odds, report: PlanReport) -> Iterator[str]:
    ends, payback = chances.cash_ends_month, chances.payback_month
    if ends is not None:
        what = "cash is below your floor" if chances.floor else "the money is gone"
        yield f"In most runs {what} {f'by month {ends}' if ends else 'at the start'}."
    if payback and ends is not None and ends <= payback:
        yield f"With enough cash it would pay back its costs by month {payback}."
    elif payback:
        yield f"It typically pays back its own costs by month {payback}."
    elif payback is None and chances.band and any(part.earns for part in report.parts):
        yield f"It typically does not pay back in {LONGEST_HORIZON // 12} years."


def _chart(board: Board, chances: Odds, width: int, look: Look) -> list[Text]:
    terms = board.terms
    chart = cash_chart(chances, terms.currency, min(width, _WIDEST_CHART), _CHART_HEIGHT, look)
    title = "Cash" if chances.income_at_stake else "Budget left"
    if chances.floor is None:
        title = "Change in cash"
    elif terms.limits.credit:
        title += ", with unused credit"
    return [*hung([plain(look, title, "strong")], width), *chart] if chart else []


def _drivers(board: Board, chances: Odds, look: Look) -> Iterator[Item]:
    if not chances.drivers:
        return
    yield plain(look, "Find this out first", "strong")
    for rank, driver in enumerate(chances.drivers[:_DRIVERS_SHOWN], start=1):
        question = f"{words.one_line(driver.node.label)}: {_unknown(driver, board)}"
        yield (
            Text(f"{rank}. "),
            look.text(question, (f" ({_effect(driver, board, chances)})", "dim")),
        )
        if rank == 1 and (test := words.one_line(driver.node.cheapest_test)):
            yield Text("   "), look.text(("Cheapest test: ", "accent"), test)


def _unknown(driver: Driver, board: Board) -> str:
    estimates = board.estimates(driver.node)
    if driver.estimate == "risk":
        return f"whether it {'earns' if estimates.earns else 'works'} at all"
    figure = words.estimate(driver.estimate, getattr(estimates, driver.estimate))
    return f"{words.ESTIMATE_TITLES[driver.estimate].lower()} {figure}"


def _effect(driver: Driver, board: Board, chances: Odds) -> str:
    if driver.swing:
        return f"moves the odds by up to {driver.swing * 100:.0f} points"
    if driver.cash_swing and driver.cash_swing >= 1:
        about = round(driver.cash_swing, 1 - floor(log10(driver.cash_swing)))
        amount = words.money(about, board.terms.currency)
        return f"moves cash at month {chances.horizon} by about {amount}"
    return "moves the margin, not the odds"
