"""The decision in words: what is recommended, on what conditions, and what to do next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.meeting.records import RESULT_TITLES, Result
from oracle_tui.domain.meeting.verdict import EVEN_ODDS
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.planning.results import Chance
from oracle_tui.domain.recommendation import Recommendation
from oracle_tui.domain.requests.records import Request
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.scoring import obstacles
from oracle_tui.domain.terms import Range
from oracle_tui.domain.tipping import levers
from oracle_tui.drawing.map import gist, tally
from oracle_tui.export.voice import impersonal, sentence

ACTIONS = 3
UNPICKED = "No plan has been picked: this is the best that a search of the options found."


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


def headline(board: Board, advice: Recommendation | None) -> Headline:
    judged = _on_plan(board, advice) if advice else _without_plan(board)
    tenders = (r for r in board.session.research[-1:] if r.subject.kind == "document")
    apart = [_on_tender(r, board) for r in tenders if not (advice and advice.research == r)]
    return replace(judged, reasons=(*judged.reasons, *apart))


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
    reasons = tuple(_reasons(advice, board.terms.currency))
    return Headline(advice.result, RESULT_TITLES[advice.result], text, reasons)


def chances(advice: Recommendation | None) -> list[Chance]:
    found = [Chance(impersonal(c.claim), c.value) for c in advice.odds.chances] if advice else []
    if advice and len(found) > 1 and advice.odds.overall is not None:
        found.append(Chance("both" if len(found) == 2 else "all together", advice.odds.overall))
    return found


def conditions(advice: Recommendation | None) -> list[str]:
    return [f"{point.text} {point.purpose}".strip() for point in stipulations(advice)]


def stipulations(advice: Recommendation | None) -> list[Point]:
    """The conditions, each with what it answers."""
    if advice is None:
        return []
    subject, found = advice.subject, []
    for finding in subject.findings:
        against = "" if finding.summary in finding.remedy else sentence(finding.summary)
        found.append(Point(impersonal(finding.remedy), impersonal(against)))
    if advice.long_odds and not found:
        aim = impersonal(subject.odds_of)
        found.append(Point(f"Raise the odds of “{aim}” to at least {EVEN_ODDS:.0%}."))
    if advice.obstacles:
        against = " ".join(sentence(impersonal(each)) for each in advice.obstacles)
        found.append(Point("Clear what research found in the way.", against))
    return [*found, *(Point(sentence(c.text), c.against) for c in advice.critics_conditions)]


def next_actions(
    board: Board, advice: Recommendation | None, requests: Sequence[Request]
) -> list[Point]:
    found: dict[str, Point] = {}
    for action in _candidates(board, advice, requests):
        found.setdefault(words.gist(action.text), action)
    return list(found.values())[:ACTIONS]


def _on_tender(research: Research, board: Board) -> str:
    """Where the plan is not a way of carrying it out, the question "bid or not" is still owed."""
    said = "makes no recommendation"
    if research.positioning:
        said = f"advises: {research.subject.decision(research.positioning.go).lower()}"
    against = (sentence(impersonal(each)) for each in obstacles(research, board, date.today()))
    return " ".join([f"Research on {research.subject.title} {said}.", *against])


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
        "conflict": "breaks the {} on {}",
        "tight": "may exceed the {} on {}",
        "unchecked": "cannot yet be checked against the {} on {}",
        "fits": "keeps within the {} on {}",
    }
    clauses = []
    for status, phrase in phrases.items():
        names = [_aim(why.title) for c, why in checks if c.status == status and c.name != "goal"]
        if names := list(dict.fromkeys(names)):
            clauses.append(phrase.format("limit" + "s" * (len(names) > 1), words.listed(names)))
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
    if advice.chosen_by == "code":
        yield UNPICKED


def _aim(title: str) -> str:
    return {"Deadline": "time", "Refusal": "means", "Judged": "means"}.get(title, title.lower())


def _candidates(
    board: Board, advice: Recommendation | None, requests: Sequence[Request]
) -> Iterator[Point]:
    for finding in advice.subject.findings if advice else ():
        if finding.status == "conflict":
            yield Point(impersonal(finding.remedy), impersonal(sentence(finding.summary)))
    waiting = [request for request in requests if request.open]
    yield from (_finding_out(request) for request in waiting if request.priority == "high")
    # A critic's lesser conditions are on the same page already.
    rest = [request for request in waiting if request.cause != "condition"]
    if advice is None or advice.result == "no_go":
        rest = [request for request in rest if not request.derived]
    yield from (_finding_out(request) for request in rest if request.priority == "medium")
    tested = {request.test for request in requests if not request.open}
    for part in advice.report.parts if advice and advice.result != "no_go" else ():
        if (test := words.one_line(part.node.cheapest_test)) and test not in tested:
            yield Point(test, f"The cheapest test of “{words.one_line(part.node.label)}”.")
    yield from (_finding_out(request) for request in rest if request.cause != "requirement")
    if advice is None or advice.result == "no_go":
        yield from _ways_out(board)
    else:
        yield Point("Put the plan to someone who has tried it, and ask what it leaves out.")
        yield Point("Write down the date and the cash balance at which to stop.")
        yield Point("Set a date to hold the first results against these estimates.")


def _finding_out(request: Request) -> Point:
    if request.cause == "requirement" and request.priority == "high":
        return Point("Confirm that every condition of taking part can be met.", request.text)
    if request.test and request.cause != "check":
        return Point(request.test, request.text)
    return Point(f"Find out: {request.text}", request.why)


def _ways_out(board: Board) -> Iterator[Point]:
    if not board.options:
        for dimension in board.session.unasked:
            yield Point(f"State what holds for {words.DIMENSION_TITLES[dimension].lower()}.")
        yield Point("Map the options and check each against the limits.")
        return
    for lever in levers(board):
        if lever.opens:
            opened = words.listed([f"“{words.one_line(o.label)}”" for o in lever.opens[:2]])
            yield Point(f"See whether a limit can move: {lever.change}.", f"Opens {opened}.")
    yield Point("Look for a smaller or slower version of the nearest option.")
    yield Point("Get written quotes for the costs that rule options out.")
    yield Point("Set a date to look again, when a limit may have changed.")
