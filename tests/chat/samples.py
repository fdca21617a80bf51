"""Model-written documents of the kinds that people attach, and a scripted cast for chat."""

import json
import textwrap

from tests.documents.made import page, pdf
from tests.loopback.claude import Calls

CLAUSES = {
    "1. Premises": "The Landlord leases to the Tenant Unit 4, 18 Mill Street, containing about"
    " 1,150 square feet. The Premises may be used only as a bakery and cafe.",
    "2. Term": "The term of this lease is five (5) years, commencing on March 1, 2027. Tenant may"
    " renew for one further period of three years by giving 180 days' written notice.",
    "3. Rent": "Tenant shall pay base rent of Three Thousand Two Hundred Dollars ($3,200.00) per"
    " month, in advance on the first day of each month. Rent increases by 3% on each anniversary."
    " If rent is more than five days late, Tenant shall pay a late fee of $150.",
    "4. Security Deposit": "On signing, Tenant shall pay a security deposit equal to two months'"
    " rent, being $6,400. It is returned within 30 days after the lease ends.",
    "5. Repairs": "Landlord shall maintain the roof and structure. Tenant is responsible for the"
    " interior, plumbing, and the HVAC system.",
    "6. Assignment": "Tenant shall not assign this lease or sublet the Premises without Landlord's"
    " prior written consent.",
    "7. Early termination": "Tenant may terminate after month 24 on 90 days' notice and payment of"
    " a fee equal to three months' rent.",
    "8. Guaranty": "Rosa Diaz personally guarantees all obligations of the Tenant. Tenant shall"
    " carry liability insurance of at least $1,000,000.",
}
LEASE = "\n\n".join(f"## {heading}\n\n{text}" for heading, text in CLAUSES.items())
SPENDING = """Date,Supplier,Category,Amount
2027-01-03,Mill Co,Flour,"$1,200.50"
2027-01-09,Dairy Ltd,Butter,$640.00
2027-02-03,Mill Co,Flour,$980.00
Total,,,"$2,820.50"
"""
RENT = "base rent of Three Thousand Two Hundred Dollars ($3,200.00) per month"


def lease_pdf():
    """Two clauses a page."""
    lines = [[f"#{heading}", *textwrap.wrap(text, 90), ""] for heading, text in CLAUSES.items()]
    return pdf(*(page(*lines[at], *lines[at + 1]) for at in range(0, len(lines), 2)))


def finding(facts, *quotes, answer="The rent is $3,200 a month.", **more):
    """Each quote is put to the passage that holds it, or else to the first."""
    evidence = [{"quote": quote, "passage": holder(facts, quote)} for quote in quotes]
    rest = {"follow_up_questions": ["Can the rent be negotiated?"], "confidence": "high"}
    return {"evidence": evidence, "answer": answer, "facts": []} | rest | more


def holder(facts, quote):
    passages = facts["passages"]
    return next((p for p in passages if quote in p["text"]), passages[0])["id"]


def working(*steps, sums=(), caveat=""):
    return {
        "evidence": [],
        "sums": list(sums),
        "steps": [{"name": n, "formula": formula, "unit": unit} for n, formula, unit in steps],
        "caveat": caveat,
        "follow_up_questions": [],
        "confidence": "high",
    }


def consulting(specialist, question="What is the rent?", **more):
    return Calls([(specialist, {"question": question, **more})])


def proposing(**change):
    return Calls([("propose-change", change)])


class Cast:
    """`turns` are the supervisor's, used up in order. `parts` answer tasks, by schema title."""

    def __init__(self):
        self.turns, self.heard, self.asked = [], [], []
        self.parts = {
            "Research": lambda facts: finding(facts, RENT),
            "Summary": lambda facts: {"summary": "They asked about ovens."},
        }

    def __call__(self, request):
        if request.schema_title is None:
            self.heard.append(request)
            turn = self.turns.pop(0)
            return turn(request) if callable(turn) else turn
        facts = json.JSONDecoder().raw_decode(request.user_text)[0]
        self.asked.append((request.schema_title, facts))
        return self.parts[request.schema_title](facts)

    @property
    def titles(self):
        return [title for title, _ in self.asked]


def citing_the_report(text):
    """A supervisor's last turn, with `{}` for the number of the first source that it was given."""
    return lambda request: text.format(json.loads(request.tool_results[0])["sources"][0]["number"])
