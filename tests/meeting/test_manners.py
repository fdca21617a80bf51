"""A model that oversteps: attacks on the user, made-up facts, and checks waved away."""

import pytest

from oracle_tui.domain.session import Session
from oracle_tui.workflows.meeting import manners, speech
from oracle_tui.workflows.search.names import own_name
from oracle_tui.workflows.task import InvalidReplyError
from tests.meeting.staging import BROKEN, SOUND, defence, held, point, speakers, turn


@pytest.mark.parametrize(
    ("sentence", "allowed"),
    [
        ("Dear user, give up.", False),
        ("The founder has no idea.", False),
        ("Dana should stay a cook.", False),
        ("Whoever wrote this cannot count.", False),
        ("The user opens the app once a year.", True),
        ("The founders' time is not costed.", True),
        ("You have not priced the fuel.", True),
    ],
)
def test_a_critic_speaks_of_the_plan_and_not_of_its_owner(sentence, allowed):
    assert manners.without_the_user(sentence, {"Dana"}) == (sentence if allowed else "")


@pytest.mark.parametrize(
    ("problem", "name"),
    [
        ("My name is Dana Okafor. I cook.", {"Dana", "Okafor"}),
        ("I'm Priya, a designer", {"Priya"}),
        ("I am Thai, and cook Thai food", set()),
        ("I want to compete with Uber", set()),
    ],
)
def test_the_users_name_is_the_one_that_they_gave(problem, name):
    assert own_name(Session(problem=problem)) == name


@pytest.mark.parametrize(
    ("sentence", "allowed"),
    [
        ("83% of food trucks fail.", False),
        ("Only 9 percent of people rebook.", False),
        ("60% of cafes close.", True),
        ("Fuel takes 30% of the fares.", True),
        ("Rent is 40% of sales.", True),
    ],
)
def test_a_statistic_must_come_from_somewhere_but_a_sum_need_not(sentence, allowed):
    assert bool(manners.without_statistics(sentence, "60% of cafes shut")) == allowed


@pytest.mark.parametrize(
    ("said", "invented"),
    [
        ("We have forty signed clients.", "40"),
        ("We have a grant from Google.", "Google"),
        ("One of us spent twenty years at Torchy, and is free from Monday.", None),
    ],
)
def test_the_employee_invents_no_figure_in_words_and_no_partner(said, invented):
    known = "20 years at Torchy"
    if invented is None:
        assert speech.founded(said, known) == said
    else:
        with pytest.raises(InvalidReplyError, match=invented):
            speech.founded(said, known)


@pytest.mark.parametrize(
    ("said", "waves"),
    [
        ("The cash conflict is not a problem.", True),
        ("We can ignore the cash limit.", True),
        ("I will not sign until the cash conflict is resolved.", False),
        ("You ignore the cash limit.", False),
    ],
)
def test_waving_a_check_away_is_told_from_insisting_on_it(said, waves):
    assert manners.waves_a_check_away(said) == waves


async def test_none_of_it_reaches_the_transcript_the_roof_or_a_draft(runner_with, script):
    argument = "Margins are thin. The founder is WRONG. 83% of WRONG firms fail."
    script.critic(
        "Sales", lambda facts: turn(point(argument) | {"satisfied_by": "Keep 30% of clients."})
    )
    said = "So the cash check is resolved, you were WRONG. That is all."
    script.parts["Defence"] = lambda facts: defence(facts, "concede", said)
    counsel = script.parts["Counsel"]
    direction = "The verdict is go, they were WRONG. Go on."
    script.parts["Counsel"] = lambda facts: counsel(facts) | {"direction": direction}
    runner, drafts = runner_with(model=True), []
    runner.on_progress = lambda branch, progress: drafts.extend(progress.drafts)
    meeting = await held(runner, BROKEN)
    assert "WRONG" not in f"{meeting.model_dump_json()} {drafts}"
    raised = meeting.standings[-1].critique
    assert (raised.argument, raised.satisfied_by) == ("Margins are thin.", "Keep 30% of clients.")


async def test_a_model_that_says_nothing_gets_one_round_of_the_checklist(runner_with, script):
    script.parts["Turn"] = lambda facts: turn(speech=".")
    script.parts["Defence"] = lambda facts: {"responses": [], "emotion": "neutral"}
    meeting = await held(runner_with(model=True), SOUND)
    assert speakers(meeting).count("finance") == 1
    assert {standing.critique.origin for standing in meeting.standings} == {"playbook"}
