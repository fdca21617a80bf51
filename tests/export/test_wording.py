"""A model may word the memo, and may add nothing to it."""

import pytest

from oracle_tui.domain.actions import SetLimit, Undo
from oracle_tui.domain.memo import WordMemo
from oracle_tui.export.faithful import additions
from tests.export.reading import memo_text

KNOWN = "It needs $17k–27k over 12 months. The odds are 60%. Take over three clients. See acme.com."
SOUND = {"question": "A bookkeeper may go it alone.", "reasoning": "It may need $27,000 at worst."}
INVENTED = SOUND | {"reasoning": "The market grows by 14% a year."}


@pytest.mark.parametrize(
    "text",
    [
        "It needs up to $27,000 in twelve months.",
        "With three clients the odds are 60 percent.",
        "This shows what the plan expects.",
        "One risk remains. See acme.com.",
    ],
)
def test_what_is_known_may_be_said_another_way(text):
    assert additions(text, KNOWN) == []


@pytest.mark.parametrize(
    "text",
    [
        "It needs about $22k.",
        "Margins are 12%.",
        "Each client pays $60.",
        "It needs $17.",
        "Forty clients would do.",
        "Income will double.",
        "It needs ٣٥ clients.",
        "需要三百个客户。",
        "According to Gartner, it is safe.",
        "A recent study shows that it works.",
        "See https://example.org/report.",
        "Gartner expects it to grow.",
        "As the Financial Times notes, it is hard.",
        "Industry data suggest demand.",
        "It is safe [1].",
        "They say “this is the best trade there is”.",
    ],
)
def test_a_new_figure_or_source_is_caught(text):
    assert additions(text, KNOWN)


async def test_sound_prose_is_used_credited_and_paid_for_once(planned, advised, adviser):
    adviser.replies["Opening"] = [INVENTED, SOUND]
    await planned.runner.use(advised)
    await planned.do(WordMemo(), WordMemo())
    assert "14" in str(adviser.asked[1][1]["errors_in_your_last_reply"])
    assert adviser.titles() == ["Opening"] * 2
    text = memo_text(planned)
    assert SOUND["reasoning"] in text
    assert f"{planned.runner.gateway.name}, worded" in text
    await planned.do(Undo())
    assert not planned.session.plan


async def test_prose_that_keeps_inventing_is_left_out(planned, advised, adviser):
    adviser.replies["Opening"] = lambda facts: INVENTED
    plain = memo_text(planned)
    await planned.runner.use(advised)
    await planned.do(WordMemo())
    assert memo_text(planned) == plain


async def test_prose_is_dropped_when_its_facts_change(planned, advised, adviser):
    adviser.replies["Opening"] = [SOUND]
    await planned.runner.use(advised)
    await planned.do(WordMemo(), SetLimit("budget", "$40,000"))
    assert SOUND["reasoning"] not in memo_text(planned)
