"""One member of the network, as it is trained. weighing/network.py runs the same sums in numpy."""

import torch
from torch import Tensor, nn

from oracle_tui.domain.limits import LIMIT_NAMES
from oracle_tui.domain.reading.weighing.candidate import Way
from oracle_tui.domain.reading.weighing.network import LAYERS
from training.batches import Batch

_EMBEDDING, _STATE, _HIDDEN = 64, 128, 192
_DROPOUT, _DROPPED_FEATURES, _DROPPED_STEPS = 0.18, 0.1, 0.02
_IMPOSSIBLE = -1e4


class Member(nn.Module):
    def __init__(self, features: int) -> None:
        super().__init__()
        self.embedding = nn.EmbeddingBag(features, _EMBEDDING, mode="sum", padding_idx=0)
        nn.init.normal_(self.embedding.weight, std=0.1)
        self.lstm = nn.LSTM(
            _EMBEDDING, _STATE, LAYERS, batch_first=True, bidirectional=True, dropout=_DROPOUT
        )
        self.hidden = nn.Linear(4 * _STATE, _HIDDEN)
        self.scores = nn.Linear(_HIDDEN, len(LIMIT_NAMES) * len(Way))
        self.dropout = nn.Dropout(_DROPOUT)

    def forward(self, batch: Batch) -> Tensor:
        """The loss: how unlikely it finds the right candidates, summed over the batch."""
        features = batch.features
        if self.training:
            features = features * (torch.rand(features.shape) > _DROPPED_FEATURES)
            features = features * (torch.rand(*features.shape[:2], 1) > _DROPPED_STEPS)
        steps = self.embedding(features.flatten(0, 1)).unflatten(0, features.shape[:2])
        steps = nn.functional.layer_norm(steps, [_EMBEDDING])
        states = self.dropout(self.lstm(self.dropout(steps))[0])
        summaries = states.max(1).values[batch.rows[0]]
        hidden = self.hidden(torch.cat([states[batch.rows], summaries], 1)).relu()
        scores = nn.functional.pad(self.scores(self.dropout(hidden)).flatten(), (1, 0))
        rivals = scores[batch.terms].sum(-1).masked_fill(batch.terms[..., 0] == 0, _IMPOSSIBLE)
        right = rivals.masked_fill(~batch.right, _IMPOSSIBLE)
        return (rivals.logsumexp(1) - right.logsumexp(1)).sum()

    def exported(self) -> dict[str, Tensor]:
        """The weights, under the names by which the app reads them."""
        state = self.state_dict()
        weights = {name: state[name] for name in state if name.startswith(("hidden", "scores"))}
        weights["embedding"] = state["embedding.weight"]
        for layer in range(LAYERS):
            for direction, suffix in (("forward", ""), ("backward", "_reverse")):
                name, key = f"{direction}{layer}", f"l{layer}{suffix}"
                weights[f"{name}.weight"] = state[f"lstm.weight_ih_{key}"]
                weights[f"{name}.recurrent"] = state[f"lstm.weight_hh_{key}"]
                weights[f"{name}.bias"] = (
                    state[f"lstm.bias_ih_{key}"] + state[f"lstm.bias_hh_{key}"]
                )
        return weights
