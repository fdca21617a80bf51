"""The figures in a text, to tell whether another text repeats or invents one."""

import re
from collections.abc import Iterator

_FIGURE = re.compile(
    r"(?<![A-Za-z\d])(\d{1,3}(?:[,. ]\d{3})+(?!\d)|\d+)(?:[.,](\d+))?(k\b|m\b| thousand| million)?",
    re.IGNORECASE,
)
_SHARED_SCALE = re.compile(r"[-–]\d[\d.]*([km])\b", re.IGNORECASE)
_SCALES = {"k": 1e3, "thousand": 1e3, "m": 1e6, "million": 1e6}


def figures_in(text: str) -> set[float]:
    """By value, so that $40k and 40,000 are one figure."""
    return {value for _, value in _read(text)}


def unfounded(text: str, known: str, above: float = 0) -> list[str]:
    """The figures of `text` that `known` lacks, as they are written."""
    held = figures_in(known)
    return [written for written, value in _read(text) if value > above and value not in held]


def _read(text: str) -> Iterator[tuple[str, float]]:
    for match in _FIGURE.finditer(text):
        # In "$8–12k" the scale is written once, for both ends.
        shared = _SHARED_SCALE.match(text, match.end())
        scale = (match[3] or (shared[1] if shared else "")).strip().lower()
        whole = re.sub(r"\D", "", match[1])
        yield match[0], round(float(f"{whole}.{match[2] or 0}") * _SCALES.get(scale, 1), 4)
