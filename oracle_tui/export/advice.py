"""The decision in words: what is recommended, why, and on what conditions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import Check, Status
from oracle_tui.domain.explain import Explanation
from oracle_tui.domain.meeting.records import RESULT_TITLES, Result
from oracle_tui.domain.meeting.verdict import EVEN_ODDS
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.planning.results import Chance
from oracle_tui.domain.recommendation import ChosenBy, Recommendation, named_options, tender_of
from oracle_tui.domain.requests.requirements import unconfirmed, wording
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.terms import Range
from oracle_tui.drawing.map import gist, tally
from oracle_tui.export import bid
from oracle_tui.export.voice import impersonal, sentence

OTHER_BIDDERS = "The odds do not weigh the other bidders."
_UNPICKED: dict[ChosenBy, str] = {
    "code": "No plan has been picked: this is the best that a search of the options found.",
    "named": "No plan has been picked: this has the best odds of the options that were named.",
}
_MOST_NAMED = 3


@dataclass(frozen=True)
class Headline:
    result: Result | None
    """None while there is nothing to judge."""
    label: str
    """Two or three words: "Go if", "Nothing fits"."""
    text: str
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class Point:
    """A condition or an action."""

    text: str
    purpose: str = ""

    @property
    def alone(self) -> str:
        """Where its purpose cannot stand under it: a test means little without its question."""
        return f"{self.purpose} {self.text}" if self.purpose.endswith("?") else self.text


def headline(board: Board, advice: Recommendation | None) -> Headline:
    tender = tender_of(board.session)
    if advice is None:
        return _on_tender(tender, board) if tender else _without_plan(board)
    judged = _on_plan(board, advice)
    if tender and advice.research != tender:
        # The plan is not a way of carrying it out, so "bid or not" is still owed.
        return replace(judged, reasons=(*judged.reasons, _on_tender(tender, board).text))
    return judged


def caveats(board: Board, advice: Recommendation | None) -> Iterator[str]:
    """What the first page must say of the plan, whoever words the rest."""
    if advice is None:
        return
    if advice.is_bid:
        yield OTHER_BIDDERS
    if advice.chosen_by in _UNPICKED:
        yield _UNPICKED[advice.chosen_by]
    if not board.session.covered and any(p.node.origin == "playbook" for p in advice.report.parts):
        yield "It is a general move, not one worked out for this kind of decision."


def _on_plan(board: Board, advice: Recommendation) -> Headline:
    labels = [f"“{words.one_line(part.node.label)}”" for part in advice.report.parts]
    names = words.listed(
        labels if len(labels) <= 3 else [*labels[:2], f"{len(labels) - 2} more options"]
    )
    text = {
        "go": f"Go ahead with {names}.",
        "go_if": f"Go ahead with {names}, on the conditions below.",
        "no_go": f"Do not go ahead with {names} as it stands.",
    }[advice.result]
    if advice.result == "go_if" and advice.long_odds:
        text = f"Commit to {names} only if the odds below can be raised."
    reasons = (
        *_reasons(advice, board.terms.currency),
        *_passed_over(board, advice),
        *caveats(board, advice),
    )
    return Headline(advice.result, RESULT_TITLES[advice.result], text, reasons)


def chances(advice: Recommendation | None) -> list[Chance]:
    found = [Chance(impersonal(c.claim), c.value) for c in advice.odds.chances] if advice else []
    if advice and len(found) > 1 and advice.odds.overall is not None:
        found.append(Chance("both" if len(found) == 2 else "all together", advice.odds.overall))
    return found


def conditions(board: Board, advice: Recommendation | None) -> list[str]:
    return [f"{point.text} {point.purpose}".strip() for point in stipulations(board, advice)]


def stipulations(board: Board, advice: Recommendation | None) -> list[Point]:
    """The conditions, each with what it answers."""
    if advice is None:
        tender = tender_of(board.session)
        return list(_of_research(tender, board)) if tender else []
    subject, found = advice.subject, []
    for finding in (each for each in subject.findings if each.status != "unchecked"):
        against = "" if finding.summary in finding.remedy else sentence(finding.summary)
        found.append(Point(impersonal(finding.remedy), impersonal(against)))
    checks = [(c, why) for c, why in advice.report.checks if c.status == "unchecked"]
    if checks := [(check, why) for check, why in checks if check.eliminates]:
        told = " ".join(sentence(impersonal(f"{why.title}: {why.summary}")) for _, why in checks)
        found.append(Point(f"Confirm that the plan keeps within {_limits_on(checks)}.", told))
    if advice.long_odds and not found:
        aim = impersonal(subject.odds_of)
        found.append(Point(f"Raise the odds of “{aim}” to at least {EVEN_ODDS:.0%}."))
    if advice.research:
        found += _of_research(advice.research, board)
    return [*found, *(Point(sentence(c.text), c.against) for c in advice.critics_conditions)]


def _of_research(research: Research, board: Board) -> Iterator[Point]:
    if against := bid.against(research, board):
        yield Point("Clear what research found in the way.", " ".join(against))
    if open_ := unconfirmed(research):
        quotes = [f"“{words.shorten(wording(each).rstrip('.'), 64)}”" for each in open_[:2]]
        more = [f"{len(open_) - len(quotes)} more"] * (len(open_) > len(quotes))
        yield Point("Qualify to bid.", f"Not yet confirmed: {words.listed(quotes + more)}.")


def _on_tender(research: Research, board: Board) -> Headline:
    title, against = research.subject.title, bid.against(research, board)
    reasons, go = (*bid.facts(research), *against), bid.verdict(research, board)
    if go is False:
        return Headline("no_go", "No bid", f"Research advises against a bid on {title}.", reasons)
    if against:
        return Headline("no_go", "No bid", f"Do not bid on {title} as things stand.", reasons)
    if go is None:
        return Headline(None, "Not decided", f"Whether to bid on {title} is still open.", reasons)
    if unconfirmed(research):
        text = f"Bid on {title}, if the conditions of taking part are met."
        return Headline("go_if", "Bid if", text, reasons)
    return Headline("go", "Bid", f"Bid on {title}.", reasons)


def _passed_over(board: Board, advice: Recommendation) -> Iterator[str]:
    """Someone who asked about one thing and is told another must hear what became of the first."""
    planned = [part.node for part in advice.report.parts]
    others = [node for node in named_options(board) if node not in planned]
    forms: dict[Status, tuple[str, str]] = {
        "conflict": ("is ruled out", "are ruled out"),
        "unchecked": ("cannot be checked yet", "cannot be checked yet"),
        "tight": ("is tight", "are tight"),
        "fits": ("also fits", "also fit"),
    }
    clauses = []
    for status, form in forms.items():
        names = [f"“{words.shorten(n.label, 48)}”" for n in others if board.status(n) == status]
        if names:
            who = words.listed(names) if len(others) <= _MOST_NAMED else str(len(names))
            clauses.append(f"{who} {form[len(names) > 1]}")
    if clauses:
        yield f"Of the other options named, {'; '.join(clauses)}."


def _without_plan(board: Board) -> Headline:
    if not board.options:
        why = "No options have been mapped, so this records only the question and its limits."
        return Headline(None, "Not decided", "There is no recommendation yet.", (why,))
    if board.tally["conflict"] == len(board.options):
        text = "Do not go ahead: every option breaks a limit."
        return Headline("no_go", "Nothing fits", text, (tally(board), *_nearest(board)))
    if board.tally["unchecked"]:
        text = "No plan can be recommended until the open checks are settled."
        return Headline(None, "Not decided", text, (tally(board),))
    why = "What fits the limits would not bring the income that is needed."
    return Headline(
        "no_go", "No plan fits", "Do not go ahead yet.", (tally(board), why, *_nearest(board))
    )


def _nearest(board: Board) -> Iterator[str]:
    def distance(option: Node) -> tuple[int, float]:
        broken = [check for check in board.checks(option) if check.status == "conflict"]
        return len(broken), Range.of(board.checks(option)[0].need).low

    earning = [option for option in board.options if option.estimates.earns] or board.options
    option = min(earning, key=distance)
    if why := impersonal(gist(board, option)):
        yield f"The nearest is “{words.one_line(option.label)}”: {why[0].lower()}{why[1:]}."


def _reasons(advice: Recommendation, currency: str | None) -> Iterator[str]:
    totals = advice.report.totals
    sums = {"{} up front": totals.upfront_cost, "{} a month to run": totals.monthly_cost}
    costs = [form.format(words.money(x, currency)) for form, x in sums.items() if x and x.high]
    if costs:
        yield f"The plan costs {words.listed(costs)}."
    checks = [(check, why) for check, why in advice.report.checks if check.constraint]
    phrases = {
        "conflict": "breaks {}",
        "tight": "may exceed {}",
        "unchecked": "cannot yet be checked against {}",
        "fits": "keeps within {}",
    }
    clauses = []
    for status, phrase in phrases.items():
        if alike := [(c, why) for c, why in checks if c.status == status and c.name != "goal"]:
            clauses.append(phrase.format(_limits_on(alike)))
    told = f"{'It' if costs else 'The plan'} {', and '.join(clauses)}."
    yield told if clauses else "No limit was stated to check it by."
    for check, why in checks:
        if check.name == "goal" and check.need:
            yield f"After running costs it {why.need}, and {impersonal(why.have)}."
    if (meeting := advice.meeting) and meeting.verdict and not advice.stale:
        kind = "A checklist review" if meeting.checklist else "A review by model-played critics"
        result = RESULT_TITLES[meeting.verdict.result].lower()
        yield f"{kind} ended in “{result}”, with support of {meeting.verdict.view:.0%}."
    if advice.research and (positioning := advice.research.positioning):
        yield f"Research advises: {advice.research.subject.decision(positioning.go).lower()}."
    if advice.research and advice.is_bid:
        yield from bid.facts(advice.research)


def _limits_on(checks: Sequence[tuple[Check, Explanation]]) -> str:
    """As in "the limits on cash and time". One that is set in words is quoted."""

    def aspect(check: Check, why: Explanation) -> str:
        if why.title in ("Refusal", "Judged") and check.constraint:
            return f"“{words.shorten(check.constraint.text, 32).rstrip('.')}”"
        return "time" if check.name == "deadline" else why.title.lower()

    names = list(dict.fromkeys(aspect(*each) for each in checks))
    return f"the limit{'s' * (len(names) > 1)} on {words.listed(names)}"
