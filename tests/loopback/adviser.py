"""Scripted replies to the main job's tasks, of a realistic length. They are no model's advice.

    with ClaudeServer(adviser := Adviser()) as server: ...

`adviser.replies[title]` puts something else in place of a task's reply: a function of the facts,
or a list of replies that are used up in turn.
"""

import json
from itertools import count

DIMENSIONS = ["market", "resources", "timeline", "founder_context", "risk_tolerance"]
SUMMARY = "Offer this to a few buyers first, at a fixed price, and spend more only once one pays."
QUESTIONS = {
    "resources": "How much can you put into this?",
    "timeline": "By when must it pay?",
    "risk_tolerance": "How much risk can you live with?",
    "market": "Who would buy first?",
    "founder_context": "What do you bring to it?",
}


def facts_of(request):
    return json.JSONDecoder().raw_decode(request.user_text)[0]


def area(label, dimension="market"):
    summary = "Settle this early, because the rest of the plan and its costs rest on it."
    return {"label": label, "summary": summary, "dimension": dimension, "category": "strategic"}


def option(label, **changes):
    figures = {
        "upfront_cost": [200, 600],
        "monthly_cost": [20, 60],
        "months_to_ready": [0.5, 1],
        "months_to_income": [1, 2],
        "months_to_full_income": [3, 6],
        "monthly_income": [2000, 5000],
        "one_off_income": [],
        "hours_per_week": [10, 20],
    }
    rest = {"needs": [], "group": "", "customers": "", "conflicts": [], "risk": "low"}
    return area(label) | {"summary": SUMMARY} | figures | rest | changes


def bold_option(label):
    return option(label, upfront_cost=[30000, 60000], months_to_income=[4, 7], risk="high")


class Adviser:
    def __init__(self, **replies):
        self.replies = replies
        self.asked = []
        self._numbers = count(1)

    def __call__(self, request):
        title, facts = request.schema_title, facts_of(request)
        self.asked.append((title, facts))
        reply = self.replies.get(title) or getattr(self, title)
        return reply.pop(0) if isinstance(reply, list) else reply(facts)

    def titles(self):
        return [title for title, _ in self.asked]

    def NextQuestion(self, facts):
        dimension = facts["open_dimensions"][0]
        return {"question": QUESTIONS[dimension], "dimension": dimension}

    def MissedLimits(self, facts):
        return {"missed": []}

    def Outline(self, facts):
        return {
            "title": "Scripted venture",
            **self._areas(facts["areas_wanted"]),
            "alternatives": [],
        }

    def Areas(self, facts):
        return self._areas(3)

    def Options(self, facts):
        """Every third is bold, so that a map has something to rule out."""
        wanted = facts["wanted"] if isinstance(facts["wanted"], int) else 3
        numbers = [next(self._numbers) for _ in range(wanted)]
        return {
            "options": [
                bold_option(f"Scripted bet {n}") if n % 3 == 0 else option(f"Scripted move {n}")
                for n in numbers
            ]
        }

    def Estimated(self, facts):
        return {"options": [option(label) for label in facts["options"]]}

    def MapRevision(self, facts):
        opened = option(f"Scripted opening {next(self._numbers)}", area=facts["areas"][0]["id"])
        return {"add": [opened], "retire": [], "revive": [], "conflicts": []}

    def _areas(self, wanted):
        names = [f"Scripted area {next(self._numbers)}" for _ in range(wanted)]
        return {"areas": [area(name, DIMENSIONS[i % 5]) for i, name in enumerate(names)]}
