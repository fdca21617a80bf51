"""What the user can do once the CPO has spoken."""

from datetime import date

import pytest

from oracle_tui.domain.actions import EditNode, Undo
from oracle_tui.domain.board import Board
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import MoneyEstimate
from oracle_tui.domain.meeting import actions
from oracle_tui.domain.meeting.basis import staleness
from oracle_tui.domain.meeting.outcomes import next_review, objections_on, review_date
from tests.meeting.staging import BROKEN, SOUND, TIGHT, defence, held, point, turn


async def test_conditions_go_under_their_option_once_and_can_be_undone(runner_with, recorder):
    runner = runner_with()
    meeting = await held(runner, TIGHT)
    option = meeting.subject.nodes[0]
    await runner.perform(actions.AdoptConditions(meeting.id))
    added = Board(recorder.session).children(option)
    assert all(c.text in n.summary for c, n in zip(meeting.verdict.conditions, added, strict=True))
    with pytest.raises(InputError, match="no conditions left"):
        await runner.perform(actions.AdoptConditions(meeting.id))
    await runner.perform(Undo())
    assert added and not Board(recorder.session).children(option)
    assert recorder.session.meeting.verdict == meeting.verdict


async def test_the_employees_pivot_becomes_an_option_on_a_new_branch(runner_with, script, recorder):
    script.critic("Sales", lambda facts: turn(point()))
    script.parts["Defence"] = lambda facts: defence(facts, "pivot", pivot="Books for dentists")
    meeting = await held(runner_with(model=True), SOUND)
    await runner_with().perform(actions.ForkWithPivot(meeting.id))
    history = recorder.history
    assert history.branches[history.current].name == "Books for dentists"
    assert Board(recorder.session).find("Books for dentists").parent == "n2"
    assert len(history.state(history.head("main")).nodes) == len(recorder.session.nodes) - 1


async def test_a_fork_needs_a_pivot(runner_with, recorder):
    runner = runner_with()
    meeting = await held(runner, SOUND)
    with pytest.raises(InputError, match="no pivot"):
        await runner.perform(actions.ForkWithPivot(meeting.id))
    assert recorder.session.meeting.stage == "roof"


async def test_a_changed_figure_dates_the_verdict_and_a_new_meeting_replaces_it(
    runner_with, recorder
):
    runner = runner_with()
    first = await held(runner, BROKEN)
    option = first.subject.nodes[0]
    assert objections_on(recorder.session, option)[0].severity == 10
    cheap = MoneyEstimate(low=1000, high=1000, currency="USD", basis="user")
    await runner.perform(EditNode(option, BROKEN, {"upfront_cost": cheap}))
    assert staleness(first, Board(recorder.session)) == [
        "Up front of Buy a franchise went from $20k–22k to $1k"
    ]
    await runner.perform(actions.MeetAgain(first.id))
    assert [m.verdict.result for m in recorder.session.meetings] == ["no_go", "go"]
    assert objections_on(recorder.session, option)[0].severity < 8


async def test_a_later_decision_moves_the_review(runner_with, recorder):
    runner = runner_with()
    meeting = await held(runner, SOUND)
    await runner.perform(actions.RecordDecision(meeting.id, "Go ahead", "2999-01-31"))
    assert (next_review(recorder.session), recorder.session.meeting.stage) == (
        date(2999, 1, 31),
        "closed",
    )
    await runner.perform(actions.RecordDecision(meeting.id, "It worked", "never"))
    assert next_review(recorder.session) is None


@pytest.mark.parametrize(
    ("typed", "day"),
    [
        ("6 weeks", date(2030, 2, 12)),
        ("In a month", date(2030, 1, 31)),
        ("two weeks", date(2030, 1, 15)),
        ("tomorrow", date(2030, 1, 2)),
        ("2030-01-01", date(2030, 1, 1)),
        ("Never", None),
    ],
)
def test_a_review_date_is_a_period_or_a_day(typed, day):
    assert review_date(typed, date(2030, 1, 1)) == day


@pytest.mark.parametrize("typed", ["", "soon", "2029-12-31", "2030-02-30", "9999 years"])
def test_a_review_date_that_cannot_be_is_refused(typed):
    with pytest.raises(InputError):
        review_date(typed, date(2030, 1, 1))
