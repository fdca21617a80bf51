"""Approaches on branches, and what returns to the map."""

from datetime import date

import pytest

from oracle_tui.domain.actions import Decide, EditNode
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import MoneyEstimate
from oracle_tui.domain.proposals import NewEstimate
from oracle_tui.domain.research.actions import Investigate
from oracle_tui.domain.research.basis import staleness
from oracle_tui.domain.research.scoring import likely_score, obstacles
from oracle_tui.domain.research.trials import tried
from oracle_tui.workflows.locale import Locale
from tests.research.agents import QUOTE, asks, found, web_passage

LEAN, BESPOKE = "Lean template", "Bespoke build"


@pytest.fixture
async def exploring(study):
    await study.begin()
    await study.until("exploration")
    return study


def cost(amount):
    return {"upfront_cost": MoneyEstimate(low=amount, high=amount, currency="USD", basis="user")}


async def test_trials_share_the_research_and_can_be_compared(exploring, agents):
    study, calls, point = exploring, len(agents.asked), exploring.history.head()
    for label in (LEAN, BESPOKE, LEAN):
        await study.answer("try", study.approach(label))
        assert study.history.branches[study.history.current].name == f"try {label}"
    assert agents.titles()[calls:] == ["Workout", "Workout"]
    assert study.history.head("main") == point
    trials = tried(study.history, study.research).values()
    assert [likely_score(each.research.trial.forecast).low for each in trials] == [70, 40]
    assert {each.tryout.step for each in trials} == {point}


async def test_a_merge_brings_the_trial_and_its_edits_home(exploring, agents):
    study, lean = exploring, exploring.approach(LEAN)
    await study.answer("try", lean)
    await study.do(EditNode(lean, LEAN, cost(777)))
    await study.steer(inside=("They like templates.",))
    await study.answer("merge")
    assert study.history.current == "main"
    assert (study.research.chosen, study.research.finished) == (lean, True)
    assert study.board.nodes[lean].estimates.upfront_cost.low == 777
    assert [pick.node for pick in study.session.plan] == [lean]
    told = agents.facts_for("Position")[0]
    assert told["the_approach_worked_through"]["steps"] == ["Audit the site."]
    assert told["inside_knowledge_from_the_user"] == ["They like templates."]


async def test_going_back_leaves_the_origin_at_its_gate_and_its_edits_win(exploring):
    study, lean = exploring, exploring.approach(LEAN)
    await study.answer("try", lean)
    await study.do(EditNode(lean, LEAN, cost(777)))
    await study.answer("back")
    assert (study.history.current, study.gate, study.session.plan) == ("main", "exploration", ())
    await study.do(EditNode(lean, LEAN, cost(555)))
    with pytest.raises(InputError, match="not been tried"):
        await study.answer("merge", study.approach(BESPOKE))
    await study.answer("merge", lean)
    assert study.board.nodes[lean].estimates.upfront_cost.low == 555


async def test_what_a_trial_digs_up_is_merged(exploring, agents):
    agents.changing("Workout", **asks("template licences"))
    await exploring.answer("try")
    assert await exploring.until() == ["deep_dive", "findings", "trial"]
    assert exploring.history.current == "main"
    assert any("template licences" in each.text for each in exploring.research.findings)


async def test_the_default_is_within_the_ceiling_and_another_choice_is_flagged(exploring):
    study = exploring
    await study.answer("try")
    assert study.research.approach.label == LEAN
    await study.answer("back")
    await study.answer("choose", study.approach(BESPOKE))
    against = list(obstacles(study.research, study.board, study.runner.locale.today))
    assert f"{BESPOKE}: its price is above the ceiling." in against


async def test_nothing_changes_until_it_is_approved_and_then_checks_follow(exploring):
    study, limits = exploring, exploring.limits
    study.runner.locale = Locale(today=date(2030, 1, 1))
    await study.until()
    assert study.limits == limits
    ceiling, deadline, term, *_ = study.session.waiting
    assert ceiling.change.text == "The price must not exceed $60,000"
    assert "4 April 2031" in deadline.reason + deadline.change.text
    assert "three years" in term.change.text
    other = study.board.options[0]
    before = study.board.checks(other)
    await study.do(*(Decide(each.id, approve=True) for each in (ceiling, deadline, term)))
    board = study.board
    statuses = [board.status(board.nodes[study.approach(label)]) for label in (BESPOKE, LEAN)]
    assert statuses == ["conflict", "unchecked"]
    assert board.checks(other) == before
    assert study.limits == limits
    assert not staleness(study.research, board)


async def test_a_deadline_sooner_than_the_users_own_becomes_their_limit(offline):
    offline.runner.locale = Locale(today=date(2031, 3, 5))
    await offline.begin()
    await offline.until()
    await offline.do(Decide(offline.session.waiting[1].id, approve=True))
    deadline = offline.limits.deadline_months
    assert (deadline.high, deadline.means) == (pytest.approx(1, abs=0.02), "ready")
    assert not staleness(offline.research, offline.board)


async def test_a_rejected_change_is_not_proposed_again(offline):
    await offline.begin()
    await offline.until()
    first, *rest = offline.session.waiting
    await offline.do(Decide(first.id, approve=False), Investigate(how="afresh"))
    await offline.until()
    assert offline.session.waiting == rest


@pytest.mark.parametrize(("value", "proposed"), [("$9,000-12,000", True), ("$500", False)])
async def test_a_better_estimate_must_stand_in_the_evidence(study, agents, value, proposed):
    option = study.board.options[0]
    figure = {"option": option.id, "name": "upfront_cost", "value": value}
    agents.replies["Findings"] = lambda facts: {
        "findings": [found("It costs more.", (web_passage(facts), QUOTE), estimate=[figure])],
        **asks(),
    }
    await study.begin(option.id, agents=("industry",))
    await study.until()
    better = NewEstimate(node=option.id, name="upfront_cost", text="$9k–12k", basis="evidence")
    assert study.changes == [better] * proposed
