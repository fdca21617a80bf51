"""What can happen to a meeting, and how each event changes it."""

from typing import Literal, assert_never

from oracle_tui.domain.meeting.records import Debrief, Decision, Meeting, Verdict
from oracle_tui.domain.meeting.transcript import Remark
from oracle_tui.domain.timed import Timed


class MeetingOpened(Timed):
    type: Literal["meeting_opened"] = "meeting_opened"
    meeting: Meeting


class _InMeeting(Timed):
    meeting: str


class QueryChosen(_InMeeting):
    type: Literal["query_chosen"] = "query_chosen"
    critic: str
    query: str


class Prepared(_InMeeting):
    type: Literal["prepared"] = "prepared"
    remark: Remark


class Spoke(_InMeeting):
    type: Literal["spoke"] = "spoke"
    remark: Remark
    minutes: tuple[str, ...] = ()


class MeetingPaused(_InMeeting):
    type: Literal["meeting_paused"] = "meeting_paused"
    paused: bool


class MeetingEnded(_InMeeting):
    type: Literal["meeting_ended"] = "meeting_ended"
    verdict: Verdict


class Debriefed(_InMeeting):
    type: Literal["debriefed"] = "debriefed"
    debrief: Debrief


class RoofLeft(_InMeeting):
    type: Literal["roof_left"] = "roof_left"


class Decided(_InMeeting):
    type: Literal["decided"] = "decided"
    decision: Decision | None


_Change = (
    QueryChosen | Prepared | Spoke | MeetingPaused | MeetingEnded | Debriefed | RoofLeft | Decided
)
MeetingEvent = MeetingOpened | _Change


def fold_meetings(meetings: tuple[Meeting, ...], event: MeetingEvent) -> tuple[Meeting, ...]:
    if isinstance(event, MeetingOpened):
        return (*meetings, event.meeting)
    return tuple(
        each.model_copy(update=_changes(each, event)) if each.id == event.meeting else each
        for each in meetings
    )


def _changes(meeting: Meeting, event: _Change) -> dict[str, object]:
    match event:
        case QueryChosen():
            return {"queries": meeting.queries | {event.critic: event.query}}
        case Prepared():
            return {"prepared": (*meeting.prepared, event.remark)}
        case Spoke():
            return {
                "transcript": (*meeting.transcript, event.remark),
                "prepared": tuple(r for r in meeting.prepared if r.speaker != event.remark.speaker),
                "minutes": (*meeting.minutes, *event.minutes),
            }
        case MeetingPaused():
            return {"paused": event.paused}
        case MeetingEnded():
            return {"verdict": event.verdict}
        case Debriefed():
            return {"debrief": event.debrief}
        case RoofLeft():
            return {"closed": True}
        case Decided():
            return {"decision": event.decision}
        case _:
            assert_never(event)
