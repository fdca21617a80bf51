"""The meeting room, which stays in place, and the transcript, which scrolls beneath it."""

from rich.text import Text
from textual.timer import Timer

from oracle_tui.domain.meeting.records import EMPLOYEE, Meeting
from oracle_tui.drawing import meeting as said
from oracle_tui.drawing.lines import spaced
from oracle_tui.drawing.meeting_verdict import outcome
from oracle_tui.drawing.room import scene
from oracle_tui.ui.desk import Desk
from oracle_tui.ui.keys import Keymap
from oracle_tui.ui.panes.base import Pane

SECONDS_A_REMARK = 1.2
_FEWEST_TEXT_ROWS = 8


class MeetingPane(Pane):
    title = "Meeting"
    places = ("meeting", "text")

    def __init__(self, desk: Desk, keymap: Keymap) -> None:
        super().__init__()
        self._desk, self._keymap = desk, keymap
        self._scene: list[Text] = []
        self._verdict_row: int | None = None
        self._followed: object = None
        self._wrapped: tuple[object, list[Text]] = (None, [])
        self._pacer: Timer | None = None
        self._paced_after: str | None = None
        self._heard = 0

    @property
    def offered(self) -> bool:
        return self._desk.session.meeting is not None

    @property
    def summoned_by(self) -> str | None:
        """The meeting that the step in view belongs to, for which the room should be on screen."""
        desk, meeting = self._desk, self._desk.session.meeting
        if meeting is None or desk.step is None:
            return None
        inside = desk.history.steps[desk.step].kind == "meeting"
        if not (desk.at or desk.replay):
            inside = meeting.stage == "room" or (inside and meeting.stage != "closed")
        return meeting.id if inside else None

    @property
    def meeting(self) -> Meeting | None:
        """As far as it has been shown."""
        meeting = self._desk.session.meeting
        if meeting is None or not self.pacing:
            return meeting
        so_far = {"transcript": meeting.transcript[: self._heard], "verdict": None, "debrief": None}
        return meeting.model_copy(update=so_far)

    @property
    def pacing(self) -> bool:
        meeting = self._desk.session.meeting
        is_next = meeting is not None and meeting.id != self._paced_after
        return self._pacer is not None and is_next and not self._desk.at

    def pace_the_next(self) -> None:
        """A checklist review is over in an instant. It is shown at a speed that can be read."""
        last = self._desk.session.meeting
        self._paced_after, self._heard = last.id if last else None, 2
        self._pacer = self.set_interval(SECONDS_A_REMARK, self.show_more)

    def show_more(self) -> None:
        meeting = self._desk.session.meeting
        if meeting and self.pacing and self._heard < len(meeting.transcript):
            self._heard += 1
            self._desk.changed()
        elif meeting and self.pacing and meeting.stage != "room":
            self.catch_up()

    def catch_up(self) -> None:
        if self._pacer:
            self._pacer.stop()
        self._pacer = None
        self._desk.changed()

    def guidance(self) -> list[Text]:
        desk, meeting = self._desk, self.meeting
        if meeting is None or desk.recorder.read_only:
            return []
        if self.pacing:
            title, offers = "The review is under way.", {"skip_to_verdict": "skips to the verdict"}
        elif meeting.debrief:
            title = "On the roof."
            offers = {
                "adopt_conditions": "map the conditions",
                "fork_with_pivot": "fork a pivot",
                "meet_again": "meet again",
                "record_decision": "decide",
            }
        elif desk.waiting and not (meeting.paused or desk.at):
            title, offers = "", {"pause_meeting": "pauses", "slip_note": "slips a note"}
        else:
            title = "Paused." if meeting.paused else "The meeting is not over."
            offers = {"pause_meeting": "goes on", "slip_note": "slips the employee a note"}
        keys = [
            desk.look.text((self._keymap.key(name), "accent"), f" {what}")
            for name, what in offers.items()
        ]
        return [desk.look.text((f"{title} ".lstrip(), "strong")) + Text(" · ").join(keys)]

    def rests_on(self) -> tuple[object, ...]:
        return self._desk.board, self.pacing, self._heard, self._drafts

    def draw(self, width: int) -> list[Text]:
        if (meeting := self.meeting) is None:
            return []
        look, rows = self._desk.look, self.size.height - _FEWEST_TEXT_ROWS
        self._scene = [*scene(meeting, width, rows, look), look.text(("─" * width, "dim"))]
        self.border_subtitle = look.text((said.cast_by(meeting), "dim"))
        drafts = self._drafts if meeting.stage in ("room", "paused") else ()
        spoken = spaced(
            [
                said.heading(meeting, width, look),
                self._transcript(meeting, width),
                said.draft(meeting, EMPLOYEE, drafts, width, look) if drafts else [],
            ]
        )
        ending = outcome(meeting, self._desk.board, width, look)
        self._verdict_row = len(spoken) + 1 if ending else None
        return [*self._scene, *spaced([spoken, ending])]

    def line(self, y: int) -> Text | None:
        row = y - self.scroll_offset.y
        return self._scene[row] if row < len(self._scene) else super().line(y)

    def update(self) -> None:
        """Keeps up with what is said, unless the user has scrolled back to read."""
        at_end = self.scroll_offset.y >= self.max_scroll_y
        super().update()
        if (meeting := self.meeting) is None or not self.size.height:
            return
        turn = (meeting.id, meeting.stage, self._desk.at, meeting.decision, self.size.width)
        if turn != self._followed or (at_end and not meeting.verdict):
            self._followed = turn
            row = self.virtual_size.height if self._verdict_row is None else self._verdict_row
            self.scroll_to(y=row, animate=False, force=True, immediate=True)

    def _transcript(self, meeting: Meeting, width: int) -> list[Text]:
        """A draft redraws the pane many times a second, and leaves these lines as they were."""
        if self._wrapped[0] != (key := (meeting.transcript, width)):
            self._wrapped = key, said.transcript(meeting, width, self._desk.look)
        return self._wrapped[1]

    @property
    def _drafts(self) -> tuple[str, ...]:
        waiting = () if self._desk.at else self._desk.waiting
        return next((progress.drafts for progress in waiting if progress.job == EMPLOYEE), ())
