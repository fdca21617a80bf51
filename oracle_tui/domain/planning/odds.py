"""The chance that a plan holds, from a seeded Monte Carlo run over its ranges."""

from collections.abc import Sequence

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.planning.assumptions import FEW_RUNS, RUNS, rounded
from oracle_tui.domain.planning.parts import parts_of
from oracle_tui.domain.planning.results import Band, Chance, Driver, Odds
from oracle_tui.domain.planning.scenario import Aim, Scenario
from oracle_tui.domain.session import Pick
from oracle_tui.domain.terms import Range

__all__ = ["Driver", "Odds", "odds"]


def odds(board: Board, plan: Sequence[Pick], *, quick: bool = False) -> Odds | None:
    """None when nothing that was picked is on the map. `quick` leaves out the drivers."""
    if not (parts := parts_of(board, plan)):
        return None
    scenario = Scenario(parts, board.terms)
    if scenario.lives_on_cash and all(part.node.estimates.idle for part in parts):
        return _unknown(scenario, "Carrying on has no odds: what you earn now is not known")
    from oracle_tui.domain.planning.drivers import rank_drivers
    from oracle_tui.domain.planning.simulation import Simulation

    many, few = Simulation.of(scenario, RUNS), Simulation.of(scenario, FEW_RUNS)
    chances = {aim: rounded(many.chance([aim])) for aim in scenario.aims}
    complete = bool(chances) and chances.keys() == scenario.gaps.keys()
    pays = bool(scenario.pools) and not scenario.flow_gaps
    floor = Range.of(board.terms.limits.cash_floor)
    return Odds(
        horizon=scenario.horizon,
        income_at_stake=scenario.income_at_stake,
        cash=chances.get("cash"),
        goal=chances.get("goal"),
        deadline=chances.get("deadline"),
        overall=rounded(many.chance(scenario.aims)) if complete else None,
        chances=tuple(Chance(_claim(aim, scenario), chances.get(aim)) for aim in scenario.gaps),
        missing=scenario.missing,
        assumed=tuple(scenario.assumed()),
        band=None if scenario.cash_gaps else Band(*many.percentiles(10, 50, 90)),
        floor=(floor.low + floor.high) / 2 if "cash" in scenario.gaps else None,
        cash_ends_month=many.month_cash_ends() if "cash" in chances else None,
        payback_month=few.payback_month() if pays else None,
        drivers=() if quick else rank_drivers(few),
    )


def _unknown(scenario: Scenario, why: str) -> Odds:
    chances = tuple(Chance(_claim(aim, scenario), None) for aim in scenario.gaps)
    return Odds(scenario.horizon, scenario.income_at_stake, chances, missing=(why,))


def _claim(aim: Aim, scenario: Scenario) -> str:
    limits = scenario.terms.limits
    if aim == "cash":
        lasts = f"cash lasts {words.counted(scenario.horizon, 'month')}"
        return lasts if scenario.lives_on_cash else "within budget"
    if aim == "runway":
        runway = limits.runway_months
        return "first income within your runway" + (f" of {words.months(runway)}" if runway else "")
    if aim == "goal":
        if not (goal := limits.income_goal):
            return "the income goal is met"
        amount = words.money(goal, scenario.terms.currency)
        return f"{amount} a month by month {words.between(scenario.goal_months)}"
    when = f"by month {words.between(due)}" if (due := limits.deadline_months) else "in time"
    return f"{'first income' if scenario.waits_for_income else 'ready'} {when}"
