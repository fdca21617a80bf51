"""Simulated waiting and money: the real app and SDK against a scripted server at a model's pace."""

import asyncio
import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.figures import report
from oracle_tui.domain.spending import Spend
from oracle_tui.store.settings import Settings
from tests.loopback.adviser import QUESTIONS, SUMMARY, Adviser
from tests.loopback.claude import ClaudeServer, Received
from tests.meeting.staging import Script, defence, point, turn
from tests.ui.driving import User, driving
from tests.workflows.sitting import ANSWERS, PROBLEM

FIRST_TOKEN, TOKENS_A_SECOND = 0.8, 60
SPOKEN = f"{SUMMARY} {SUMMARY}"


def cast() -> Callable[[Received], object]:
    """Each critic raises two objections, and holds to them in a second round."""
    adviser, meeting = Adviser(), Script()
    page = ("problem", "solution", "customers", "advantage", "first_test")
    meeting.parts["Pitch"] = lambda facts: (
        {"speech": f"Opening. {SPOKEN}"} | dict.fromkeys(page, SUMMARY)
    )
    meeting.parts["Defence"] = lambda facts: defence(facts, text=SPOKEN)
    for name in ("Finance", "Sales", "Compliance"):
        points = (point(f"{name} doubts {what}. {SUMMARY}") for what in ("demand", "the margin"))
        opening = turn(*points, speech=SPOKEN)
        meeting.critic(name, lambda facts, opening=opening: opening)

    def respond(request: Received) -> object:
        if request.schema_title is None:
            return f"Answering. {SPOKEN}"
        return (meeting if request.schema_title in meeting.parts else adviser)(request)

    return respond


async def timed(user: User, key: str, shown: Callable[[], object]) -> tuple[float, float]:
    """Seconds from a key until something of the result is on screen, and until it is whole."""
    began = time.perf_counter()
    await user.press(key, wait=False)
    await user.until(shown)
    first = time.perf_counter() - began
    await user.until(lambda: not user.bench.work.pending)
    return first, time.perf_counter() - began


async def interview(user: User) -> float:
    waits = []
    await user.paste(PROBLEM)
    for dimension in ANSWERS:
        waits.append(await timed(user, "enter", lambda d=dimension: QUESTIONS[d] in user.text))
        await user.paste(ANSWERS[dimension])
    report("A question, the slowest of five", f"{max(first for first, _ in waits):.1f} s")
    waits.append(await timed(user, "enter", lambda: user.session.approval))
    return sum(whole for _, whole in waits)


async def expansion(user: User, rest: bool) -> tuple[float, float]:
    await user.press("down", wait=False)
    fetched, node = len(user.desk.history.prefetched), user.desk.node.id
    if rest:
        await user.until(lambda: len(user.desk.history.prefetched) > fetched)
    return await timed(
        user, "enter", lambda: "◌ Scr" in user.text or user.desk.board.children(node)
    )


async def scenario(user: User) -> None:
    await user.app.loader.loaded("oracle_tui.workflows.runner", "anthropic")
    waited = await interview(user)
    first, whole = await timed(user, "enter", lambda: "Scripted area" in user.text)
    report("The first map node; the whole map", f"{first:.1f} s; {whole:.1f} s")
    await user.press("right", "right", wait=False)
    expansions = [await expansion(user, rest=False) for _ in range(3)]
    report("An expansion's first child", f"{max(first for first, _ in expansions):.1f} s")
    await user.press("w", "3", wait=False)
    await user.paste("high")
    _, forked = await timed(user, "enter", lambda: True)
    waited += whole + sum(whole for _, whole in expansions) + forked
    report("All waiting in the reference scenario, none prefetched", f"{waited:.1f} s")

    await user.press("home", "right", "right", wait=False)
    await user.press("down", "down", "down", "down", wait=False)
    while user.desk.board.children(user.desk.node.id):
        await user.press("right", wait=False)
    report("A prefetched expansion", f"{(await expansion(user, rest=True))[0] * 1000:.0f} ms")
    first, _ = await timed(user, "m", lambda: "Opening." in user.text)
    report("A meeting's first line", f"{first:.1f} s")
    spend = Spend.of(user.desk.history.spent)
    report("The scenario, its prefetching and one meeting", f"${spend.dollars:.3f}")
    await user.press("escape", "c", wait=False)
    await user.paste("What should I do first?")
    first, _ = await timed(user, "enter", lambda: "Answering." in user.text)
    report("The first chat token", f"{first:.1f} s")


async def run(home: Path) -> None:
    pace = {"first_token_delay": FIRST_TOKEN, "tokens_per_second": TOKENS_A_SECOND}
    with ClaudeServer(cast(), **pace) as server:
        reach = {"anthropic_key": server.key, "base_url": server.url, "search": "off"}
        settings = Settings(home=home, provider="anthropic", **reach)
        async with driving(settings, (160, 48), prefetch=True) as user:
            await scenario(user)


def main() -> None:
    for name in [name for name in os.environ if name.startswith("ANTHROPIC_")]:
        del os.environ[name]
    with tempfile.TemporaryDirectory() as home:
        asyncio.run(run(Path(home)))


if __name__ == "__main__":
    main()
