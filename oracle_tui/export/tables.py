"""The options, the request list and the compliance matrix as rows."""

from dataclasses import dataclass
from typing import Literal, get_args

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.estimates import (
    ESTIMATE_NAMES,
    MONEY_ESTIMATES,
    EstimateName,
    MoneyEstimate,
)
from oracle_tui.domain.explain import explain
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.requests.listing import by_category
from oracle_tui.domain.requests.records import PRIORITIES, PROGRESS, status_title
from oracle_tui.domain.research.results import Compliance
from oracle_tui.export.record import BASIS_TITLES, STATUS_TITLES
from oracle_tui.export.voice import impersonal
from oracle_tui.export.writeup import Writeup

TableName = Literal["matrix", "options", "requests"]
TABLE_NAMES: tuple[TableName, ...] = get_args(TableName)
Cell = str | float | None

_RANGES: tuple[EstimateName, ...] = tuple(n for n in ESTIMATE_NAMES if n not in ("risk", "needs"))


@dataclass(frozen=True)
class Column:
    title: str
    width: int
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Sheet:
    title: str
    columns: tuple[Column, ...]
    rows: tuple[tuple[Cell, ...], ...]


def sheet(writeup: Writeup, name: TableName) -> Sheet:
    return {"matrix": _matrix, "options": _options, "requests": _requests}[name](writeup)


def _matrix(writeup: Writeup) -> Sheet:
    columns = (
        Column("Id", 7),
        Column("Requirement", 70),
        Column("Status", 11, get_args(Compliance)),
        Column("Reason", 40),
        Column("Kind", 12),
        Column("Binds", 9),
        Column("Source", 22),
        Column("Location", 18),
        Column("Section", 26),
        Column("Introduced by", 30),
        Column("Judged by", 12),
    )
    rows = (
        (
            each.id,
            each.text,
            each.status,
            each.reason,
            "qualifying" if each.qualifying else "mandatory" if each.mandatory else "optional",
            "buyer" if each.binds_buyer else "bidder",
            each.source or "inference",
            each.location,
            each.section,
            each.lead_in,
            each.judged_by,
        )
        for research in writeup.research
        for each in research.requirements
    )
    return Sheet("Compliance matrix", columns, tuple(rows))


def _requests(writeup: Writeup) -> Sheet:
    columns = (
        Column("Category", 13),
        Column("Rank", 8),
        Column("Request", 52),
        Column("Ask", 22),
        Column("Priority", 11, PRIORITIES),
        Column("Status", 13, tuple(map(status_title, PROGRESS))),
        Column("Cheapest test", 52),
        Column("Why", 38),
        Column("Document", 20),
    )
    ranks = {request.id: rank for rank, request in enumerate(writeup.requests, 1)}
    rows = (
        (
            category,
            ranks[r.id],
            r.text,
            r.ask,
            r.priority,
            status_title(r.status),
            r.test,
            r.why,
            r.document,
        )
        for category, requests in by_category(writeup.requests).items()
        for r in requests
    )
    return Sheet("Request list", columns, tuple(rows))


def _options(writeup: Writeup) -> Sheet:
    columns = (
        Column("Option", 34),
        Column("Area", 22),
        Column("Status", 11),
        Column("In the plan", 9),
        Column("In the way", 46),
        Column("Tipping point", 34),
        Column("Currency", 11),
        *(Column(f"{_title(name)}, {end}", 13) for name in _RANGES for end in ("low", "high")),
        Column("Risk", 9),
        Column("Needs", 22),
        Column("Basis", 30),
    )
    board, picked = writeup.board, {pick.node for pick in writeup.session.plan}
    points = {
        r.node.id: "; ".join(b.opens for b in r.barriers if b.opens) for r in writeup.ruled_out
    }
    rows = (
        (
            option.label,
            " › ".join(node.label for node in board.path(option)[1:-1]),
            STATUS_TITLES[board.status(option)].lower(),
            "yes" if option.id in picked else "no",
            _in_the_way(board, option),
            points.get(option.id),
            *_figures(board, option),
            _bases(option),
        )
        for option in board.ranked()
    )
    return Sheet("Options", columns, tuple(rows))


def _title(name: EstimateName) -> str:
    unit = {"month": " a month", "hours": " a week"}.get(name[:5], "")
    return words.ESTIMATE_TITLES[name] + (" (months)" if name.startswith("months") else unit)


def _in_the_way(board: Board, option: Node) -> str:
    failing = (c for c in board.checks(option) if c.status != "fits" and c.constraint)
    told = (explain(check, board.estimates(option), board.terms) for check in failing)
    return ". ".join(impersonal(f"{each.title}: {each.summary}") for each in told)


def _figures(board: Board, option: Node) -> list[Cell]:
    estimates = board.estimates(option)
    money: list[MoneyEstimate] = [e for n in MONEY_ESTIMATES if (e := getattr(estimates, n))]
    cells: list[Cell] = [" / ".join(dict.fromkeys(e.currency for e in money if e.currency))]
    for name in _RANGES:
        span = getattr(estimates, name)
        cells += [round(span.low, 2), round(span.high, 2)] if span else [None, None]
    needs = words.needs(estimates.needs.items) if estimates.needs else None
    return [*cells, estimates.risk.level if estimates.risk else None, needs]


def _bases(option: Node) -> str:
    """Where they are mixed, each with the estimates that have it."""
    grouped: dict[str, list[str]] = {}
    for name, estimate in option.estimates.given():
        title = words.ESTIMATE_TITLES[name].lower()
        grouped.setdefault(BASIS_TITLES[estimate.basis], []).append(title)
    if len(grouped) == 1:
        return next(iter(grouped))
    return "; ".join(f"{basis}: {', '.join(names)}" for basis, names in grouped.items())
