"""What the recommendation was chosen from: limits, map, closed doors and other branches."""

from collections.abc import Iterator, Sequence

from oracle_tui.domain import words
from oracle_tui.domain.checks import Check
from oracle_tui.domain.diff import difference
from oracle_tui.domain.explain import Explanation
from oracle_tui.domain.nodes import Node
from oracle_tui.drawing.map import tally
from oracle_tui.drawing.plan_card import percent
from oracle_tui.export.memo.blocks import (
    Block,
    Heading,
    Part,
    Run,
    Table,
    Tree,
    aside,
    paragraph,
    runs,
    strong,
)
from oracle_tui.export.outline import outline
from oracle_tui.export.palette import RESULT_STATUS
from oracle_tui.export.record import STATUS_TITLES, basis_of
from oracle_tui.export.voice import capital, impersonal
from oracle_tui.export.writeup import Writeup

_MOST_BRANCHES = 8


def limits(writeup: Writeup) -> Iterator[Block]:
    yield Heading("Limits")
    if not writeup.limits:
        yield paragraph("None has been stated.")
        return
    yield paragraph("As the author stated them. Only a hard limit rules an option out.")
    rows = ((strong(limit.title), limit.value, limit.kind) for limit in writeup.limits)
    yield Table.of({"What": 19, "Stated": 65, "Kind": 16}, rows)
    if plan := writeup.recommendation:
        yield Heading("The plan against the limits", minor=True)
        checks = (_check(check, why) for check, why in plan.report.checks)
        yield Table.of({"Check": 19, "Finding": 65, "Result": 16}, checks)


def the_map(writeup: Writeup) -> Iterator[Block]:
    if (root := outline(writeup.board)) and root.children:
        yield from (Heading("Map of the options"), paragraph(tally(writeup.board)), Tree(root))


def ruled_out(writeup: Writeup) -> Iterator[Block]:
    if not writeup.board.options:
        return
    yield Heading("Ruled out")
    if not writeup.ruled_out:
        yield paragraph("No option breaks a hard limit.")
        return
    yield paragraph(
        "Each of these breaks a hard limit even on its best figures. It “opens” at the point where "
        "those would fit, and is “safe” where its worst would. Every one of its barriers must lift."
    )
    rows = (
        (
            strong("" if index else each.node.label),
            runs(barrier.why, aside("" if index else _basis(each.node))),
            capital(barrier.opens) or "A judgement, not a figure",
        )
        for each in writeup.ruled_out
        for index, barrier in enumerate(each.barriers)
    )
    yield Table.of({"Option": 22, "Barrier": 44, "Tipping point": 34}, rows)


def branches(writeup: Writeup) -> Iterator[Block]:
    history = writeup.history
    others = [b.id for b in history.branches.values() if not b.hidden and b.id != writeup.branch]
    if not others:
        return
    yield Heading("Branches compared")
    left_out = len(others) - _MOST_BRANCHES
    yield paragraph(
        "Each branch asks what would follow if something were different.",
        f" The {left_out} oldest are left out." if left_out > 0 else "",
    )
    compared = [writeup, *(Writeup.of(history, id_) for id_ in others[-_MOST_BRANCHES:])]
    columns = {"Branch": 30, "Options": 30, "Recommendation": 40}
    yield Table.of(columns, (_branch(each, writeup) for each in compared))


def _basis(option: Node) -> str:
    return f"Basis: {basis}" if (basis := basis_of(option)) else ""


def _check(check: Check, why: Explanation) -> Sequence[Part]:
    result = "Broken" if check.status == "conflict" else STATUS_TITLES[check.status]
    if check.name == "goal" and check.need and check.have and check.need.high < check.have.low:
        result = "Falls short"
    working = aside(capital(impersonal("; ".join(why.working))))
    finding = runs(capital(impersonal(why.summary)), working)
    return strong(why.title), finding, Run(result, check.status)


def _branch(other: Writeup, own: Writeup) -> Sequence[Part]:
    name, headline = other.history.branches[other.branch].name, other.headline
    if other is own:
        premise, moves = "The subject of this memo", ""
    else:
        changed = difference(own.board, other.board)
        terms = (f"{t.title}: {t.before or 'none'} → {t.after or 'none'}" for t in changed.terms)
        premise = words.shorten("; ".join(terms), 240) or "The same limits"
        moves = " ".join(
            f"{verb} {words.shorten(words.listed([each.node.label for each in moved]), 160)}."
            for verb, moved in (
                ("Opens", changed.moved("opened")),
                ("Shuts", changed.moved("closed")),
            )
            if moved
        )
    plan = f": {other.recommendation.subject.title}" if other.recommendation else ""
    odds = "; ".join(f"{percent(v)} {claim}" for claim, v in other.chances if v is not None)
    return (
        runs(strong(name), aside(premise)),
        runs(tally(other.board), aside(moves)),
        runs(Run(headline.label, RESULT_STATUS[headline.result]), plan, aside(odds)),
    )
