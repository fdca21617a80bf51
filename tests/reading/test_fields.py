from datetime import date

import pytest

from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import MoneyEstimate, NeedsEstimate, RiskEstimate, SpanEstimate
from oracle_tui.domain.limits import Budget, Deadline, Risk
from oracle_tui.domain.reading import read_estimate, read_limit
from oracle_tui.domain.values import NEEDS, Money, Span

TODAY = date(2026, 1, 15)


def of(kind, low, high=None, **rest):
    return kind(low=low, high=low if high is None else high, **rest)


@pytest.mark.parametrize(
    ("name", "text", "limit"),
    [
        ("budget", "15k", of(Budget, 15_000)),
        ("budget", "50", of(Budget, 50)),
        ("budget", "$0", of(Budget, 0, currency="USD")),
        ("budget", "$10-15k", of(Budget, 10_000, 15_000, currency="USD")),
        ("budget", "$15,000", of(Budget, 15_000, currency="USD")),
        ("budget", "€2,500–3,000", of(Budget, 2500, 3000, currency="EUR")),
        ("budget", "$50k–95k", of(Budget, 50_000, 95_000, currency="USD")),
        ("budget", "$200–5,000", of(Budget, 200, 5000, currency="USD")),
        ("budget", "$500–800k", of(Budget, 500_000, 800_000, currency="USD")),
        ("budget", "$0–2,000", of(Budget, 0, 2000, currency="USD")),
        ("budget", "$800k–1.25m", of(Budget, 800_000, 1_250_000, currency="USD")),
        ("budget", "CHF 4,200", of(Budget, 4200, currency="CHF")),
        ("budget", "CHF\u00a04,200", of(Budget, 4200, currency="CHF")),
        ("budget", "CA$25k", of(Budget, 25_000, currency="CAD")),
        ("budget", "NGN 2.5m", of(Budget, 2_500_000, currency="NGN")),
        ("budget", "₹800k", of(Budget, 800_000, currency="INR")),
        ("budget", "nothing", of(Budget, 0)),
        ("budget", "I have 9k saved and I spend 2k a month", of(Budget, 9000)),
        ("budget", "£60,000 for 12 months", of(Budget, 60_000, currency="GBP", period_months=12)),
        ("budget", "£60k for 1 month", of(Budget, 60_000, currency="GBP", period_months=1)),
        ("budget", "500 each month", of(Budget, 500, period_months=1, renews=True)),
        ("budget", "500 a month", of(Budget, 500, period_months=1, renews=True)),
        ("budget", "900 every 6 months", of(Budget, 900, period_months=6, renews=True)),
        ("credit", "none", of(Money, 0)),
        ("monthly_costs", "$3,000 a month", of(Money, 3000, currency="USD")),
        ("monthly_costs", "3000", of(Money, 3000)),
        ("income_goal", "54k a year", of(Money, 4500)),
        ("runway_months", "3", of(Span, 3)),
        ("runway_months", "6m", of(Span, 6)),
        ("runway_months", "1.84 months", of(Span, 1.84)),
        ("deadline_months", "3 weeks", of(Deadline, 0.69)),
        ("deadline_months", "by March", of(Deadline, 2.46)),
        ("deadline_months", "5 months to be ready", of(Deadline, 5, means="ready")),
        ("deadline_months", "6 months to first income", of(Deadline, 6)),
        ("deadline_months", "12–18 months to the goal", of(Deadline, 12, 18, means="goal")),
        ("hours_per_week", "20–25 hours a week", of(Span, 20, 25)),
        ("hours_per_week", "12", of(Span, 12)),
        ("hours_per_week", "one", of(Span, 1)),
        ("hours_per_week", "2 hours a day, 5 days a week", of(Span, 10)),
        ("risk", "low", Risk(level="low")),
    ],
)
def test_a_limit_is_read_in_its_own_unit(name, text, limit):
    assert read_limit(name, text, today=TODAY) == limit


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("budget", ""),
        ("budget", "lots"),
        ("budget", "-5k"),
        ("budget", "$-500"),
        ("budget", "3 months"),
        ("budget", "9" * 40),
        ("budget", "1e9"),
        ("deadline_months", "$5k"),
        ("deadline_months", "none"),
        ("deadline_months", "01/02/2027"),
        ("deadline_months", "2020-01-01"),
        ("deadline_months", "3 bananas"),
        ("hours_per_week", "200"),
        ("hours_per_week", "2 hours a day"),
        ("risk", "3"),
    ],
)
def test_an_unreadable_limit_comes_with_an_example(name, text):
    with pytest.raises(InputError, match="Type it like this"):
        read_limit(name, text, today=TODAY)


@pytest.mark.parametrize(
    ("name", "text", "estimate"),
    [
        ("upfront_cost", "$5k-8k", of(MoneyEstimate, 5000, 8000, currency="CAD", basis="user")),
        ("upfront_cost", "free", of(MoneyEstimate, 0, basis="user")),
        ("monthly_income", "24k a year", of(MoneyEstimate, 2000, basis="user")),
        ("months_to_income", "2 to 3 months", of(SpanEstimate, 2, 3, basis="user")),
        ("months_to_ready", "6 weeks", of(SpanEstimate, 1.38, basis="user")),
        ("months_to_ready", "0", of(SpanEstimate, 0, basis="user")),
        ("risk", "high", RiskEstimate(level="high", basis="user")),
        ("needs", "loan, hires", NeedsEstimate(items=("loan", "hires"), basis="user")),
        ("needs", "none", NeedsEstimate(items=(), basis="user")),
        ("needs", ", ".join(NEEDS), NeedsEstimate(items=NEEDS, basis="user")),
        ("needs", ", ".join(NEEDS).replace("_", " "), NeedsEstimate(items=NEEDS, basis="user")),
    ],
)
def test_an_estimate_is_the_users_own(name, text, estimate):
    assert read_estimate(name, text, dollar="CAD") == estimate


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("upfront_cost", "-100"),
        ("upfront_cost", "100 a month"),
        ("months_to_income", "-2 to 3"),
        ("months_to_income", "by March"),
        ("needs", "luck"),
        ("needs", ""),
    ],
)
def test_an_unreadable_estimate_is_refused(name, text):
    with pytest.raises(InputError):
        read_estimate(name, text)


@pytest.mark.parametrize("name", ["budget", "credit", "cash_floor", "monthly_costs"])
@pytest.mark.parametrize(
    "text",
    [
        "nothing, my job covers it",
        "nothing my job covers it",
        "none, I keep my salary",
        "zero - I live with my parents",
        "nothing, my 3k salary covers it",
    ],
)
def test_nothing_may_come_with_a_reason(name, text):
    assert read_limit(name, text, today=TODAY).high == 0


@pytest.mark.parametrize("text", ["nothing except rent", "none, but rent is due", "no idea"])
def test_nothing_with_an_exception_is_not_zero(text):
    with pytest.raises(InputError):
        read_limit("monthly_costs", text, today=TODAY)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("monthly_costs", "I earn 2000 a month"),
        ("monthly_costs", "I make 2000 a month"),
        ("monthly_costs", "I have 20k saved"),
        ("other_income", "I spend 2k a month"),
        ("budget", "I owe 5k"),
        ("budget", "I can borrow 5k"),
        ("deadline_months", "6 months of runway"),
        ("runway_months", "launch in 6 months"),
        ("hours_per_week", "I work 40 hours a week at the bank"),
    ],
)
def test_a_figure_that_the_words_give_to_something_else_is_refused(name, text):
    with pytest.raises(InputError):
        read_limit(name, text, today=TODAY)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("credit", "3k from my dad"),
        ("cash_floor", "3k for rent"),
        ("income_goal", "3k to cover rent"),
        ("monthly_costs", "3k from savings"),
    ],
)
def test_a_source_or_purpose_leaves_a_figure_in_its_field(name, text):
    assert read_limit(name, text, today=TODAY).high == 3000
