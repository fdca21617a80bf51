"""A model's better wording of one slide. Its figures, gaps, visuals and sources stay code's."""

from dataclasses import dataclass

from pydantic import BaseModel

from oracle_tui.domain.deck.records import (
    LONGEST_POINT,
    LONGEST_THESIS,
    LONGEST_TITLE,
    PURPOSE_TITLES,
    THESIS,
    Deck,
    Draft,
)
from oracle_tui.domain.deck.slides import Slide, all_of
from oracle_tui.domain.figures import unfounded
from oracle_tui.export.faithful import additions
from oracle_tui.workflows.task import Bounds, Facts, InvalidReplyError, Line, Task, count


class SlideWording(BaseModel):
    title: Line
    points: list[Line]


@dataclass
class Reword(Task[SlideWording, Draft]):
    name = "slide"
    job = "deck"
    reply = SlideWording
    max_tokens = 1_500
    draft_key = "title"
    optional = ("shown_beside", "thesis")

    deck: Deck
    slide: Slide
    thesis: str

    def __post_init__(self) -> None:
        self.doing = f"Wording “{self.slide.heading}”"
        self._draft = self.slide.draft
        self._said = [point for point in self._draft.points if not point.missing]

    def facts(self) -> Facts:
        visual = self.slide.visual
        return {
            "deck": PURPOSE_TITLES[self.deck.purpose],
            "reader": self.deck.reader,
            "thesis": self.thesis,
            "slide": self.slide.heading,
            "title": self._draft.title,
            "points": [{"lead": point.lead, "text": point.text} for point in self._said],
            "shown_beside": [*visual.phrases()] if visual else [],
        }

    def bounds(self) -> Bounds:
        return {"points": count(len(self._said), len(self._said))}

    def accept(self, reply: SlideWording) -> Draft:
        if len(reply.points) != len(self._said):
            raise InvalidReplyError(f"write exactly {len(self._said)} points, in the given order")
        longest = LONGEST_THESIS if self.slide.id == THESIS else LONGEST_TITLE
        texts = {
            point.lead: text.removeprefix(f"{point.lead}: ")
            for point, text in zip(self._said, reply.points, strict=True)
        }
        problems = self._problems("the title", self._draft.title, reply.title, longest)
        for number, point in enumerate(self._said, 1):
            problems += self._problems(f"point {number}", point.text, texts[point.lead])
        if problems:
            raise InvalidReplyError(*problems)
        points = tuple(
            point if point.missing else point.model_copy(update={"text": texts[point.lead]})
            for point in self._draft.points
        )
        return self._draft.model_copy(update={"title": reply.title, "points": points})

    def without_model(self) -> Draft:
        return self._draft

    def drafts(self, so_far: str) -> tuple[str, ...]:
        """Nothing is shown before it has been checked."""
        return ()

    def _problems(self, what: str, old: str, new: str, longest: int = LONGEST_POINT) -> list[str]:
        """A line keeps its own figures, so that none can move to where it would be false."""
        longest = max(longest, len(old))
        if not 0 < len(new) <= longest:
            return [f"{what} must have 1 to {longest} characters"]
        problems = additions(new, all_of(self._draft))
        if lost := unfounded(old, new):
            problems.append(f"keep the figures {', '.join(lost)}")
        return [f"{what}: {problem}" for problem in problems]
