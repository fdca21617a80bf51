"""Which estimate moves the result most: each is held at either end while the others vary."""

from collections.abc import Iterator

import numpy as np

from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.planning.assumptions import rounded
from oracle_tui.domain.planning.draws import UNCERTAIN, OptionDraw, luck_of
from oracle_tui.domain.planning.parts import Part
from oracle_tui.domain.planning.results import Driver
from oracle_tui.domain.planning.simulation import Simulation

_NEGLIGIBLE = 1e-6


def rank_drivers(simulation: Simulation) -> tuple[Driver, ...]:
    """By the swing in the odds, then in cash, then in the margins, which move even at 0%."""
    measured = [
        _measure(simulation, position, name)
        for position, part in enumerate(simulation.scenario.parts)
        for name in _uncertain(part)
    ]
    moving = [each for each in measured if max(each[0].cash_swing or 0, each[1]) > _NEGLIGIBLE]
    moving.sort(key=lambda each: (-each[0].swing, -round(each[0].cash_swing or 0), -each[1]))
    return tuple(driver for driver, _ in moving)


def _uncertain(part: Part) -> Iterator[EstimateName]:
    for name in UNCERTAIN:
        if name == "monthly_cost" and part.cost_follows_income:
            continue
        if name == "risk" or part.figure(name).low < part.figure(name).high:
            yield name


def _measure(simulation: Simulation, position: int, name: EstimateName) -> tuple[Driver, float]:
    scenario, runs = simulation.scenario, len(simulation.limits.cash)
    part, aims = scenario.parts[position], scenario.aims

    def held(luck: float) -> Simulation:
        fixed = {**luck_of(scenario.streams[position], runs), name: np.full(runs, luck)}
        return simulation.with_option(position, OptionDraw.of(part, fixed))

    # Certain failure would outweigh every range, so risk is weighed as it stands against none.
    bad, good = simulation if name == "risk" else held(0), held(1)
    cash = None if scenario.cash_gaps else abs(float((good.cash[-1] - bad.cash[-1]).mean()))
    if not aims:
        return Driver(part.node, name, 0, cash), 0
    # Each aim counts alone too: one hopeless aim would hide what moves the others.
    questions = [aims, *([aim] for aim in aims)]
    swing = rounded(max(abs(good.chance(each) - bad.chance(each)) for each in questions))
    margin = sum(abs(float((good.margin([aim]) - bad.margin([aim])).mean())) for aim in aims)
    return Driver(part.node, name, swing, cash), margin
