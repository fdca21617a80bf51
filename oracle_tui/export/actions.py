"""What to do next: the three things that would settle most."""

from collections.abc import Iterator, Sequence

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.recommendation import Recommendation, tender_of
from oracle_tui.domain.requests.records import Request
from oracle_tui.domain.tipping import levers
from oracle_tui.export.advice import Point
from oracle_tui.export.voice import impersonal, sentence

ACTIONS = 3


def next_actions(
    board: Board, advice: Recommendation | None, requests: Sequence[Request]
) -> list[Point]:
    found: dict[str, Point] = {}
    for action in _candidates(board, advice, requests):
        found.setdefault(words.gist(action.text), action)
    return list(found.values())[:ACTIONS]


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
    if advice is None and tender_of(board.session):
        yield Point("Go through the compliance matrix with whoever would deliver the work.")
        yield Point("Estimate the cost of bidding and of delivering, and set a walk-away price.")
        yield Point("Send the buyer any questions before the date for them.")
    elif advice is None or advice.result == "no_go":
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
