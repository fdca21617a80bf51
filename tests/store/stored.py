"""Small sessions on disk, and a disk that can be filled."""

import errno
from contextlib import closing, contextmanager

import pytest

from oracle_tui.domain.events import Approved, ConstraintsSet, NodesPut, PricesSet, Started
from oracle_tui.domain.steps import MAIN, Step
from oracle_tui.store import files, journal
from oracle_tui.store.recorder import Recorder
from tests.domain.figures import DOLLARS, agency, constraints, option, span

PROBLEM = "Should I open a café?"


def step(number, *events, **fields):
    fields = {"parent": number - 1 or None, "branch": MAIN, "move": number, "kind": "edit"} | fields
    return Step(step=number, label=f"step {number}", events=events, **fields)


def adding(number):
    return step(number, NodesPut(nodes=(option(f"n{number}"),)))


def first_steps():
    """The problem, the limits, the root, and an agency that is ruled out."""
    stated = constraints(budget=span(15_000, currency="USD"), runway_months=3, risk="low")
    return [
        step(1, Started(problem=PROBLEM)),
        step(2, ConstraintsSet(constraints=stated), PricesSet(prices=DOLLARS)),
        step(
            3, Approved(approval="a1"), NodesPut(nodes=(option("root", parent=None, kind="root"),))
        ),
        step(4, NodesPut(nodes=(agency(risk="low"),))),
    ]


def store(sessions, name=None):
    """The folder of a closed session of four steps."""
    with closing(Recorder.create(sessions)) as recorder:
        recorder.write(first_steps())
    folder = sessions / recorder.history.id
    return folder.rename(sessions / name) if name else folder


def mark_as_newer(folder):
    path = folder / journal.JOURNAL
    path.write_bytes(path.read_bytes().replace(b'"format":1', b'"format":2', 1))


@contextmanager
def full_disk():
    """Each write gets half-way."""

    def write_half(file, data):
        file.write(data[: len(data) // 2])
        raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.MonkeyPatch.context() as patch:
        for module in (files, journal):
            patch.setattr(module, "write_through", write_half)
        yield
