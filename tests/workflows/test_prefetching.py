import asyncio
from dataclasses import replace

from oracle_tui.domain.actions import Expand, SetLimit
from oracle_tui.workflows.mapping.prefetching import AHEAD
from tests.loopback.claude import Stall, Status
from tests.ui.driving import driving
from tests.workflows.sitting import sitting


async def test_prefetched_children_are_paid_for_once_even_across_a_restart(advised, adviser):
    async with sitting(advised) as first:
        await first.draw_map()
        node, drawn = first.option("fits"), first.session
        await first.runner.prefetch(node.id)
        assert first.session is drawn
        assert first.history.spent[-1].task == "prefetch"
    adviser.asked.clear()
    async with sitting(advised, first.folder) as second:
        await second.do(Expand(node.id))
        assert len(second.board.children(node.id)) == 3
    assert adviser.asked == []


async def test_an_expansion_joins_a_prefetch_under_way(helped, adviser):
    await helped.draw_map()
    node, calls = helped.option("fits"), len(adviser.asked)
    await asyncio.gather(helped.runner.prefetch(node.id), helped.do(Expand(node.id)))
    assert len(adviser.asked) == calls + 1
    assert len(helped.board.children(node.id)) == 3


async def test_a_changed_limit_drops_what_was_fetched_and_what_is_on_its_way(helped, adviser):
    await helped.draw_map()
    first, second = helped.board.options[:2]
    await helped.runner.prefetch(first.id)
    adviser.replies["Options"] = [Stall()]
    stalled = asyncio.create_task(helped.runner.prefetch(second.id))
    while adviser.replies["Options"]:  # noqa: ASYNC110 - the server is another thread
        await asyncio.sleep(0.01)
    await helped.do(SetLimit("budget", "$90k"))
    await stalled
    await helped.do(Expand(first.id))
    assert any("$90k" in limit for limit in adviser.asked[-1][1]["limits"])


async def test_it_is_bounded_and_can_be_turned_off(advised, adviser):
    for settings, expected in ((advised, AHEAD), (replace(advised, prefetch=False), 0)):
        async with sitting(settings) as user:
            await user.draw_map()
            adviser.asked.clear()
            for node in user.board.options:
                await user.runner.prefetch(node.id)
            assert len(adviser.asked) == expected


async def test_a_failed_prefetch_leaves_no_mark(helped, adviser):
    await helped.draw_map()
    adviser.replies["Options"] = [Status(401)]
    await helped.runner.prefetch(helped.option("fits").id)
    assert not (helped.history.prefetched or helped.session.stand_ins)


async def test_the_app_prefetches_where_the_cursor_rests(advised, monkeypatch):
    monkeypatch.setattr("oracle_tui.ui.resting.SECONDS", 0.01)
    async with driving(advised, prefetch=True) as user:
        await user.draw_map()
        await user.press("right", "right")
        await user.until(lambda: user.desk.history.prefetched)
        calls = len(user.desk.history.spent)
        await user.press("enter")
        assert len(user.desk.board.children(user.desk.node.id)) == 3
        assert len(user.desk.history.spent) == calls


async def test_esc_ends_a_prefetch_that_enter_joined_and_starts_no_other(
    advised, adviser, monkeypatch
):
    monkeypatch.setattr("oracle_tui.ui.resting.SECONDS", 0.01)
    async with driving(advised, prefetch=True) as user:
        await user.draw_map()
        await user.press("right")
        adviser.asked.clear()
        adviser.replies["Options"] = lambda facts: Stall()
        await user.press("right", wait=False)
        await user.until(lambda: adviser.asked)
        await user.press("enter", wait=False)
        await user.until(lambda: "Esc cancels" in user.text)
        await user.press("escape")
        await user.pilot.pause(0.3)
        assert len(adviser.asked) == 1
