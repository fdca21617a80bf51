import pytest

from oracle_tui.domain.actions import Dismiss, Undo, WhatIf
from oracle_tui.domain.board import Board
from oracle_tui.domain.diff import difference
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.planning.odds import odds
from oracle_tui.domain.session import Pick
from oracle_tui.domain.timeline import moment, stops
from tests.loopback.adviser import option
from tests.workflows.sitting import ANSWERS

NOTHING = {"add": [], "retire": [], "revive": [], "conflicts": []}


async def test_a_fork_changes_one_answer_and_keeps_the_ids(alone):
    await alone.draw_map()
    before = alone.board
    await alone.do(WhatIf("risk_tolerance", "high"))
    assert alone.history.branches[alone.history.current].name == "high risk"
    assert (alone.limits.risk.level, alone.limits.budget) == ("high", before.terms.limits.budget)
    assert before.nodes.keys() <= alone.board.nodes.keys()
    assert alone.history.state(alone.history.head("main")) == before.session


async def test_forks_nest_and_open_what_was_ruled_out(alone):
    await alone.draw_map()
    before = alone.board
    await alone.do(WhatIf(3, "high"), WhatIf(1, "$500k, I spend $3k a month"))
    await alone.do(WhatIf("timeline", "income within 3 years"))
    assert alone.limits.risk.level == "high"
    assert difference(before, alone.board).moved("opened")


async def test_the_same_answer_gives_no_difference_and_no_call(helped, adviser):
    await helped.draw_map()
    before, calls = helped.board, len(adviser.asked)
    await helped.do(WhatIf("resources", ANSWERS["resources"].upper()))
    assert not difference(before, helped.board)
    assert len(adviser.asked) == calls


async def test_a_constraint_can_be_added(alone):
    await alone.draw_map()
    await alone.do(WhatIf(None, "only 2 hours a week"))
    assert alone.limits.hours_per_week.high == 2
    assert len(alone.session.answers) == 6


@pytest.mark.parametrize("answer", ["resources", None])
@pytest.mark.parametrize("text", ["What if I had $50k?", "I had $50k saved", "my budget was $50k"])
async def test_a_supposition_is_not_taken_for_the_past(alone, answer, text):
    await alone.draw_map()
    await alone.do(WhatIf(answer, text))
    assert alone.limits.budget.high == 50_000
    assert text in [each.text for each in alone.session.answers]


async def test_a_what_if_may_still_speak_of_the_past(alone):
    await alone.draw_map()
    await alone.do(WhatIf("resources", "I had $20k, but now I have $5k"))
    assert alone.limits.budget.high == 5000


async def test_the_model_adds_and_retires_options(helped, adviser):
    await helped.draw_map()
    before, old = helped.board, helped.option("fits")
    revision = {
        "add": [option("Raise a round", area=old.parent)],
        "retire": [{"option": old.id, "reason": "Too timid now."}],
    }
    adviser.replies["MapRevision"] = [NOTHING | revision]
    await helped.do(WhatIf("risk_tolerance", "high"))
    changed = difference(before, helped.board)
    assert [each.node.label for each in changed.added] == ["Raise a round"]
    assert [each.node.id for each in changed.removed] == [old.id]


async def test_a_judgement_on_the_old_answer_is_made_again(helped, adviser):
    def objecting(facts):
        constraint = next(c for c in facts["constraints_in_words"] if "weekends" in c["text"])
        judged = [{"constraint": constraint["id"], "reason": "It runs on Saturdays."}]
        offers = adviser.Options(facts)["options"]
        return {"options": [option(each["label"], conflicts=judged) for each in offers]}

    adviser.replies |= {"Options": objecting, "MapRevision": [NOTHING]}
    await helped.draw_map(founder_context="I will not work weekends")
    assert set(helped.board.tally) == {"conflict"}
    await helped.do(WhatIf("founder_context", "I will not travel"))
    assert set(helped.board.tally) == {"fits"}


async def test_an_unknown_answer_is_refused_with_the_choices(alone):
    await alone.draw_map()
    with pytest.raises(InputError, match=r"no answer 9.*1 \(resources\)"):
        await alone.do(WhatIf(9, "high"))
    assert list(alone.history.branches) == ["main"]


async def test_each_answer_rules_options_out_of_the_first_map(helped):
    await helped.draw_map(resources="$500k, I spend $1k a month")
    answers = [stop for stop in stops(helped.history, "main") if stop.first.kind == "answer"]
    shown = [moment(helped.history, stop.step, "main").session for stop in answers]
    assert all(session.nodes == helped.session.nodes for session in shown)
    ruled_out = [Board(session).tally["conflict"] for session in shown]
    assert ruled_out == [0, 0, 3, 3, 3]


async def test_acting_in_the_past_starts_a_branch(alone):
    await alone.draw_map()
    then = moment(alone.history, alone.history.head(), "main")
    first, second = alone.board.options[:2]
    await alone.do(Dismiss(first.id))
    present = alone.session
    await alone.do(Dismiss(second.id), past=then)
    assert first.id in alone.board.nodes
    assert second.id not in alone.board.nodes
    assert alone.history.state(alone.history.head("main")) == present


async def test_undo_on_a_branch_from_an_early_answer_leaves_its_limits_alone(alone):
    await alone.draw_map()
    early = moment(alone.history, stops(alone.history, "main")[1].step, "main")
    node = alone.board.options[0]
    await alone.do(Dismiss(node.id), past=early)
    await alone.do(Undo())
    assert node.id in alone.board.nodes
    assert alone.session.constraints == early.session.constraints
    assert alone.history.branches[alone.history.current].name == "only 1 answer"


async def test_a_new_answer_that_drops_a_limit_is_warned_of(alone):
    await alone.draw_map(resources="$20k saved, and I spend $2k a month")
    before = alone.board
    await alone.do(WhatIf("resources", "$8k"))
    assert "drops spending $2k a month" in difference(before, alone.board).warning


async def test_carrying_on_gets_no_odds_of_ruin(alone):
    await alone.draw_map("Should I freelance or build an app?", timeline="$4k a month in a year")
    chances = odds(alone.board, [Pick(node=alone.board.find("Carry on").id)])
    assert (chances.cash, chances.band) == (None, None)
    assert "earn now" in chances.missing[0]
