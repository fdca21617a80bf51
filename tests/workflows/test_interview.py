from datetime import date

import pytest

from oracle_tui.domain.actions import Confirm, GoBack, Proceed, Reply, SetLimit, SetType, Start
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.domain.limits import Limits, Reading
from oracle_tui.domain.reading import read_answer, read_reply
from oracle_tui.domain.values import DIMENSIONS, Money
from oracle_tui.workflows.interview.follow_ups import read_follow_up
from tests.workflows.sitting import ANSWERS, PROBLEM, sitting


async def test_each_dimension_is_asked_once_and_nothing_is_drawn_before_the_yes(alone):
    await alone.interview()
    assert [answer.dimension for answer in alone.session.answers] == list(DIMENSIONS)
    assert alone.session.approval.constraints == alone.session.constraints
    assert not alone.session.nodes
    await alone.confirm()
    assert alone.session.phase == "exploration"


async def test_an_answer_that_covers_two_dimensions_counts_for_both(alone):
    await alone.do(Start(PROBLEM), Reply("$20k, I spend $2k a month and need income by month 5"))
    assert alone.limits.deadline_months.high == 5
    assert alone.session.question.dimension == "risk_tolerance"


@pytest.mark.parametrize("said", ["", "skip", "don't know", "no idea"])
async def test_a_skipped_dimension_dims_its_nodes(alone, said):
    await alone.draw_map(market=said)
    dimmed = [node for node in alone.board.walk() if alone.board.dimmed(node)]
    assert dimmed
    assert {node.dimension for node in dimmed} == {"market"}


async def test_going_back_asks_again_and_forgets_the_limits(alone):
    await alone.do(Start(PROBLEM))
    first = alone.session.question
    await alone.do(Reply(ANSWERS["resources"]), GoBack())
    assert alone.session.question == first
    assert alone.limits.budget is None


async def test_an_unclear_figure_is_asked_about_but_only_twice_in_all(alone):
    await alone.do(Start(PROBLEM))
    vague = {"resources": "a few thousand", "timeline": "about 6", "risk_tolerance": "3"}
    while question := alone.session.question:
        await alone.do(Reply("" if question.follow_up else (ANSWERS | vague)[question.dimension]))
    follow_ups = [a.question.follow_up for a in alone.session.answers if a.question.follow_up]
    assert follow_ups == ["budget", "deadline_months"]


async def test_a_follow_up_takes_a_bare_figure(alone):
    await alone.do(Start(PROBLEM), Reply("a few thousand dollars"), Reply("4000"))
    assert alone.limits.budget.high == 4000


@pytest.mark.parametrize(
    ("first", "reply", "budget"),
    [
        ("about 6", "thousand", 6000),
        ("£10k each", "there are 3 of us", 30_000),
        ("£10k each", "20k between the two of us", 20_000),
        ("a few thousand", "no more than 5k", 5000),
        ("a few thousand", "5k more or less", 5000),
        ("a few thousand", "$50", 50),
        ("a few thousand", "0", 0),
    ],
)
async def test_a_reply_may_lean_on_the_answer_before(alone, first, reply, budget):
    await alone.do(Start(PROBLEM), Reply(first), Reply(reply))
    assert alone.limits.budget.high == budget


@pytest.mark.parametrize(
    ("name", "first", "reply", "value"),
    [
        ("deadline_months", "6", "weeks", pytest.approx(1.38, abs=0.01)),
        ("deadline_months", "soon", "another 6 months", 6),
        ("hours_per_week", "3 days a week", "8 hours each", 24),
        ("hours_per_week", "3 days a week", "20 hours each week", 20),
    ],
)
def test_so_may_a_reply_about_time(name, first, reply, value):
    assert read_reply(name, reply, first, today=date(2026, 1, 15), dollar="USD").high == value


@pytest.mark.parametrize("reply", ["another 5k", "5k more", "an extra 5k"])
def test_a_further_sum_adds_to_the_one_before(reply):
    first = "10k and some from my dad"
    assert read_reply("budget", reply, first, today=date(2026, 1, 15), dollar="USD").high == 15_000


@pytest.mark.parametrize(
    ("reply", "error"), [("20", "20 or 20k"), ("the ISA plus about 900", "only a part")]
)
async def test_a_reply_that_may_be_short_of_the_sum_is_asked_again(alone, reply, error):
    await alone.do(Start(PROBLEM), Reply("a few thousand"))
    with pytest.raises(InputError, match=error):
        await alone.do(Reply(reply))
    assert alone.session.question.follow_up == "budget"


@pytest.mark.parametrize("reply", ["2000", "2000 a month", "it tends to be 2000 a month"])
def test_a_figure_that_could_be_anything_answers_the_follow_up(reply):
    guessed = Reading(limits=Limits(monthly_costs=Money(low=2000, high=2000)))
    read = read_follow_up("other_income", reply, "", guessed, date(2026, 1, 15), "USD")
    assert read.limits == Limits(other_income=Money(low=2000, high=2000))


def test_a_figure_that_says_what_it_is_does_not_answer_another_follow_up():
    reply, today = "my wife earns 2000 a month", date(2026, 1, 15)
    said = read_answer(reply, "resources", today=today)
    read = read_follow_up("monthly_costs", reply, "", said, today, "USD")
    assert read.limits == Limits(other_income=Money(low=2000, high=2000))


async def test_the_card_is_editable_and_a_stale_yes_is_refused(alone):
    await alone.interview()
    stale = alone.session.approval.id
    await alone.do(SetLimit("budget", "$40k"))
    await alone.do(SetType(alone.board.terms.sources["risk"].id, "shaper"))
    with pytest.raises(OracleError, match="changed"):
        await alone.do(Confirm(stale))
    assert not alone.session.nodes
    await alone.confirm()
    assert alone.limits.budget.low == 40_000
    assert alone.board.terms.sources["risk"].type == "shaper"


async def test_an_overlong_answer_is_refused_and_changes_nothing(alone):
    await alone.do(Start(PROBLEM))
    before = alone.session
    with pytest.raises(InputError, match="characters"):
        await alone.do(Reply("x" * 1_000_000))
    assert alone.session is before


async def test_a_restart_reaches_the_same_card_without_another_call(advised, adviser):
    async with sitting(advised) as first:
        await first.interview()
    calls = len(adviser.asked)
    async with sitting(advised, first.folder) as second:
        await second.do(Proceed())
        assert second.session == first.session
        assert len(adviser.asked) == calls
        await second.confirm()
        assert second.session.phase == "exploration"


async def test_a_compound_question_is_sent_back(helped, adviser):
    compound = {"question": "How much? And by when?", "dimension": "resources"}
    adviser.replies["NextQuestion"] = [compound, compound | {"question": "How much?"}]
    await helped.do(Start(PROBLEM))
    assert (helped.session.question.text, helped.session.question.origin) == ("How much?", "model")


@pytest.mark.parametrize(
    ("quote", "figure", "taken"),
    [("olennainen 17", 17, True), ("olennainen 17", 70, False), ("keksitty 17", 17, False)],
)
async def test_a_model_adds_only_a_figure_that_it_can_point_to(
    helped, adviser, quote, figure, taken
):
    missed = {"limit": "hours_per_week", "quote": quote, "low": figure, "high": figure}
    adviser.replies["MissedLimits"] = lambda facts: {"missed": [missed | {"unit": "week"}]}
    await helped.interview(market="Minulle olennainen 17 tuntia viikossa")
    assert (helped.limits.hours_per_week is not None) == taken


async def test_an_answer_about_money_with_no_sum_in_it_is_followed_up(alone):
    await alone.do(Start(PROBLEM), Reply("tourists"))
    assert alone.session.question.follow_up == "budget"
