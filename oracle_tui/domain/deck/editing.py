"""What each of the user's edits does to a deck."""

import re
from collections.abc import Iterator, Mapping
from typing import assert_never

from oracle_tui.domain import words
from oracle_tui.domain.deck import actions
from oracle_tui.domain.deck.records import (
    COVER,
    LONGEST_POINT,
    LONGEST_READER,
    LONGEST_THESIS,
    LONGEST_TITLE,
    MOST_POINTS,
    MOST_SLIDES,
    THESIS,
    Deck,
    Draft,
    Edit,
    Place,
    Point,
)
from oracle_tui.domain.deck.slides import Slide, all_of
from oracle_tui.domain.deck.topics import TOPICS
from oracle_tui.domain.deck.visuals import VISUAL_TITLES
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.figures import unfounded

_BULLET = re.compile(r"^[-*•]\s+")
_LEAD = re.compile(r"([^:.]{1,32}): (.+)")
_GAP = re.compile(r"Missing: ([^.]{1,40})\.? ?(.*)", re.IGNORECASE)


def edit(deck: Deck, drafts: Mapping[str, Draft], action: actions.DeckEdit, new_id: str) -> Deck:
    match action:
        case actions.SetAudience():
            return _for_audience(deck, action)
        case actions.WriteSlide():
            return _put(
                deck, action.slide, written(_slide(deck, drafts, action.slide), action.text)
            )
        case actions.ChooseVisual():
            slide = _slide(deck, drafts, action.slide)
            if action.kind not in slide.choices:
                choices = ", ".join(VISUAL_TITLES[kind].lower() for kind in slide.choices)
                raise InputError("This slide has no figures for that.", f"Choose from {choices}.")
            return _put(deck, slide.id, slide.edit.model_copy(update={"visual": action.kind}))
        case actions.AddSlide():
            return _added(deck, action, new_id)
        case actions.MoveSlide():
            return _moved(deck, action)
        case actions.RemoveSlide():
            return _removed(deck, action.slide)
        case _:
            assert_never(action)


def written(slide: Slide, text: str) -> Edit:
    """Only what differs from the draft becomes the user's, so that the rest can be refreshed."""
    lines = [line for line in map(words.one_line, text.splitlines()) if line]
    if not lines:
        if not slide.draft.title:
            raise InputError("A slide needs a title.")
        return Edit(visual=slide.edit.visual)
    title, *rest = [" ".join(lines)] if slide.id == THESIS else lines
    drafted = {str(point): point.lead for point in slide.draft.points}
    points = tuple(drafted[line] if line in drafted else _point(line) for line in rest)
    own_title = None if title == slide.draft.title else title
    own = [own_title or "", *(str(each) for each in points if isinstance(each, Point))]
    _check_room(slide, own_title or "", points)
    untouched = points == tuple(drafted.values())
    return Edit(
        title=own_title,
        points=None if untouched else points,
        dropped=tuple(lead for lead in drafted.values() if lead not in points),
        borrowed=tuple(_borrowed(" ; ".join(own), slide)),
        visual=slide.edit.visual,
    )


def _point(line: str) -> Point:
    line = _BULLET.sub("", line)
    if gap := _GAP.fullmatch(line):
        return Point(lead=gap[1].capitalize(), text=gap[2], missing=True)
    led = _LEAD.fullmatch(line)
    return Point(lead=led[1], text=led[2]) if led else Point(text=line)


def _check_room(slide: Slide, title: str, points: tuple[Point | str, ...]) -> None:
    what, longest = ("thesis", LONGEST_THESIS) if slide.id == THESIS else ("title", LONGEST_TITLE)
    if len(title) > longest:
        raise InputError(f"The {what} has {len(title)} characters, and room for {longest}.")
    if len(points) > (most := max(MOST_POINTS, len(slide.points))):
        raise InputError(f"A slide has room for {most} points.", "Add another slide for the rest.")
    own = "".join(str(point) for point in points if isinstance(point, Point))
    if slide.is_cover and len(own) > LONGEST_THESIS:
        raise InputError(f"The cover has room for {LONGEST_THESIS} characters under its title.")
    for number, point in enumerate(points, 1):
        if isinstance(point, Point) and len(point.text) > LONGEST_POINT:
            raise InputError(f"Point {number} is over {LONGEST_POINT} characters.", "Split it.")


def _borrowed(own: str, slide: Slide) -> Iterator[str]:
    """To save words with an outdated figure still in them is to stand by that figure."""
    invented = unfounded(own, all_of(slide.draft))
    return (figure for figure in dict.fromkeys(unfounded(own, "")) if figure not in invented)


def _for_audience(deck: Deck, action: actions.SetAudience) -> Deck:
    if len(reader := words.one_line(action.reader)) > LONGEST_READER:
        raise InputError(f"Name the reader in up to {LONGEST_READER} characters.")
    if action.purpose == deck.purpose:
        return deck.model_copy(update={"reader": reader})
    return Deck(purpose=action.purpose, reader=reader, edits=deck.edits, own=deck.own)


def _added(deck: Deck, action: actions.AddSlide, new_id: str) -> Deck:
    id_, position = action.topic or new_id, _position(deck, action.after) + 1
    if len(deck.outline) >= MOST_SLIDES:
        raise InputError(f"A deck has room for {MOST_SLIDES} slides.")
    if action.topic is None:
        deck = _put(deck, id_, written(Slide.of(deck, {}, id_), action.text))
        deck = deck.model_copy(update={"own": (*deck.own, id_)})
    elif id_ not in spare_topics(deck):
        raise InputError("That slide is in the outline already, or is not for this audience.")
    outline = (*deck.outline[:position], id_, *deck.outline[position:])
    return deck.model_copy(update={"outline": outline})


def spare_topics(deck: Deck) -> list[str]:
    return [id_ for id_ in TOPICS[deck.purpose] if id_ not in (THESIS, *deck.outline)]


def _moved(deck: Deck, action: actions.MoveSlide) -> Deck:
    outline, position = list(deck.outline), _position(deck, action.slide)
    if action.slide == COVER or position + action.by < 1:
        raise InputError("The cover stays first.")
    if position + action.by >= len(outline):
        raise InputError("It is last already.")
    outline.insert(position + action.by, outline.pop(position))
    return deck.model_copy(update={"outline": tuple(outline)})


def _removed(deck: Deck, id_: str) -> Deck:
    """Its edits are kept, for if it is added again."""
    if _position(deck, id_) == 0:
        raise InputError("The cover stays.")
    return deck.model_copy(
        update={
            "outline": tuple(each for each in deck.outline if each != id_),
            "own": tuple(each for each in deck.own if each != id_),
            "approved": tuple(place for place in deck.approved if place.slide != id_),
            "place": Place(stage="outline") if deck.place.slide == id_ else deck.place,
        }
    )


def _put(deck: Deck, id_: str, edited: Edit) -> Deck:
    return deck.model_copy(update={"edits": deck.edits | {id_: edited}})


def _slide(deck: Deck, drafts: Mapping[str, Draft], id_: str) -> Slide:
    if id_ != THESIS:
        _position(deck, id_)
    return Slide.of(deck, drafts, id_)


def _position(deck: Deck, id_: str) -> int:
    if id_ not in deck.outline:
        raise InputError(f'There is no slide "{words.shorten(id_, 30)}" in the outline.')
    return deck.outline.index(id_)
