"""The order in which the parts of a deck are approved, and moving through it."""

from collections.abc import Iterable, Mapping

from oracle_tui.domain.deck.records import Deck, Draft, Place, Stage
from oracle_tui.domain.deck.topics import topic_of
from oracle_tui.domain.errors import InputError

REVIEW = Place(stage="review")


def writing_order(deck: Deck, slides: Iterable[str]) -> list[str]:
    """A summary is written after the slides that it sums up, wherever it is shown."""

    def sums_up(slide: str) -> bool:
        return any(each in deck.outline for each in topic_of(deck.purpose, slide).slides)

    return sorted(slides, key=sums_up)


def places(deck: Deck, drafts: Mapping[str, Draft]) -> list[Place]:
    """A slide with nothing to show has no visual to approve."""
    pictured = (slide for slide in deck.outline if slide in drafts and drafts[slide].visuals)
    return [
        Place(stage="audience"),
        Place(stage="thesis"),
        Place(stage="outline"),
        *(Place(stage="content", slide=slide) for slide in writing_order(deck, deck.outline)),
        *(Place(stage="visuals", slide=slide) for slide in pictured),
        REVIEW,
    ]


def approve(deck: Deck, drafts: Mapping[str, Draft]) -> Deck:
    """On to the next thing that is not approved, so that a jump back need not be walked again."""
    approved, every = tuple(dict.fromkeys([*deck.approved, deck.place])), places(deck, drafts)
    ahead = every[every.index(deck.place) :] if deck.place in every else every
    place = next((each for each in ahead if each not in approved), REVIEW)
    return deck.model_copy(update={"approved": approved, "place": place})


def approve_all(deck: Deck, drafts: Mapping[str, Draft]) -> Deck:
    approved = tuple(dict.fromkeys([*deck.approved, *places(deck, drafts)[:-1]]))
    return deck.model_copy(update={"approved": approved, "place": REVIEW})


def go_to(deck: Deck, drafts: Mapping[str, Draft], stage: Stage, slide: str | None) -> Deck:
    """Without a slide, to the first of the stage that is not approved, or else to its first."""
    there = [p for p in places(deck, drafts) if p.stage == stage and slide in (None, p.slide)]
    if not there:
        which = "That slide has no" if slide else "No slide has a"
        raise InputError(f"{which} chart or table." if stage == "visuals" else "No such slide.")
    place = next((each for each in there if each not in deck.approved), there[0])
    return deck.model_copy(update={"place": place})
