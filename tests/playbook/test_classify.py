import tomllib
from pathlib import Path

import pytest

from oracle_tui.playbook.retrieval import Playbook
from tests.playbook.people import person

PROBLEMS = tomllib.loads(Path(__file__).with_name("problems.toml").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    ("kind", "problem"), [(kind, each) for kind, problems in PROBLEMS.items() for each in problems]
)
def test_a_problem_gets_its_kind_and_a_short_title(kind, problem):
    playbook = Playbook(person(problem))
    assert playbook.kind == kind
    assert playbook.covered is (kind != "general")
    assert 0 < len(playbook.root().label) <= 34


@pytest.mark.parametrize(
    ("problem", "answer", "kind"),
    [
        (
            "I am a bookkeeper. Should I go out on my own?",
            "Small restaurants, cafes",
            "freelancing",
        ),
        ("An app for dentists", "I'm a trained baker", "software"),
        ("I want to work for myself", "Trained baker, 25 hours a week", "food"),
        ("I want to go out on my own", "I'm a plumber", "trades"),
        ("I want to start a business", "Small restaurants in my city", "general"),
        ("Should I divorce?", "I'm a plumber", "general"),
    ],
)
def test_answers_decide_only_a_venture_that_names_no_trade(problem, answer, kind):
    assert Playbook(person(problem, answer)).kind == kind


@pytest.mark.parametrize(
    ("problem", "title"),
    [
        ("I'm a UX designer leaving my job to go independent.", "Independent UX designer"),
        ("I sell sourdough from home and want to make it my living.", "Sourdough business"),
        ("Uber for cats: an app that sends a driver.", "Uber for cats"),
        ("I don't want to build an app, I want to open a wine bar", "Wine bar"),
        ("I used to run a cafe and want to start a podcast", "Podcast"),
        ("Should I take over my parents' bakery?", "Taking over my parents' bakery"),
        ("Starting a cleaning business for offices", "Cleaning business for offices"),
        ("I want to start an iPhone repair service", "iPhone repair service"),
        ("Je veux ouvrir une boulangerie dans mon village", "Food business"),
        ("A friend wants me to lend him money, and I am torn", "Your decision"),
        ("", "Your decision"),
        ("🚀 ...", "Your decision"),
    ],
)
def test_the_root_is_named_in_the_users_words(problem, title):
    assert Playbook(person(problem)).root().label == title
