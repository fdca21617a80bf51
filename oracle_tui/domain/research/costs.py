"""What research is expected to cost under some steering, and what it has cost."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from oracle_tui.domain import words
from oracle_tui.domain.history import History
from oracle_tui.domain.research.records import RESEARCHERS, Depth, Research, Steering
from oracle_tui.domain.spending import Spend, dollars
from oracle_tui.domain.steps import Spent
from oracle_tui.domain.values import Span

TASK_PREFIX = "research_"
QUERIES: dict[Depth, int] = {"quick": 1, "standard": 2, "deep": 4}
FINDINGS: dict[Depth, int] = {"quick": 3, "standard": 5, "deep": 8}
"""The most from one researcher in one round."""

_BRIEFING_TOKENS, _SEARCH_TOKENS = 2_500, 1_200
_CHARACTERS_PER_TOKEN = 3.5
_SHORT_REPLY, _REPLY = 150, 1_200
_SPREAD = (0.6, 1.8)


@dataclass(frozen=True)
class Estimate:
    calls: int
    searches: int
    dollars: Span | None
    """None when the model's price is not known."""

    def __str__(self) -> str:
        if not self.calls:
            return "Nothing: no model will be called"
        searches = f" and {self.searches} search{'es' * (self.searches > 1)}" * bool(self.searches)
        work = words.counted(self.calls, "model call") + searches
        if self.dollars is None:
            return f"About {work}, at no known price"
        return f"{dollars(self.dollars.low)}–{dollars(self.dollars.high)}, for about {work}"


def estimate(research: Research, steering: Steering) -> Estimate:
    """Deep dives and trials come on top, and each waits for the user."""
    tariff = research.tariff
    if tariff.model is None:
        return Estimate(0, 0, None)
    calls = list(_calls(research, steering))
    researchers = sum(agent in RESEARCHERS for agent in steering.agents)
    searches = researchers * QUERIES[steering.depth] * tariff.searches
    if tariff.dollars_in is None or tariff.dollars_out is None:
        return Estimate(len(calls), searches, None)
    usual = sum(read * tariff.dollars_in + written * tariff.dollars_out for read, written in calls)
    low, high = (usual * factor / 1e6 for factor in _SPREAD)
    return Estimate(len(calls), searches, Span(low=low, high=high))


def cost_so_far(history: History, research: Research, step: int | None = None) -> Spend:
    """On every branch, so that trials count. With `step`, only what was spent before it."""

    def during(after: int) -> bool:
        then = history.state(after).research
        return bool(then) and then[-1].id == research.id and (step is None or after < step)

    def is_own(spent: Spent) -> bool:
        after = history.steps[spent.after_step]
        searched = bool(spent.usage.search_credits) and after.kind == "research"
        return searched or spent.task.startswith(TASK_PREFIX)

    placed = (each for each in history.spent if each.after_step in history.steps)
    return Spend.of(each for each in placed if is_own(each) and during(each.after_step))


def _calls(research: Research, steering: Steering) -> Iterator[tuple[float, float]]:
    """The tokens that each reads and writes."""
    tariff, size = research.tariff, research.reading.characters if research.reading else 0
    piece = min(size, tariff.piece) / _CHARACTERS_PER_TOKEN
    for agent in steering.agents:
        if agent == "requirements":
            pieces = max(ceil(size / tariff.piece), 1)
            yield from [(_BRIEFING_TOKENS + 1.5 * piece, _REPLY)] * pieces
        elif agent in RESEARCHERS and tariff.searches:
            yield _BRIEFING_TOKENS / 4, _SHORT_REPLY
            yield _BRIEFING_TOKENS + piece / 2 + QUERIES[steering.depth] * _SEARCH_TOKENS, _REPLY
        else:
            yield _BRIEFING_TOKENS + piece / 2, _REPLY
