"""One user's way through every workflow. The next action is read off the session alone."""

import asyncio
from pathlib import Path

from oracle_tui.domain import actions
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.actions import Ask, Attach
from oracle_tui.domain.deck.actions import ApproveDeck, OpenDeck, TakeDefaults
from oracle_tui.domain.meeting.actions import Meet, RecordDecision
from oracle_tui.domain.memo import WordMemo
from oracle_tui.domain.requests.actions import AddRequest
from oracle_tui.domain.research.actions import Investigate, PassGate
from oracle_tui.domain.research.gates import MOVES
from oracle_tui.domain.session import Pick
from tests.chat.samples import consulting, finding, proposing
from tests.loopback.claude import Calls
from tests.meeting.staging import Script, defence, point, turn
from tests.research.agents import Agents
from tests.workflows.sitting import ANSWERS, PROBLEM, sitting

TENDER = Path(__file__).parents[2] / "examples" / "rfp.md"


class Everyone(Agents):
    """Scripted replies to every task on the way. Each is valid, so that no call is made twice."""

    def __init__(self):
        meeting = Script()
        meeting.critic("Finance", lambda facts: turn(point()))
        meeting.parts["Defence"] = lambda facts: defence(facts, "concede", "That is fair.")
        super().__init__(**meeting.parts)

    def __call__(self, request):
        if request.schema_title:
            return super().__call__(request)
        if request.tool_results:
            return "The ceiling is in the tender."
        asking = consulting("document-researcher", "What is the total price?")
        return Calls([*asking.calls, *proposing(kind="limit", name="budget", value="$30k").calls])

    def Finding(self, facts):
        return finding(facts, "The total price shall not exceed", answer="There is a ceiling.")

    Research = Finding

    def SlideWording(self, facts):
        return {"title": facts["title"], "points": [each["text"] for each in facts["points"]]}

    def Opening(self, facts):
        return {"question": "Should the plan go ahead?", "reasoning": "It fits the limits."}


def next_action(session):
    return _to_a_plan(session) or _with_a_plan(session)


def _to_a_plan(session):
    if not session.problem:
        return actions.Start(PROBLEM)
    if session.question:
        return actions.Reply(ANSWERS[session.question.dimension])
    if session.approval:
        return actions.Confirm(session.approval.id)
    board = Board(session)
    best = board.options[0]
    if not board.children(best.id):
        return actions.Expand(best.id)
    if board.terms.limits.risk.level == "low":
        return actions.WhatIf("risk_tolerance", "high")
    return None if session.plan else actions.SetPlan((Pick(node=best.id),))


def _with_a_plan(session):
    research = session.research[-1] if session.research else None
    if not session.meeting:
        return Meet()
    if not session.meeting.decision:
        return RecordDecision(session.meeting.id, "Go ahead", "3 months")
    if not session.documents:
        return Attach((TENDER,))
    if not any(message.role == "user" for message in session.chat.messages):
        return Ask("What is the ceiling?")
    if research and research.gate:
        return PassGate(research.gate.id, MOVES[research.gate.kind][0])
    if not (research and research.finished):
        return Investigate()
    if session.waiting:
        return actions.Decide(session.waiting[0].id, approve=True)
    if not (session.deck and session.deck.approval):
        return OpenDeck()
    if session.deck.place.stage == "audience":
        return ApproveDeck(session.deck.approval)
    if session.deck.place.stage != "review":
        return TakeDefaults()
    if not session.requests:
        return AddRequest("Ask for the catalogue's manual")
    return None if session.memo else WordMemo()


async def travel(settings, folder, shown=lambda step: None):
    """From wherever the session stands, to the end."""
    async with sitting(settings, folder) as user:
        user.recorder.on_change = lambda: shown(user.history.last_step)
        await user.do(actions.Proceed())
        while action := next_action(user.session):
            before = user.history.last_step
            await user.do(action)
            assert user.history.last_step > before, f"{action} did nothing"
        return user


def travel_and_tell(settings, folder, pipe):
    asyncio.run(travel(settings, folder, pipe.send))
