"""The request list as a checklist by category."""

from collections.abc import Sequence

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.requests.listing import by_category
from oracle_tui.domain.requests.records import Priority, Progress, Request, status_title
from oracle_tui.drawing.lines import hung, plain, spaced
from oracle_tui.drawing.look import Look, Role

EMPTY = "Nothing is on the request list yet."

_BOXES: dict[Progress, tuple[str, Role]] = {
    "not_started": ("[ ]", "plain"),
    "pending": ("[…]", "tight"),
    "received": ("[▸]", "accent"),
    "complete": ("[✓]", "fits"),
}
_PRIORITIES: dict[Priority, Role] = {"high": "conflict", "medium": "tight", "low": "dim"}
_INDENT = 4


def checklist(requests: Sequence[Request], width: int, look: Look) -> list[Text]:
    sections = [
        [
            heading(group, look),
            *(line for request in group for line in entry(request, width, look, with_id=True)),
        ]
        for group in by_category(requests).values()
    ]
    return spaced(sections) or hung([plain(look, EMPTY)], width)


def heading(group: Sequence[Request], look: Look) -> Text:
    done = sum(not request.open for request in group)
    count = f"  {done} of {len(group)} in"
    return look.text((group[0].category.capitalize(), "strong"), (count, "dim"))


def entry(request: Request, width: int, look: Look, with_id: bool = False) -> list[Text]:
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
