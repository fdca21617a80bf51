"""What the session and its arithmetic say of a plan, before anyone speaks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import SEVERITY, Check, CheckName
from oracle_tui.domain.explain import Explanation
from oracle_tui.domain.meeting.records import Critic, Finding, Subject
from oracle_tui.domain.meeting.returns import returns_of
from oracle_tui.domain.meeting.transcript import Concern, Critique
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.planning.odds import odds
from oracle_tui.domain.planning.parts import Part
from oracle_tui.domain.planning.plan import PlanReport, check_plan
from oracle_tui.domain.session import Pick
from oracle_tui.domain.terms import Range
from oracle_tui.domain.tipping import tipping_point

BROKEN, UNPROFITABLE, TIGHT, LESSER = 10, 9, 5, 4
"""The severities of computed critiques. The last is for an unmet wish or an open check."""

_LONGEST_FACT = 320
_CONCERNS: dict[CheckName, Concern] = {"goal": "market", "refusal": "legal"}
_IF_TIGHT: dict[CheckName, str] = {
    "cash": "Firm up the costs, or find the cash for the worst case",
    "runway": "Add income or cut spending, so that the cash lasts",
    "deadline": "Get it there sooner, or move the deadline",
    "hours": "Cut the work, or free the hours for the worst case",
    "risk": "Find a safer first step, or accept the higher risk",
    "refusal": "Find a way that does without it",
    "goal": "Add a source of income, or lower or postpone the goal",
}


def option_for(board: Board, node: Node) -> Node | None:
    """For an area, the first that fits best: a map begins with what is closest to the idea."""
    if node.kind == "option":
        return node
    under = (each for each in board.walk(node.id) if each in board.options)
    return min(
        under, key=lambda o: (SEVERITY[board.status(o)], not o.estimates.earns), default=None
    )


def subject_of(board: Board, picks: Sequence[Pick], is_plan: bool) -> Subject:
    facts = list(_said(board))
    board = board if is_plan else _without_goal(board)
    report, chances = check_plan(board, picks), odds(board, picks, quick=True)
    assert report and chances
    known = [(value, claim) for claim, value in chances.chances if value is not None]
    if chances.overall is not None and len(known) > 1:
        known.append((chances.overall, "all the aims together"))
    findings = [
        _finding(check, why, report, board)
        for check, why in report.checks
        if check.status != "fits" and (check.status != "unchecked" or check.eliminates)
    ]
    returns = returns_of(report, board.terms.currency)
    if returns and (shortfall := returns.shortfall(report.parts[0].node.id)):
        findings.append(shortfall)
    facts += [
        *map(_option, report.parts),
        *([returns.sentence] if returns else []),
        *(f"{why.title} fits: {why.summary}" for c, why in report.checks if c.status == "fits"),
        *(["Odds: " + ", ".join(f"{v:.0%} {claim}" for v, claim in known)] if known else []),
    ]
    lowest, aim = min(known, key=lambda chance: chance[0], default=(None, ""))
    return Subject(
        title=" + ".join(part.node.label for part in report.parts),
        nodes=tuple(part.node.id for part in report.parts),
        is_plan=is_plan,
        facts=tuple(facts),
        findings=tuple(findings),
        odds=lowest,
        odds_of=aim,
        returns=returns.sentence if returns else "",
    )


def computed_critiques(subject: Subject, critics: Sequence[Critic], by: Critic) -> list[Critique]:
    """Code raises these itself, so that no critic can forget them. Seating does not decide who."""

    def raised_by(finding: Finding) -> Critic:
        return min(critics, key=lambda critic: (critic.category != finding.category, critic.id))

    return [
        Critique(
            id=f"{by.id}-{number}",
            speaker=by.id,
            node=finding.node,
            category=by.category,
            severity=_severity(finding),
            argument=finding.text,
            satisfied_by=finding.remedy,
            origin="code",
        )
        for number, finding in enumerate((f for f in subject.findings if raised_by(f) == by), 1)
    ]


def _without_goal(board: Board) -> Board:
    """An income goal is for a whole plan to meet. One option is not held to it."""
    terms = board.terms
    limits = terms.limits.model_copy(update={"income_goal": None})
    sources = dict(terms.sources)
    sources.pop("income_goal", None)
    return Board(board.session, replace(terms, limits=limits, sources=sources))


def _finding(check: Check, why: Explanation, report: PlanReport, board: Board) -> Finding:
    if check.name == "refusal" and check.constraint:
        why = replace(why, title=f"“{words.shorten(check.constraint.text, 60)}”")
    tipping = _tipping_point(check, report, board)
    if check.status == "conflict":
        remedy = "Change the plan or the limit." + (f" {why.title} {tipping}." if tipping else "")
    elif check.status == "unchecked":
        remedy = f"Settle the open check on {why.title}. {_wanting(check)}"
    else:
        remedy = f"{_IF_TIGHT[check.name]}."
    return Finding(
        status=check.status,
        eliminates=check.eliminates,
        category=_CONCERNS.get(check.name, "financial"),
        summary=f"{why.title}: {why.summary}",
        text=why.sentence,
        node=_culprit(check, report, board).node.id,
        remedy=remedy,
        tipping_point=tipping,
    )


def _wanting(check: Check) -> str:
    if names := [words.ESTIMATE_TITLES[name].lower() for name in check.missing]:
        return f"It needs an estimate for {words.listed(names)}."
    return check.note or "Does the plan keep to it?"


def _severity(finding: Finding) -> int:
    if finding.status == "conflict":
        return BROKEN
    if finding.grave:
        return UNPROFITABLE
    return TIGHT if finding.status == "tight" and finding.eliminates else LESSER


def _said(board: Board) -> Iterator[str]:
    session = board.session
    yield f"The idea: {words.shorten(session.problem, _LONGEST_FACT)}"
    for answer in session.answers:
        own = [c for c in session.constraints if c.answer == answer.number]
        # Where a figure has since been changed, the answer's words are out of date.
        if not answer.skipped and own and not any(c.edited for c in own):
            title = words.DIMENSION_TITLES[answer.dimension]
            yield f"{title}: {words.shorten(answer.text, _LONGEST_FACT)}"
    limits = [
        phrase
        for constraint in session.constraints
        if any(constraint.limits.stated()) or constraint.answer is None or constraint.edited
        for phrase in constraint.describe()
    ]
    if limits:
        yield "Limits: " + "; ".join(limits)
    if session.prices.place:
        yield f"Place: {session.prices.place}"


def _option(part: Part) -> str:
    figures = [
        f"{words.ESTIMATE_TITLES[name].lower()} {words.estimate(name, value)}"
        for name, value in part.estimates.given()
    ]
    start = f", from month {part.start}" if part.start else ""
    described = f"Option {part.node.id}, {part.node.label}{start}. {part.node.summary}"
    return words.one_line(f"{described} Estimates: {'; '.join(figures) or 'none'}")


def _culprit(check: Check, report: PlanReport, board: Board) -> Part:
    """The option that fails this check by itself, or else the first."""
    failing = (
        part
        for part in report.parts
        if any((c.key, c.status) == (check.key, check.status) for c in board.checks(part.node))
    )
    return next(failing, report.parts[0])


def _tipping_point(check: Check, report: PlanReport, board: Board) -> str:
    if check.status != "conflict":
        return ""
    if check.kind != "computed":
        return "opens if you settle this check with a yes"
    alone = len(report.parts) == 1 and not report.parts[0].start
    if alone or check.need is None or check.name in ("risk", "refusal"):
        point = tipping_point(check, _culprit(check, report, board).node, board.terms)
        return point.condition if point else ""

    def say(figure: float) -> str:
        if check.name == "cash":
            return f"{words.money(figure, board.terms.currency)} of cash"
        if check.name == "hours":
            return f"{words.number(figure)} hours a week"
        return words.months(Range(figure, figure))

    if check.name == "goal":
        return f"opens at a goal of {words.money(check.need.high, board.terms.currency)} a month"
    safe = "" if check.missing else f", safe at {say(check.need.high)}"
    return f"opens at {say(check.need.low)}{safe}"
