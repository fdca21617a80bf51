"""Finding phrases among words, in time linear in the number of words.

Phrases are written as plain text, separated by commas or line ends. In a phrase, `a|b` is either
word, `a?` may be left out and `_` is any word. `#` is the quantity that is being read.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")
Words = Sequence[str]
_Pattern = tuple[frozenset[str], ...]


class Hit(NamedTuple, Generic[T]):
    meaning: T
    start: int
    stop: int


class Lexicon(Generic[T]):
    """Phrases and what each means. The longest phrase wins, then the one listed first."""

    def __init__(self, entries: Mapping[T, str]) -> None:
        self._entries = entries

    @cached_property
    def _by_first_word(self) -> dict[str, list[tuple[_Pattern, T]]]:
        index: dict[str, list[tuple[_Pattern, T]]] = {}
        for meaning, phrases in self._entries.items():
            for pattern in _patterns(phrases):
                for word in pattern[0]:
                    index.setdefault(word, []).append((pattern, meaning))
        for candidates in index.values():
            candidates.sort(key=lambda candidate: -len(candidate[0]))
        return index

    def at(self, words: Words, start: int) -> Hit[T] | None:
        if not 0 <= start < len(words):
            return None
        for pattern, meaning in self._by_first_word.get(words[start], ()):
            stop = start + len(pattern)
            if stop <= len(words) and _fits(pattern, words, start):
                return Hit(meaning, start, stop)
        return None

    def before(self, words: Words, stop: int, reach: int = 5) -> Hit[T] | None:
        """The longest phrase that ends just before `stop`."""
        for start in range(max(0, stop - reach), stop):
            if (hit := self.at(words, start)) and hit.stop == stop:
                return hit
        return None

    def scan(self, words: Words) -> Iterator[Hit[T]]:
        """Every phrase that does not lie inside a longer one."""
        covered = 0
        for start, word in enumerate(words):
            if word in self._by_first_word and (hit := self.at(words, start)):
                if hit.stop > covered:
                    yield hit
                covered = max(covered, hit.stop)

    def meanings(self, words: Words) -> list[T]:
        return list(dict.fromkeys(hit.meaning for hit in self.scan(words)))

    def whole(self, words: Words) -> T | None:
        hit = self.at(words, 0)
        return hit.meaning if hit and hit.stop == len(words) else None


class Phrases(Lexicon[bool]):
    """Phrases that all mean the same. Those under `unless` hide the ones that they contain."""

    def __init__(self, phrases: str, *, unless: str = "") -> None:
        super().__init__({False: unless, True: phrases})

    def within(self, words: Words) -> bool:
        return any(hit.meaning for hit in self.scan(words))


def word_set(words: str) -> frozenset[str]:
    return frozenset(words.split())


def _patterns(phrases: str) -> Iterator[_Pattern]:
    for phrase in re.split(r"[,\n]", phrases):
        for slots in product(*map(_choices, phrase.split())):
            if pattern := tuple(slot for slot in slots if slot):
                yield pattern


def _choices(slot: str) -> tuple[frozenset[str], ...]:
    words = frozenset(slot.removesuffix("?").split("|"))
    return (words, frozenset()) if slot.endswith("?") else (words,)


def _fits(pattern: _Pattern, words: Words, start: int) -> bool:
    for offset, slot in enumerate(pattern):
        if words[start + offset] not in slot and "_" not in slot:
            return False
    return True
