"""An attached file, as a session knows it. Its text is kept beside the journal."""

from typing import Literal

from oracle_tui.domain.evidence import Passage
from oracle_tui.domain.values import Value

Format = Literal["pdf", "word", "slides", "workbook", "csv", "markdown", "html", "text", "image"]


class Document(Value):
    id: str
    """From its contents: a changed file is another document."""
    name: str
    format: Format
    pages: int | None = None
    """Pages or slides, where the format has them."""
    passages: int = 0
    tables: int = 0
    unread_pages: tuple[int, ...] = ()
    """Those that are pictures, and that no model has transcribed yet."""
    warnings: tuple[str, ...] = ()
    """What was left out, or read in a way that the user may not expect."""
    excerpts: tuple[Passage, ...] = ()
    """What it has to say about the decision, chosen when it was attached."""
