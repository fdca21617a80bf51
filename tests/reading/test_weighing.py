from collections import Counter
from datetime import date
from pathlib import Path

import pytest

from benchmarks.reading import Outcome, judge, label, labels, load
from oracle_tui.domain.limits import LIMIT_DIMENSIONS, LIMIT_NAMES
from oracle_tui.domain.reading import read_answer
from oracle_tui.domain.reading.parsing import parse
from oracle_tui.domain.reading.rules import by_rules
from oracle_tui.domain.reading.weighing import network
from oracle_tui.domain.reading.weighing.candidate import WHOLE_ANSWER, Way
from oracle_tui.domain.reading.weighing.candidates import candidates
from oracle_tui.domain.reading.weighing.features import steps_of

TODAY = date(2026, 1, 15)
TRAINING = Path(__file__).parents[2] / "training"


def values(name, text, dimension="resources"):
    answer = parse(text, dimension, TODAY, "USD")
    verdicts = (each.verdict for each in candidates(name, answer, by_rules(answer)))
    return {tuple(label(each)[:2]) for each in verdicts if not isinstance(each, str)} - {(0, 0)}


@pytest.mark.parametrize(
    ("name", "text", "possible"),
    [
        ("budget", "5k here and 3k there", [5000, 3000, 8000, 2000]),
        ("budget", "$5k here and €3k there", [5000, 3000]),
        ("budget", "9k now and 500 a month", [9000, 500]),
        ("budget", "it was 30k and now it is 12", [30_000, 12_000, 42_000, 18_000]),
        ("budget", "7k and 1k, so 8k", [7000, 1000, 8000, 9000, 15_000, 6000, 2000, 14_000]),
        ("budget", "40k and two kids", [40_000]),
        ("budget", "a fifth of 50k", [50_000, 10_000, 40_000]),
        ("budget", "50k and a third party", [50_000]),
        ("budget", "8k and half my time", [8000]),
        ("budget", "sold half of the shop for 42k", [42_000]),
        ("budget", "14k with half of it in shares", [14_000, 7000]),
        ("budget", "half a million", [500_000]),
        ("budget", "40,000, and the shop gets 9", [40_000, 9000, 49_000, 31_000]),
        ("budget", "we are three, and it is 20k each", [20_000, 60_000]),
        ("budget", "me and 2 friends, each 5k", [5000, 15_000]),
        ("budget", "my sister and I have 7k each", [7000, 14_000]),
        ("budget", "we each have 7k", [7000]),
        ("budget", "6k, and my dad is matching it", [6000, 12_000]),
        ("budget", "about 6", []),
        ("budget", "a few thousand", []),
        ("credit", "500 a month", []),
        ("other_income", "a salary of 48k", [48_000, 4000]),
        ("runway_months", "a year on one pot then 3 months on the other", [12, 3, 15, 9]),
        ("deadline_months", "they said 9 months but I say 4", [9, 4, 13, 5]),
        ("hours_per_week", "2 hours a day", []),
        ("hours_per_week", "about 20 hours", []),
        ("hours_per_week", "I do 40 hours a week in IT so evenings only", []),
        ("hours_per_week", "I can do 12 hours a week, so mostly weekends", [12]),
        ("hours_per_week", "200 hours a week", []),
    ],
)
def test_only_what_code_can_work_out_from_the_figures_is_a_candidate(name, text, possible):
    assert {low for low, high in values(name, text) if low == high} == set(possible)


@pytest.mark.parametrize("text", ["a year if lucky, else 18 months", "18 months, a year if lucky"])
def test_two_figures_may_be_the_ends_of_a_range(text):
    assert (12, 18) in values("deadline_months", text, "timeline")


def test_the_count_of_partners_is_not_what_each_puts_in():
    pools = values("budget", "20k each, we are three")
    assert (60_000, 60_000) in pools
    assert (9000, 9000) not in pools


def test_one_end_of_a_goal_may_leave_its_period_to_the_other():
    assert (4000, 5000) in values("income_goal", "60k a year if lucky, else 48k", "timeline")


def test_a_remainder_spans_what_may_be_left_and_is_never_nothing():
    assert (4000, 9000) in values("budget", "8-12k less 3-4k")
    assert min(values("budget", "5-8k less 6k")) == (5000, 8000)


def test_what_comes_off_a_yearly_sum_is_yearly_too():
    assert (3250, 3250) in values("other_income", "48k a year less 9k")


def test_time_may_be_counted_from_a_date_but_dates_do_not_add_up():
    after = values("deadline_months", "3 months, 15 June 2026", "timeline")
    assert {low for low, high in after if low == high} == {3, 4.96, 7.96, 1.96}
    dates = values("deadline_months", "15 March 2026, 15 June 2026", "timeline")
    assert {low for low, high in dates if low == high} == {1.94, 4.96}


@pytest.fixture
def scoring(monkeypatch):
    """Stands in for the network, which then finds nothing but what it is given."""

    def score(given):
        def scores_of(steps):
            table = [[[-50.0] * len(Way) for _ in LIMIT_NAMES] for _ in steps.rows]
            for scores in table[WHOLE_ANSWER]:
                scores[Way.ABSENT] = -20.0
            for (name, row, way), value in given.items():
                table[row][LIMIT_NAMES.index(name)][way] = value
            return table

        monkeypatch.setattr(network, "scores_of", scores_of)

    return score


@pytest.mark.parametrize(
    ("first", "second", "budget"), [(2, 0, 9000), (0, 2, None), (0, 10, 4000), (10, 0, 9000)]
)
def test_the_rules_have_a_head_start_and_a_close_call_is_a_question(scoring, first, second, budget):
    scoring({("budget", 1, Way.WHOLE): first, ("budget", 2, Way.WHOLE): second})
    reading = read_answer("9k saved, and I owe 4k", "resources", today=TODAY)
    assert labels(reading) == ({"budget": [budget, budget, None]} if budget else {})
    assert [doubt.limit for doubt in reading.doubts] == ([] if budget else ["budget"])


def test_a_limit_that_the_rules_missed_gets_its_meaning(scoring):
    scoring({("deadline_months", 1, Way.WHOLE): 0})
    reading = read_answer("schools, who expect it live 5 months hence", "market", today=TODAY)
    assert (reading.limits.deadline_months.high, reading.limits.deadline_months.means) == (
        5,
        "ready",
    )


def test_a_sum_is_not_both_kept_as_the_floor_and_taken_off_the_budget(scoring):
    net = {("budget", 1, Way.GROSS): 0, ("budget", 2, Way.TAKEN_OFF): 0}
    scoring(net)
    assert labels(read_answer("9k, 4k", "resources", today=TODAY))["budget"] == [5000, 5000, None]
    scoring(net | {("cash_floor", 2, Way.WHOLE): 0})
    reading = read_answer("9k, 4k", "resources", today=TODAY)
    assert labels(reading) == {"cash_floor": [4000, 4000, None]}
    assert [doubt.limit for doubt in reading.doubts] == ["budget"]


@pytest.mark.parametrize(
    ("name", "text", "value"),
    [
        ("budget", "£14k less 3k that I owe in tax, I spend 1,600 a month, no loans", 11_000),
        ("budget", "$20k saved but 5k of that is owed to the IRS", 15_000),
        ("budget", "30k, and 10k of that goes to the business", 10_000),
        ("budget", "I'd risk 20% of my $260k savings", 52_000),
        ("budget", "I have 36k and would put in a third", 12_000),
        ("budget", "20k less 25% tax", 15_000),
        ("budget", "30k in an account at 4%", 30_000),
        ("budget", "24k after paying 4k of tax", 24_000),
        ("budget", "80k approved, anything over 25k goes to the board", 80_000),
        ("budget", "me and my sister are each putting in 5k", 10_000),
        ("deadline_months", "2 months of notice, then 6 months to get paid work", 8),
        ("deadline_months", "I gave myself 12 months and 4 are gone", 8),
        ("deadline_months", "9 months, including 2 months of notice", 9),
        ("hours_per_week", "25 hours a week, less 5 for the school run", 20),
    ],
)
def test_sums_that_the_user_leaves_to_the_listener(name, text, value):
    assert labels(read_answer(text, LIMIT_DIMENSIONS[name], today=TODAY))[name][:2] == [value] * 2


def test_a_machine_is_not_a_million():
    text = "Retired machinist. I have a lathe and a mill."
    assert labels(read_answer(text, "founder_context", today=TODAY)) == {}


def test_the_weights_score_every_way_for_every_limit():
    steps = steps_of(parse("5k and 3 months", "resources", TODAY, "USD"))
    scores = network.scores_of(steps)
    assert (len(scores), len(scores[0]), len(scores[0][0])) == (3, len(LIMIT_NAMES), len(Way))


@pytest.mark.parametrize(
    ("file", "exact", "wrong"),
    [
        ("held_out", 0.94, 0.01),
        ("held_out_interviews", 0.93, 0.012),
        ("held_out_varied", 0.9, 0.018),
        ("held_out_sums", 0.65, 0.05),
    ],
)
def test_answers_that_the_network_was_not_trained_on(file, exact, wrong):
    """Many were written to be hard. If this fails, `make train` may be due."""
    cases = load(TRAINING / f"{file}.jsonl")
    outcomes = Counter(judge(case, case.read()) for case in cases)
    assert outcomes[Outcome.EXACT] / len(cases) > exact
    assert outcomes[Outcome.WRONG] / len(cases) < wrong


@pytest.mark.parametrize("pattern", ["training/held_out*.jsonl", "benchmarks/answers/*.jsonl"])
def test_no_answer_that_measures_the_reader_is_trained_on(pattern):
    files = [*TRAINING.glob("answers/*.jsonl"), *Path(__file__).parent.glob("answers/*.jsonl")]
    trained = {(case.dimension, case.answer) for path in files for case in load(path)}
    measuring = TRAINING.parent.glob(pattern)
    held_out = {(case.dimension, case.answer) for path in measuring for case in load(path)}
    assert len(trained) > len(held_out) > 0
    assert trained.isdisjoint(held_out)
