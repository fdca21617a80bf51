import pytest

from oracle_tui.playbook.words import Wording, stems


@pytest.mark.parametrize(
    "forms",
    [
        "bake bakes baking baked",
        "café cafes CAFE",
        "bakery bakeries bakery's",
        "bid bids bidding",
        "business businesses",
        "outsource outsourcing outsourced",
        "cookie cookies",
        "use uses using",
        "box boxes",
        "lease leasing",
        "store stores storing",
    ],
)
def test_inflections_share_a_stem(forms):
    assert len(set(stems(forms))) == 1


@pytest.mark.parametrize(
    "pair", ["market marketing", "design designer", "car care", "cat catering", "plan plane"]
)
def test_different_words_keep_apart(pair):
    assert len(set(stems(pair))) == 2


@pytest.mark.parametrize(
    ("text", "role"),
    [
        ("I want to open a bakery", "aim"),
        ("My bakery is busy", "plain"),
        ("Software for bakeries", "customers"),
        ("I sell flour to bakeries", "customers"),
        ("A loan for my bakery", "plain"),
        ("I used to run a bakery", "past"),
        ("I'm a bakery owner", "self"),
        ("Not sure whether a bakery would work", "plain"),
        ("I don't know how to start a bakery", "aim"),
        ("No loan, just a bakery", "plain"),
        ("I do not want to open a bakery", None),
        ("A stall rather than a bakery", None),
    ],
)
def test_a_word_plays_a_part(text, role):
    assert [match.role for match in Wording(text).find(["bakery"])] == ([role] if role else [])


@pytest.mark.parametrize(
    ("text", "found"),
    [
        ("Buying a small café", True),
        ("acquire cafes", True),
        ("buy the beans that go into a cafe", False),
        ("What to buy? A cafe needs chairs", False),
        ("buy", False),
    ],
)
def test_a_phrase_may_have_choices_and_a_gap(text, found):
    assert bool(Wording(text).find(["buy|acquire ... cafe"])) is found
