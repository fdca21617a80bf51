"""What every event and record has: the time at which it happened."""

from datetime import UTC, datetime

from pydantic import AwareDatetime, Field

from oracle_tui.domain.values import Value


def now() -> datetime:
    return datetime.now(UTC)


class Timed(Value):
    at: AwareDatetime = Field(default_factory=now)
