"""Fits one member of the network, on one core."""

import random

import numpy as np
import torch

from training.batches import SIZE, batches
from training.examples import Example
from training.network import Member

EPOCHS, RATE = 16, 5e-3


def fit(examples: list[Example], vocabulary: dict[str, int], seed: int) -> dict[str, np.ndarray]:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(seed)
    shuffle = random.Random(seed).shuffle
    shuffle(examples)
    work, member = list(batches(examples, vocabulary)), Member(len(vocabulary))
    optimiser = torch.optim.AdamW(member.parameters(), weight_decay=0.1, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, RATE, total_steps=EPOCHS * len(work), pct_start=0.1, anneal_strategy="linear"
    )
    for epoch in range(1, EPOCHS + 1):
        shuffle(work)
        total = 0.0
        for batch in work:
            loss = member(batch)
            optimiser.zero_grad()
            (loss / SIZE).backward()
            torch.nn.utils.clip_grad_norm_(member.parameters(), 2)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"member {seed}, epoch {epoch}: loss {total / len(examples):.3f}", flush=True)
    return {name: weights.numpy() for name, weights in member.exported().items()}
