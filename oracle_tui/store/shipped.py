"""The prompts and example sessions that come with the program."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent.parent


def shipped(folder: Literal["prompts", "snapshots"]) -> Path:
    """Inside the package when installed from a wheel, beside it in a checkout."""
    packed = _PACKAGE / "shipped" / folder
    return packed if packed.is_dir() else _PACKAGE.parent / folder
