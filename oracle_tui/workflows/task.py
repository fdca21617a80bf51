"""One job for a model: its prompt, the shape of its reply, its rules, and its stand-in."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Annotated, ClassVar, Generic, TypeVar

import jiter
from pydantic import BaseModel, BeforeValidator, JsonValue, ValidationError

from oracle_tui.domain import words
from oracle_tui.domain.images import Image
from oracle_tui.store.shipped import shipped

Facts = dict[str, JsonValue]
Bounds = dict[str, dict[str, object]]
MENDING = "mending"
_INITIALS = "SCPMABDRTFEIOLGHWNUVJK"
"""Those that most English verbs and nouns begin with come first."""
ReplyT = TypeVar("ReplyT", bound=BaseModel)
ResultT = TypeVar("ResultT")
_T = TypeVar("_T")

# A grammar lets the capitalisation of an enum drift.
Choice = Annotated[_T, BeforeValidator(lambda v: v.strip().lower() if isinstance(v, str) else v)]
Line = Annotated[str, BeforeValidator(lambda v: words.one_line(v) if isinstance(v, str) else v)]


class InvalidReplyError(Exception):
    """Its arguments say what is wrong, in words for the model that will try again."""


class Task(ABC, Generic[ReplyT, ResultT]):
    name: ClassVar[str]
    """Of its file in `prompts/`."""
    appendices: ClassVar[tuple[str, ...]] = ()
    """Prompt files that it shares with other tasks."""
    max_tokens: ClassVar[int]
    draft_key: ClassVar[str] = "label"
    """The property whose values are shown while the reply streams in."""
    optional: ClassVar[tuple[str, ...]] = ()
    """Facts to shed, in this order, when a context is too small.

    A list or a text loses its end. "options.summary" takes that field from each of the options.
    """
    speaks_in: ClassVar[tuple[str, ...]] = ()
    """Properties in which a figure may be refused. A local model's next try has no digits there."""
    reply: type[ReplyT]
    job: str
    """What its progress and its stand-in are filed under."""
    doing: str

    @abstractmethod
    def facts(self) -> Facts:
        """All that the model is told. Sent as JSON, so that the user's text stays data."""

    @abstractmethod
    def accept(self, reply: ReplyT) -> ResultT:
        """Raises `InvalidReplyError` if the reply breaks a rule."""

    @abstractmethod
    def without_model(self) -> ResultT: ...

    def bounds(self) -> Bounds:
        """Rules of `accept` that a local server's grammar can enforce, by a property's name."""
        return {}

    def images(self) -> tuple[Image, ...]:
        """Shown with the facts. Ask `gateway.can_see` first."""
        return ()

    @property
    def prompt(self) -> str:
        return "\n".join(map(prompt_file, ("common", self.name, *self.appendices)))

    def read(self, text: str, mending: bool = False) -> ResultT:
        """While `mending`, a validator may put right a slip whose meaning is plain."""
        try:
            reply = self.reply.model_validate_json(text, context=MENDING if mending else None)
        except ValidationError as error:
            problems = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()[:8])
            raise InvalidReplyError(*(problem.lstrip(": ") for problem in problems)) from None
        return self.accept(reply)

    def drafts(self, so_far: str) -> tuple[str, ...]:
        try:
            partial = jiter.from_json(so_far.encode(), partial_mode="trailing-strings")
        except ValueError:
            return ()
        return tuple(filter(None, map(words.one_line, _values(partial, self.draft_key))))


def count(fewest: int, most: int) -> dict[str, object]:
    return {"minItems": fewest, "maxItems": most}


def unlike(labels: Iterable[str], wanted: int) -> dict[str, object]:
    """A list whose labels each begin with a letter of their own, which none of `labels` does.

    A small model that repeats itself does not stop when told to, and a grammar cannot say "not".
    """
    used = {label[:1].upper() for label in labels}
    free = [letter for letter in _INITIALS if letter not in used]
    if len(free) < wanted:
        return {}
    shares = ("".join(free[start::wanted]) for start in range(wanted))
    return {"each": [{"label": {"pattern": f'^[{s}][a-z][^"\\\\\\n]{{1,38}}$'}} for s in shares]}


def one_of(choices: Iterable[str]) -> dict[str, object]:
    """With no choices this bounds nothing, so bound the list that holds the property to none."""
    listed = list(choices)
    return {"enum": listed} if listed else {}


@cache
def prompt_file(name: str) -> str:
    return (shipped("prompts") / f"{name}.md").read_text(encoding="utf-8")


def _values(partial: JsonValue, key: str) -> Iterator[str]:
    if isinstance(partial, dict):
        if isinstance(value := partial.get(key), str):
            yield value
        partial = list(partial.values())
    if isinstance(partial, list):
        for item in partial:
            yield from _values(item, key)
