"""Examples as tensors. A batch holds answers of one length, so no step is padding."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np
import torch
from torch import Tensor

from oracle_tui.domain.limits import LIMIT_NAMES
from oracle_tui.domain.reading.weighing.candidate import Way
from oracle_tui.domain.reading.weighing.features import UNKNOWN, indices
from training.examples import Example

SIZE = 64
PADDING = ""
_FEWEST_USES = 3


@dataclass(frozen=True)
class Batch:
    features: Tensor
    """By answer, step and place in the bag."""
    rows: tuple[Tensor, Tensor]
    """The answer and the step of each row to be scored."""
    terms: Tensor
    """By choice and candidate: the places of its scores, counted from 1, or 0 for padding."""
    right: Tensor


def vocabulary_of(examples: Sequence[Example]) -> dict[str, int]:
    uses = Counter(feature for each in examples for feature in set().union(*each.steps.features))
    common = sorted(feature for feature, count in uses.items() if count >= _FEWEST_USES)
    return {feature: at for at, feature in enumerate([PADDING, UNKNOWN, *common])}


def batches(examples: Sequence[Example], vocabulary: dict[str, int]) -> Iterator[Batch]:
    by_length = defaultdict(list)
    for each in examples:
        by_length[len(each.steps.features)].append(each)
    for alike in by_length.values():
        count = ceil(len(alike) / SIZE)
        for first in range(count):
            yield _batch(alike[first::count], vocabulary)


def _batch(examples: Sequence[Example], vocabulary: dict[str, int]) -> Batch:
    rows: list[tuple[int, int]] = []
    terms, right = [], []
    for number, each in enumerate(examples):
        for limit, choice in enumerate(each.choices):
            terms.append(
                [
                    [_place(len(rows) + row, limit, way) for row, way in candidate.rests_on]
                    for candidate in choice.candidates
                ]
            )
            right.append([[is_right] for is_right in choice.right])
        rows += [(number, step) for step in each.steps.rows]
    features = [[indices(bag, vocabulary) for bag in each.steps.features] for each in examples]
    answers, steps = torch.tensor(rows).T
    return Batch(_padded(features), (answers, steps), _padded(terms), _padded(right)[..., 0] > 0)


def _place(row: int, limit: int, way: Way) -> int:
    return 1 + (row * len(LIMIT_NAMES) + limit) * len(Way) + way


def _padded(tables: Sequence[Sequence[Sequence[int]]]) -> Tensor:
    widest = max(len(line) for table in tables for line in table)
    padded = np.zeros((len(tables), max(map(len, tables)), widest), np.int32)
    for number, table in enumerate(tables):
        for at, line in enumerate(table):
            padded[number, at, : len(line)] = line
    return torch.from_numpy(padded)
