"""The meeting, and the choices on the roof."""

from collections.abc import Mapping
from datetime import date
from typing import TYPE_CHECKING

from oracle_tui.domain.actions import Proceed
from oracle_tui.domain.editing import checked_label
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.meeting import actions
from oracle_tui.domain.meeting.outcomes import decision_from
from oracle_tui.domain.meeting.records import Meeting
from oracle_tui.ui.commands.obstacles import a_map, idle, writable
from oracle_tui.ui.flows import meeting as flow
from oracle_tui.ui.keys import Section
from oracle_tui.ui.screens.form import Field, Form

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

command = Section("Meeting", "meeting")


def unfinished(bench: "Workbench") -> str | None:
    if bench.panes.meeting.pacing:
        return "A checklist review has nothing to wait for. Enter skips to the verdict."
    return "The meeting has ended." if _shown(bench).debrief else None


def in_the_room(bench: "Workbench") -> str | None:
    return unfinished(bench) or ("The meeting has ended." if _shown(bench).verdict else None)


def on_the_roof(bench: "Workbench") -> str | None:
    return None if _shown(bench).debrief else "That is for the roof, after the meeting."


def being_paced(bench: "Workbench") -> str | None:
    return None if bench.panes.meeting.pacing else "There is nothing to skip."


def some_evidence(bench: "Workbench") -> str | None:
    return None if _shown(bench).sources else "No source has come up in this meeting."


@command("m", "Send the option or the plan into a meeting", a_map, where="browsing", hint="meet")
def meet(bench: "Workbench") -> None:
    if _under_way(bench) or (bench.desk.recorder.read_only and bench.panes.meeting.offered):
        bench.bring(bench.panes.meeting)
    elif obstacle := writable(bench):
        bench.desk.say(obstacle)
    else:
        flow.choose_subject(bench)


@command("space", "Pause the meeting, or go on", writable, unfinished, hint="pause")
def pause_meeting(bench: "Workbench") -> None:
    meeting = _shown(bench)
    if meeting.verdict:
        bench.work.do(Proceed())
    elif _under_way(bench) and not meeting.paused:
        bench.work.do(actions.PauseMeeting())
    else:
        bench.work.do(actions.ResumeMeeting())


@command("n", "Pause, and slip the employee a note", writable, in_the_room, hint="note")
def slip_note(bench: "Workbench") -> None:
    if _under_way(bench):
        bench.work.do(actions.PauseMeeting())
    bench.ask_for(
        "What should the employee know? Enter slips it and goes on.", actions.ResumeMeeting
    )


@command("enter", "Skip to the verdict", being_paced, hint="skip")
def skip_to_verdict(bench: "Workbench") -> None:
    bench.panes.meeting.catch_up()


@command("e", "Open a quote in its surroundings, with its link", some_evidence, hint="evidence")
def evidence(bench: "Workbench") -> None:
    flow.choose_source(bench, _shown(bench).sources)


@command("a", "On the roof: put the conditions on the map", writable, on_the_roof)
def adopt_conditions(bench: "Workbench") -> None:
    before = len(bench.desk.session.nodes)

    def done() -> None:
        _to_the_map(bench)
        added = len(bench.desk.session.nodes) - before
        bench.desk.say(f"Conditions put on the map: {added}.", "fits")

    bench.work.do(actions.AdoptConditions(_shown(bench).id), then=done)


@command("f", "On the roof: fork with a pivot", writable, on_the_roof, idle)
def fork_with_pivot(bench: "Workbench") -> None:
    meeting = _shown(bench)

    def save(typed: Mapping[str, str]) -> None:
        checked_label(bench.desk.board, typed["pivot"])
        fork = actions.ForkWithPivot(meeting.id, typed["pivot"])
        bench.work.do(fork, then=lambda: _to_the_map(bench))

    pivot = Field("pivot", "The pivot", next(reversed(meeting.pivots), ""), "The changed plan")
    note = "It becomes an option on a new branch. This branch stays as it is."
    bench.app.push_screen(Form("Fork with a pivot", [pivot], save, bench.desk.look, note))


@command("m", "On the roof: hold the meeting again", writable, on_the_roof, idle)
def meet_again(bench: "Workbench") -> None:
    flow.hold(bench, actions.MeetAgain(_shown(bench).id))


@command("d", "On the roof: record a decision, and when to review it", writable, on_the_roof)
def record_decision(bench: "Workbench") -> None:
    meeting = _shown(bench)

    def save(typed: Mapping[str, str]) -> None:
        text, review = typed["decision"], typed["review"]
        due = decision_from(text, review, date.today()).review_on
        said = f"Decision recorded. Review it on {due}." if due else "Decision recorded."
        record = actions.RecordDecision(meeting.id, text, review)
        bench.work.do(record, then=lambda: bench.desk.say(said, "fits"))

    fields = [
        Field("decision", "I decided to", meeting.decision.text if meeting.decision else ""),
        Field("review", "Review it in", "1 month"),
    ]
    note = "A period, a date or “never”. The list of sessions marks a review when it is due."
    bench.app.push_screen(Form("Record a decision", fields, save, bench.desk.look, note))


def _shown(bench: "Workbench") -> Meeting:
    if (meeting := bench.panes.meeting.meeting) is None:
        raise InputError("No meeting has been held on this branch.")
    return meeting


def _under_way(bench: "Workbench") -> bool:
    meeting = bench.desk.session.meeting
    working = any(isinstance(each, actions.RoomAction | Proceed) for each in bench.work.pending)
    return working and meeting is not None and not bench.desk.at


def _to_the_map(bench: "Workbench") -> None:
    desk = bench.desk
    bench.panes.zoomed = False
    bench.bring(bench.panes.map)
    desk.point_at(desk.history.steps[desk.step].focus if desk.step else None)
