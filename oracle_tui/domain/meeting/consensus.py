"""Each critic's support, and the view on which DeGroot averaging settles."""

from collections.abc import Iterable, Mapping
from math import prod

from oracle_tui.domain.meeting.transcript import Standing

UNSUPPORTED = 0.6
"""What a critique without evidence weighs, against one with."""

Shares = dict[str, float]
Weights = dict[str, Shares]


def weight(standing: Standing) -> float:
    """Squared, so that a few quibbles do not add up to one grave objection."""
    return (standing.severity / 10) ** 2 * (1 if standing.critique.supported else UNSUPPORTED)


def support(standings: Iterable[Standing], critic: str) -> float:
    """From 0 to 1. Each unresolved critique takes its share of what is left."""
    return prod(sorted(1.0 - weight(s) for s in standings if s.critique.speaker == critic))


def weights(stubbornness: Mapping[str, float]) -> Weights:
    """W. A critic keeps their stubbornness and hears the others equally, so rows sum to 1."""
    critics = sorted(stubbornness)
    others = len(critics) - 1
    if not others:
        return {critics[0]: {critics[0]: 1.0}}
    return {
        row: {
            column: stubbornness[row] if column == row else (1 - stubbornness[row]) / others
            for column in critics
        }
        for row in critics
    }


def converge(matrix: Weights, views: Mapping[str, float]) -> float:
    """Repeat x ← Wx until all agree. With every weight above zero, they do."""
    x = {critic: views[critic] for critic in matrix}
    while max(x.values()) - min(x.values()) > 1e-12:
        x = {critic: sum(w * x[other] for other, w in matrix[critic].items()) for critic in matrix}
    return round(min(x.values()), 6)


def influence(matrix: Weights) -> Shares:
    """How much of the final view is each critic's."""
    return {one: converge(matrix, {c: float(c == one) for c in matrix}) for one in matrix}
