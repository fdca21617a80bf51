"""Opening a meeting, pausing it, and slipping the employee a note."""

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.meeting.basis import basis, staleness
from oracle_tui.domain.meeting.events import MeetingOpened, MeetingPaused
from oracle_tui.domain.meeting.findings import subject_of
from oracle_tui.domain.meeting.records import USER, Meeting, Remark
from oracle_tui.domain.session import Pick
from oracle_tui.domain.steps import Change
from oracle_tui.workflows.meeting import room
from oracle_tui.workflows.meeting.cast import cast
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.search.consent import may_search
from oracle_tui.workflows.search.searching import SEARCH_IS_OFF

LONGEST_NOTE = 500
CHECKLIST = (
    "A checklist review, with no model: the critics raise computed conflicts and the playbook's "
    "pitfalls, which are model-written rules of thumb."
)


def open_meeting(run: Run, node: str | None) -> None:
    board = run.board
    if board.session.phase != "exploration" or board.session.outdated is not None:
        raise InputError("A meeting needs a finished map.")
    picks, asides = _picks(board, node)
    subject = subject_of(board, picks, is_plan=node is None)
    last = board.session.meeting
    if last and not last.debrief and last.subject == subject and not staleness(last, board):
        _set_paused(run, last, False)
        return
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
        transcript=tuple(map(room.aside, asides)),
    )
    focus = None if subject.is_plan else subject.nodes[0]
    run.commit(Change("meeting", f"meet {subject.title}", [MeetingOpened(meeting=meeting)], focus))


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
        room.record(run, meeting, label, MeetingPaused(meeting=meeting.id, paused=paused))


def _under_way(run: Run) -> Meeting:
    if (meeting := room.current(run)).verdict:
        raise InputError("The meeting has ended.", "You can hold it again.")
    return meeting


def _picks(board: Board, name: str | None) -> tuple[list[Pick], list[str]]:
    if name is None:
        if not (picks := [pick for pick in board.session.plan if pick.node in board.nodes]):
            raise InputError("Nothing is picked for the plan.", "Pick options, or name one.")
        return picks, []
    node = board.find(name)
    if node.retired:
        raise InputError(f'"{node.label}" no longer applies.', node.retired)
    if node.kind == "option":
        return [Pick(node=node.id)], []
    under = {each.id for each in board.walk(node.id)}
    if (best := next((option for option in board.ranked() if option.id in under), None)) is None:
        raise InputError(f'There is no option under "{node.label}".', "Expand it first.")
    return [Pick(node=best.id)], [f"“{best.label}” is the best-ranked option under “{node.label}”."]
