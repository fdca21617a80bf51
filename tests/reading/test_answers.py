from datetime import date
from pathlib import Path

import pytest

from benchmarks.reading import Outcome, judge, labels, load
from oracle_tui.domain.limits import Reading
from oracle_tui.domain.reading import answers, read_answer, read_problem
from oracle_tui.domain.reading.scores import scored_levels
from oracle_tui.domain.reading.tokens import tokenise

TODAY = date(2026, 1, 15)
FILES = sorted((Path(__file__).parent / "answers").glob("*.jsonl"))


def read(text, dimension="founder_context"):
    return read_answer(text, dimension, today=TODAY)


def needs(stances):
    return {need for stance in stances for need in stance.needs}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_the_rules_read_model_labelled_answers_exactly(path, monkeypatch):
    monkeypatch.setattr(answers, "weigh", lambda answer, by_rules: by_rules)
    outcomes = {case.answer: judge(case, case.read()) for case in load(path)}
    assert {answer: each for answer, each in outcomes.items() if each is not Outcome.EXACT} == {}


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_weighing_spoils_none_of_them_and_seldom_asks(path):
    outcomes = [(case.answer, judge(case, case.read())) for case in load(path)]
    assert [answer for answer, outcome in outcomes if outcome is Outcome.WRONG] == []
    assert sum(outcome is Outcome.ASKED for _, outcome in outcomes) <= len(outcomes) / 50


@pytest.mark.parametrize(
    "text",
    [
        *("", "  ", "skip", "Don't know", "no idea, sorry", "idk", "n/a", "?", "not sure yet"),
        *("no idea sorry", "dont know, never thought about it", "havent added it up yet"),
    ],
)
def test_declining(text):
    assert read(text, "resources") == Reading(declined=True)


@pytest.mark.parametrize(
    ("dimension", "text", "covers"),
    [
        ("timeline", "no rush", "timeline"),
        ("resources", "5k and no deadline", "resources timeline"),
        ("resources", "5k and 10 hours a week", "resources"),
        ("resources", "5k, and I'm very risk averse", "resources risk_tolerance"),
        ("resources", "5k. My customers are dentists", "resources market"),
        ("market", "B2B SaaS, I have 5 years of UX experience", "market founder_context"),
        ("market", "experienced developers", "market"),
    ],
)
def test_an_answer_can_cover_more_than_was_asked(dimension, text, covers):
    reading = read(text, dimension)
    assert (reading.covers, reading.doubts) == (tuple(covers.split()), ())


@pytest.mark.parametrize(
    ("text", "means"),
    [
        ("Has to be working in 5 months", "ready"),
        ("Live in one city in 4 months", "ready"),
        ("6 months", "first_income"),
        ("paying customers within 6 months", "first_income"),
        ("I want to be at $8k/month recurring within 6 months", "goal"),
    ],
)
def test_what_a_deadline_means(text, means):
    assert read(text, "timeline").limits.deadline_months.means == means


@pytest.mark.parametrize(
    ("text", "period", "renews", "others"),
    [
        ("£60k approved for this financial year, plus one engineer for two days a week", 12, 0, []),
        ("I can put in $500 a month", 1, 1, []),
        ("a budget of 30k over 6 months", 6, 0, []),
        ("$40k from savings, two founders, enough for 8 months", None, 0, ["runway_months"]),
        ("I have about 3 months of runway saved up, roughly $15k", None, 0, ["runway_months"]),
    ],
)
def test_a_budget_for_a_period(text, period, renews, others):
    reading = read(text, "resources")
    budget = reading.limits.budget
    assert (budget.period_months, budget.renews) == (period, renews)
    assert (list(labels(reading)), reading.doubts) == (["budget", *others], ())


@pytest.mark.parametrize(
    ("text", "refused"),
    [
        ("no bank loan", "loan"),
        ("Trained baker. I will not take a bank loan.", "loan"),
        ("no debt", "loan personal_guarantee"),
        ("Low. Customer data may not leave the UK.", "data_abroad"),
        ("won't hire", "hires"),
        ("I can't quit my job", "quitting_job"),
        ("I won't hire, borrow or relocate", "hires loan relocation"),
        ("no loans or investors", "loan investors"),
        ("I don't want to borrow from my parents", "family_money"),
        ("cold calling is off the table", "cold_selling"),
        ("I can't work weekends", "unsocial_hours"),
        ("no loans but investors are fine", "loan"),
    ],
)
def test_refusals_name_needs(text, refused):
    assert needs(read(text).refusals) == set(refused.split())


@pytest.mark.parametrize(
    ("text", "level"),
    [
        ("9/10", "high"),
        ("1/10", "low"),
        ("6/10 maybe", "medium"),
        ("Out of 10 I will say 8", "high"),
        ("2 on a scale of 1 to 5, 5 being the most", "medium"),
    ],
)
def test_scores(text, level):
    assert labels(read(text, "risk_tolerance")) == {"risk": level}


@pytest.mark.parametrize(
    ("text", "levels"),
    [
        ("If 10 is betting the farm, I'm a 1. We've had it since 1887.", {"low"}),
        ("7 out of 10. Hm, no, thinking of the mortgage, 5", {"high", "medium"}),
        ("9 out of 10, where 10 is the safest", {"high", "low"}),
        ("8/10, I have 2 kids", {"high"}),
        ("8", set()),
    ],
)
def test_a_score_is_read_by_its_legend_and_a_second_one_puts_it_in_doubt(text, levels):
    assert scored_levels(tokenise(text)) == levels


@pytest.mark.parametrize(
    ("dimension", "text", "limit"),
    [
        ("timeline", "6", "deadline_months"),
        ("timeline", "01/02/2027", "deadline_months"),
        ("founder_context", "40", "hours_per_week"),
        ("resources", "about 6", "budget"),
    ],
)
def test_one_unclear_figure_earns_one_question(dimension, text, limit):
    assert [doubt.limit for doubt in read(text, dimension).doubts] == [limit]


def test_a_refusal_that_names_no_need_keeps_the_users_words():
    (refusal,) = read("Ex-banker. I won't work with gambling firms.").refusals
    assert (refusal.text, refusal.needs) == ("I won't work with gambling firms", ())


@pytest.mark.parametrize(
    "text",
    [
        "I can't afford to experiment wildly",
        "no experience",
        "no network and no car",
        "I have no debt",
        "I don't mind hiring",
        "I've never hired anyone",
        "I don't want to lose my savings",
        "I won't do anything crazy",
        "I won't make money for a while",
        "I won't need a loan",
        "I can't do this without hiring",
        "I won't touch my pension",
        "no kids, no debt, no mortgage",
    ],
)
def test_attitudes_and_lacks_are_not_refusals(text):
    assert read(text).refusals == ()


@pytest.mark.parametrize(
    ("text", "met"),
    [
        ("I have a warm network of ~50 past colleagues I could reach out to", "network"),
        ("One of us is a mobile developer. Neither has worked with animals.", "technical_skill"),
        ("licensed hairdresser with 14 regulars", "licence trade_skill customers"),
        ("a van and a spare room", "vehicle premises"),
        ("Ten years in practice", "trade_skill"),
        ("no network, zero experience, and I need a cofounder", ""),
        ("I'm not a developer but have 8k followers", "audience"),
    ],
)
def test_strengths_respect_negation(text, met):
    assert needs(read(text).strengths) == set(met.split())


@pytest.mark.parametrize(
    ("text", "kept"),
    [
        ("City & Guilds grooming certificate", ["City & Guilds grooming certificate"]),
        ("10 years of R&D experience", ["10 years of R&D experience"]),
        ("experience in import and export", ["experience in import and export"]),
        ("two kids and a van", ["a van"]),
        ("a van and a good eye", ["a van"]),
        ("I run a B&B and have a van", ["have a van"]),
        ("no sales and marketing experience", []),
        ("I won't work with arms and tobacco firms", ["I won't work with arms and tobacco firms"]),
        ("no bricks and mortar", ["no bricks and mortar"]),
        ("experience of strategic thinking", ["experience of strategic thinking"]),
    ],
)
def test_strengths_and_refusals_keep_a_whole_phrase(text, kept):
    reading = read(text)
    assert [each.text for each in (*reading.strengths, *reading.refusals)] == kept
    assert reading.doubts == ()


@pytest.mark.parametrize(
    ("problem", "strength"),
    [
        ("I am a nurse in Leeds thinking of opening a workshop", "I am a nurse in Leeds"),
        ("I'm a chef who wants to open my own shop", "I'm a chef"),
        ("I'm an electrician should I get a van?", "I'm an electrician"),
    ],
)
def test_what_the_user_plans_is_not_a_strength(problem, strength):
    (found,) = read_problem(problem, today=TODAY).strengths
    assert (found.text, found.needs) == (strength, ("trade_skill",))


@pytest.mark.parametrize(
    ("problem", "limits"),
    [
        ("I have $20k saved and want to open a café.", {"budget": [20_000, 20_000, "USD"]}),
        ("Should we buy a $200k laundromat that makes $6k a month?", {}),
        ("Should we bid on a contract with a budget of $500k over 2 years?", {}),
        ("We have 300 tickets a day and it takes 20 hours a week.", {}),
        ("I want to sell a $50 a month app to people with no savings.", {}),
        ("I spend $2k a month on ads and they don't work.", {}),
        ("We have a $2m opportunity with the city.", {}),
        ("I have $20k in debt and 6 months left on my lease.", {}),
        ("I sell to startups with $1m and 12 months of runway.", {}),
        ("I have a client who has $50k and 6 months of runway.", {}),
        ("I have 30k, minus 5k I owe my dad, and want to open a café.", {}),
        ("I have $20k saved but 5k of that is owed to the IRS. Should I freelance?", {}),
    ],
)
def test_a_problem_gives_only_what_it_says_outright(problem, limits):
    reading = read_problem(problem, today=TODAY)
    assert (labels(reading), reading.doubts, reading.refusals) == (limits, (), ())
    assert reading.covers == (("resources",) if limits else ())


@pytest.mark.parametrize(
    "problem",
    [
        "I have $20k and 6 months of runway. I'm a nurse; no loans.",
        "We have 6 months of runway and $20k",
        "With $20k saved and 6 months of runway, should I open a café?",
        "Nurse, $20k savings, 6 months runway. What next?",
    ],
)
def test_a_problem_may_list_the_users_means(problem):
    limits = {"budget": [20_000, 20_000, "USD"], "runway_months": [6, 6]}
    assert labels(read_problem(problem, today=TODAY)) == limits


@pytest.mark.parametrize(
    ("text", "skilled"),
    [
        ("dog groomer for 6 years", True),
        ("ten years in logistics", True),
        ("I was a locksmith for 12 yrs", True),
        ("cooked 12 years", True),
        ("3 yrs cutting", True),
        ("Midwife for 16 years", True),
        ("15 years in 3PL", True),
        ("a decade in insurance sales", True),
        ("been plumbing since 2009", True),
        ("off work since 2022", False),
        ("single mum since 2019", False),
        ("my dad was a carpenter for 30 years", False),
        ("24 years old", False),
        ("3rd year BSc", False),
        ("my son is 6 years", False),
        ("I can live on savings for 2 years", False),
        ("results needed within a year", False),
        ("been dreaming of it for 5 years", False),
        ("never a plasterer, 10 years", False),
        ("12 years", False),
        ("unemployed for 2 years", False),
        ("lived 20 years in Leeds", False),
        ("I haven't been a welder for 10 years", False),
        ("a waiter for 3 weeks", False),
    ],
)
def test_years_in_any_trade_are_a_strength(text, skilled):
    assert ("trade_skill" in needs(read(text, "founder_context").strengths)) == skilled


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("Fitter, 26 years. Two kids.", "Fitter, 26 years"),
        ("Trust and safety, 9 years", "Trust and safety, 9 years"),
        ("Baker, 9 years", "Baker"),
    ],
)
def test_years_on_their_own_belong_to_the_trade_before_them(text, named):
    assert [each.text for each in read(text, "founder_context").strengths] == [named]
