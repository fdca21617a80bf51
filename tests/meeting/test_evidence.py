"""The checks between a model's words and the screen."""

import pytest

from oracle_tui.domain.evidence import Passage, cite, vouched

PAGE = Passage.of(
    "https://example.org/pets",
    "Most pet taxis are unprofitable in their first year. Cover costs $1,500 a driver’s year. "
    "宠物运输需要检疫证明和许可。",
)
KNOWN = f"Budget: $40k ; Finance ; {PAGE.source} {PAGE.text}"


@pytest.mark.parametrize(
    ("quote", "kept"),
    [
        ("most  PET taxis are unprofitable", "Most pet taxis are unprofitable"),
        ('"costs $1,500 a driver\'s year."', "costs $1,500 a driver’s year"),
        ("宠物运输需要检疫证明", "宠物运输需要检疫证明"),
        ("profitable in their first year", None),
        ("500 a driver’s year", None),
        ("Most pet taxis … first year", None),
        ("pet taxis", None),
        ("", None),
    ],
)
def test_a_quote_is_kept_only_as_the_passage_has_it(quote, kept):
    citation = cite([PAGE], PAGE.id, quote)
    assert (citation and citation.quote) == kept


def test_a_true_quote_under_another_id_is_dropped():
    assert cite([PAGE], "p123456", "Most pet taxis are unprofitable") is None


@pytest.mark.parametrize("cited", [False, True])
@pytest.mark.parametrize(
    "invented",
    [
        "See https://example.org/pets for more.",
        "It is all on petstats.io.",
        'One founder said "we lost money on every single ride".',
        "According to Gartner, it will fail.",
        "A recent survey found that 73% never rebook.",
        "Statista reports a shrinking market.",
        "Read the 2024 McKinsey report first.",
        "Most fail, per the National Pet Association.",
        "Harvard research proves it.",
        "It is known (Smith et al. 2021).",
        "Demand fell (Pet Industry Review, 2024).",
        "Source: IBISWorld.",
        "Data from Yelp tell another story.",
    ],
)
def test_a_sentence_that_rests_on_an_invented_source_is_struck(invented, cited):
    assert vouched(f"It is risky. {invented} Think.", KNOWN, cited=cited) == "It is risky. Think."


@pytest.mark.parametrize(
    "honest",
    [
        "According to your own figures, $40k is all there is.",
        "Finance says that it is dear, and nobody says otherwise.",
        "The figures from Finance assume one trip per Saturday (March 2027).",
        "Who says they will pay?",
        "Run a survey of 20 owners, e.g. at the vet.",
        'You call it "Uber for cats".',
    ],
)
def test_honest_speech_is_left_alone(honest):
    assert vouched(honest, KNOWN) == honest


def test_a_study_may_be_mentioned_only_beside_a_checked_quote():
    said = "Research shows that cover costs $1,500."
    assert (vouched(said, KNOWN, cited=True), vouched(said, KNOWN)) == (said, "")
