"""Opening a meeting, pausing it, and slipping the employee a note."""

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.meeting.basis import basis, staleness
from oracle_tui.domain.meeting.events import MeetingOpened, MeetingPaused
from oracle_tui.domain.meeting.findings import option_for, subject_of
from oracle_tui.domain.meeting.records import USER, Meeting
from oracle_tui.domain.meeting.transcript import Remark
from oracle_tui.domain.session import Pick
from oracle_tui.workflows.meeting import room
from oracle_tui.workflows.meeting.cast import cast
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.search.consent import may_search
from oracle_tui.workflows.search.searching import SEARCH_IS_OFF

LONGEST_NOTE = 500
CHECKLIST = (
    "No model takes part. The critics raise computed conflicts and the playbook's pitfalls, "
    "which are model-written rules of thumb; the employee's offers resolve nothing."
)


def open_meeting(run: Run, node: str | None) -> None:
    board = run.board
    if board.session.phase != "exploration" or board.session.outdated is not None:
        raise InputError("A meeting needs a finished map.")
    picks, asides = _picks(board, node)
    subject = subject_of(board, picks, is_plan=node is None and not asides)
    last = board.session.meeting
    if last and not last.debrief and last.subject == subject and not staleness(last, board):
        _set_paused(run, last, False)
        return
    if board.terms.limits.income_goal and not subject.is_plan:
        asides.append("One option is not held to the income goal; a plan is.")
    if not run.gateway.has_model:
        asides.append(CHECKLIST)
    if not may_search(run.settings):
        asides.append(SEARCH_IS_OFF)
    meeting = Meeting(
        # Steps are numbered across branches, so this is unique across them too.
        id=f"m{run.history.last_step + 1}",
        subject=subject,
        critics=cast(run.settings.critics),
        proposer=run.gateway.name,
        rests_on=basis(board, subject.nodes, subject.is_plan),
        transcript=(room.aside(" ".join(asides)),) if asides else (),
    )
    room.record(run, meeting, f"meet {subject.title}", MeetingOpened(meeting=meeting))


def pause(run: Run) -> None:
    _set_paused(run, _under_way(run), True)


def resume(run: Run, note: str) -> None:
    meeting, note = _under_way(run), words.one_line(note)
    if len(note) > LONGEST_NOTE:
        raise InputError(f"A note can have up to {LONGEST_NOTE} characters.")
    if note:
        number = max((remark.round for remark in meeting.transcript), default=0)
        unread = [room.aside("A checklist cannot weigh a note.", number)] * meeting.checklist
        room.say(run, Remark(speaker=USER, text=note, origin="user", round=number), *unread)
    _set_paused(run, meeting, False)


def _set_paused(run: Run, meeting: Meeting, paused: bool) -> None:
    if meeting.paused != paused:
        label = "pause" if paused else "go on"
        room.record_unseen(run, meeting, label, MeetingPaused(meeting=meeting.id, paused=paused))


def _under_way(run: Run) -> Meeting:
    if (meeting := room.current(run)).verdict:
        raise InputError("The meeting has ended.", "You can hold it again.")
    return meeting


def _picks(board: Board, name: str | None) -> tuple[list[Pick], list[str]]:
    """What to review, and a word of explanation where that is not quite what was asked for."""
    if name is None and (plan := [pick for pick in board.session.plan if pick.node in board.nodes]):
        return plan, []
    node = board.find(name) if name is not None else next(board.walk())
    if node.retired:
        raise InputError(f'"{node.label}" no longer applies.', node.retired)
    if (best := option_for(board, node)) is None:
        raise InputError(f'There is no option under "{node.label}".', "Expand it first.")
    if best is node:
        return [Pick(node=node.id)], []
    why = "Nothing is picked for the plan. " if name is None else ""
    return [Pick(node=best.id)], [f"{why}This option stands for “{node.label}”."]
