"""A deck as JSON."""

from pydantic import JsonValue

from oracle_tui.domain.board import Board
from oracle_tui.domain.deck.case import Case
from oracle_tui.domain.deck.records import THESIS
from oracle_tui.domain.deck.slides import Slide, slides_of
from oracle_tui.domain.deck.staleness import stale


def deck_json(board: Board) -> JsonValue:
    deck, drafts = board.session.deck, board.session.drafts
    if deck is None:
        return None
    reasons = stale(Case(board), deck, drafts)
    return {
        "purpose": deck.purpose,
        "stage": deck.place.stage,
        "thesis": Slide.of(deck, drafts, THESIS).title,
        "slides": [
            {
                "id": slide.id,
                "title": slide.title,
                "rests_on": [each.id for each in slide.draft.rests_on],
                "stale": [*reasons.get(slide.id, ())],
            }
            for slide in slides_of(deck, drafts)
        ],
    }
