"""What a piece of research rests on, and whether that has changed since."""

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.meeting.basis import basis
from oracle_tui.domain.research.records import AGENT_TITLES, RESEARCHERS, Research, Subject
from oracle_tui.domain.research.results import Finding
from oracle_tui.domain.revisions import Revision, changes, digest


def rests_on(board: Board, subject: Subject) -> tuple[Revision, ...]:
    return basis(board, subject.nodes, subject.kind == "plan")


def revision(finding: Finding) -> str:
    return f"{finding.id}@{digest(finding.wording)}"


def staleness(research: Research, board: Board) -> list[str]:
    """Why its results may no longer hold. What it changed itself does not count."""
    session, subject = board.session, research.subject
    own = {approach.node for approach in research.approaches}
    plan = tuple(pick for pick in session.plan if pick.node not in own)
    now = rests_on(Board(session.model_copy(update={"plan": plan}), board.terms), subject)
    proposed = [p.change.text for p in session.proposals if p.id in research.proposals]
    terms = {constraint.id for constraint in session.constraints if constraint.text in proposed}
    ignored = {each.id for each in now if each.value in proposed or each.id in terms}
    reasons = changes(
        [each for each in research.rests_on if each.id not in ignored],
        [each for each in now if each.id not in ignored],
    )
    if not {document.id for document in session.documents}.issuperset(subject.documents):
        reasons.append("A document that it read is no longer attached")
    return [*reasons, *_overtaken(research)]


def outdated(research: Research) -> list[str]:
    """The jobs of the analysts that were given a finding since struck or corrected."""
    standing = {revision(finding) for finding in research.standing}
    return [
        report.job
        for report in research.reports.values()
        if report.agent not in RESEARCHERS and not standing.issuperset(report.rests_on)
    ]


def _overtaken(research: Research) -> list[str]:
    titles = dict.fromkeys(AGENT_TITLES[research.reports[job].agent] for job in outdated(research))
    if not titles:
        return []
    return [f"{words.listed(list(titles))} used a finding that you have since struck or corrected"]
