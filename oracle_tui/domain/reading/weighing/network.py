"""Runs the network in weights.npz, which `make train` writes from training/network.py.

It is a few bidirectional LSTMs, trained alike, whose scores are averaged. Every array has one
entry for each of them along its first axis.
"""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files

import numpy as np
from numpy.typing import NDArray

from oracle_tui.domain.limits import LIMIT_NAMES
from oracle_tui.domain.reading.weighing.features import Steps, indices

Array = NDArray[np.float32]
WEIGHTS = files(__package__) / "weights.npz"
LAYERS = 2


@dataclass(frozen=True)
class _Network:
    vocabulary: dict[str, int]
    embedding: tuple[NDArray[np.int8], Array]
    """Half of all the weights. Few rows are needed at a time, so it stays as it is stored."""
    weights: dict[str, Array]

    def linear(self, name: str, inputs: Array) -> Array:
        return inputs @ self.weights[f"{name}.weight"].mT + self.weights[f"{name}.bias"][:, None]

    def embed(self, steps: Steps) -> Array:
        table, scale = self.embedding
        bags = (indices(bag, self.vocabulary) for bag in steps.features)
        summed: Array = np.stack([(table[:, at] * scale[:, at]).sum(1) for at in bags], axis=1)
        centred = summed - summed.mean(-1, keepdims=True)
        normal: Array = centred / np.sqrt(centred.var(-1, keepdims=True) + 1e-5)
        return normal

    def lstm(self, name: str, inputs: Array) -> Array:
        recurrent = self.weights[f"{name}.recurrent"]
        members, _, width = recurrent.shape
        state = cell = np.zeros((members, width), np.float32)
        states = []
        for given in self.linear(name, inputs).swapaxes(0, 1):
            gates = (given + (recurrent @ state[..., None])[..., 0]).reshape(members, 4, width)
            admit, keep, _, emit = (0.5 + 0.5 * np.tanh(gates / 2)).swapaxes(0, 1)  # sigmoid
            cell = keep * cell + admit * np.tanh(gates[:, 2])
            state = emit * np.tanh(cell)
            states.append(state)
        return np.stack(states, axis=1)


def scores_of(steps: Steps) -> list[list[list[float]]]:
    """By row, then by limit, then by way."""
    network = _load()
    states = network.embed(steps)
    for layer in range(LAYERS):
        forward = network.lstm(f"forward{layer}", states)
        backward = network.lstm(f"backward{layer}", states[:, ::-1])[:, ::-1]
        states = np.concatenate([forward, backward], axis=-1)
    rows = states[:, steps.rows]
    summary = np.broadcast_to(states.max(1, keepdims=True), rows.shape)
    hidden = network.linear("hidden", np.concatenate([rows, summary], axis=-1))
    scores = network.linear("scores", np.maximum(hidden, 0)).mean(0)
    table: list[list[list[float]]] = scores.reshape(len(steps.rows), len(LIMIT_NAMES), -1).tolist()
    return table


@cache
def _load() -> _Network:
    """Weights are stored as bytes, with a scale for each row."""
    with WEIGHTS.open("rb") as file, np.load(file) as stored:
        features = stored["features"].tobytes().decode().split("\t")
        names = (name.removesuffix(".scale") for name in stored if name.endswith(".scale"))
        scaled = {name: (stored[name], stored[f"{name}.scale"]) for name in names}
    embedding = scaled.pop("embedding")
    weights = {name: values * scale for name, (values, scale) in scaled.items()}
    return _Network({feature: at for at, feature in enumerate(features)}, embedding, weights)
