"""The decision in words: what is recommended, on what conditions, and what to do next."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.meeting.records import RESULT_TITLES, Result
from oracle_tui.domain.meeting.verdict import EVEN_ODDS
from oracle_tui.domain.planning.results import Chance
from oracle_tui.domain.recommendation import Recommendation
from oracle_tui.domain.requests.records import Request
from oracle_tui.domain.tipping import levers
from oracle_tui.drawing.map import tally
from oracle_tui.export.voice import impersonal, sentence

ACTIONS = 3


@dataclass(frozen=True)
class Headline:
    result: Result | None
    """None while there is nothing to judge."""
    label: str
    """Two or three words: "Go if", "Nothing fits"."""
    text: str
    reasons: tuple[str, ...]


@dataclass(frozen=True)
class NextAction:
    text: str
    purpose: str = ""


def headline(board: Board, advice: Recommendation | None) -> Headline:
    if advice is None:
        return _without_plan(board)
    names = words.listed([f"“{words.one_line(part.node.label)}”" for part in advice.report.parts])
    text = {
        "go": f"Go ahead with {names}.",
        "go_if": f"Go ahead with {names}, on the conditions below.",
        "no_go": f"Do not go ahead with {names} as it stands.",
    }[advice.result]
    if advice.result == "go_if" and advice.long_odds:
        text = f"Commit to {names} only if the odds can be raised."
    return Headline(advice.result, RESULT_TITLES[advice.result], text, tuple(_reasons(advice)))


def chances(advice: Recommendation | None) -> list[Chance]:
    found = [Chance(impersonal(c.claim), c.value) for c in advice.odds.chances] if advice else []
    if advice and len(found) > 1 and advice.odds.overall is not None:
        found.append(Chance("both" if len(found) == 2 else "all together", advice.odds.overall))
    return found


def conditions(advice: Recommendation | None) -> list[str]:
    if advice is None:
        return []
    subject = advice.subject
    found = [
        impersonal(f.remedy if f.summary in f.remedy else f"{f.remedy} {sentence(f.summary)}")
        for f in subject.findings
    ]
    if advice.long_odds and not found:
        found.append(f"Raise the odds of “{impersonal(subject.odds_of)}” to {EVEN_ODDS:.0%}.")
    return [*found, *(sentence(each.text) for each in advice.critics_conditions)]


def next_actions(
    board: Board, advice: Recommendation | None, requests: Sequence[Request]
) -> list[NextAction]:
    found: dict[str, NextAction] = {}
    for action in _candidates(board, advice, requests):
        found.setdefault(words.gist(action.text), action)
    return list(found.values())[:ACTIONS]


def _without_plan(board: Board) -> Headline:
    if not board.options:
        why = "No options have been mapped, so this records only the question and its limits."
        return Headline(None, "Not decided", "There is no recommendation yet.", (why,))
    if board.tally["conflict"] == len(board.options):
        text = "Do not go ahead: every option breaks a limit."
        return Headline("no_go", "Nothing fits", text, (tally(board),))
    if board.tally["unchecked"]:
        text = "No plan can be recommended until the open checks are settled."
        return Headline(None, "Not decided", text, (tally(board),))
    why = "What fits the limits would not bring the income that is needed."
    return Headline("no_go", "No plan fits", "Do not go ahead yet.", (tally(board), why))


def _reasons(advice: Recommendation) -> Iterator[str]:
    checks = [(check, why) for check, why in advice.report.checks if check.constraint]
    phrases = {
        "conflict": "breaks the {} on {}",
        "tight": "is close to or past the {} on {}",
        "unchecked": "cannot yet be checked against the {} on {}",
        "fits": "keeps within the {} on {}",
    }
    clauses = []
    for status, phrase in phrases.items():
        names = [_aim(why.title) for c, why in checks if c.status == status and c.name != "goal"]
        if names := list(dict.fromkeys(names)):
            clauses.append(phrase.format("limit" + "s" * (len(names) > 1), words.listed(names)))
    yield f"The plan {'; it '.join(clauses)}." if clauses else "No limit was stated to check it by."
    for check, why in checks:
        if check.name == "goal" and check.need:
            yield f"After running costs it {why.need}, and {impersonal(why.have)}."
    if advice.long_odds:
        yield f"The odds of “{impersonal(advice.subject.odds_of)}” are {advice.subject.odds:.0%}."
    if (meeting := advice.meeting) and meeting.verdict and not advice.stale:
        kind = "A checklist review" if meeting.checklist else "A review by model-played critics"
        result = RESULT_TITLES[meeting.verdict.result].lower()
        yield f"{kind} ended in “{result}”, with support of {meeting.verdict.view:.0%}."
    if advice.chosen_by == "code":
        yield "No plan has been picked: this is the best that a search of the options found."


def _aim(title: str) -> str:
    return {"Deadline": "time", "Refusal": "methods", "Judged": "methods"}.get(title, title.lower())


def _candidates(
    board: Board, advice: Recommendation | None, requests: Sequence[Request]
) -> Iterator[NextAction]:
    for finding in advice.subject.findings if advice else ():
        if finding.status == "conflict":
            yield NextAction(impersonal(finding.remedy), impersonal(sentence(finding.summary)))
    for request in requests:
        if request.open and request.cause == "condition":
            yield NextAction(request.test, request.why)
        elif request.open and request.test and request.cause != "check":
            yield NextAction(request.test, request.text)
        elif request.open:
            yield NextAction(f"Find out: {request.text}", request.why)
    tested = {request.test for request in requests if not request.open}
    for part in advice.report.parts if advice and advice.result != "no_go" else ():
        if (test := words.one_line(part.node.cheapest_test)) and test not in tested:
            yield NextAction(test, f"The cheapest test of “{words.one_line(part.node.label)}”.")
    if advice is None or advice.result == "no_go":
        yield from _ways_out(board)
    else:
        yield NextAction("Put the plan to someone who has tried it, and ask what it leaves out.")
        yield NextAction("Write down the date and the cash balance at which to stop.")
        yield NextAction("Set a date to hold the first results against these estimates.")


def _ways_out(board: Board) -> Iterator[NextAction]:
    if not board.options:
        for dimension in board.session.unasked:
            yield NextAction(f"State what holds for {words.DIMENSION_TITLES[dimension].lower()}.")
        yield NextAction("Map the options and check each against the limits.")
        return
    for lever in levers(board):
        if lever.opens:
            opened = words.listed([f"“{words.one_line(o.label)}”" for o in lever.opens[:2]])
            yield NextAction(f"See whether a limit can move: {lever.change}.", f"Opens {opened}.")
    yield NextAction("Look for a smaller or slower version of the nearest option.")
    yield NextAction("Get written quotes for the costs that rule options out.")
    yield NextAction("Set a date to look again, when a limit may have changed.")
