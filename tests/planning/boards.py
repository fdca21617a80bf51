"""Boards from a few figures, and from the playbook as real people would see it."""

from itertools import count

from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import check_option, status_of
from oracle_tui.domain.constraints import constraints_from
from oracle_tui.domain.estimates import MONEY_ESTIMATES, Estimates
from oracle_tui.domain.limits import Limits, Reading
from oracle_tui.domain.nodes import Idea, Node
from oracle_tui.domain.prices import Factor, Prices
from oracle_tui.domain.session import Pick, Session
from oracle_tui.domain.terms import Terms
from oracle_tui.playbook.retrieval import Playbook, Situation

DOLLARS = Prices(currency="USD", level=Factor(value=1, source="test"))
_PLAIN = {"dimension": "market", "category": "tactical", "origin": "user"}
_FREE = {"upfront_cost": 0, "monthly_cost": 0, "hours_per_week": 0, "risk": "low"}


def _fields(name, value):
    if isinstance(value, dict):
        return value
    if name == "risk":
        return {"level": value}
    if name == "needs":
        return {"items": value}
    low, high = value if isinstance(value, tuple) else (value, value)
    return {"low": low, "high": high}


def option(id, parent="root", **given):
    """Free and of low risk unless told otherwise. None leaves an estimate out."""
    figures = _FREE | {name: given.pop(name) for name in Estimates.model_fields if name in given}
    estimates = {
        name: {"basis": "user"}
        | ({"currency": "USD"} if name in MONEY_ESTIMATES else {})
        | _fields(name, value)
        for name, value in figures.items()
        if value is not None
    }
    fields = {"label": id.title(), "kind": "option"} | _PLAIN | given
    return Node(id=id, parent=parent, estimates=Estimates(**estimates), **fields)


def earner(id, **given):
    return option(id, **{"months_to_income": 1, "monthly_income": 1_000} | given)


def due(months, means):
    return _fields("deadline_months", months) | {"means": means}


def board_of(*nodes, refusals=(), strengths=(), doubts=(), prices=DOLLARS, **limits):
    stated = Limits(**{name: _fields(name, value) for name, value in limits.items()})
    reading = Reading(limits=stated, refusals=refusals, strengths=strengths, doubts=doubts)
    constraints = constraints_from(reading, "", "resources", None, (f"c{n}" for n in count(1)))
    root = Node(id="root", parent=None, kind="root", label="Root", **_PLAIN)
    by_id = {node.id: node for node in (root, *nodes)}
    return Board(Session(constraints=tuple(constraints), prices=prices, nodes=by_id))


def picks(*ids, **starts):
    return tuple(Pick(node=id, start_month=n) for id, n in (dict.fromkeys(ids, 0) | starts).items())


def everything(board):
    return picks(*(node.id for node in board.options))


def from_playbook(problem, *answers, options=16, **limits):
    session = board_of(**limits).session
    terms = Terms.of(session.constraints, session.prices)

    def status(estimates):
        return status_of(check_option(Idea(label="", estimates=estimates, **_PLAIN), terms))

    risk = limits.get("risk")
    playbook = Playbook(Situation(problem, answers, frozenset(), risk, frozenset(), status))
    ideas = [i for area in playbook.first_options(playbook.areas(6), options, []) for i in area]
    nodes = [
        Node(id=idea.entry.rpartition("/")[2], parent="root", kind="option", **dict(idea))
        for idea in ideas
    ]
    return board_of(*nodes, **limits)


def designer():
    return from_playbook(
        "I'm a UX designer leaving my job to build a sustainable freelance practice.",
        "I have a warm network of past colleagues and clients",
        budget=15_000,
        runway_months=3,
        income_goal=8_000,
        deadline_months=due(6, "goal"),
        risk="low",
    )


def baker():
    return from_playbook(
        "I sell sourdough from home at weekends and want to turn it into my living.",
        budget=22_000,
        monthly_costs=2_400,
        other_income=1_500,
        income_goal=2_500,
        deadline_months=due(12, "goal"),
        hours_per_week=25,
        risk="low",
    )


def support_lead():
    return from_playbook(
        "Our support team drowns in tickets. Should we build an internal triage tool, buy one, "
        "or outsource first-line support?",
        budget={"low": 60_000, "high": 60_000, "period_months": 12},
        deadline_months=due(5, "ready"),
        risk="low",
    )


def cat_founders():
    return from_playbook(
        "Uber for cats: an app that sends a driver to take your cat to the vet or the groomer.",
        budget=40_000,
        runway_months=8,
        deadline_months=due(4, "ready"),
        risk="medium",
    )


def bookkeeper():
    def way(id, upfront, months, income, **more):
        return option(
            id, upfront_cost=upfront, months_to_income=months, monthly_income=income, **more
        )

    return board_of(
        way("clients", (1_000, 2_000), (1, 2), (3_000, 4_500), monthly_cost=100, hours_per_week=22),
        way("payroll", (8_000, 12_000), (3, 5), (4_000, 7_000), hours_per_week=25),
        way("franchise", (20_000, 22_000), (4, 5), (6_000, 9_000), hours_per_week=30),
        budget=24_000,
        monthly_costs=3_000,
        deadline_months=due(6, "first_income"),
        hours_per_week=30,
        risk="low",
    )


PEOPLE = (designer, baker, support_lead, cat_founders, bookkeeper)
