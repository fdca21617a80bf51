"""What a session has consumed, and how that is said."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from oracle_tui.domain import words
from oracle_tui.domain.history import History
from oracle_tui.domain.steps import Spent, Step


@dataclass(frozen=True)
class Spend:
    dollars: float | None = None
    """None while nothing with a known price has been used."""
    tokens: int = 0
    cached_tokens: int = 0
    unpriced_tokens: int = 0
    search_credits: int = 0

    @classmethod
    def of(cls, records: Iterable[Spent]) -> Self:
        spent = list(records)
        costs = [each.cost for each in spent if each.cost is not None]
        return cls(
            dollars=sum(costs) if costs else None,
            tokens=sum(each.usage.tokens for each in spent),
            cached_tokens=sum(each.usage.cache_read_tokens for each in spent),
            unpriced_tokens=sum(each.usage.tokens for each in spent if each.cost is None),
            search_credits=sum(each.usage.search_credits for each in spent),
        )

    def in_words(self, cap: float | None = None) -> str:
        """Such as "$0.04 of $2.00" or "12.3k tokens". Empty while nothing has been used."""
        parts = []
        if self.dollars:
            parts.append(dollars(self.dollars) + ("" if cap is None else f" of {dollars(cap)}"))
        if self.unpriced_tokens:
            parts.append(_tokens(self.unpriced_tokens))
        if self.search_credits:
            parts.append(words.counted(self.search_credits, "search credit"))
        return " + ".join(parts)

    def in_detail(self) -> str:
        if not self.tokens:
            return self.in_words()
        cached = f", {self.cached_tokens / self.tokens:.0%} cached" if self.cached_tokens else ""
        return f"{self.in_words()} ({self.tokens:,} tokens in all{cached})"


@dataclass(frozen=True)
class OverCap:
    """What the user is asked before a call that could pass the cap."""

    spent: float
    needed: float
    cap: float
    raised: float

    @property
    def problem(self) -> str:
        return (
            f"This session has spent {dollars(self.spent)} of its {dollars(self.cap)} cap, "
            f"and the next call could cost {dollars(self.needed)}."
        )

    @property
    def question(self) -> str:
        return f"{self.problem} Go on, up to {dollars(self.raised)}?"


def cap_of(history: History, setting: float) -> float:
    """A raise holds until the user sets another cap."""
    raised = history.cap_raised
    return raised.cap if raised and raised.setting == setting else setting


def spend_by_step(history: History) -> dict[int, Spend]:
    """A call counts towards the step that followed it, or the one before if it led to none."""
    children: defaultdict[int, list[Step]] = defaultdict(list)
    for step in history.steps.values():
        children[step.parent or 0].append(step)
    records: defaultdict[int, list[Spent]] = defaultdict(list)
    for spent in history.spent:
        later = (s for s in children[spent.after_step] if any(e.at >= spent.at for e in s.events))
        records[next((step.step for step in later), spent.after_step)].append(spent)
    return {step: Spend.of(spent) for step, spent in records.items()}


def dollars(amount: float) -> str:
    """Something spent is never shown as nothing."""
    return "<$0.01" if 0 < amount < 0.005 else f"${amount:,.2f}"


def _tokens(count: int) -> str:
    if count < 1000:
        return words.counted(count, "token")
    return f"{count / 1e3:.1f}k tokens" if count < 999_950 else f"{count / 1e6:.1f}M tokens"
