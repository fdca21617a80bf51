"""A model's wording of the memo's first page. It is kept, so that it is paid for once."""

from dataclasses import dataclass
from typing import Literal

from oracle_tui.domain.timed import Timed
from oracle_tui.domain.values import Value


class Prose(Value):
    question: str
    reasoning: str
    model: str
    rests_on: str
    """A digest of what the model was told. The prose is used only while that is the same."""


class MemoWorded(Timed):
    type: Literal["memo_worded"] = "memo_worded"
    prose: Prose


@dataclass(frozen=True)
class WordMemo:
    """Does nothing without a model, or while the last wording holds."""
