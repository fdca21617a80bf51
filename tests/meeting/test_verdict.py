"""The verdict as arithmetic, on meetings made by hand."""

from itertools import permutations

import numpy
import pytest

from oracle_tui.domain.evidence import Citation, Passage
from oracle_tui.domain.meeting.records import Finding, Meeting, Subject
from oracle_tui.domain.meeting.transcript import Critique, Remark, Response, Shift
from oracle_tui.domain.meeting.verdict import decide
from oracle_tui.workflows.meeting.cast import cast

CITED = (Citation(passage=Passage.of("https://example.org", "It is so."), quote="It is so"),)


def objection(speaker, severity, evidence=CITED, origin="model"):
    critique = Critique(
        id=f"{speaker}-{severity}",
        speaker=speaker,
        node="n1",
        category="market",
        severity=severity,
        argument=f"Objection {severity}.",
        satisfied_by=f"Satisfy {speaker} on {severity}.",
        origin=origin,
        evidence=evidence,
    )
    return Remark(speaker=speaker, text="", origin="model", critiques=(critique,))


def withdrawal(id_):
    shift = Shift(critique=id_, severity=0, reason="Convinced.")
    return Remark(speaker=id_.partition("-")[0], text="", origin="model", shifts=(shift,))


def finding(status, tipping_point=""):
    said = {"summary": "Cash: short", "text": "Cash: short", "remedy": "Find cash."}
    return Finding(
        status=status,
        eliminates=True,
        category="financial",
        node="n1",
        tipping_point=tipping_point,
        **said,
    )


def verdict_on(*transcript, findings=(), odds=0.9, critics=None):
    subject = Subject(
        title="Plan", nodes=("n1",), is_plan=False, facts=(), findings=findings, odds=odds
    )
    critics = critics or cast([])
    return decide(
        Meeting(
            id="m1",
            subject=subject,
            critics=critics,
            proposer="model",
            rests_on=(),
            transcript=transcript,
        )
    )


def test_no_objection_is_a_go_with_nobody_to_win_over():
    verdict = verdict_on()
    assert (verdict.result, verdict.view, verdict.win_first) == ("go", 1, None)


def test_the_view_is_the_limit_of_repeated_averaging():
    verdict = verdict_on(objection("finance", 7), objection("sales", 5))
    matrix = numpy.array([list(voice.weights.values()) for voice in verdict.voices])
    supports = numpy.array([voice.support for voice in verdict.voices])
    assert matrix.sum(axis=1) == pytest.approx(1)
    assert list(matrix.diagonal()) == [0.7, 0.6, 0.4]
    assert numpy.linalg.matrix_power(matrix, 200) @ supports == pytest.approx(verdict.view, 1e-5)
    assert verdict.win_first == "finance"


def test_a_critique_without_evidence_weighs_less():
    assert verdict_on(objection("sales", 7, ())).view > verdict_on(objection("sales", 7)).view


def test_a_broken_limit_is_a_no_go_however_pleased_the_room_is():
    verdict = verdict_on(findings=(finding("conflict", "opens at $32k"),))
    assert (verdict.result, verdict.view) == ("no_go", 1)
    assert "opens at $32k" in verdict.reasons[0]
    assert set(verdict.dissenters) == {"finance", "sales", "compliance"}
    assert verdict.robust


@pytest.mark.parametrize(
    ("transcript", "given", "result"),
    [
        ((), {"findings": (finding("unchecked"),)}, "go_if"),
        ((), {"odds": 0.45}, "go_if"),
        ((), {"odds": 0.5}, "go"),
        ((), {"odds": None}, "go"),
        ((objection("sales", 8, ()),), {}, "go_if"),
        ((objection("sales", 7),), {}, "go"),
        ((objection("sales", 9), withdrawal("sales-9")), {}, "go"),
    ],
)
def test_what_rules_out_a_plain_go(transcript, given, result):
    verdict = verdict_on(*transcript, **given)
    assert verdict.view >= 0.7
    assert verdict.result == result


def test_a_room_that_is_against_it_says_no_without_any_veto():
    assert verdict_on(*(objection(critic.id, 9) for critic in cast([]))).result == "no_go"


def test_a_computed_critique_cannot_be_withdrawn():
    raised = objection("finance", 5, (), origin="code")
    assert verdict_on(raised, withdrawal("finance-5")).view == verdict_on(raised).view < 1


def test_giving_way_for_a_pivot_makes_the_pivot_a_condition():
    pivot = Response(critique="sales-6", move="pivot", text="", pivot="Sell to vets")
    defence = Remark(speaker="employee", text="", origin="model", responses=(pivot,))
    verdict = verdict_on(objection("sales", 6), defence, withdrawal("sales-6"))
    assert verdict.result == "go_if"
    assert [condition.text for condition in verdict.conditions] == ["Pivot: Sell to vets"]


def test_a_close_call_names_the_weights_that_would_change_it():
    verdict = verdict_on(objection("finance", 7), objection("sales", 7))
    assert (verdict.result, verdict.robust) == ("go", False)
    assert "Finance digs in" in [t.weights for t in verdict.trials if t.result == "go_if"]


def test_the_order_of_speaking_changes_nothing():
    said = [objection("finance", 7), objection("sales", 8), objection("compliance", 7, ())]
    orders = zip(permutations(said), permutations(cast([])), strict=True)
    first, *others = (verdict_on(*order, critics=seats) for order, seats in orders)
    assert others == [first] * 5


def test_one_critic_is_the_whole_room():
    assert verdict_on(objection("finance", 5), critics=cast([])[:1]).view == 0.75
