"""What can happen to a deck, and how each event changes a session."""

from collections.abc import Iterator
from typing import Literal

from oracle_tui.domain.deck.records import Deck, Draft
from oracle_tui.domain.session import Session
from oracle_tui.domain.timed import Timed


class DeckPut(Timed):
    type: Literal["deck_put"] = "deck_put"
    deck: Deck | None


class DraftsPut(Timed):
    """Adds drafts, or replaces those of the same slides."""

    type: Literal["drafts_put"] = "drafts_put"
    drafts: dict[str, Draft]


DeckEvent = DeckPut | DraftsPut


def deck_changes(session: Session, event: DeckEvent) -> dict[str, object]:
    if isinstance(event, DraftsPut):
        return {"drafts": session.drafts | event.drafts}
    return {"deck": event.deck} if event.deck else {"deck": None, "drafts": {}}


def reverse_deck(before: Session, after: Session) -> Iterator[DeckEvent]:
    if changed := {id_: old for id_, old in before.drafts.items() if after.drafts.get(id_) != old}:
        yield DraftsPut(drafts=changed)
    if before.deck != after.deck:
        yield DeckPut(deck=before.deck)
