"""Sessions to meet about, and a scripted cast for the loopback server."""

import asyncio
import json
from contextlib import asynccontextmanager
from pathlib import Path

from oracle_tui.domain.actions import Confirm, Start
from oracle_tui.domain.meeting.actions import Meet
from oracle_tui.store.briefs import read_brief
from oracle_tui.store.recorder import Recorder
from oracle_tui.store.settings import Settings
from oracle_tui.workflows.runner import Runner

BRIEFS = Path(__file__).parent.parent / "briefs"
SOUND, TIGHT, BROKEN = "Take over three clients", "Niche payroll service", "Buy a franchise"
PAGE = {
    "url": "https://example.org/bookkeeping",
    "title": "Going solo",
    "content": "Margins are thin. Restaurants change bookkeeper every two years. Plan for it.",
}
QUOTE = "Restaurants change bookkeeper every two years"


async def mapped(home, brief="own-options.toml") -> Recorder:
    read = read_brief(BRIEFS / brief)
    runner = Runner(Recorder.create(home / "snapshots"), Settings(home=home))
    await runner.perform(Start(read.problem, read.options, read.answers))
    await runner.perform(Confirm(runner.recorder.session.approval.id))
    return runner.recorder


@asynccontextmanager
async def opened(home, brief):
    """A runner with no model, on a brief's map."""
    recorder = await mapped(home, brief)
    try:
        yield Runner(recorder, Settings(home=home))
    finally:
        recorder.close()


async def held(runner, option):
    await runner.perform(Meet(option))
    return runner.recorder.session.meeting


def speakers(meeting):
    return [remark.speaker for remark in meeting.transcript if remark.speaker != "oracle"]


async def until(condition):
    """For what happens while a meeting is still under way."""
    for _ in range(6000):
        if condition():
            return
        await asyncio.sleep(0.005)
    raise AssertionError("It never happened.")


def point(argument="Clients leave.", severity=6, evidence=()):
    return {
        "argument": argument,
        "evidence": [{"passage": passage, "quote": quote} for passage, quote in evidence],
        "satisfied_by": f"Disprove: {argument}",
        "option": "",
        "severity": severity,
    }


def turn(*points, changes=(), speech="Hear me out."):
    return {"changes": [*changes], "critiques": [*points], "speech": speech, "emotion": "angry"}


def defence(facts, move="answer", text="We have years of practice.", pivot=""):
    rebuttal = {"text": text, "facts": ["f1"], "pivot": pivot, "move": move}
    responses = [{"critique": each["id"]} | rebuttal for each in facts["critiques"]]
    return {"responses": responses, "emotion": "nervous"}


def withdrawals(facts, reason="The experience is real."):
    return [{"critique": c["id"], "reason": reason, "severity": 0} for c in facts["your_critiques"]]


class Script:
    """Plays every part mildly. A test replaces the parts that it is about, by schema title."""

    def __init__(self):
        self.asked: list[tuple[str, dict]] = []
        page = ("speech", "problem", "solution", "customers", "advantage", "first_test")
        self.parts = {
            "Pitch": lambda facts: dict.fromkeys(page, "Books for restaurants."),
            "Query": lambda facts: {"query": f"bookkeeping {facts['obsession'][:6]}"},
            "Turn": lambda facts: turn(speech="No objection."),
            "Defence": defence,
            "Counsel": lambda facts: {
                "rulings": [
                    {"critique": each["id"], "reason": "It matters.", "valid": False}
                    for each in facts["objections"]
                ],
                "direction": "Whom would you ask first?",
            },
        }

    def __call__(self, request):
        facts = json.loads(request.user_text)
        self.asked.append((request.schema_title, facts))
        return self.parts[request.schema_title](facts)

    def facts_for(self, title):
        return [facts for asked, facts in self.asked if asked == title]

    def critic(self, name, *rounds):
        """`rounds` are functions of the facts. After the last, the critic has nothing new."""
        others = self.parts["Turn"]

        def play(facts):
            if facts["you"]["name"] != name:
                return others(facts)
            return rounds[facts["round"] - 1](facts) if facts["round"] <= len(rounds) else turn()

        self.parts["Turn"] = play
