"""The review without a model, through the runner."""

import pytest

from oracle_tui.domain.actions import AddOption, Expand, SetPlan
from oracle_tui.domain.board import Board
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import Estimates, MoneyEstimate
from oracle_tui.domain.meeting.actions import Meet
from oracle_tui.domain.nodes import Idea
from oracle_tui.domain.session import Pick
from oracle_tui.playbook.pitfalls import trade_pitfalls
from oracle_tui.workflows.meeting.cast import cast
from tests.meeting.staging import BRIEFS, BROKEN, SOUND, TIGHT, held, opened


@pytest.mark.parametrize(("option", "result"), [(SOUND, "go"), (BROKEN, "no_go")])
async def test_a_sound_option_passes_and_one_that_breaks_a_limit_does_not(
    runner_with, option, result
):
    meeting = await held(runner_with(), option)
    assert (meeting.checklist, meeting.verdict.result, meeting.stage) == (True, result, "roof")


async def test_a_no_go_gives_its_tipping_point(runner_with):
    meeting = await held(runner_with(), BROKEN)
    assert "opens at $32k, safe at $37k" in meeting.verdict.reasons[0]
    assert "$32k–37k" in meeting.debrief.direction


async def test_mitigations_become_conditions_and_resolve_nothing(runner_with):
    meeting = await held(runner_with(), "Sell monthly retainers")
    pitfalls = [s for s in meeting.standings if s.critique.origin == "playbook"]
    assert {s.critique.category for s in pitfalls} == {"financial", "market", "legal"}
    assert all(s.open and s.response.move == "mitigate" for s in pitfalls)
    assert {s.response.text for s in pitfalls} <= {c.text for c in meeting.verdict.conditions}


async def test_options_that_fit_alone_can_break_a_limit_as_a_plan(runner_with, recorder):
    runner, board = runner_with(), Board(recorder.session)
    await runner.perform(SetPlan(tuple(Pick(node=board.find(n).id) for n in (SOUND, TIGHT))))
    meeting = await held(runner, None)
    assert (meeting.subject.is_plan, meeting.verdict.result) == (True, "no_go")
    assert any("opens at 45 hours a week" in reason for reason in meeting.verdict.reasons)


async def test_with_nothing_picked_the_first_option_that_fits_stands_in(runner_with):
    meeting = await held(runner_with(), None)
    assert (meeting.subject.title, meeting.subject.is_plan) == (SOUND, False)
    assert "Nothing is picked" in meeting.transcript[0].text


async def test_an_option_without_figures_cannot_get_a_plain_go(runner_with):
    runner = runner_with()
    await runner.perform(AddOption("n2", "Something quite unheard of"))
    meeting = await held(runner, "Something quite unheard of")
    assert meeting.verdict.result != "go"
    assert any("Settle the open check" in each.text for each in meeting.verdict.conditions)


async def test_a_step_runs_into_the_pitfalls_of_its_move(runner_with, recorder):
    runner, move = runner_with(), Board(recorder.session).find("Sell monthly retainers")
    await runner.perform(Expand(move.id))
    meeting = await held(runner, Board(recorder.session).children(move.id)[0].id)
    assert {p.text for p in move.pitfalls} <= {s.critique.argument for s in meeting.standings}


async def test_an_area_without_options_is_refused(runner_with, recorder):
    board = Board(recorder.session)
    bare = next(n for n in board.walk() if n.kind == "area" and not board.children(n.id))
    with pytest.raises(InputError, match="no option under"):
        await runner_with().perform(Meet(bare.id))


@pytest.mark.parametrize("brief", sorted(path.name for path in BRIEFS.iterdir()))
async def test_the_verdict_agrees_with_the_map_on_every_option(home, brief):
    async with opened(home, brief) as runner:
        board = Board(runner.recorder.session)
        for option in board.options:
            meeting = await held(runner, option.id)
            broken = any(f.status == "conflict" for f in meeting.subject.findings)
            assert broken == (board.status(option) == "conflict"), option.label
            assert meeting.verdict.result == "no_go" or not broken
            assert meeting.verdict.conditions or meeting.verdict.result == "go"
            assert "cpo" not in {remark.speaker for remark in meeting.transcript}


async def test_only_a_plan_is_held_to_the_income_goal(home):
    async with opened(home, "bakery.json") as runner:
        alone = await held(runner, None)
        await runner.perform(SetPlan((Pick(node=alone.subject.nodes[0]),)))
        plan = await held(runner, None)
    assert not alone.subject.findings
    assert [s.critique.speaker for s in plan.standings if s.critique.computed] == ["sales"]


async def test_a_refusal_is_named_and_raised_by_compliance(home):
    async with opened(home, "internal-tool.toml") as runner:
        meeting = await held(runner, "Outsource to an offshore team")
    raised = [s.critique for s in meeting.standings if s.critique.speaker == "compliance"]
    assert raised[0].argument.startswith("“Customer data may not leave the UK”")


async def test_each_critic_finds_the_trouble_with_carrying_cats(home):
    async with opened(home, "uber-for-cats.toml") as runner:
        meeting = await held(runner, None)
    said = " ".join(f"{s.critique.speaker}: {s.critique.argument}" for s in meeting.standings)
    assert "finance: Wherever a driver is sent" in said
    assert "sales: People need it too seldom" in said
    assert "compliance: Carrying or minding other people's animals" in said


@pytest.mark.parametrize(
    ("problem", "word"),
    [
        ("I want to start a dog walking business", "animals"),
        ("Should we open a small brewery?", "alcohol"),
        ("Maths tutoring after work", "children"),
        ("I want to build booking software for bakeries", None),
        ("I used to run a nursery and now want to write novels", None),
        ("A shop that sells dog collars", None),
    ],
)
def test_a_trade_has_pitfalls_only_for_those_who_ply_it(problem, word):
    income = MoneyEstimate(low=1, high=2, basis="user")
    tags = {"dimension": "market", "category": "strategic", "origin": "user"}
    option = Idea(label="Start small", estimates=Estimates(monthly_income=income), **tags)
    found = [pitfall.text for pitfall in trade_pitfalls(problem, option)]
    assert [word in text for text in found] == [True] if word else not found


async def test_critics_from_the_config_are_added_changed_and_sent_away(runner_with):
    own = {"name": "Ops", "role": "Runs it", "obsession": "Capacity", "voice": "Dry"}
    critics = (
        own | {"category": "market"},
        {"id": "sales", "absent": True},
        {"id": "finance", "name": "The CFO"},
    )
    meeting = await held(runner_with(critics=critics), BROKEN)
    assert [critic.name for critic in meeting.critics] == ["The CFO", "Compliance", "Ops"]
    assert "ops" in {standing.critique.speaker for standing in meeting.standings}


@pytest.mark.parametrize(
    ("profiles", "message"),
    [
        ([{"name": "Ops"}], "needs a valid role"),
        ([{"role": "Nameless"}], "a name of its own"),
        ([{"name": "CPO"}], "a name of its own"),
        ([{"id": "sales", "stubborness": 1}], "unknown key"),
        ([{"id": "sales", "stubbornness": 1}], "valid stubbornness"),
        ([{"id": id_, "absent": True} for id_ in ("finance", "sales", "compliance")], "not 0"),
    ],
)
def test_a_wrong_profile_is_explained(profiles, message):
    with pytest.raises(InputError, match=message):
        cast(profiles)
