"""How much ORACLE will read. Each limit is tested before the work that it guards."""

from oracle_tui.domain.errors import InputError

LARGEST_FILE = 50_000_000
LARGEST_UNPACKED = 200_000_000
MOST_PAGES = 2_000
MOST_CHARACTERS = 12_000_000
MOST_CELLS = 500_000
MOST_PIXELS = 80_000_000
MOST_FILES = 500


def require_within(count: int, limit: int, unit: str) -> None:
    if count > limit:
        fault = f"It has {count:,} {unit}, and the limit is {limit:,}."
        raise InputError(fault, "Attach the part that matters.")


def require_size(size: int, limit: int, verb: str) -> None:
    if size > limit:
        fault = f"It {verb} {size / 1e6:,.1f} MB, and the limit is {limit / 1e6:,.0f} MB."
        raise InputError(fault, "Attach the part that matters.")
