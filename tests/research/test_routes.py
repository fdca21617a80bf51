"""Every way through the graph."""

import json

import pytest

from oracle_tui.domain.actions import SetPlan
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.domain.research.actions import Investigate, PassGate
from oracle_tui.domain.research.basis import staleness
from oracle_tui.domain.research.costs import cost_so_far, estimate
from oracle_tui.domain.research.records import NEEDS_A_MODEL
from oracle_tui.domain.session import Pick
from tests.research.agents import ALL, asks


def by(agent):
    return lambda facts: facts["you"] == agent


async def test_the_defaults_lead_through_every_stage_in_order(study, agents):
    await study.begin()
    assert agents.titles() == ["Appraisal"]
    assert await study.until() == ["approach", "findings", "exploration"]
    assert sorted(agents.titles()[1:7]) == ["Findings"] * 3 + ["Queries"] * 3
    assert agents.titles()[7:] == ["Compliance", "Prediction", "Decoded", "Position"]
    assert study.research.finished
    assert study.research.positioning.go


async def test_the_estimate_follows_the_steering_and_counts_the_calls(study, agents):
    await study.begin()
    whole = estimate(study.research, study.research.steering)
    await study.steer(agents=("general", "positioning"), depth="quick")
    lean = estimate(study.research, study.research.steering)
    assert lean.dollars.high < whole.dollars.high
    await study.until()
    assert len(agents.asked) - 1 == lean.calls
    assert len(study.session.searches) == lean.searches
    spent = cost_so_far(study.history, study.research)
    assert spent.dollars == pytest.approx(study.runner.budget.spent)
    assert spent.search_credits


@pytest.mark.parametrize("agent", ALL)
async def test_only_the_chosen_agent_runs(study, agent):
    await study.begin(agents=(agent,))
    await study.until()
    assert {report.agent for report in study.research.reports.values()} == {agent}


async def test_an_analysis_sent_back_is_revised_and_keeps_the_users_notes(study):
    await study.begin(focus=("hosting",))
    first = study.research.gate
    await study.answer("revise", "Look at the rivals first.")
    assert study.gate == "approach"
    assert study.research.assessment.approach == "Look at the rivals first."
    assert study.research.steering.focus == ("hosting",)
    with pytest.raises(OracleError, match="no longer open"):
        await study.do(PassGate(first.id, "go"))


async def test_an_answer_that_the_gate_does_not_offer_changes_nothing(study):
    await study.begin()
    before = study.history.last_step
    for move, text in (("merge", ""), ("revise", " ")):
        with pytest.raises(InputError):
            await study.answer(move, text)
    with pytest.raises(InputError, match="at least one"):
        await study.steer(agents=())
    assert study.history.last_step == before


async def test_an_approved_deep_dive_is_done_by_whoever_asked(study, agents):
    agents.changing("Findings", when=by("industry"), **asks("hosting rules"))
    await study.begin()
    await study.until("deep_dive")
    await study.answer("go")
    dive = agents.facts_for("Findings")[3:]
    assert [(facts["you"], facts["dig_into"]) for facts in dive] == [
        ("industry", ["hosting rules"])
    ]
    assert {finding.round for finding in study.research.findings} == {1, 2}
    assert study.gate == "findings"


async def test_a_declined_deep_dive_costs_nothing(study, agents):
    agents.changing("Findings", **asks("hosting rules"))
    await study.begin()
    await study.until("deep_dive")
    calls = len(agents.asked)
    await study.answer("decline")
    assert (study.gate, len(agents.asked)) == ("findings", calls)
    assert "deep_dive" not in await study.until()


@pytest.mark.parametrize(("depth", "most"), [("quick", 1), ("standard", 2), ("deep", 3)])
async def test_deep_dives_are_bounded(study, agents, depth, most):
    agents.changing("Findings", times=99, **asks("more"))
    await study.begin(depth=depth, agents=("general",))
    assert (await study.until()).count("deep_dive") == most


@pytest.mark.parametrize("title", ["Compliance", "Prediction", "Decoded", "Position"])
@pytest.mark.parametrize(("move", "calls"), [("go", 2), ("decline", 1)])
async def test_an_analyst_that_is_granted_a_dive_works_again(study, agents, title, move, calls):
    agents.changing(title, **asks("the incumbent"))
    await study.begin()
    await study.until("deep_dive")
    await study.answer(move)
    await study.until()
    asked = agents.facts_for(title)
    assert len(asked) == calls
    assert ("the incumbent" in json.dumps(asked[-1]["findings"])) == (move == "go")
    assert [node.label for node in study.board.options].count("Lean template") == 1


async def test_continuing_after_a_reassessment_repeats_nothing(study, agents):
    agents.changing("Findings", **asks(harder="The data is a mess."))
    await study.begin()
    await study.until("reassessment")
    research = study.research
    assert (research.assessment.complexity, research.reassessment.complexity) == ("medium", "high")
    await study.answer("go")
    await study.until()
    assert len(agents.facts_for("Findings")) == 3
    assert study.research.steering.depth == "standard"


async def test_researching_again_asks_for_the_new_approach_and_redoes_the_analysis(study, agents):
    agents.changing("Decoded", **asks(harder="Nine branches, nine systems."))
    await study.begin()
    await study.until("reassessment")
    await study.answer("again")
    assert (study.gate, study.research.steering.depth) == ("approach", "deep")
    await study.steer(agents=("industry", "requirements", "solution"))
    await study.until()
    assert [facts["you"] for facts in agents.facts_for("Findings")[3:]] == ["industry"]
    assert len(agents.facts_for("Compliance")) == len(agents.facts_for("Decoded")) == 2


async def test_reassessments_are_bounded(study, agents):
    agents.changing("Findings", times=99, **asks(harder="Harder still."))
    await study.begin(agents=("general",))
    for _ in range(2):
        await study.until("reassessment")
        await study.answer("again")
    assert "reassessment" not in await study.until()


async def test_a_reassessment_is_settled_before_a_deep_dive(study, agents):
    agents.changing("Findings", **asks("hosting", harder="Old servers."))
    await study.begin()
    assert (await study.until())[1:4] == ["reassessment", "deep_dive", "findings"]


async def test_with_no_model_code_fills_the_matrix_and_the_rest_says_so(offline):
    await offline.begin()
    assert offline.row("train the staff").location == "5. Scope"
    assert estimate(offline.research, offline.research.steering).calls == 0
    with pytest.raises(InputError, match="needs a model"):
        await offline.answer("revise", "More.")
    assert await offline.until() == ["approach"]
    research = offline.research
    assert {(r.agent, r.failure) for r in research.reports.values()} == {
        (agent, NEEDS_A_MODEL) for agent in ALL
    }
    assert not (research.findings or research.forecast or research.positioning)


async def test_a_model_set_up_later_starts_at_the_estimate(offline, online):
    await offline.begin()
    await offline.until()
    waiting = offline.changes
    await offline.runner.use(online)
    await offline.do(Investigate())
    assert offline.gate == "approach"
    await offline.until()
    assert len(offline.session.research) == 1
    assert offline.research.positioning
    assert len(offline.changes) == len(waiting)


async def test_the_subject_is_a_tender_an_option_or_the_plan(study):
    option = study.board.options[0]
    await study.begin(option.label)
    assert study.research.subject.nodes == (option.id,)
    await study.until()
    assert {study.board.nodes[each.node].parent for each in study.research.approaches} == {
        option.id
    }
    await study.begin()
    assert study.research.subject.title == "library.md"
    for name, complaint in (("plan", "plan is empty"), ("zzz", "no node")):
        with pytest.raises(InputError, match=complaint):
            await study.do(Investigate(name))


async def test_the_plan_is_researched_as_a_whole_and_a_merge_does_not_make_it_stale(study):
    option = study.option("fits")
    await study.do(SetPlan((Pick(node=option.id),)))
    await study.begin("plan")
    await study.until("exploration")
    await study.answer("try")
    await study.until()
    assert study.research.subject.decision(study.research.positioning.go) == "Pursue"
    assert len(study.session.plan) == 2
    assert not staleness(study.research, study.board)
