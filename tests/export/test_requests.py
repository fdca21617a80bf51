"""The request list."""

import pytest

from oracle_tui.domain.actions import SetLimit, SetPlan, Undo
from oracle_tui.domain.chat.actions import Ask
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.meeting.actions import Meet
from oracle_tui.domain.requests.actions import AddRequest, AddTemplate, ChangeRequest, CloseRequest
from oracle_tui.domain.requests.phrases import requested
from oracle_tui.domain.requests.records import PRIORITIES
from oracle_tui.domain.session import Pick
from oracle_tui.export.writeup import Writeup


def listed(sitting, cause=None):
    return [r for r in Writeup.of(sitting.history).requests if cause in (None, r.cause)]


async def test_the_estimate_that_moves_the_odds_most_comes_first(planned):
    driver = Writeup.of(planned.history).recommendation.odds.drivers[0]
    assert f"up to {driver.swing * 100:.0f} points" in listed(planned)[0].why
    assert all(request.test and request.ask for request in listed(planned))


async def test_the_critics_conditions_are_on_it(planned):
    await planned.do(Meet())
    wanted = {s.critique.satisfied_by for s in planned.session.meeting.standings if s.arguable}
    assert wanted
    assert {request.test for request in listed(planned, "condition")} == wanted
    ranks = [PRIORITIES.index(request.priority) for request in listed(planned)]
    assert ranks == sorted(ranks)


async def test_unknown_requirements_are_on_it_and_those_that_qualify_lead(researched):
    qualifying = [r for r in researched.research.requirements if r.qualifying]
    assert qualifying
    assert qualifying[0].text[:40] in listed(researched)[0].text
    assert len(listed(researched, "requirement")) > len(qualifying)


async def test_a_status_outlasts_new_figures_a_new_plan_and_a_restart(planned):
    first = listed(planned)[0]
    await planned.do(ChangeRequest(first.id, status="pending"), SetLimit("budget", "$26,000"))
    await planned.do(SetPlan((Pick(node=planned.board.find("Take over three").id),)))
    await planned.restart()
    assert [(r.id, r.status) for r in listed(planned) if "Niche" in r.text] == [
        (first.id, "pending")
    ]


async def test_a_dropped_request_stays_away_until_that_is_undone(planned):
    before = listed(planned)
    await planned.do(ChangeRequest(before[0].id, dropped=True))
    assert listed(planned) == before[1:]
    await planned.do(Undo())
    assert listed(planned) == before


@pytest.mark.parametrize("name", ["buying", "lease", "bidding"])
async def test_a_template_is_added_once(planned, name):
    await planned.do(AddTemplate(name))
    added = listed(planned, "template")
    assert len({request.category for request in added}) == 4
    assert all(request.ask and request.test for request in added)
    with pytest.raises(InputError, match="already"):
        await planned.do(AddTemplate(name))


@pytest.mark.parametrize(
    "action",
    [
        AddRequest(" ? "),
        AddRequest("x" * 401),
        AddTemplate("wedding"),
        ChangeRequest("r0", "pending"),
    ],
)
async def test_bad_input_changes_nothing(planned, action):
    steps = len(planned.history.steps)
    with pytest.raises(InputError):
        await planned.do(action)
    assert len(planned.history.steps) == steps


async def test_a_document_closes_a_request_and_one_undo_takes_both_back(planned, tmp_path):
    first, file = listed(planned)[0], tmp_path / "quote.txt"
    with pytest.raises(InputError):
        await planned.do(CloseRequest(first.id, file))
    file.write_text("Our quote for the payroll software is $9,000 in all.")
    await planned.do(CloseRequest(first.id, file))
    assert (listed(planned)[0].status, listed(planned)[0].document) == ("complete", "quote.txt")
    assert first.text not in [action.purpose for action in Writeup.of(planned.history).actions]
    assert planned.session.documents
    await planned.do(Undo())
    assert listed(planned)[0] == first
    assert not planned.session.documents


async def test_chat_adds_a_request_without_a_model(planned):
    await planned.do(Ask("Please add the insurance excess to the request list."))
    (added,) = listed(planned, "user")
    assert (added.text, added.category) == ("The insurance excess", "legal")
    assert planned.session.chat.messages[-1].text == "On the request list: The insurance excess"
    await planned.do(Undo())
    assert not listed(planned, "user")


@pytest.mark.parametrize(
    ("message", "text"),
    [
        ("/request last year's accounts", "Last year's accounts"),
        ("Add to my request list: who owns the oven?", "Who owns the oven?"),
        ('can you put "a roof survey" on the checklist?', "A roof survey"),
        ("add a request to see the lease", "See the lease"),
        ("add that to the request list", ""),
        ("What is on the request list?", None),
        ("Add $5k to the budget", None),
        ("Requests for proposals are slow, aren't they?", None),
    ],
)
def test_which_messages_are_for_the_list(message, text):
    assert requested(message) == text
