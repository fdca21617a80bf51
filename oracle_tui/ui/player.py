"""Playing a session back, stop by stop, through all its branches in the order they were made."""

from textual.message_pump import MessagePump
from textual.timer import Timer

from oracle_tui.domain.timeline import stops
from oracle_tui.ui.desk import Desk

SECONDS_A_STOP = 2.5
SPEEDS = (0.25, 0.5, 1.0, 2.0, 4.0, 8.0)


class Player:
    def __init__(self, desk: Desk, clock: MessagePump) -> None:
        self._desk, self._clock = desk, clock
        self._timer: Timer | None = None
        self.speed = 1.0
        history = desk.history
        shown = [
            branch for branch in history.branches.values() if not branch.hidden and desk.replay
        ]
        self._reel = sorted(
            (stop.step, branch.id)
            for branch in shown
            for stop in stops(history, branch.id)
            if stop.step >= branch.first
        )

    @property
    def playing(self) -> bool:
        return self._timer is not None

    @property
    def status(self) -> str:
        seen = sum(step <= (self._desk.step or 0) for step, _ in self._reel)
        state = "Playing" if self.playing else "The end" if seen == len(self._reel) else "Paused"
        return f"{state} · {seen} of {len(self._reel)} · {self.speed:g}× speed"

    def play(self) -> None:
        """From the start, if it is at the end."""
        if self._reel and not self._ahead():
            self._desk.go_to(*self._reel[0])
        self._wind()

    def pause(self) -> None:
        if self._timer:
            self._timer.stop()
        self._timer = None
        self._desk.changed()

    def advance(self) -> None:
        if ahead := self._ahead():
            self._desk.go_to(*ahead)
        if not self._ahead():
            self.pause()

    def retreat(self) -> None:
        if behind := [frame for frame in self._reel if frame[0] < (self._desk.step or 0)]:
            self._desk.go_to(*behind[-1])

    def rewind(self) -> None:
        if self._reel:
            self._desk.go_to(*self._reel[0])

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[min(max(SPEEDS.index(self.speed) + by, 0), len(SPEEDS) - 1)]
        if self.playing:
            self._wind()

    def _ahead(self) -> tuple[int, str] | None:
        return next((frame for frame in self._reel if frame[0] > (self._desk.step or 0)), None)

    def _wind(self) -> None:
        self.pause()
        if self._ahead():
            self._timer = self._clock.set_interval(SECONDS_A_STOP / self.speed, self.advance)
