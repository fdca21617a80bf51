from datetime import date

import pytest

from oracle_tui.domain.reading.parsing import parse
from oracle_tui.domain.reading.vocabulary.units import DAY

TODAY = date(2026, 1, 15)


def quantities(text):
    return [each.quantity for each in parse(text, "resources", TODAY, "USD").mentions]


@pytest.mark.parametrize(
    ("text", "low", "high", "currency"),
    [
        ("TEUR 240", 240_000, 240_000, "EUR"),
        ("4,2 MSEK", 4_200_000, 4_200_000, "SEK"),
        ("45 tys. PLN", 45_000, 45_000, "PLN"),
        ("250 bin lira", 250_000, 250_000, "TRY"),
        ("TT$35,000", 35_000, 35_000, "TTD"),
        ("R 150 000", 150_000, 150_000, "ZAR"),
        ("¥300,000 RMB", 300_000, 300_000, "CNY"),
        ("60000 kr danish not swedish", 60_000, 60_000, "DKK"),
        ("2.8 million pesos (Mexican)", 2_800_000, 2_800_000, "MXN"),
        ("eight thousand, Canadian", 8000, 8000, "CAD"),
        ("another hundred and fifty thousand", 150_000, 150_000, None),
        ("a quarter million dollars", 250_000, 250_000, "USD"),
        ("two to three hundred", 200, 300, None),
        ("rupees two lakh fifty thousand", 250_000, 250_000, "INR"),
        ("one crore twenty lakh", 12_000_000, 12_000_000, None),
        ("five grand in euro from my savings", 5000, 5000, "EUR"),
        ("１０，０００円", 10_000, 10_000, "JPY"),
        ("1．5k", 1500, 1500, None),
        ("90000 dirhams MAD", 90_000, 90_000, "MAD"),
        ("£1.25m, ref. CAPEX-2027-014", 1_250_000, 1_250_000, "GBP"),
    ],
)
def test_sums(text, low, high, currency):
    (found,) = quantities(text)
    assert (found.low, found.high, found.currency, found.unsure) == (low, high, currency, False)


@pytest.mark.parametrize(
    ("text", "monthly", "currency"),
    [
        ("5k/mo CAD", 5000, "CAD"),
        ("60k a month!! i mean a year", 5000, None),
        ("€36k per quarter, apologies, per year", 3000, "EUR"),
        ("per quarter, $7,500", 2500, "USD"),
        ("annual running costs of the firm are €480,000", 40_000, "EUR"),
        ("my yearly spend on rent, food and all is 30k", 2500, None),
        ("900 every single month", 900, None),
        ("$90k semiannually", 15_000, "USD"),
        ("we spend 3.6 million yen in a year", 300_000, "JPY"),
        ("monthly costs range from $2,000 to $3,000", 3000, "USD"),
    ],
)
def test_recurring_sums(text, monthly, currency):
    (found,) = quantities(text)
    assert (found.high / found.per, found.currency) == (monthly, currency)


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("by the 6th month", 6, 6),
        ("by the eighteenth month", 18, 18),
        ("by our second anniversary", 24, 24),
        ("a year and a quarter", 15, 15),
        ("1 and 1/2 years", 18, 18),
        ("between one and three years", 12, 36),
        ("entre cuatro y seis meses", 4, 6),
        ("10 weeks\n*months", 10, 10),
        ("by the first of February", 17 * DAY, 17 * DAY),
        ("by 2026/02/01", 17 * DAY, 17 * DAY),
        ("by 1-Feb-2026", 17 * DAY, 17 * DAY),
        ("antes de febrero", 17 * DAY, 17 * DAY),
        ("before March is out", 75 * DAY, 75 * DAY),
        ("in one day", DAY, DAY),
        ("within the next month", 1, 1),
        ("10~12 months", 10, 12),
        ("8 till 10 months", 8, 10),
        ("10 weeks, oops, I mean months", 10, 10),
        ("by valentines day", 30 * DAY, 30 * DAY),
    ],
)
def test_times(text, low, high):
    (found,) = quantities(text)
    assert (found.low * found.unit, found.high * found.unit) == pytest.approx((low, high))


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("the budget was cut from £120k to £85k", [120_000, 85_000]),
        ("she upped my time on this from 8 to 24 hours", [8, 24]),
        ("it went from 800 to 1300", [800, 1300]),
        ("4 months to 900 a week", [4, 900]),
        ("a van with 180,000 miles on it", [180_000]),
        ("we are a B corp", []),
        ("250k against cost centre 6620, award no. 10077342", [250_000]),
        ("one day it will pay 1200", [1200]),
        ("my 13th month pay", [13]),
    ],
)
def test_what_is_not_a_range_or_a_multiplier(text, figures):
    assert [(each.low, each.high) for each in quantities(text)] == [(n, n) for n in figures]


@pytest.mark.parametrize(
    "text", ["monthly costs are low and savings are 30k", "paid monthly and I have put by 30k"]
)
def test_a_period_stays_in_its_own_phrase(text):
    assert [each.per for each in quantities(text)] == [None]


@pytest.mark.parametrize("text", ["an hour and a half", "1 hour 30 minutes", "1 hr and 30 mins"])
def test_parts_of_an_hour(text):
    assert [(each.low, each.high) for each in quantities(text)] == [(1.5, 1.5)]


@pytest.mark.parametrize(
    ("text", "share"), [("half that", 0.5), ("a third of it", 1 / 3), ("double that", 2)]
)
def test_a_multiple_of_the_figure_before_keeps_its_units(text, share):
    first, second = quantities(f"not £900 a week but {text}")
    assert (second.high, second.currency, second.per) == (900 * share, "GBP", first.per)


def test_far_apart_figures_with_a_slash_are_no_range():
    assert [each.unsure for each in quantities("decision 14/2025")] == [True]


@pytest.mark.parametrize(
    ("text", "last"),
    [
        ("three founders, £10k each", 30_000),
        ("3 of us, each chipping in 10k", 30_000),
        ("me and 2 co-founders, 10k each", 10_000),
        ("3 of us have 10k between us", 10_000),
        ("3 ovens at 10k each", 10_000),
    ],
)
def test_shares_are_pooled_only_when_all_the_partners_are_counted(text, last):
    assert quantities(text)[-1].high == last


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("3 x 5h shifts a week", [15]),
        ("16 of my 40 hours a week", [16]),
        ("25% of my 40-hour week", [10]),
        ("50 of my 40 hours", [50, 40]),
    ],
)
def test_hours_as_a_multiple_or_a_part(text, hours):
    assert [each.high for each in quantities(text)] == hours
