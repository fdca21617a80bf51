"""The deck that the user built, as far as they got, or else the default one."""

from collections.abc import Iterator, Mapping, Sequence

from oracle_tui.domain import words
from oracle_tui.domain.board import Board
from oracle_tui.domain.deck.case import Case
from oracle_tui.domain.deck.records import THESIS, Deck, Purpose
from oracle_tui.domain.deck.slides import Slide, slides_of
from oracle_tui.domain.deck.staleness import stale, told
from oracle_tui.export.deck.drafting import draft, outlined
from oracle_tui.export.deck.file import presentation
from oracle_tui.export.writing import Rendered


def render_deck(board: Board, purpose: Purpose | None = None) -> Rendered:
    """Another `purpose` than that of the user's deck gets its defaults, and none of their edits."""
    case, deck, drafts = Case(board), board.session.deck, board.session.drafts
    warnings = []
    if deck is None or purpose not in (None, deck.purpose):
        deck = outlined(case, Deck(purpose=purpose_of(board, purpose)))
        drafts = draft(case, deck, {}, (THESIS, *deck.outline))
    elif deck.place.stage != "review" and not deck.finished:
        warnings.append(f"The deck was left at its {deck.place.stage}: the rest is as drafted.")
    slides, reasons = slides_of(deck, drafts), stale(case, deck, drafts)
    file = presentation(slides, reasons)
    return Rendered(file.data, (*warnings, *_warnings(slides, reasons), *file.warnings))


def purpose_of(board: Board, asked: Purpose | None) -> Purpose:
    deck = board.session.deck
    return asked or (deck.purpose if deck else Case(board).likely_purpose)


def _warnings(slides: Sequence[Slide], stale: Mapping[str, Sequence[str]]) -> Iterator[str]:
    for number, slide in enumerate(slides, 1):
        name = f"Slide {number}" + (f" ({slide.heading})" if slide.heading else "")
        if reasons := stale.get(slide.id):
            yield f"{name} is stale: {told(reasons)}."
        if figures := slide.outdated_figures:
            yield f"{name} still says {words.listed(figures)} in your words, which has changed."
        if slide.gaps:
            yield f"{name} is missing: {', '.join(gap.lead.lower() for gap in slide.gaps)}."
