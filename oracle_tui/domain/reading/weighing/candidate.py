"""A value that a limit could have, and the scores on which it rests."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Self

from oracle_tui.domain.reading.claims import Claim
from oracle_tui.domain.reading.conversion import as_limit
from oracle_tui.domain.reading.rules import Verdict

WHOLE_ANSWER = 0
"""The row of scores that is about no one figure. The figures follow it, in order."""


class Way(IntEnum):
    """How a figure, or the whole answer, bears on a limit."""

    WHOLE = 0
    PART = 1
    """One of several that add up."""
    ECHO = 2
    """It leaves its unit to the figure before: "6 months, no, 9"."""
    YEARLY = 3
    """A sum without a period that is for a year, as a salary is."""
    END = 4
    """One end of a range: "a year, 18 months at most"."""
    ABSENT = 5
    UNCLEAR = 6
    NIL = 7
    LOW = 8
    MEDIUM = 9
    HIGH = 10
    GROSS = 11
    """Something has yet to be taken off it."""
    TAKEN_OFF = 12
    SHARE = 13
    """A percentage or a fraction of another figure."""
    POOLED = 14
    """What each of several people puts in."""


@dataclass(frozen=True)
class Candidate:
    verdict: Verdict
    rests_on: tuple[tuple[int, Way], ...]
    """Its score is the sum of the scores of these rows and ways."""
    claim: Claim | None = None

    @classmethod
    def of(cls, claim: Claim, *rests_on: tuple[int, Way]) -> Self:
        return cls(as_limit(claim.limit, claim.quantity), rests_on, claim)
