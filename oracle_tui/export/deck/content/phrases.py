"""Wording that slides share."""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from math import floor, log10

from oracle_tui.domain import words
from oracle_tui.domain.checks import Check, CheckName, Status
from oracle_tui.domain.deck.case import Case
from oracle_tui.domain.deck.records import Draft, Point
from oracle_tui.domain.deck.visuals import Chart, Figure, Figures, Series
from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.recommendation import Recommendation
from oracle_tui.domain.terms import Range
from oracle_tui.export import advice as advising
from oracle_tui.export.voice import sentence

Writer = Callable[[Case], Draft | None]
"""None when the session has nothing to say on the topic."""

NOT_KNOWN = "Not known"
STANDINGS: dict[Status, str] = {
    "fits": "Fits",
    "tight": "Tight",
    "unchecked": "Unchecked",
    "conflict": "Breaks a limit",
}
_LONGEST_NAME, _LONGEST_MARKET, _LONGEST_QUOTE = 48, 90, 200


def of_the_plan(write: Callable[[Case, Recommendation], Draft | None]) -> Writer:
    @wraps(write)
    def writer(case: Case) -> Draft | None:
        return write(case, case.advice) if case.advice else None

    return writer


def without_plan(case: Case) -> Draft:
    headline = advising.headline(case.board, None)
    return Draft(
        title=headline.text.rstrip("."),
        points=(
            Point(lead="The options", text=" ".join(headline.reasons)),
            gap("A plan", "Pick the options that this deck is about."),
        ),
    )


def gap(what: str, cure: str) -> Point:
    return Point(lead=what, text=cure, missing=True)


def point(lead: str, text: str) -> Point:
    return Point(lead=lead, text=sentence(words.one_line(text)))


def numbered(lead: str, texts: Sequence[str]) -> list[Point]:
    many = len(texts) > 1
    return [point(f"{lead} {n}" if many else lead, text) for n, text in enumerate(texts, 1)]


def quoted(text: str, length: int = _LONGEST_QUOTE) -> str:
    return f"“{words.shorten(text, length)}”"


def continued(text: str) -> str:
    """After a colon, unless it starts with an abbreviation."""
    first = text.partition(" ")[0]
    return text[:1].lower() + text[1:] if first.istitle() and first != "I" else text


def label(node: Node) -> str:
    return words.one_line(node.label)


def named(node: Node) -> str:
    return quoted(node.label, _LONGEST_NAME)


def subject(case: Case) -> str:
    """For the middle of a sentence."""
    return named(case.plan[0]) if len(case.plan) == 1 else "the plan"


def described(case: Case, most: int) -> list[Point]:
    """What the options of the plan are. A lead names its point, so no two are alike."""
    leads = {words.shorten(n.label, _LONGEST_NAME): n.summary for n in case.plan if n.summary}
    alone = len(case.plan) == 1
    return [point("What it is" if alone else lead, text) for lead, text in leads.items()][:most]


def market(case: Case, opening: str) -> tuple[str, list[Point]]:
    """A title in the user's words, and whatever of those did not fit in it."""
    if not case.market:
        return "", [gap("Customers", "Say who pays.")]
    first = case.market[0]
    rest = case.market[len(first) <= _LONGEST_MARKET : 3]
    title = f"{opening} {quoted(first, _LONGEST_MARKET)}"
    basis = point("Basis", "this is our own description, with no outside source behind it")
    return title, [*numbered("In our words", [quoted(each) for each in rest]), basis]


def money(case: Case, amount: words.Ends | float) -> str:
    return words.money(amount, case.terms.currency)


def roughly(amount: float, digits: int = 2) -> float:
    """For what comes out of a simulation."""
    return round(amount, min(digits - 1 - floor(log10(abs(amount))), 0)) if amount else 0


def estimate(case: Case, node: Node, name: EstimateName) -> str:
    """Without "a month", which a column's heading says once."""
    value = getattr(case.board.estimates(node), name)
    if "income" in name and not node.estimates.earns and node.origin != "user":
        return "None"
    return words.estimate(name, value).removesuffix(" a month") if value else NOT_KNOWN


def check_of(advice: Recommendation, name: CheckName) -> Check | None:
    return next((check for check, _ in advice.report.checks if check.name == name), None)


def reached(advice: Recommendation, name: EstimateName) -> Range | None:
    """When the plan is ready or at full income, which takes every option, or first earns."""
    parts = [p for p in advice.report.parts if p.earns or name == "months_to_ready"]
    dated = [p for p in parts if getattr(p.estimates, name)]
    decisive = min if name == "months_to_income" else max
    if not dated or (decisive is max and len(dated) < len(parts)):
        return None
    return Range(*(decisive(p.start + p.figure(name)[end] for p in dated) for end in (0, 1)))


def figures(*pairs: tuple[str | None, str]) -> Iterator[Figures]:
    """Those that have a value, if any has."""
    known = ((words.shorten(value, _LONGEST_NAME), caption) for value, caption in pairs if value)
    if items := [Figure(value=value, label=caption) for value, caption in known]:
        yield Figures(items=tuple(items[:4]))


def ranges(case: Case, caption: str, rows: Sequence[tuple[str, Range | None]]) -> Iterator[Chart]:
    """Sums of money side by side, if there are two to compare."""
    known = [(name, ends) for name, ends in rows if ends is not None and any(ends)]
    low, high = (tuple(ends[end] for _, ends in known) for end in (0, 1))
    series = [Series(name="Low end", values=low), Series(name="High end", values=high)]
    if len(known) > 1:
        yield Chart(
            kind="bars",
            caption=caption,
            axis="Item",
            categories=tuple(name for name, _ in known),
            series=tuple(series) if low != high else (Series(name="Amount", values=low),),
            currency=case.terms.currency,
        )
