"""The meeting that a run is in, and how it writes to the journal."""

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.events import Event
from oracle_tui.domain.meeting.agenda import minutes
from oracle_tui.domain.meeting.events import Spoke
from oracle_tui.domain.meeting.records import NARRATOR, Meeting, Remark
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
    """All the steps of a meeting are one move, however often it is paused or interrupted."""
    opened = (step for step in run.history.back_from(run.head) if f"m{step.step}" == meeting.id)
    run.move = next((step.move for step in opened), None)
    focus = None if meeting.subject.is_plan else meeting.subject.nodes[0]
    run.commit(Change("meeting", label, events, focus))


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
