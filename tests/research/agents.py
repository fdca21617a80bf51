"""Scripted replies for every research task. They are no model's advice."""

from tests.loopback.adviser import Adviser, option

ALL = [
    "general",
    "industry",
    "competition",
    "requirements",
    "evaluation",
    "solution",
    "positioning",
]
PAGE = {
    "url": "https://example.org/libraries",
    "title": "Library websites",
    "content": "Buyers are wary. Most library sites are rebuilt for $9,000 to $12,000.",
}
QUOTE = "Most library sites are rebuilt for $9,000 to $12,000"


def asks(*areas, harder=""):
    return {"asks": {"deep_dive": list(areas), "harder_than_assessed": harder}}


def claim(text, *evidence, **more):
    return {"text": text, "evidence": [{"passage": p, "quote": q} for p, q in evidence], **more}


def found(text, *evidence, estimate=()):
    return claim(text, *evidence, better_estimate=list(estimate))


def web_passage(facts):
    return next((p["id"] for p in facts["passages"] if p["source"] == PAGE["url"]), "none")


def marks(facts, low, high):
    mark = {"reason": "A fair fit.", "low": low, "high": high}
    return [{"criterion": each["id"], **mark} for each in facts["criteria"]]


class Agents(Adviser):
    def facts_for(self, title):
        return [facts for asked, facts in self.asked if asked == title]

    def changing(self, title, times=1, when=lambda facts: True, **changes):
        """The usual reply with `changes`, for the next `times` calls that `when` picks."""
        left = [changes] * times

        def reply(facts):
            return getattr(self, title)(facts) | (left.pop() if left and when(facts) else {})

        self.replies[title] = reply

    def Appraisal(self, facts):
        harder = bool(facts["harder_than_assessed"])
        return {
            "industry": "Public libraries",
            "complexity": "high" if harder else "medium",
            "deadline": "soon",
            "budget": "modest",
            "what_matters": ["Accessibility", "A fixed price"],
            "approach": facts["revise_as_the_user_asks"] or "Learn the buyer, then the rivals.",
            "agents": ALL,
            "depth": "deep" if harder else "standard",
        }

    def Queries(self, facts):
        return {"queries": [f"library websites {facts['you']} {' '.join(facts['areas'])}"]}

    def Findings(self, facts):
        about = f"{facts['you']} {' '.join(facts['dig_into'])}".strip()
        findings = [
            found(f"Rebuilds are cheap, says {about}.", (web_passage(facts), QUOTE)),
            found(f"The buyer may be in a hurry, thinks {about}."),
        ]
        return {"findings": findings, **asks()}

    def Compliance(self, facts):
        return {"judged": [], "missed": [], "signals": [], **asks()}

    def Prediction(self, facts):
        other = {"criterion": "Local presence", "reason": "Likely.", "low": 20, "high": 40}
        others = [other | {"weight": 10, "evidence": []}]
        return {"marks": marks(facts, 60, 80), "other_criteria": others, **asks()}

    def Decoded(self, facts):
        cheap = {"monthly_income": [], "months_to_full_income": []}
        approaches = [
            option("Bespoke build", one_off_income=[90_000, 95_000], **cheap),
            option("Lean template", one_off_income=[30_000, 40_000], **cheap),
        ]
        return {"buyer_wants": [claim("No surprises.")], "approaches": approaches, **asks()}

    def Workout(self, facts):
        low = 70 if facts["approach"]["label"] == "Lean template" else 40
        worked = {"steps": ["Audit the site."], "strengths": ["Quick."], "weaknesses": ["Plain."]}
        return {**worked, "marks": marks(facts, low, low + 20), **asks()}

    def Position(self, facts):
        return {
            "win_themes": [claim("Accessible from the first day.")],
            "differences": [claim("A smaller team.")],
            "risks": [claim("One person does it all.")],
            "reasons": ["The work fits the user's skills."],
            "go_ahead": True,
            **asks(),
        }
