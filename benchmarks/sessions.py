"""Sessions of any size, grown from a real map."""

import asyncio
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from oracle_tui.domain.actions import EditNode, SetPlan
from oracle_tui.domain.board import Board
from oracle_tui.domain.editing import edit
from oracle_tui.domain.estimates import SpanEstimate
from oracle_tui.domain.events import NodesPut
from oracle_tui.domain.session import Pick
from oracle_tui.domain.steps import Change, Step
from oracle_tui.store.recorder import Recorder
from oracle_tui.store.settings import Settings
from tests.workflows.sitting import sitting


def grown(home: Path, nodes: int = 15, steps: int = 0) -> Path:
    """The folder of a session with this many nodes, and then edits up to this many steps."""

    async def draw() -> Path:
        async with sitting(Settings(home=home)) as user:
            await user.draw_map()
            return user.folder

    recorder = Recorder.open(folder := asyncio.run(draw()))
    parents = Board(recorder.session).options
    models = cycle(list(parents))
    while (count := len(recorder.session.nodes)) < nodes:
        parent, ids = parents.pop(0), recorder.history.ids("n")
        children = [
            next(models).model_copy(update={"id": id_, "parent": parent.id, "label": f"Way {id_}"})
            for id_, _ in zip(ids, range(min(5, nodes - count)), strict=False)
        ]
        parents += children
        expansion = Change("expand", parent.label, [NodesPut(nodes=tuple(children))], parent.id)
        recorder.write([step(recorder, expansion)])
    changes = edits(recorder)
    while recorder.history.last_step < steps:
        recorder.write([next(changes)])
    recorder.close()
    return folder


def edits(recorder: Recorder) -> Iterator[Step]:
    """In turn: a new label, a new estimate, a pick for the plan, and dropping it."""
    for node in cycle(Board(recorder.session).options):
        number = recorder.history.last_step
        hours = SpanEstimate(low=1, high=1 + number % 59, basis="user")
        for action in (
            EditNode(node.id, f"{node.label} {number}"),
            EditNode(node.id, f"{node.label} {number}", {"hours_per_week": hours}),
            SetPlan((Pick(node=node.id),)),
            SetPlan(()),
        ):
            yield step(recorder, edit(Board(recorder.session), action, iter(())))


def step(recorder: Recorder, change: Change) -> Step:
    history = recorder.history
    return Step(
        step=history.last_step + 1,
        parent=history.head(),
        branch=history.current,
        move=history.last_step + 1,
        kind=change.kind,
        label=change.label,
        focus=change.focus,
        events=tuple(change.events),
    )
