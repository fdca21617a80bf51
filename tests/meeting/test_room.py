"""A meeting played by a model, through the real client."""

import asyncio
from itertools import pairwise
from threading import Event

import pytest

from oracle_tui.domain.actions import Proceed
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.meeting.actions import Meet, PauseMeeting, ResumeMeeting
from oracle_tui.domain.timeline import moment, stops
from oracle_tui.store.recorder import Recorder
from oracle_tui.workflows.runner import Runner
from tests.loopback.claude import Held, Status
from tests.meeting.staging import (
    BROKEN,
    QUOTE,
    SOUND,
    defence,
    held,
    point,
    speakers,
    turn,
    until,
    withdrawals,
)


def objecting(script, *names):
    for name in names:
        script.critic(name, lambda facts, name=name: turn(point(f"{name} doubts it.")))


async def test_with_no_objection_a_sound_plan_passes_in_one_round(runner_with):
    meeting = await held(runner_with(model=True), SOUND)
    assert speakers(meeting) == ["employee", "finance", "sales", "compliance"]
    assert (meeting.verdict.result, meeting.debrief.origin) == ("go", "model")


async def test_each_critic_is_followed_by_a_defence_and_opens_unheard(runner_with, script):
    objecting(script, "Finance", "Sales", "Compliance")
    meeting = await held(runner_with(model=True), SOUND)
    one_round = ["finance", "employee", "sales", "employee", "compliance", "employee"]
    assert speakers(meeting) == ["employee", *one_round, "finance", "sales", "compliance"]
    assert not any("doubts it" in str(f) for f in script.facts_for("Turn") if f["round"] == 1)
    assert "Finance raised finance-1 at 6: Finance doubts it." in meeting.minutes


async def test_the_first_critic_is_heard_while_the_last_still_works(runner_with, script, recorder):
    objecting(script, "Finance")
    slow = Held(turn(), Event())
    script.critic("Compliance", lambda facts: slow)
    meeting = asyncio.create_task(held(runner_with(model=True), SOUND))
    await until(lambda: recorder.session.meeting and "sales" in speakers(recorder.session.meeting))
    await until(slow.reached.is_set)
    assert speakers(recorder.session.meeting) == ["employee", "finance", "employee", "sales"]
    slow.event.set()
    assert (await meeting).verdict


async def test_three_rounds_at_most_and_the_transcript_only_grows(runner_with, script, recorder):
    script.critic("Sales", *[lambda facts: turn(point(f"Point {'x' * facts['round']}."))] * 9)
    meeting = await held(runner_with(model=True), SOUND)
    assert max(remark.round for remark in meeting.transcript) == 3
    states = map(recorder.history.state, recorder.history.steps)
    heard = [state.meeting.transcript for state in states if state.meeting]
    assert all(later[: len(earlier)] == earlier for earlier, later in pairwise(heard))


@pytest.mark.parametrize(("move", "result"), [("answer", "go"), ("concede", "go_if")])
async def test_a_critic_gives_way_to_an_answer_and_never_to_a_concession(
    runner_with, script, move, result
):
    script.critic(
        "Sales", lambda f: turn(point(severity=9)), lambda f: turn(changes=withdrawals(f))
    )
    script.parts["Defence"] = lambda facts: defence(facts, move)
    assert (await held(runner_with(model=True), SOUND)).verdict.result == result


async def test_a_change_of_position_needs_a_reason(runner_with, script):
    script.critic(
        "Sales", lambda f: turn(point(severity=9)), lambda f: turn(changes=withdrawals(f, ""))
    )
    meeting = await held(runner_with(model=True), SOUND)
    assert [standing.severity for standing in meeting.standings] == [9]


async def test_no_defence_talks_a_computed_conflict_away(runner_with, script):
    meeting = await held(runner_with(model=True), BROKEN)
    assert all("conflict: Cash" in facts["computed"][0] for facts in script.facts_for("Turn"))
    assert meeting.standings[0].response.move == "concede"
    assert (meeting.verdict.result, meeting.debrief.rulings[0].valid) == ("no_go", True)


async def test_the_employee_cannot_invent_a_figure(runner_with, script):
    objecting(script, "Sales")
    script.parts["Defence"] = lambda facts: defence(facts, text="We have 412 signed clients.")
    meeting = await held(runner_with(model=True), SOUND)
    assert "412" not in meeting.model_dump_json()
    assert "412" in script.facts_for("Defence")[1]["errors_in_your_last_reply"][0]
    assert any(remark.failure and remark.origin == "playbook" for remark in meeting.transcript)


async def test_invented_quotes_and_sources_reach_neither_journal_nor_drafts(
    runner_with, script, recorder, home
):
    def critic(facts):
        real = facts["passages"][0]["id"]
        quotes = [
            (real, QUOTE),
            (real, "FAKE: nine in ten fail"),
            ("p000000", "FAKE but long enough"),
        ]
        return turn(
            point("Clients leave. See https://fake.example/FAKE.", 7, quotes),
            point('Prices fall. Forbes wrote "FAKE prices fall every year".', 5, quotes[1:]),
            speech="Hear me out. A FAKE study shows otherwise.",
        )

    script.critic("Sales", critic)
    said = "We have years of practice. It is on FAKE.com for all to see. That is all."
    script.parts["Defence"] = lambda facts: defence(facts, text=said)
    runner, drafts = runner_with(model=True, web=True), []
    runner.on_progress = lambda branch, progress: drafts.extend(progress.drafts)
    meeting = await held(runner, SOUND)
    cited, bare = (standing.critique for standing in meeting.standings)
    assert [citation.quote for citation in cited.evidence] == [QUOTE]
    assert (bare.argument, bare.supported) == ("Prices fall.", False)
    assert drafts and "FAKE" not in " ".join(drafts)
    assert "FAKE" not in next(home.glob("snapshots/*/journal.jsonl")).read_text(encoding="utf-8")


async def test_a_note_slipped_in_a_pause_reaches_the_next_defence(runner_with, script, recorder):
    objecting(script, "Finance", "Sales")
    release = Event()
    script.parts["Defence"] = lambda facts: Held(defence(facts), release)
    runner = runner_with(model=True)
    meeting = asyncio.create_task(held(runner, SOUND))
    await until(lambda: script.facts_for("Defence"))
    await runner.perform(PauseMeeting())
    release.set()
    assert ((await meeting).stage, speakers(meeting.result())[-2:]) == (
        "paused",
        ["finance", "employee"],
    )
    await runner.perform(ResumeMeeting("Two clients have signed."))
    assert "Note: Two clients have signed." in script.facts_for("Defence")[1]["facts"].values()
    assert recorder.session.meeting.stage == "roof"


async def test_an_interrupted_meeting_goes_on_without_paying_twice(
    runner_with, script, recorder, tavily, home
):
    objecting(script, "Finance")
    script.parts["Defence"] = lambda facts: Held(defence(facts), Event())
    runner = runner_with(model=True, web=True)
    meeting = asyncio.create_task(held(runner, SOUND))
    await until(lambda: script.facts_for("Defence") and len(recorder.session.meeting.prepared) == 2)
    meeting.cancel()
    await asyncio.gather(meeting, return_exceptions=True)
    recorder.close()

    script.parts["Defence"] = defence
    later = Runner(Recorder.open(next(home.glob("snapshots/*/"))), runner.settings)
    await later.perform(Proceed())
    asked = len(script.asked)
    await later.perform(Proceed())
    await later.close()
    later.recorder.close()
    assert [each.stage for each in later.recorder.session.meetings] == ["roof"]
    assert [facts["round"] for facts in script.facts_for("Turn")].count(1) == 3
    assert (len(script.facts_for("Pitch")), len(tavily.queries), len(script.asked)) == (1, 3, asked)


async def test_a_refused_key_stops_the_meeting_and_meeting_again_resumes_it(
    runner_with, script, recorder
):
    working, script.parts["Turn"] = script.parts["Turn"], lambda facts: Status(401)
    runner = runner_with(model=True)
    with pytest.raises(OracleError):
        await held(runner, SOUND)
    script.parts["Turn"] = working
    await held(runner, SOUND)
    assert [each.stage for each in recorder.session.meetings] == ["roof"]


async def test_each_line_is_a_stop_from_which_a_branch_can_go_on(runner_with, script, recorder):
    objecting(script, "Finance")
    runner, history = runner_with(model=True), recorder.history
    first = await held(runner, SOUND)
    views = [moment(history, stop.step, "main") for stop in stops(history, "main")]
    inside = [view for view in views if view.session.meeting]
    lines = len(speakers(first))
    assert [len(speakers(v.session.meeting)) for v in inside] == [*range(lines + 1), lines, lines]

    await runner.perform(Meet(SOUND), past=inside[2])
    assert history.current != "main"
    assert history.state(history.head("main")).meeting == first
    assert speakers(recorder.session.meeting) == speakers(first)
