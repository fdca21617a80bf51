"""What each known model costs and accepts, read from `catalog.toml`."""

import re
import tomllib
from importlib.resources import files

from oracle_tui.domain.usage import Usage
from oracle_tui.domain.values import Value


class Price(Value):
    """US dollars per million tokens."""

    input: float
    output: float
    cache_read: float
    cache_write: float


class Surcharge(Value):
    """A call whose prompt has more than `above` tokens costs `factor` times as much."""

    above: int
    factor: float


class Entry(Value):
    price: Price | None = None
    long_prompt: Surcharge | None = None
    takes_effort: bool = True


class Catalog(Value):
    default: str
    models: dict[str, Entry]


_CATALOG = Catalog.model_validate(
    tomllib.loads(files(__package__).joinpath("catalog.toml").read_text(encoding="utf-8"))
)
_UNKNOWN = Entry(takes_effort=False)

DEFAULT_MODEL = _CATALOG.default


def cost(model: str, usage: Usage) -> float | None:
    """US dollars for one call, or None when the model's price is not known."""
    entry = _entry(model)
    if entry.price is None:
        return None
    dollars = (
        usage.input_tokens * entry.price.input
        + usage.output_tokens * entry.price.output
        + usage.cache_read_tokens * entry.price.cache_read
        + usage.cache_write_tokens * entry.price.cache_write
    ) / 1_000_000
    prompt = usage.input_tokens + usage.cache_read_tokens + usage.cache_write_tokens
    if entry.long_prompt and prompt > entry.long_prompt.above:
        return dollars * entry.long_prompt.factor
    return dollars


def takes_effort(model: str) -> bool:
    return _entry(model).takes_effort


def _entry(model: str) -> Entry:
    """The clouds put a profile before a model's id, and a date or a version after it."""
    bare = re.sub(r"^(.*\.)?anthropic\.|([-@]\d{8})?(-v\d+(:\d+)?)?$", "", model)
    return _CATALOG.models.get(bare, _UNKNOWN)
