import pytest

from oracle_tui.domain.reading import currency_in, dollar_meant, figures_in


@pytest.mark.parametrize(
    ("text", "figures"),
    [
        ("$5-7k", {5000, 7000}),
        ("about a year", {1}),
        ("a year and a half", {1.5}),
        ("fünfzehntausend Euro", {15_000}),
        ("quince mil", {15_000}),
        ("quatre-vingt mille euros", {80_000}),
        ("2 lakh 50 thousand", {250_000}),
        ("貯金は300万円です", {3_000_000}),
        ("1億2000万", {120_000_000}),
        ("٥٠٠٠", {5000}),
        ("6m runway", {6}),
    ],
)
def test_figures_are_found_however_they_are_written(text, figures):
    assert figures <= figures_in(text)


def test_figures_are_not_invented():
    assert figures_in("a few thousand in a drawer") == frozenset()
    assert figures_in("15k") == {15_000}


@pytest.mark.parametrize(
    ("text", "currency"),
    [
        ("a $5k budget", "NZD"),
        ("US$5k", "USD"),
        ("$5k CAD", "CAD"),
        ("ten quid", "GBP"),
        ("euros", "EUR"),
        ("all of it is in Swiss francs", "CHF"),
        ("I won 3 awards and try 2 things", None),
        ("5k", None),
    ],
)
def test_currency(text, currency):
    assert currency_in(text, "NZD") == currency


def test_other_answers_tell_which_dollar():
    assert dollar_meant(["$5", "25k CAD"]) == "CAD"
    assert dollar_meant(["A$35,000"]) == "AUD"
    assert dollar_meant(["I do CAD drawings for Canadian firms", "€5k"]) is None
