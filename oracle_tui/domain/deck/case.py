"""The part of a session that slides are made from. Drafting and staleness both read it here."""

from functools import cached_property, reduce

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.chat.records import Fact
from oracle_tui.domain.checks import SEVERITY
from oracle_tui.domain.constraints import Constraint
from oracle_tui.domain.deck.business import FactKind, for_sale, kind_of, known_facts
from oracle_tui.domain.deck.records import Purpose
from oracle_tui.domain.evidence import Citation
from oracle_tui.domain.explain import net_income
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.recommendation import Recommendation, recommend, tender_of
from oracle_tui.domain.requests.listing import request_list
from oracle_tui.domain.requests.records import Request
from oracle_tui.domain.research.records import Research
from oracle_tui.domain.research.results import Finding

MOST_ROWS = 6


class Case:
    """Each part is worked out when it is first asked for."""

    def __init__(self, board: Board) -> None:
        self.board, self.session, self.terms = board, board.session, board.terms

    @property
    def name(self) -> str:
        """Empty where the playbook drew a map without knowing what it was about."""
        root = self.board.root
        return words.one_line(root.label) if root and self.session.covered else ""

    @property
    def likely_purpose(self) -> Purpose:
        if for_sale(self.session.problem) is not None:
            return "memorandum"
        if tender_of(self.session):
            return "approval"
        return "pitch" if self.advice and self.advice.odds.income_at_stake else "approval"

    @cached_property
    def advice(self) -> Recommendation | None:
        return recommend(self.board)

    @cached_property
    def plan(self) -> list[Node]:
        return [part.node for part in self.advice.report.parts] if self.advice else []

    @cached_property
    def alternatives(self) -> list[Node]:
        """The plan's options, then their rivals, the user's own, and the best of the rest."""
        board = self.board
        rivals = [rival for node in self.plan for rival in board.rivals(node)]
        own = [node for node in board.options if node.origin == "user"]
        earning = any(node.estimates.earns for node in self.plan)
        rest = [] if rivals else [n for n in board.ranked() if n.estimates.earns or not earning]
        others = [*sorted([*rivals, *own], key=lambda n: SEVERITY[board.status(n)]), *rest]
        return list({node.id: node for node in [*self.plan, *others]}.values())[:MOST_ROWS]

    @cached_property
    def ruled_out(self) -> list[Node]:
        return [node for node in self.board.options if self.board.status(node) == "conflict"]

    @cached_property
    def earners(self) -> list[Node]:
        """Those that the author picked or priced: a rule of thumb is no claim for a buyer."""
        picked, estimates = {pick.node for pick in self.session.plan}, self.board.estimates
        found = [
            node
            for node in self.board.options
            if (income := estimates(node).monthly_income) and self.terms.prices.is_local(income)
            if income.high and (node.id in picked or income.basis in ("user", "evidence"))
        ]
        return sorted(found, key=lambda node: -net_income(estimates(node)).high)[:MOST_ROWS]

    @cached_property
    def requests(self) -> list[Request]:
        return request_list(self.board, self.advice)

    @property
    def market(self) -> list[str]:
        """In the user's words, less what they said there of themselves."""
        said = (
            c.text for c in self.session.constraints if c.dimension == "market" and _in_words(c)
        )
        apart = [each.text for each in (*self.strengths, *self.refusals)]
        rest = (reduce(lambda text, part: text.replace(part, ""), apart, text) for text in said)
        return list(dict.fromkeys(filter(None, (words.one_line(r).strip(" ,;.") for r in rest))))

    @property
    def strengths(self) -> list[Constraint]:
        return [each for each in self.session.constraints if each.type == "anchor"]

    @property
    def refusals(self) -> list[Constraint]:
        return [c for c in self.session.constraints if c.judgeable and c.type == "eliminator"]

    @cached_property
    def facts(self) -> list[Fact]:
        return known_facts(self.session)

    def facts_of(self, *kinds: FactKind) -> list[Fact]:
        """Those about the business, of any kind if none is named. Never those about its owner."""
        return [f for f in self.facts if (kind := kind_of(f)) and (kind in kinds or not kinds)]

    @property
    def trade(self) -> str:
        """What is for sale, in the seller's words if they say more than "business"."""
        called = words.one_line(for_sale(self.session.problem) or "")
        return self.name if called.lower() in ("", "business", "company", "firm") else called

    @property
    def research(self) -> Research | None:
        """That on the plan, else on a tender, else the latest that found anything."""
        latest = (r for r in reversed(self.session.research) if r.findings or r.positioning)
        on_plan = self.advice.research if self.advice else None
        return on_plan or tender_of(self.session) or next(latest, None)

    @cached_property
    def findings(self) -> list[Finding]:
        """Those that a source bears out, and that the user has not struck or corrected."""
        standing = self.research.standing if self.research else []
        return [finding for finding in standing if finding.basis == "evidence"]

    @property
    def competitors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.agent == "competition"][:2]

    @cached_property
    def evidence(self) -> list[Citation]:
        """Quotes that passed their check."""
        meeting = self.advice.meeting if self.advice else None
        heard = [each for each in meeting.sources if isinstance(each, Citation)] if meeting else []
        found = (each for finding in self.findings for each in finding.evidence)
        told = tender_of(self.session)  # Its terms have a slide of their own.
        read = (f.source for f in self.facts if f.document and not (told and f.subject == "tender"))
        return list(dict.fromkeys([*found, *heard, *read]))


def _in_words(constraint: Constraint) -> bool:
    return not (constraint.refusal or constraint.doubt or constraint.type == "anchor")
