"""One node in full: each check with its arithmetic, its bar and the answer that it comes from."""

from collections.abc import Iterator

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import SEVERITY, Check
from oracle_tui.domain.constraints import PROBLEM, Constraint
from oracle_tui.domain.estimates import MoneyEstimate
from oracle_tui.domain.explain import explain, share_of_goal
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.prices import Prices
from oracle_tui.domain.terms import Range
from oracle_tui.domain.tipping import tipping_point
from oracle_tui.drawing.lines import Item, hung, plain, spaced
from oracle_tui.drawing.look import Look, Role
from oracle_tui.drawing.meeting_verdict import objections

_WIDEST_BAR = 40
_CHILDREN_LISTED = 12
_BASES = {"model": "model", "playbook": "playbook", "evidence": "evidence", "user": "yours"}


def detail(board: Board, node: Node, width: int, look: Look) -> list[Text]:
    sections = [_about(board, node, look)]
    if node.kind == "option":
        worst_first = sorted(board.checks(node), key=lambda check: -SEVERITY[check.status])
        sections += [_check(check, board, node, width, look) for check in worst_first]
        sections += [objections(board, node.id, look)]
        sections += [_fit(board, node, look), _estimates(board, node, look), _advice(node, look)]
    else:
        sections += [_children(board, node, look)]
    if node.kind == "root":
        sections += [(plain(look, notice, "dim") for notice in board.session.notices())]
    return spaced(hung(section, width) for section in sections)


def bar(need: Range, have: Range, width: int, role: Role, look: Look) -> Text:
    """Solid to the best case, shaded to the worst, with a post at each end of the limit."""
    top = max(need.high, have.high) or 1

    def cell(figure: float) -> int:
        return round(max(figure, 0) / top * (width - 1))

    drawn, posts = Text(), {cell(have.low), cell(have.high)}
    for x in range(width):
        if x in posts:
            drawn.append("┃", "bold")
        elif need.high and x <= cell(need.high):
            drawn.append("█" if x <= cell(need.low) else "▒", look.style(role))
        else:
            drawn.append("·", "dim")
    return drawn


def source(constraint: Constraint) -> str:
    if constraint.answer is None:
        return "set by you"
    where = "your problem" if constraint.answer == PROBLEM else f"answer {constraint.answer}"
    edited = ", then edited" if constraint.edited else ""
    return f"from {where}{edited}: “{words.shorten(constraint.text, 90)}”"


def conversion(prices: Prices) -> str:
    """How playbook money, which is in US dollars at US prices, became the user's."""
    parts = []
    if rate := prices.rates.get(prices.currency or ""):
        parts.append(f"at {rate.value:g} {prices.currency} to the US dollar ({rate.source})")
    if prices.level and prices.level.value != 1:
        place = f" for {prices.place}" if prices.place else ""
        parts.append(f"× {prices.level.value:g} of US prices{place} ({prices.level.source})")
    return f"Playbook money is converted {', '.join(parts)}." if parts else ""


def _about(board: Board, node: Node, look: Look) -> Iterator[Item]:
    yield plain(look, node.label, "strong")
    if node.summary:
        yield plain(look, node.summary)
    origin = "your own" if node.origin == "user" else f"from the {node.origin}"
    tags = [words.DIMENSION_TITLES[node.dimension], node.category] if node.parent else []
    yield plain(look, " · ".join([node.id, *tags, origin]), "dim")
    if node.retired:
        yield plain(look, f"Retired: {node.retired}", "tight")
    if board.dimmed(node):
        title = words.DIMENSION_TITLES[node.dimension].lower()
        yield plain(look, f"Dimmed: you have said nothing about {title}.", "dim")


def _check(check: Check, board: Board, node: Node, width: int, look: Look) -> Iterator[Item]:
    told = explain(check, board.estimates(node), board.terms)
    yield look.status(check.status) + " ", look.text((f"{told.title}  ", "strong"), told.summary)
    if check.need and check.have and width > 8:
        # Risk runs from 0; on a bar, low risk is still some.
        need, have = (
            Range(*(end + (check.name == "risk") for end in ends))
            for ends in (check.need, check.have)
        )
        yield Text("  "), bar(need, have, min(width - 2, _WIDEST_BAR), check.status, look)
    for line in told.working:
        yield plain(look, line, indent=2)
    if tipping := tipping_point(check, node, board.terms):
        yield plain(look, tipping.text, "accent", indent=2)
    if check.constraint:
        wish = ", a preference" if check.constraint.type != "eliminator" else ""
        yield plain(look, source(check.constraint) + wish, "dim", indent=2)


def _fit(board: Board, node: Node, look: Look) -> Iterator[Item]:
    goal = board.terms.limits.income_goal
    if goal and (share := share_of_goal(board.estimates(node), board.terms)):
        percent = words.between(Range(round(share.low * 100), round(share.high * 100)))
        yield plain(look, f"Brings {percent}% of your {words.limit('income_goal', goal)}, net.")
    for anchor in board.anchors(node):
        yield plain(look, f"Builds on “{words.shorten(anchor.text, 70)}”.")
    if rivals := board.rivals(node):
        yield plain(look, f"Excludes {words.listed([f'“{rival.label}”' for rival in rivals])}.")


def _estimates(board: Board, node: Node, look: Look) -> Iterator[Item]:
    given, prices = list(board.estimates(node).given()), board.terms.prices
    yield plain(look, "Estimates" if given else "No estimates yet.", "strong")
    for name, value in given:
        title = look.text(f"{words.ESTIMATE_TITLES[name]:<15}")
        yield title, look.text(words.estimate(name, value), (f"  {_BASES[value.basis]}", "dim"))
    money = (value for _, value in given if isinstance(value, MoneyEstimate) and value.high)
    if any(value.basis == "playbook" for value in money):
        how = prices.question or conversion(prices)
        yield plain(look, f"Model-written rules of thumb, not market data. {how}", "dim")


def _advice(node: Node, look: Look) -> Iterator[Item]:
    if node.cheapest_test:
        yield Text(), look.text(("Cheapest test  ", "strong"), node.cheapest_test)
    for pitfall in node.pitfalls:
        yield Text("! "), look.text(pitfall.text, (f" {pitfall.mitigation}", "dim"))


def _children(board: Board, node: Node, look: Look) -> Iterator[Item]:
    options = board.ranked(node.id)
    if options:
        yield plain(look, "Options, best first", "strong")
    for option in options[:_CHILDREN_LISTED]:
        yield look.status(board.status(option)) + " ", look.text(option.label)
    if len(options) > _CHILDREN_LISTED:
        yield plain(look, f"and {len(options) - _CHILDREN_LISTED} more", "dim")
