"""Terms and options from a few figures. A pair is a range."""

from itertools import count

from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import check_option, status_of
from oracle_tui.domain.constraints import constraints_from
from oracle_tui.domain.estimates import ESTIMATE_NAMES, Estimates
from oracle_tui.domain.limits import Doubt, Limits, Reading, Refusal
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.prices import Factor, Prices
from oracle_tui.domain.session import Session
from oracle_tui.domain.terms import Terms


def factor(value):
    return Factor(value=value, source="test")


DOLLARS = Prices(currency="USD", level=factor(1))
NO_LOAN = Refusal(text="no bank loan", needs=("loan",))
NO_GAMBLING = Refusal(text="nothing to do with gambling")


def span(value, **more):
    low, high = value if isinstance(value, tuple) else (value, value)
    return {"low": low, "high": high, **more}


def _fields(name, value):
    if name in ("risk", "needs"):
        return {"level" if name == "risk" else "items": value}
    return value if isinstance(value, dict) else span(value)


def limits(**stated):
    return Limits(**{name: _fields(name, value) for name, value in stated.items()})


def constraints(*, refusals=(), strengths=(), unclear=(), covers=(), as_type=None, **stated):
    reading = Reading(
        limits=limits(**stated),
        refusals=refusals,
        strengths=strengths,
        doubts=[Doubt(limit=name, question=f"What is your {name}?") for name in unclear],
        covers=covers,
    )
    found = constraints_from(reading, "An answer", "resources", 1, (f"c{n}" for n in count(1)))
    return tuple(c.model_copy(update={"type": as_type or c.type}) for c in found)


def terms(prices=DOLLARS, **stated):
    return Terms.of(constraints(**stated), prices)


def option(id="n1", **given):
    """It costs and earns nothing unless told otherwise. None leaves an estimate out."""
    given = {"upfront_cost": 0, "monthly_cost": 0} | given
    estimates = {
        name: {"basis": "user"} | _fields(name, value)
        for name in ESTIMATE_NAMES
        if (value := given.pop(name, None)) is not None
    }
    place = {"id": id, "label": id, "parent": "root", "kind": "option", "origin": "user"}
    kind = {"dimension": "resources", "category": "tactical"}
    return Node(**place | kind | given, estimates=Estimates(**estimates))


def earner(id="n1", **given):
    return option(id, **{"monthly_income": 1_000, "months_to_income": 1} | given)


def agency(**given):
    return earner(upfront_cost=(30_000, 60_000), months_to_income=(4, 7), **given)


def check(name, node, against):
    return next((found for found in check_option(node, against) if found.name == name), None)


def status(node, against):
    return status_of(check_option(node, against))


def board(*nodes, **stated):
    by_id = {node.id: node for node in (option("root", parent=None, kind="root"), *nodes)}
    return Board(Session(constraints=constraints(**stated), prices=DOLLARS, nodes=by_id))
