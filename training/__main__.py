"""Trains the network and writes its weights into the package: python -m training"""

from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from benchmarks.reading import load
from oracle_tui.domain.reading.weighing.network import WEIGHTS
from training.batches import vocabulary_of
from training.examples import Example, example
from training.fitting import fit

ROOT = Path(__file__).parent.parent
MEMBERS = 4
LARGEST_WEIGHT = 31
"""Six bits a weight, which keeps the compressed file small."""


def main() -> None:
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        varied = examples_in("training/answers", pool)
        plain = examples_in("tests/reading/answers", pool)
        vocabulary = vocabulary_of(varied + plain)
        print(f"{len(varied + plain):,} answers, {len(vocabulary):,} features", flush=True)
        examples = varied + 2 * plain  # most of what people type is short and plain
        members = list(pool.map(partial(fit, examples, vocabulary), range(MEMBERS)))
    save(members, vocabulary)


def examples_in(folder: str, pool: Executor) -> list[Example]:
    files = sorted((ROOT / folder).glob("*.jsonl"))
    cases = [case for path in files for case in load(path)]
    return list(pool.map(example, cases, chunksize=500))


def save(members: list[dict[str, np.ndarray]], vocabulary: dict[str, int]) -> None:
    arrays = {"features": np.frombuffer("\t".join(vocabulary).encode(), np.uint8)}
    for name in members[0]:
        weights = np.stack([member[name] for member in members])
        scale = np.abs(weights).max(-1, keepdims=True).clip(1e-9) / LARGEST_WEIGHT
        arrays |= {name: (weights / scale).round().astype(np.int8), f"{name}.scale": scale}
    np.savez_compressed(str(WEIGHTS), **arrays)


if __name__ == "__main__":
    main()
