"""The request list as a checklist by category."""

from collections.abc import Sequence
from itertools import chain, repeat

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.requests.listing import by_category
from oracle_tui.domain.requests.records import Priority, Progress, Request, status_title
from oracle_tui.drawing.lines import hung, plain
from oracle_tui.drawing.look import Look, Role

EMPTY = "Nothing is on the request list yet."

_BOXES: dict[Progress, tuple[str, Role]] = {
    "not_started": ("[ ]", "plain"),
    "pending": ("[…]", "tight"),
    "received": ("[▸]", "accent"),
    "complete": ("[✓]", "fits"),
}
_PRIORITIES: dict[Priority, Role] = {"high": "conflict", "medium": "tight", "low": "dim"}
_MARGIN, _INDENT = 13, 4


def checklist(requests: Sequence[Request], width: int, look: Look) -> list[Text]:
    groups = by_category(requests).values()
    entries = (e for group in groups for e in under_category(group, width, look, with_ids=True))
    return [line for entry in entries for line in entry][:-1] or hung([plain(look, EMPTY)], width)


def under_category(
    group: Sequence[Request], width: int, look: Look, with_ids: bool = False
) -> list[list[Text]]:
    """An entry for each request. The category and its count stand beside the first."""
    count = f"{sum(not request.open for request in group)} of {len(group)} in"
    margins = chain(
        [look.text((f"{group[0].category.capitalize():<{_MARGIN}}", "strong"))],
        [look.text((f"{count:<{_MARGIN}}", "dim"))],
        repeat(Text(" " * _MARGIN)),
    )
    entries = (_entry(request, width - _MARGIN, look, with_ids) for request in group)
    return [[*(next(margins) + line for line in entry), Text()] for entry in entries]


def _entry(request: Request, width: int, look: Look, with_id: bool) -> list[Text]:
    tags = [status_title(request.status), request.ask and f"ask: {request.ask}", request.document]
    about = look.text(
        (f"{request.id} · " if with_id else "", "dim"),
        (request.priority, _PRIORITIES[request.priority]),
        ("".join(f" · {words.one_line(tag)}" for tag in tags if tag), "dim"),
    )
    text = look.text((words.one_line(request.text), "plain" if request.open else "dim"))
    items = [(look.text(_BOXES[request.status], " "), text), (Text(" " * _INDENT), about)]
    if request.open and request.test:
        test = look.text(("Cheapest test: ", "accent"), words.one_line(request.test))
        items.append((Text(" " * _INDENT), test))
    if request.open and request.derived:
        items.append(plain(look, request.why, "dim", _INDENT))
    return hung(items, width)
