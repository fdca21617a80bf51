"""How figures and outside text are written."""

from datetime import date

import pytest

from oracle_tui.domain import words
from oracle_tui.domain.reading import read_estimate, read_limit
from oracle_tui.domain.terms import Range
from tests.domain.figures import limits, option, span


@pytest.mark.parametrize(
    ("amount", "currency", "text"),
    [
        (0, "USD", "$0"),
        (950, "EUR", "€950"),
        (15_000, "GBP", "£15k"),
        (15_500, "CAD", "CA$15.5k"),
        (15_001, "USD", "$15,001"),
        (1_250_000, "NGN", "NGN 1.25m"),
        (2_000, None, "2k"),
        (Range(50_000, 95_000), "USD", "$50k–95k"),
        (Range(4_100, 8_000), "USD", "$4,100–8,000"),
        (Range(-2_000, 3_000), "USD", "−$2k to $3k"),
    ],
)
def test_money_is_short_only_where_that_is_exact(amount, currency, text):
    assert words.money(amount, currency) == text


def test_numbers_counts_and_lists():
    assert [words.number(n) for n in (0, 100, 1_000, 2.5)] == ["0", "100", "1,000", "2.5"]
    assert [words.months(Range(1, n)) for n in (1, 2)] == ["1 month", "1–2 months"]
    assert [words.counted(n, "line") for n in (0, 1)] == ["0 lines", "1 line"]
    assert [words.listed("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]


@pytest.mark.parametrize(
    "control", ["\x1b", "\x07", "\x9b", "\u202e", "\u2028", "\ud800"], ids=ascii
)
def test_controls_are_replaced(control):
    assert words.literal(f"a{control}b") == "a�b"


def test_lines_markup_and_other_scripts_are_kept():
    assert words.literal("[b]東京[/b]\r\n👩‍🍳\tcafé\r") == "[b]東京[/b]\n👩‍🍳 café\n"
    assert words.one_line(" a\n\n b ") == "a b"


@pytest.mark.parametrize(
    ("text", "short"),
    [
        ("Open a cafe", "Open a cafe"),
        ("Open it, then grow", "Open it…"),
        ("x" * 20, "x" * 10 + "…"),
    ],
)
def test_shortening_cuts_between_words(text, short):
    assert words.shorten(text, 11) == short


def test_the_gist_ignores_case_spacing_width_and_punctuation():
    assert words.gist("Ｐaid  ads! ❤️") == words.gist("paid-ads")


def test_the_gist_keeps_vowel_signs():
    assert words.gist("काम") != words.gist("कम")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("budget", span((15_000, 20_500), currency="USD")),
        ("budget", span(60_000, currency="GBP", period_months=12)),
        ("budget", span(500, currency="EUR", period_months=1, renews=True)),
        *(("budget", span(500, period_months=n, renews=True)) for n in (0.23, 3, 6, 12)),
        ("credit", span(1_250_000, currency="NGN")),
        ("cash_floor", 2_345),
        ("income_goal", span(8_000, currency="CAD")),
        ("runway_months", (1.5, 3)),
        ("deadline_months", span(6, means="ready")),
        ("deadline_months", span(6, means="first_income")),
        ("deadline_months", span(6, means="goal")),
        ("hours_per_week", (10, 15)),
        ("risk", "medium"),
    ],
)
def test_a_limit_reads_back_as_it_was(name, value):
    limit = getattr(limits(**{name: value}), name)
    assert read_limit(name, words.limit(name, limit), today=date(2030, 1, 1)) == limit


def test_an_estimate_reads_back_as_it_was():
    shop = option(
        upfront_cost=span((500, 2_000), currency="EUR"),
        monthly_income=span(4_000, currency="USD"),
        months_to_ready=(0.5, 2),
        hours_per_week=20,
        risk="high",
        needs=["loan", "data_abroad"],
    )
    for name, estimate in shop.estimates.given():
        assert read_estimate(name, words.estimate(name, estimate)) == estimate


def test_limits_in_a_few_characters():
    stated = limits(
        budget=15_000, runway_months=3, income_goal=8_000, deadline_months=6, risk="low"
    )
    brief = [words.brief_limit(name, limit) for name, limit in stated.stated()]
    assert brief == ["15k", "3 mo", "8k/mo", "by mo 6", "low risk"]
