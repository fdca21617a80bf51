"""What `oracle read` prints."""

from collections.abc import Iterable, Iterator
from datetime import date
from typing import BinaryIO

from rich.text import Text

from oracle_tui.cli.group import flags
from oracle_tui.cli.output import print_drawing, print_json
from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.limits import Reading
from oracle_tui.domain.reading import dollar_meant, read_answer
from oracle_tui.domain.values import DIMENSIONS, Dimension
from oracle_tui.drawing.look import Look
from oracle_tui.store.snapshot import limits_json


def dimension_named(name: str) -> Dimension:
    wanted = words.gist(name)
    for dimension in DIMENSIONS:
        spellings = (dimension, dimension.partition("_")[0], words.DIMENSION_TITLES[dimension])
        if wanted in map(words.gist, spellings):
            return dimension
    raise InputError(f'There is no dimension "{name}".', f"Use {', '.join(DIMENSIONS)}.")


def typed_lines(stream: BinaryIO) -> Iterator[str]:
    """A line at a time, so that it answers as the user types. PowerShell pipes UTF-16."""
    for line in stream:
        if line.startswith((b"\xff\xfe", b"\xfe\xff")):
            yield from (line + stream.read()).decode("utf-16", "replace").splitlines()
            return
        try:
            yield line.decode("utf-8-sig").strip()
        except UnicodeDecodeError:
            yield line.decode("cp1252", "replace").strip()


def print_readings(texts: Iterable[str], dimension: Dimension) -> None:
    dollar = dollar_meant([flags().settings().currency or ""]) or "USD"
    for text in texts:
        _print(read_answer(words.literal(text), dimension, today=date.today(), dollar=dollar))


def _print(reading: Reading) -> None:
    if not flags().json:
        return print_drawing(lambda width, look: [_in_words(reading, look)])
    described = {
        "limits": limits_json(reading.limits),
        "unclear": bool(reading.doubts),
        "questions": [doubt.question for doubt in reading.doubts],
        "refusals": [refusal.model_dump(mode="json") for refusal in reading.refusals],
    }
    return print_json(described, indent=None)


def _in_words(reading: Reading, look: Look) -> Text:
    parts = [f"{words.LIMIT_TITLES[n]} {words.limit(n, v)}" for n, v in reading.limits.stated()]
    parts += [f"Refusal “{refusal.text}”" for refusal in reading.refusals]
    parts += [f"Strength “{strength.text}”" for strength in reading.strengths]
    parts += [f"Unclear: {doubt.question}" for doubt in reading.doubts]
    return look.text(" · ".join(parts) or ("Skipped." if reading.declined else "No limit stated."))
