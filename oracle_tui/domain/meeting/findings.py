"""What the session and its arithmetic say of a plan, before anyone speaks."""

from collections.abc import Iterator, Sequence

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import Check
from oracle_tui.domain.meeting.records import Critic, Critique, Finding, Subject
from oracle_tui.domain.planning.odds import odds
from oracle_tui.domain.planning.parts import Part
from oracle_tui.domain.planning.plan import PlanReport, check_plan
from oracle_tui.domain.session import Pick
from oracle_tui.domain.terms import Range
from oracle_tui.domain.tipping import tipping_point

BROKEN, TIGHT, UNMET_WISH = 10, 5, 4
"""The severities of computed critiques."""

_LONGEST_FACT = 320


def subject_of(board: Board, picks: Sequence[Pick], is_plan: bool) -> Subject:
    report, chances = check_plan(board, picks), odds(board, picks, quick=True)
    assert report and chances
    known = [(claim, value) for claim, value in chances.chances if value is not None]
    if chances.overall is not None and len(known) > 1:
        known.append(("all of these hold", chances.overall))
    facts = [
        *_said(board),
        *map(_option, report.parts),
        *(f"{why.title} fits: {why.summary}" for c, why in report.checks if c.status == "fits"),
        *(["Odds: " + ", ".join(f"{v:.0%} {claim}" for claim, v in known)] if known else []),
    ]
    findings = (
        Finding(
            status=check.status,
            eliminates=check.eliminates,
            text=why.sentence,
            node=_culprit(check, report, board).node.id,
            tipping_point=_tipping_point(check, report, board),
        )
        for check, why in report.checks
        if check.status != "fits" and (check.status != "unchecked" or check.eliminates)
    )
    return Subject(
        title=" + ".join(part.node.label for part in report.parts),
        nodes=tuple(part.node.id for part in report.parts),
        is_plan=is_plan,
        facts=tuple(facts),
        findings=tuple(findings),
        odds=min((value for _, value in known), default=None),
    )


def computed_critiques(subject: Subject, critics: Sequence[Critic], by: Critic) -> list[Critique]:
    """Code raises these itself, so that no critic can forget them. Seating does not decide who."""
    if by != min(critics, key=lambda critic: (critic.category != "financial", critic.id)):
        return []
    raised = [finding for finding in subject.findings if finding.status != "unchecked"]
    return [
        Critique(
            id=f"{by.id}-{number}",
            speaker=by.id,
            node=finding.node,
            category=by.category,
            severity=_severity(finding),
            argument=finding.text,
            satisfied_by=remedy(finding),
            origin="code",
        )
        for number, finding in enumerate(raised, 1)
    ]


def remedy(finding: Finding) -> str:
    title = finding.text.partition(":")[0]
    if finding.status == "conflict":
        return f"{title}: {finding.tipping_point}"
    if finding.status == "unchecked":
        return f"Settle the open check. {finding.text}"
    return f"{title}: firm up the estimates or ease the limit, so that the worst case fits"


def _severity(finding: Finding) -> int:
    return BROKEN if finding.status == "conflict" else TIGHT if finding.eliminates else UNMET_WISH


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
        return point.text if point else ""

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
