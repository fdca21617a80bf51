"""The meeting that a run is in, and how it writes to the journal."""

from collections.abc import Sequence

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import Event
from oracle_tui.domain.meeting.agenda import minutes
from oracle_tui.domain.meeting.events import Spoke
from oracle_tui.domain.meeting.records import NARRATOR, Meeting
from oracle_tui.domain.meeting.transcript import Remark
from oracle_tui.domain.steps import Change
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.task import ReplyT, Task


def current(run: Run) -> Meeting:
    if (meeting := run.session.meeting) is None:
        raise InputError("No meeting has been held on this branch.")
    return meeting


def named(run: Run, id_: str) -> Meeting:
    if found := next((meeting for meeting in run.session.meetings if meeting.id == id_), None):
        return found
    raise InputError(f'There is no meeting "{id_}" on this branch.')


def record(run: Run, meeting: Meeting, label: str, *events: Event) -> None:
    """Something to be seen, which is therefore a stop of its own when scrubbing or replaying."""
    run.move = None
    _commit(run, meeting, label, events)


def record_unseen(run: Run, meeting: Meeting, label: str, *events: Event) -> None:
    """Work behind the scenes. It joins the stop before it, if that is the meeting's."""
    last = run.history.steps[run.head] if run.head else None
    run.move = last.move if last and last.kind == "meeting" else None
    _commit(run, meeting, label, events)


def say(run: Run, *remarks: Remark) -> None:
    meeting = current(run)
    events = (Spoke(meeting=meeting.id, remark=r, minutes=minutes(meeting, r)) for r in remarks)
    record(run, meeting, meeting.name(remarks[-1].speaker) or "meeting", *events)


def aside(text: str, number: int = 0) -> Remark:
    return Remark(speaker=NARRATOR, text=text, origin="code", round=number)


async def ask(run: Run, task: Task[ReplyT, Remark]) -> Remark:
    """A stand-in is labelled on its own remark, not among the map's notices."""
    done, _ = await run.ask(task)
    return done.result.model_copy(update={"failure": done.failure})


def _commit(run: Run, meeting: Meeting, label: str, events: Sequence[Event]) -> None:
    focus = None if meeting.subject.is_plan else meeting.subject.nodes[0]
    run.commit(Change("meeting", label, events, focus))
