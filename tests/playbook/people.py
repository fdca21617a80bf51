"""Situations whose statuses come from the real checks."""

from oracle_tui.domain.checks import check_option, status_of
from oracle_tui.domain.constraints import Constraint
from oracle_tui.domain.limits import Budget, Deadline, Limits, Refusal, Risk
from oracle_tui.domain.nodes import Idea
from oracle_tui.domain.terms import Terms
from oracle_tui.domain.values import Money, Span
from oracle_tui.playbook.prices import find_prices
from oracle_tui.playbook.retrieval import Playbook, Situation


def person(
    problem,
    *answers,
    cash=20_000,
    spending=3_000,
    months=None,
    hours=None,
    risk="medium",
    currency="USD",
    refuses=(),
    strengths=(),
):
    limits = Limits(
        budget=Budget(low=cash, high=cash),
        monthly_costs=Money(low=spending, high=spending),
        deadline_months=months and Deadline(low=months, high=months),
        hours_per_week=hours and Span(low=hours, high=hours),
        risk=Risk(level=risk),
    )
    hard = {"dimension": "resources", "type": "eliminator", "text": ""}
    constraints = [Constraint(id="c1", limits=limits, **hard)]
    if refuses:
        constraints.append(Constraint(id="c2", refusal=Refusal(text="", needs=refuses), **hard))
    terms = Terms.of(constraints, find_prices([currency], []))

    def status(estimates):
        option = Idea(
            label="", dimension="market", category="tactical", origin="user", estimates=estimates
        )
        return status_of(check_option(option, terms))

    return Situation(problem, answers, frozenset(strengths), risk, frozenset(), status)


def designer(**changes):
    return person(
        "I'm a UX designer leaving my full-time job to go independent. I need to figure out how "
        "to build a sustainable freelance practice.",
        "I want to be at $8k/month recurring within 6 months",
        "B2B SaaS companies, I have 5 years of enterprise UX experience",
        "I have a warm network of ~50 past colleagues and clients I could reach out to",
        **{"cash": 15_000, "spending": 5_000, "months": 6, "risk": "low"}
        | {"strengths": ("network", "trade_skill")}
        | changes,
    )


def baker():
    return person(
        "I sell sourdough from home at weekends and want to turn it into my living.",
        "A town of 30,000 with one chain bakery and a Saturday market",
        "Trained baker. 25 hours a week until the youngest starts school.",
        cash=22_000,
        spending=900,
        months=12,
        hours=25,
        risk="low",
        currency="EUR",
        refuses=("loan",),
        strengths=("trade_skill",),
    )


def support_lead():
    return person(
        "Our support team drowns in tickets. Should we build an internal triage tool, buy one, "
        "or outsource first-line support?",
        "Our own 14 support agents",
        cash=60_000,
        spending=0,
        months=5,
        risk="low",
        currency="GBP",
        refuses=("data_abroad",),
    )


class FirstMap:
    def __init__(self, situation, areas=6, options=8):
        self.playbook = Playbook(situation)
        self.root = self.playbook.root()
        self.areas = self.playbook.areas(areas)
        self.by_area = self.playbook.first_options(self.areas, options, [])
        self.options = [option for options in self.by_area for option in options]
        self.ideas = [self.root, *self.areas, *self.options]
