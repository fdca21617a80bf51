"""The constants of the model. docs/odds.md gives the reason for each."""

from oracle_tui.domain.values import RiskLevel

FAILURE: dict[RiskLevel, float] = {"low": 0.05, "medium": 0.20, "high": 0.40}
"""The chance that an option earns nothing or, where no income is at stake, is never ready."""
ASSUMED_RISK: RiskLevel = "medium"
CORRELATION = 0.5
"""Between the luck behind any two estimates. Options that share income share all their luck."""
FIRST_SHARE = 1 / 3
"""The share of its full level at which income starts."""
PATIENCE_MONTHS = 3
"""How long an option that earns nothing is paid for after its first income was due."""

SHORTEST_HORIZON = 12
LONGEST_HORIZON = 60
LATEST_START = 48

SEED = 1
RUNS = 2_000
FEW_RUNS = 250
"""For the drivers and the payback, which take many more sums for each run."""


def rounded(chance: float) -> float:
    """To 5%: the estimates support no more."""
    return round(chance * 20) / 20
