"""Whether a plan pays. One can keep to every limit and still lose money."""

from dataclasses import dataclass
from math import ceil

from oracle_tui.domain import words
from oracle_tui.domain.meeting.records import Finding
from oracle_tui.domain.planning.plan import PlanReport
from oracle_tui.domain.terms import Range

SLOW_PAYBACK_MONTHS = 60


@dataclass(frozen=True)
class Returns:
    income: Range
    net: Range
    """A month at full level, after running costs."""
    outlay: Range
    currency: str | None

    @property
    def sentence(self) -> str:
        net, outlay = self.net, self.outlay
        if net.high <= 0:
            return "Even at full level it makes no profit."
        if net.low <= 0:
            best = self._money(net.high)
            return f"At full level it clears {best} a month at best, and at worst no profit."
        clears = f"At full level it clears {self._money(net)} a month"
        if not outlay.high:
            return f"{clears}."
        months = Range(_to_repay(outlay.low, net.high), _to_repay(outlay.high, net.low))
        return f"{clears}, which repays the outlay in {words.months(months)}."

    def shortfall(self, node: str) -> Finding | None:
        """Only what holds at both ends of the estimates, so that a wide range is no fault."""
        if self.net.high <= 0:
            loss = Range(-self.net.high, -self.net.low)
            what = f"loses {self._money(loss)} a month" if loss.high else "only breaks even"
            working = f"it brings {self._money(self.income)}"
            remedy = "Raise the income or cut the running cost, until a month makes a profit."
            return _finding(node, f"{what} at full level", working, remedy, grave=True)
        if (soonest := _to_repay(self.outlay.low, self.net.high)) > SLOW_PAYBACK_MONTHS:
            what = f"takes over {(soonest - 1) // 12} years to repay its outlay"
            working = f"{self._money(self.outlay.low)} ÷ {self._money(self.net.high)} a month"
            remedy = "Cut the cost up front, or show that it will earn for that long."
            return _finding(node, what, working, remedy, grave=False)
        return None

    def _money(self, amount: Range | float) -> str:
        return words.money(amount, self.currency)


def returns_of(report: PlanReport, currency: str | None) -> Returns | None:
    """None unless all its income is monthly and known. A sum paid once has no month to judge."""
    totals = report.totals
    income, net, once = totals.monthly_income, totals.net_income, totals.one_off_income
    if not (income and income.high and net) or once is None or once.high:
        return None
    return Returns(income, net, totals.upfront_cost or Range(0, 0), currency)


def _to_repay(outlay: float, net: float) -> int:
    return max(1, ceil(outlay / net))


def _finding(node: str, what: str, working: str, remedy: str, grave: bool) -> Finding:
    return Finding(
        status="tight",
        eliminates=False,
        category="financial",
        summary=f"Return: {what}",
        text=f"Return: {what} ({working})",
        node=node,
        remedy=remedy,
        grave=grave,
    )
