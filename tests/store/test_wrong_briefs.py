"""A wrong brief gets a message that names the file and the key or line."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from oracle_tui.domain.errors import InputError
from oracle_tui.store import brief_keys
from oracle_tui.store.briefs import read_brief

PROBLEM = 'problem = "Go?"\n'
OPTION = PROBLEM + '[[options]]\nlabel = "A stall"\n'


def complaint(path):
    with pytest.raises(InputError) as caught:
        read_brief(path)
    assert str(caught.value).startswith(f"{path}: ")
    return str(caught.value)


@pytest.mark.parametrize(
    ("contents", "expected"),
    [
        (" \n", "It is empty"),
        (b"\x89PNG\r\n\x1a\n\x00\x00", "not a text file"),
        (b"\xef\xbb\xbf#\n\xff", "Line 2 is not utf-8"),
        (b"#" * 1_000_001, "too large"),
        ('{"a":' * 100_000, "nested too deeply"),
        ("a = " + "[" * 100_000, "nested too deeply"),
        ("a." * 100_000 + "a = 1", "nested too deeply"),
        (PROBLEM + "[answers]\nresources = $15k", "Line 3 (resources = $15k) is not valid TOML"),
        ("problem = “Go?”", "straight quotes"),
        ('problem = """Go?\n', "Line 1"),
        ('{\n"problem": "Go?"\n"answers": {}}', 'Line 3 ("answers": {}}) is not valid JSON'),
        ('{"problem": "Go?",\n}', "no comma after the last item"),
        ('problem\xa0= "Go?"', "no-break spaces"),
        ("[{}]", "must be a table of keys and values, not a list"),
        (PROBLEM * 2, 'Line 2 (problem = "Go?") is not valid TOML: This key is given twice'),
        ('{"problem": "A", "problem": "B"}', "has problem twice"),
        (PROBLEM + 'answers = {risk = "", riskTolerance = "Low"}', '"risk" and "riskTolerance"'),
        (PROBLEM + 'answers.timelin = "Soon"', 'key "timelin". Did you mean "timeline"?'),
        (PROBLEM + 'answers.mood = "Good"', "Use one of: resources, timeline"),
        (PROBLEM + 'market = "Cafés"', "It belongs under answers"),
        ("[answers]\n" + PROBLEM, "It belongs at the top"),
        ('problem = ""', 'has no "problem"'),
        ("problem = 5", "problem must be text, not a number"),
        (f'problem = "{"x" * 4001}"', "problem has 4,001 characters"),
        (PROBLEM + "answers = []", "answers must be a table"),
        (PROBLEM + "answers.risk = true", "answers.risk_tolerance must be text, not true"),
        (PROBLEM + "answers.resources = -5", "answers.resources is below zero"),
        (PROBLEM + 'currency = "euros"', 'currency "euros" is not a currency code'),
        (PROBLEM + "options = 3", "options must be a list"),
        (PROBLEM + "options = [" + "{}," * 101 + "]", "at most 100"),
        (PROBLEM + "options = [{upfront_cost = 5}]", 'Option 1 has no "label"'),
        (PROBLEM + f'options = ["{"x" * 121}"]', "Option 1, label has 121 characters"),
        (PROBLEM + 'options = ["A stall", "a  STALL"]', "Options 1 and 2 have the same label"),
        (OPTION + "upfrnt_cost = 5", 'Did you mean "upfront_cost"?'),
        (OPTION + "upfront_cost = nan", 'Option 1 ("A stall"), upfront_cost is NaN'),
        (OPTION + "upfront_cost = [1, inf]", "upfront_cost is Infinity"),
        (OPTION + "upfront_cost = -1", "upfront_cost is below zero"),
        (OPTION + "upfront_cost = 1e400", "upfront_cost is too large"),
        (OPTION + "upfront_cost = " + "9" * 5000, "too long to read"),
        (OPTION + "upfront_cost = false", "not false"),
        (OPTION + "upfront_cost = [9, 3]", "low end above its high end"),
        (OPTION + "upfront_cost = [1,000, 2,000]", "Line 4"),
        (OPTION + "upfront_cost = [1, 2, 3]", "has 3 figures where a range has two"),
        (OPTION + "upfront_cost = 1.500", "Write 1500 or 1.50"),
        (OPTION + 'upfront_cost = ["$1", "€2"]', "mixes two currencies"),
        (OPTION + 'upfront_cost = "plenty"', 'upfront_cost: "plenty" cannot be read'),
        (OPTION + "hours_per_week = 169", "168 hours"),
        (OPTION + "risk = 3", "risk must be text"),
        (OPTION + 'needs = ["loan", "luck"]', "is not a list of needs"),
        (OPTION + 'category = "finacial"', 'Did you mean "financial"?'),
    ],
    ids=lambda value: repr(value[-30:]),
)
def test_each_fault_is_named(tmp_path, contents, expected):
    path = tmp_path / "brief.toml"
    path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
    assert expected in complaint(path)


def test_a_folder_and_a_missing_file(tmp_path):
    assert "It is a folder" in complaint(tmp_path)
    assert "no such file" in complaint(tmp_path / "absent.toml")


def test_a_message_cannot_act_on_a_terminal(tmp_path):
    path = tmp_path / "brief.json"
    path.write_text(json.dumps({"problem": "Go?", "options": [{"label": "A", "risk": "\x1b[2J"}]}))
    assert "\x1b" not in complaint(path)


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=12),
    lambda inner: st.lists(inner, max_size=3) | st.fixed_dictionaries({"low": inner, "to": inner}),
    max_leaves=4,
)


@settings(deadline=None, suppress_health_check=list(HealthCheck))
@given(key=st.sampled_from(list(brief_keys.OPTION)), value=ANYTHING)
def test_any_value_is_read_or_refused(tmp_path, key, value):
    path = tmp_path / "brief.json"
    path.write_text(json.dumps({"problem": "Go?", "options": [{"label": "A", key: value}]}))
    try:
        assert len(read_brief(path).options) == 1
    except InputError as error:
        assert "Option 1" in error.message
