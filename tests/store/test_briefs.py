"""Briefs as people write and save them."""

import json
from pathlib import Path

import pytest

from oracle_tui.domain.estimates import MoneyEstimate, SpanEstimate
from oracle_tui.store.briefs import read_brief

SAMPLES = Path(__file__).parent.parent / "briefs"


@pytest.fixture
def read(tmp_path):
    def read(contents, name="brief.toml", **options):
        text = contents if isinstance(contents, str | bytes) else json.dumps(contents)
        (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return read_brief(tmp_path / name, **options)

    return read


def with_option(**fields):
    return {"problem": "What next?", "options": [{"label": "A stall", **fields}]}


@pytest.mark.parametrize(
    ("name", "answers", "options"),
    [
        ("bakery.json", 5, 0),
        ("internal-tool.toml", 4, 0),
        ("own-options.toml", 5, 3),
        ("priya.toml", 5, 0),
        ("uber-for-cats.toml", 5, 0),
    ],
)
def test_the_samples_are_read_whole(name, answers, options):
    brief = read_brief(SAMPLES / name)
    assert (len(brief.answers), len(brief.options), brief.warnings) == (answers, options, ())


def test_options_are_the_users_own():
    option = read_brief(SAMPLES / "own-options.toml").options[0]
    assert (option.origin, option.dimension, option.category) == ("user", "resources", "strategic")
    assert option.estimates.upfront_cost == MoneyEstimate(low=1000, high=2000, basis="user")
    assert option.estimates.months_to_income == SpanEstimate(low=1, high=2, basis="user")
    assert {estimate.basis for _, estimate in option.estimates.given()} == {"user"}


@pytest.mark.parametrize("sample", ["bakery.json", "priya.toml"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_encodings_and_line_endings_make_no_difference(read, sample, newline, encoding):
    text = (SAMPLES / sample).read_text(encoding="utf-8").replace("\n", newline)
    assert read(text.encode(encoding), sample) == read_brief(SAMPLES / sample)


def test_a_code_fence_copied_from_a_chat_is_ignored(read):
    assert read('```json\n{"problem": "Go?"}\n```\n').problem == "Go?"


def test_windows_1252_is_read_with_a_warning(read):
    brief = read('problem = "A café on 9.000 €"'.encode("cp1252"))
    assert brief.problem == "A café on 9.000 €"
    assert "Windows-1252" in brief.warnings[0]


@pytest.mark.parametrize("name", ["brief.json", "brief.toml", "brief.txt", "brief"])
@pytest.mark.parametrize("sample", ["bakery.json", "own-options.toml"])
def test_the_content_tells_the_format(read, sample, name):
    assert read((SAMPLES / sample).read_bytes(), name) == read_brief(SAMPLES / sample)


@pytest.mark.parametrize(
    "key", ["riskTolerance", "Risk Tolerance", "risk-tolerance", "RISK", "risk appetite"]
)
def test_keys_may_be_spelt_in_other_ways(read, key):
    assert read({"Problem": "Go?", "Answers": {key: "Low"}}).answers == {"risk_tolerance": "Low"}


@pytest.mark.parametrize(
    ("value", "text"),
    [("15000", "15000"), ("22.000", "22.000"), ("1.5e4", "15000"), ("2031-03-01", "2031-03-01")],
)
def test_a_bare_figure_or_date_becomes_its_text(read, value, text):
    assert read(f'problem = "Go?"\nanswers.resources = {value}').answers == {"resources": text}


def test_null_and_empty_answers_are_absent(read):
    answers = {"resources": None, "timeline": " ", "market": "Cafés"}
    assert read({"problem": "Go?", "answers": answers}).answers == {"market": "Cafés"}
    assert read({"problem": "Go?", "answers": None, "options": None}).answers == {}


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (0, (0, 0, None)),
        (99.5, (99.5, 99.5, None)),
        ([1000, 2000], (1000, 2000, None)),
        ({"min": 1000, "max": 2000}, (1000, 2000, None)),
        ("€1k-2k", (1000, 2000, "EUR")),
        (["£1,000", 2000], (1000, 2000, "GBP")),
    ],
)
def test_the_forms_of_an_estimate(read, value, expected):
    cost = read(with_option(upfrontCost=value)).options[0].estimates.upfront_cost
    assert (cost.low, cost.high, cost.currency) == expected


@pytest.mark.parametrize(
    ("value", "items"),
    [(["loan", "Hires"], ("loan", "hires")), ("loan and hires", ("loan", "hires")), ([], ())],
)
def test_needs_are_a_list_or_text(read, value, items):
    assert read(with_option(needs=value)).options[0].estimates.needs.items == items


@pytest.mark.parametrize(
    ("said", "dollar", "code"),
    [
        ({}, None, "USD"),
        ({}, "AUD", "AUD"),
        ({"answers": {"resources": "CA$20k"}}, "AUD", "CAD"),
        ({"currency": "nzd"}, None, "NZD"),
        ({"currency": "EUR"}, None, "USD"),
    ],
)
def test_what_a_bare_dollar_sign_means(read, said, dollar, code):
    brief = read(with_option(upfront_cost="$5k") | said, dollar=dollar)
    assert brief.options[0].estimates.upfront_cost.currency == code


def test_the_currency_is_kept_in_capitals(read):
    assert read({"problem": "Go?", "currency": "eur"}).currency == "EUR"


def test_an_option_may_name_its_summary_dimension_and_category(read):
    brief = read(with_option(summary="Saturdays.", dimension="Market", category="Tactical"))
    [option] = brief.options
    assert (option.summary, option.dimension) == ("Saturdays.", "market")
    assert option.category == "tactical"


def test_a_group_is_one_whatever_its_case_and_a_lone_member_is_pointed_out(read):
    options = [{"label": k, "group": g} for k, g in [("A", "Tool"), ("B", "tool"), ("C", "tol")]]
    brief = read({"problem": "Go?", "options": [*options, "D"]})
    assert [option.group for option in brief.options] == ["Tool", "Tool", "tol", None]
    [warning] = brief.warnings
    assert '"tol" has only one option' in warning


def test_text_cannot_act_on_a_terminal(read):
    brief = read({"problem": "\x1b[2J\ud800", "options": [{"label": "a\x1b]0;\nb"}]})
    assert (brief.problem, brief.options[0].label) == ("�[2J�", "a�]0; b")
