import subprocess
import sys

import pytest

from oracle_tui.domain.errors import InputError
from oracle_tui.playbook.places import atlas
from oracle_tui.playbook.prices import currency_code, find_prices


def test_dollars_leave_playbook_money_as_it_is():
    prices = find_prices(["USD"], [])
    assert (prices.place, prices.playbook_factor, prices.rates) == ("United States", 1, {})


def test_dollars_load_no_exchange_rates():
    code = (
        "import sys; from oracle_tui.playbook.prices import find_prices; find_prices(['USD'], []);"
        "sys.exit('currency_converter' in sys.modules or 'babel' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_first_currency_is_the_users_and_every_one_has_a_dated_rate():
    prices = find_prices(["GBP", "EUR"], [], home_currency="CHF")
    assert (prices.currency, prices.place) == ("GBP", "United Kingdom")
    assert set(prices.rates) == {"GBP", "EUR"}
    assert 0.5 < prices.rates["GBP"].value < 1.2
    assert prices.rates["GBP"].source.startswith("ECB, 20")
    assert prices.level.source == "World Bank, 2023"


def test_a_pegged_currency_has_a_rate():
    assert find_prices(["AED"], []).rates["AED"].value == 3.6725


def test_a_currency_without_a_rate_is_asked_about():
    prices = find_prices(["NGN"], [])
    assert prices.place == "Nigeria"
    assert prices.playbook_factor is None
    assert "NGN" in prices.question


def test_a_currency_without_a_known_country_has_no_level():
    assert find_prices(["MNT"], ["I live in Germany"]).level is None


def test_nothing_is_guessed():
    assert find_prices([], ["I have 20k saved"]).currency is None


def test_settings_stand_in_for_a_typed_currency():
    assert find_prices([], ["I live in Japan"], home_currency="SEK").currency == "SEK"
    assert find_prices([], [], home_country="pl").currency == "PLN"
    assert find_prices(["EUR"], [], home_country="Portugal").place == "Portugal"
    assert find_prices(["EUR"], [], home_country="Atlantis").place == "Euro area"


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("I want to open a café in Lisbon", "Portugal"),
        ("We're based in the US", "United States"),
        ("a clinic in rural Kenya", "Kenya"),
        ("Ich wohne in München", "Germany"),
        ("A shop in Northern Ireland", "United Kingdom"),
        ("A shop in South Africa", "South Africa"),
        ("I live in Spain and want a stall in France", "Spain"),
        ("My clients are in Germany", None),
        ("Toys made in China", None),
        ("Importing tea from India", None),
        ("A ranch in New Mexico", None),
        ("Investors believe in us", None),
        ("A bar in Berlin or in Lisbon", None),
    ],
)
def test_the_place_is_where_the_user_is(text, place):
    assert find_prices([], [text]).place == place


def test_only_widely_used_currencies_take_their_level_from_the_text():
    assert find_prices(["USD"], ["I live in Nairobi"]).place == "Kenya"
    assert find_prices(["GBP"], ["I live in Nairobi"]).place == "United Kingdom"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("eur", "EUR"),
        (" € ", "EUR"),
        ("Euros", "EUR"),
        ("pounds", "GBP"),
        ("$", "USD"),
        ("Canadian dollars", "CAD"),
        ("R$", "BRL"),
        ("złoty", "PLN"),
        ("kes", "KES"),
    ],
)
def test_currency_code(text, code):
    assert currency_code(text) == code


@pytest.mark.parametrize("text", ["", "pesos", "kr", "XYZ", "DEM", "12"])
def test_what_names_no_single_currency_is_refused(text):
    with pytest.raises(InputError, match="three-letter code"):
        currency_code(text)


def test_every_place_has_a_real_currency_and_a_plausible_level():
    assert len(atlas().places) >= 60
    for place in atlas().places.values():
        assert currency_code(place.currency) == place.currency
        assert 0.1 < place.level < 1.3
