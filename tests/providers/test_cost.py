"""What is recorded of each call, and the cap."""

import pytest

from oracle_tui.domain.actions import Expand, Proceed
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.spending import Spend, spend_by_step
from oracle_tui.domain.steps import Spent
from oracle_tui.domain.usage import Usage
from tests.loopback.claude import Cut, Stop
from tests.providers.faults import settings
from tests.workflows.sitting import sitting


def spent(cost, **counts):
    return Spent(model="m", task="t", usage=Usage(**counts), cost=cost, after_step=1)


def answering(made, answer):
    asked = []

    async def ask(over):
        asked.append(over)
        return answer

    made.runner.budget.ask = ask
    return asked


@pytest.mark.parametrize(
    ("records", "words"),
    [
        ([], ""),
        ([spent(0.04, input_tokens=9)], "$0.04 of $2.00"),
        ([spent(0.0001, input_tokens=9)], "<$0.01 of $2.00"),
        ([spent(None, input_tokens=12_300)], "12.3k tokens"),
        ([spent(None, output_tokens=5), spent(0, search_credits=1)], "5 tokens + 1 search credit"),
        ([spent(None, output_tokens=5), spent(1.5)], "$1.50 of $2.00 + 5 tokens"),
    ],
)
def test_something_spent_is_never_shown_as_nothing(records, words):
    assert Spend.of(records).in_words(2) == words


async def test_failed_calls_count_towards_the_step_that_they_led_to(on_claude, service):
    async with sitting(settings()) as made:
        await made.draw_map()
        earlier, service.faults = len(made.history.spent), [Cut(), Stop("max_tokens")]
        await made.do(Expand(made.board.options[0].id))

    calls = made.history.spent[earlier:]
    assert [bool(each.cost) for each in calls] == [True] * 3
    assert spend_by_step(made.history)[made.history.last_step] == Spend.of(calls)


async def test_the_prefix_marked_for_the_cache_is_the_same_for_each_call(on_claude):
    async with sitting(settings()) as made:
        await made.draw_map()
        await made.do(*(Expand(option.id) for option in made.board.options[:2]))

    first, second = on_claude.requests[-2:]
    assert first["system"] == second["system"]
    assert first["system"][-1]["cache_control"] == {"type": "ephemeral"}


@pytest.mark.parametrize("cap", [0.05, 0.07, 0.09, 0.12])
async def test_parallel_calls_together_never_pass_the_cap(on_claude, cap):
    async with sitting(settings(max_cost=cap)) as made:
        budget, most = made.runner.budget, []
        made.runner.on_progress = lambda *_: most.append(budget.has_room(0))
        try:
            await made.draw_map()
        except OracleError as error:
            assert error.code == "approval_rejected"

    assert all(most)
    assert 0 < budget.spent <= cap


async def test_calls_that_wait_together_are_refused_once_and_can_go_on_later(on_claude, service):
    async with sitting(settings()) as made:
        await made.interview()
        outline = service.adviser.Outline

        def last_affordable(facts):
            made.runner.budget.max_cost = 0.001
            return outline(facts)

        service.adviser.replies["Outline"] = last_affordable
        asked = answering(made, False)
        with pytest.raises(OracleError) as caught:
            await made.confirm()
        assert (caught.value.code, len(asked)) == ("approval_rejected", 1)
        assert len(made.session.orders) > 1
        assert "Options" not in service.adviser.titles()

        answering(made, True)
        await made.do(Proceed())
        assert made.session.phase == "exploration"


async def test_a_raised_cap_holds_after_a_restart_until_another_is_set(on_claude):
    async with sitting(settings(max_cost=0.001)) as made:
        asked = answering(made, True)
        await made.draw_map()

    async with sitting(settings(max_cost=0.001), made.folder) as again:
        assert again.runner.budget.cap == asked[-1].raised
    async with sitting(settings(max_cost=5), made.folder) as again:
        assert again.runner.budget.cap == 5
