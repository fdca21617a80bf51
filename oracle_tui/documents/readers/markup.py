"""HTML, and Markdown by way of it."""

import re
from dataclasses import dataclass, field
from html.parser import HTMLParser

from oracle_tui.documents.content import Block, Content, tidy
from oracle_tui.documents.readers.prose import add_table, body_block


def _tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


_UNSEEN = _tags("script style template svg select title")
_HEADINGS = _tags("h1 h2 h3 h4 h5 h6")
_BLOCKS = _HEADINGS | _tags(
    "p div li ul ol dl dt dd pre blockquote section article header footer main nav aside hr"
    " figure figcaption caption address details summary form fieldset center body table tr td th"
)
_INLINE = _tags(
    "a b i u s em strong code span sub sup small mark del ins kbd font thead tbody br img"
)
_LONGEST_CELL = 600


@dataclass
class _Grid:
    rows: list[list[list[Block]]] = field(default_factory=list)
    headed: bool = False


def read_html(text: str) -> Content:
    return _Reader(keep_unknown=False).read(text)


def read_markdown(text: str) -> Content:
    from markdown_it import MarkdownIt

    # Front matter would be taken for a heading, underlined by its closing dashes.
    text = re.sub(r"\A---\n(.*?)\n---\n", r"```\n\1\n```\n", text, flags=re.DOTALL)
    markdown = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table")
    return _Reader(keep_unknown=True).read(markdown.render(text))


class _Reader(HTMLParser):
    def __init__(self, *, keep_unknown: bool) -> None:
        super().__init__()
        self._keep_unknown = keep_unknown
        """In Markdown, <company name> is a blank to fill in and not a tag."""
        self._content = Content("paragraph")
        self._text: list[str] = []
        self._unseen = self._mark = ""
        self._heading = self._pictures = self._count = 0
        self._preformatted = False
        self._lists: list[int | None] = []
        self._grids: list[_Grid] = []

    def read(self, html: str) -> Content:
        self.feed(html)
        self.close()
        self._flush()
        while self._grids:
            self._end_table()
        self._content.warn_of_pictures(self._pictures)
        return self._content

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        if self._unseen or tag in _UNSEEN:
            self._unseen = self._unseen or tag
        elif tag in _BLOCKS:
            self._flush()
            self._open(tag, given)
        elif tag == "br":
            self._text.append(" ")
        elif tag == "img":
            self._pictures += 1
            self._text.append(f" {given.get('alt', '')} ")
        elif self._keep_unknown and tag not in _INLINE:
            self._text.append(self.get_starttag_text() or "")

    def handle_endtag(self, tag: str) -> None:
        if self._unseen:
            self._unseen = "" if tag == self._unseen else self._unseen
        elif tag in _BLOCKS:
            self._flush()
            if tag in _HEADINGS or tag == "pre":
                self._heading, self._preformatted = 0, False
            elif tag in ("ul", "ol") and self._lists:
                self._lists.pop()
                self._mark = ""
            elif tag == "table" and self._grids:
                self._end_table()

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._text.append(data)

    def _open(self, tag: str, given: dict[str, str]) -> None:
        self._heading = int(tag[1]) if tag in _HEADINGS else 0
        self._preformatted = tag == "pre"
        if tag in ("ul", "ol"):
            start = given.get("start", "")[:9]
            self._lists.append(None if tag == "ul" else int(start) if start.isdecimal() else 1)
        elif tag == "li":
            count = self._lists[-1] if self._lists else None
            self._mark = "- " if count is None else f"{count}. "
            if count is not None:
                self._lists[-1] = count + 1
        elif tag == "table":
            self._grids.append(_Grid())
        elif tag in ("tr", "td", "th") and self._grids:
            grid = self._grids[-1]
            if tag == "tr" or not grid.rows:
                grid.rows.append([])
            if tag != "tr":
                span = given.get("colspan", "")[:2]
                grid.rows[-1] += [[] for _ in range(max(int(span), 1) if span.isdecimal() else 1)]
                grid.headed = tag == "th" if len(grid.rows) == 1 else grid.headed

    def _flush(self) -> None:
        whole, self._text = "".join(self._text), []
        # Indented prose is preformatted in Markdown, and still wraps in mid-sentence.
        lines = re.split(r"\n(?!\s*[a-z])", whole) if self._preformatted else [whole]
        for text in filter(None, map(tidy, lines)):
            self._count += 1
            if self._heading:
                block = Block("heading", text, self._count, self._heading)
            elif self._lists or self._mark:
                depth = min(max(len(self._lists) - bool(self._mark), 0), 8)
                block = Block("item", self._mark + text, self._count, depth)
            else:
                block = body_block(text, self._count)
            self._mark = ""
            self._target().append(block)

    def _target(self) -> list[Block]:
        rows = (grid.rows[-1] for grid in reversed(self._grids) if grid.rows and grid.rows[-1])
        return next((row[-1] for row in rows), self._content.blocks)

    def _end_table(self) -> None:
        grid = self._grids.pop()
        blocks = [block for row in grid.rows for cell in row for block in cell]
        cells = [[" ".join(block.text for block in cell) for cell in row] for row in grid.rows]
        for_layout = any(block.kind in ("heading", "row") for block in blocks) or any(
            len(cell) > _LONGEST_CELL for row in cells for cell in row
        )
        if blocks and not for_layout:
            rows = add_table(self._content, cells, headed=grid.headed and any(cells[0]))
            blocks = [Block("row", text, blocks[0].number) for text in rows]
        self._target().extend(blocks)
