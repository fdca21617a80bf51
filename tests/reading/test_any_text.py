"""The reader runs on every keystroke, so no text may break it."""

import subprocess
import sys
from contextlib import suppress
from datetime import date

from hypothesis import given, settings
from hypothesis import strategies as st

from oracle_tui.domain import reading
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.estimates import ESTIMATE_NAMES
from oracle_tui.domain.limits import LIMIT_NAMES
from oracle_tui.domain.values import DIMENSIONS

PIECES = """
    0 1 5 10 31 2027 1.5 2,500 999999999999999999 2027-02-31 01/02/2027 00/00 ½ ² ٣ $ € R CAD k m
    lakh 万 a one half hundred point few - / % , . ? ( + : and or to but not no wait between by
    end of next march q2 summer year month months week hours day per each every saved spend
    keep need have loan won't i low high out should vs either a) options mil
""".split()  # noqa: SIM905
PHRASES = st.builds(
    str.join, st.sampled_from([" ", ""]), st.lists(st.sampled_from(PIECES), max_size=12)
)


def read_every_way(text, today=date(2026, 1, 15)):
    for dimension in DIMENSIONS:
        read = reading.read_answer(text, dimension, today=today)
        assert not any(read.limits.has(doubt.limit) for doubt in read.doubts)
    reading.read_problem(text, today=today)
    reading.figures_in(text)
    reading.currency_in(text)
    reading.named_alternatives(text)


@given(st.text() | PHRASES, st.dates(date(2000, 1, 1), date(2100, 1, 1)))
@settings(deadline=None, max_examples=400)
def test_nothing_raises(text, today):
    read_every_way(text, today)


@given(st.text() | PHRASES, st.sampled_from(LIMIT_NAMES), st.sampled_from(ESTIMATE_NAMES))
@settings(deadline=None, max_examples=300)
def test_fields_raise_only_input_errors(text, limit, estimate):
    with suppress(InputError):
        reading.read_limit(limit, text, today=date(2026, 1, 15))
    with suppress(InputError):
        reading.read_estimate(estimate, text)


def test_importing_is_light():
    code = "import sys, oracle_tui.domain.reading; assert 'text_to_num' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)
