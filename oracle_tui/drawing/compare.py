"""Two branches side by side, several options side by side, and the limits most worth easing."""

from collections.abc import Iterator, Sequence

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.checks import SEVERITY, Check, Status
from oracle_tui.domain.diff import Difference, Movement, difference
from oracle_tui.domain.estimates import EstimateName
from oracle_tui.domain.explain import explain
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.planning.odds import Odds, odds
from oracle_tui.domain.session import Pick
from oracle_tui.domain.tipping import levers, tipping_point
from oracle_tui.drawing.lines import Item, hung, plain, spaced, table
from oracle_tui.drawing.look import Look
from oracle_tui.drawing.plan_card import percent

_NARROWEST_COLUMN, _WIDEST_COLUMN = 18, 40
_TITLE_WIDTH = 14
_MOVEMENTS: dict[Movement, str] = {"opened": "Opened", "closed": "Closed", "changed": "Changed"}
_FIGURES: tuple[EstimateName, ...] = ("upfront_cost", "monthly_cost", "monthly_income")


def branches(a: Board, b: Board, names: tuple[str, str], width: int, look: Look) -> list[Text]:
    diff = difference(a, b)
    side = min(max((width - 4) * 2 // 7, 8), _WIDEST_COLUMN)
    widths = (min(max(width - 4 - 2 * side, 8), _WIDEST_COLUMN), side, side)
    rows = [(Text(), *(look.text((words.one_line(name), "accent")) for name in names))]
    rows += [
        (look.text((t.title, "strong")), look.text(t.before or "–"), look.text(t.after or "–"))
        for t in diff.terms
    ]
    rows.append((look.text(("Options", "strong")), _tally(a, look), _tally(b, look)))
    if a.session.plan or b.session.plan:
        rows.append((look.text(("Plan", "strong")), _plan(a, look), _plan(b, look)))
    sections = [table(rows, widths), *_movements(diff, widths, width, look)]
    if not diff:
        sections.append(hung([plain(look, "The limits and the options are the same.")], width))
    return spaced(sections)


def options(board: Board, nodes: Sequence[Node], width: int, look: Look) -> list[Text]:
    """A column for each. Those that do not fit go into a further table beneath."""
    across = max((width - _TITLE_WIDTH) // (_NARROWEST_COLUMN + 2), 1)
    batches = (nodes[start : start + across] for start in range(0, len(nodes), across))
    return spaced(_option_table(board, batch, width, look) for batch in batches)


def tipping_points(board: Board, width: int, look: Look) -> list[Text]:
    items: list[Item] = []
    for lever in levers(board):
        count = look.text((f"opens {len(lever.opens):<3}", "accent" if lever.opens else "dim"))
        items.append((count, look.text((lever.change, "strong"))))
        for verb, nodes in (("", lever.opens), ("makes safe: ", lever.secures)):
            if nodes:
                items.append(plain(look, f"{verb}{', '.join(n.label for n in nodes)}", indent=9))
    heading = (
        "Options that a modest change to one limit would open" if items else "No limit is set."
    )
    sections = [[plain(look, heading, "dim")], items, list(_ruled_out(board, look))]
    return spaced(hung(section, width) for section in sections)


def _ruled_out(board: Board, look: Look) -> Iterator[Item]:
    for option in board.options:
        if board.status(option) == "conflict":
            yield look.status("conflict") + " ", look.text(words.one_line(option.label))
            for check in board.checks(option):
                if check.status == "conflict" and (
                    tip := tipping_point(check, option, board.terms)
                ):
                    yield plain(look, tip.condition, "dim", indent=2)


def _movements(
    diff: Difference, widths: Sequence[int], width: int, look: Look
) -> Iterator[list[Text]]:
    def entry(node: Node, a: Status | None, b: Status | None, why: Sequence[str]) -> list[Text]:
        sides = (look.status(s, named=True) if s else look.text(("–", "dim")) for s in (a, b))
        reasons = hung((plain(look, reason, "dim", indent=2) for reason in why), width)
        return [*table([(look.text(node.label), *sides)], widths), *reasons]

    groups = {
        **{
            title: [entry(c.node, c.before, c.after, c.why) for c in diff.moved(movement)]
            for movement, title in _MOVEMENTS.items()
        },
        "Came": [entry(p.node, None, p.status, [p.why]) for p in diff.added],
        "Went": [entry(p.node, p.status, None, [p.why]) for p in diff.removed],
    }
    for title, entries in groups.items():
        if entries:
            yield [look.text((title, "strong")), *(line for lines in entries for line in lines)]


def _tally(board: Board, look: Look) -> Text:
    counts = [(status, board.tally[status]) for status in SEVERITY]
    return Text("  ").join(look.status(status) + f" {count}" for status, count in counts if count)


def _plan(board: Board, look: Look) -> Text:
    if not (chances := odds(board, board.session.plan, quick=True)):
        return look.text("–")
    labels = " + ".join(board.session.nodes[pick.node].label for pick in board.session.plan)
    return look.text(f"{labels}\n{_chances(chances)}")


def _chances(chances: Odds | None) -> str:
    told = [f"{percent(value)} {claim}" for claim, value in chances.chances] if chances else []
    if chances and len(told) > 1 and chances.overall is not None:
        told.append(f"{percent(chances.overall)} together")
    return "\n".join(told) or "–"


def _option_table(board: Board, nodes: Sequence[Node], width: int, look: Look) -> list[Text]:
    columns = [dict(_facts(board, node, look)) for node in nodes]
    titles = dict.fromkeys(title for column in columns for title in column)
    rows = [
        (look.text((title, "strong")), *(column.get(title, Text("–")) for column in columns))
        for title in titles
    ]
    each = min(max((width - _TITLE_WIDTH) // len(nodes) - 2, 4), _WIDEST_COLUMN)
    return table(rows, [_TITLE_WIDTH, *[each] * len(nodes)])


def _facts(board: Board, node: Node, look: Look) -> Iterator[tuple[str, Text]]:
    estimates = board.estimates(node)
    yield "", look.text((node.label, "accent"))
    yield "Status", look.status(board.status(node), named=True)
    for check in board.checks(node):
        told = explain(check, estimates, board.terms)
        yield _title(check, told.title), look.status(check.status) + look.text(f" {told.need}")
    for name in _FIGURES:
        value = getattr(estimates, name)
        yield words.ESTIMATE_TITLES[name], look.text(words.estimate(name, value) if value else "–")
    chances = odds(board, [Pick(node=node.id)], quick=True)
    yield "Odds", look.text(_chances(chances))
    month = chances.payback_month if chances else None
    never = "not in 5 years" if chances and chances.band and estimates.earns else "–"
    yield "Payback", look.text(never if month is None else f"month {month}" if month else "at once")


def _title(check: Check, title: str) -> str:
    in_words = check.name == "refusal" and check.constraint
    return words.shorten(check.constraint.text, 40) if in_words and check.constraint else title
