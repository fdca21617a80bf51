import json
from pathlib import Path

import pytest

from oracle_tui.domain.reading import changes_nothing, named_alternatives


@pytest.mark.parametrize(
    ("problem", "named"),
    [
        (
            "Our support team drowns in tickets. Should we build an internal triage tool, buy one,"
            " or outsource first-line support?",
            "Build an internal triage tool|Buy one|Outsource first-line support",
        ),
        ("Food truck or market stall?", "Food truck|Market stall"),
        ("Shopify vs. Etsy for my candles", "Shopify|Etsy for my candles"),
        ("I'm torn between a bootcamp and a master's degree.", "A bootcamp|A master's degree"),
        ("I could either sell the shop or hire a manager.", "Sell the shop|Hire a manager"),
        ("Not sure whether to lease or buy, and how to pay.", "Lease|Buy"),
        ("Options: a) stay put b) go freelance c) retrain", "Stay put|Go freelance|Retrain"),
        ("Which is best?\n- raise prices\n- open on Sundays", "Raise prices|Open on Sundays"),
        ("CRM decision: build/buy/outsource", "Build|Buy|Outsource"),
        ("Should I stay in my job or should I go freelance?", "Stay in my job|Go freelance"),
        ("Should I hire one or two people, or outsource?", "Hire one or two people|Outsource"),
        ("Should I, at 45, retrain or stay in teaching?", "Retrain|Stay in teaching"),
        ("Do we bid alone? Or partner with a bigger firm?", "Bid alone|Partner with a bigger firm"),
        ("I want to open a studio, or teach from home", "Open a studio|Teach from home"),
        (
            "Thinking of tutoring, or maybe selling a course, my husband thinks it's mad.",
            "Tutoring|Selling a course",
        ),
        ("We might sell up, or maybe hire a manager.", "Sell up|Hire a manager"),
        ("With 20k saved, franchise or own brand?", "Franchise|Own brand"),
    ],
)
def test_alternatives_keep_the_users_words(problem, named):
    assert named_alternatives(problem) == tuple(named.split("|"))


@pytest.mark.parametrize(
    "problem",
    [
        "Uber for cats: an app that sends a driver to take your cat to the vet or the groomer.",
        "I am a bookkeeper. Should I go out on my own, and how?",
        "should I do it or not",
        "Should I build an app that takes your cat to the vet or the groomer?",
        "Should I start a service for people who rent or own a boat?",
        "How do I sell to schools or colleges?",
        "I want to open a shop to buy or sell bikes.",
        "I want to sell cakes, biscuits, or bread.",
        "Should I hire 2 or 3 people?",
        "I am a UX/UI designer. I have:\n- a laptop\n- two clients",
        "",
    ],
)
def test_an_or_is_not_always_a_choice(problem):
    assert named_alternatives(problem) == ()


def test_model_labelled_problems():
    lines = (Path(__file__).parent / "problems.jsonl").read_text(encoding="utf-8").splitlines()
    wanted = {row["problem"]: tuple(row["alternatives"]) for row in map(json.loads, lines)}
    assert {problem: named_alternatives(problem) for problem in wanted} == wanted


@pytest.mark.parametrize(
    ("label", "as_now"),
    [
        ("Stay at my bank", True),
        ("Keep running it", True),
        ("Stick with spreadsheets", True),
        ("Do nothing", True),
        ("Stay and ask for a raise", False),
        ("Keep my job part-time", False),
        ("Stay on as a consultant", False),
        ("Keep bees", False),
    ],
)
def test_carrying_on_by_another_name(label, as_now):
    assert changes_nothing(label) is as_now
