"""The app in a real pseudo-terminal, ended in every way."""

import signal
import termios

import pytest

from oracle_tui.store.recorder import Recorder
from tests.survival.terminal import python

LEAVING = (b"\x1b[?1049l", b"\x1b[?25h", b"\x1b[?1000l", b"\x1b[?2004l")
"""The alternate screen, the hidden cursor, mouse reports and bracketed paste."""


@pytest.fixture
def terminal(home):
    with python("-m", "oracle_tui", "Open a small bakery", home=home) as terminal:
        terminal.wait_for("For example")
        terminal.send("$12k saved, I spend $2k a month\r")
        terminal.wait_for("Spending")
        yield terminal


def saved(home):
    recorder = Recorder.open(next((home / "snapshots").iterdir()))
    recorder.close()
    assert not (recorder.read_only or recorder.warnings)
    return recorder.session


@pytest.mark.parametrize("ending", ["Ctrl+Q", "SIGTERM"])
def test_the_terminal_is_restored(terminal, home, ending):
    terminal.printed.clear()
    if ending == "Ctrl+Q":
        terminal.send("\x11")
    else:
        terminal.process.send_signal(signal.SIGTERM)
    terminal.wait_for("oracle resume")
    assert terminal.process.wait(60) == 0
    assert all(sequence in terminal.printed for sequence in LEAVING)
    assert termios.tcgetattr(terminal.fd)[3] & termios.ECHO
    assert len(saved(home).answers) == 1


def test_a_closed_terminal_ends_the_app_and_loses_nothing(terminal, home):
    terminal.close()
    terminal.process.wait(60)
    assert len(saved(home).answers) == 1
