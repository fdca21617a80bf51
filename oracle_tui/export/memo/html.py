"""The memo as one HTML file that runs no script and loads nothing."""

from importlib.resources import files

from jinja2 import Environment, StrictUndefined

from oracle_tui.export import palette
from oracle_tui.export.memo.blocks import Memo
from oracle_tui.export.writing import Rendered


def html(memo: Memo) -> Rendered:
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    page, style = (
        (files(__package__) / name).read_text(encoding="utf-8")
        for name in ("memo.html", "memo.css")
    )
    text = environment.from_string(page).render(memo=memo, style=style, colours=palette.NAMED)
    return Rendered(text.encode())
