"""The user's words as stems, each with the part that it plays, and phrases to find among them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

Role = Literal["plain", "aim", "self", "detail", "customers", "past", "negated"]

GAP = "..."
LONGEST_GAP = 3

_WORD = re.compile(r"[^\W_]+(?:'[a-z]+)?")
_SHORT = re.compile(r"[^aeiouy]*[aeiou][^aeiouwxy]")
_CLAUSE_BREAK = re.compile(r"[.,;:!?()\n—–]+(?:\s|$)|[\n—(]|\s-\s")

# Nouns that mean something else without their ending.
_WHOLE = re.compile(
    r"(?:account|bank|board|book|clean|coach|consult|contract|edit|engineer|fenc|floor|garden"
    r"|market|mov|park|plann|shopp|train)ing|goods|news|saas|used"
)

# A cue gives its role to the words after it, until the next cue or the end of the clause.
_CUES: dict[Role, str] = {
    "plain": (
        r"but|and (?:now|i|we|my|our)|so|because|whether|if|how|or not|not (?:sure|only|just|yet)"
        r"|(?:not|don't|dont|can't|no) (?:know|decide|idea|enough)|no code|not for profit"
        r"|for \w+ (?:weeks|months|years)"
        r"|for (?:my|our|an?|the|sale)|(?:looking|apply|applying|bid|bidding|work) for"
    ),
    "negated": (
        r"no|not|never|without|neither|nor|don't|dont|won't|isn't|rather than|instead of"
        r"|(?:not|don't|dont|never) (?:want|wish|plan|going) to|nicht|keine?n?|sans|sin|sem|nao"
    ),
    "past": (
        r"used to|former|formerly|ex|retired|(?:i|we) (?:ran|sold|(?:was|were) (?:an?|in))|worked"
        r"|background|years (?:in|as|at|of)|(?:job|career|work|working) (?:as|at|in)"
        r"|laid off|redundant|(?:tired|sick) of|leave|leaving|left|quit|quitting"
    ),
    "self": r"(?:i'm|im|i am|we're|we are|as) an?|trained|qualified|ich bin|soy|je suis|sou",
    "detail": r"that|which|who",
    "customers": r"for|aimed at|targeting|serving|helps?|helping|fur|para|pour",
    "aim": (
        r"wants?|(?:like|plan|planning|hope|hoping|going|need) to|should (?:i|we)"
        r"|thinking (?:of|about)|considering|going|wanting|(?:start|open|launch|build)(?:ing)?"
        r"|to (?:go|become|be|do|run|make|sell|set up|offer|teach|write|create|buy)"
    ),
}
_CUE = re.compile("|".join(rf"\b(?P<{role}>{cue})\b" for role, cue in _CUES.items()))
_SOLD_TO = re.compile(r"\b((?:sell|selling|supply|supplying)\b.{0,40}?) to\b(?! (?:an?|the)\b)")
_LONGEST_NEGATION = 5


@dataclass(frozen=True, slots=True)
class Word:
    stem: str
    role: Role


@dataclass(frozen=True, slots=True)
class Match:
    """Where a phrase was found. It plays the part that its first word plays."""

    start: int
    end: int
    role: Role

    @property
    def length(self) -> int:
        return self.end - self.start

    def overlaps(self, other: "Match") -> bool:
        return self.start < other.end and other.start < self.end

    def edges(self, longer: "Match") -> bool:
        """Whether this is the beginning or the end of a longer match."""
        return self.length < longer.length and (
            self.start == longer.start or self.end == longer.end
        )


class Wording:
    """A text, ready to be searched.

    A phrase is matched by stem, within one clause. `a|b` stands for either word, and `...` for up
    to three words: "buy|acquire ... cafe" finds "buying a small café".
    """

    def __init__(self, text: str) -> None:
        self._words: list[Word] = []
        for clause in _CLAUSE_BREAK.split(fold(text)):
            self._words += [*_read(clause), Word("", "plain")]
        self._stems = {word.stem for word in self._words}

    @property
    def refuses(self) -> bool:
        return any(word.role == "negated" for word in self._words)

    def find(self, phrases: Iterable[str]) -> list[Match]:
        """The first place where each phrase is used in each role. Negated uses do not count."""
        found: list[Match] = []
        for phrase in phrases:
            first_uses = {match.role: match for match in reversed(list(self._uses(phrase)))}
            found += [match for role, match in first_uses.items() if role != "negated"]
        return list(dict.fromkeys(found))

    def _uses(self, phrase: str) -> Iterator[Match]:
        slots = _slots(phrase)
        if not slots or slots[0].isdisjoint(self._stems):
            return
        for start, word in enumerate(self._words):
            if end := self._end_of(slots, start):
                yield Match(start, end, word.role)

    def _end_of(self, slots: tuple[frozenset[str], ...], at: int) -> int | None:
        if not slots:
            return at
        if GAP not in slots[0]:
            return self._end_of(slots[1:], at + 1) if self._words[at].stem in slots[0] else None
        for after_gap in range(at, at + LONGEST_GAP + 1):
            if not self._words[after_gap].stem:
                break
            if end := self._end_of(slots[1:], after_gap):
                return end
        return None


def fold(text: str) -> str:
    """Lower case, without accents."""
    letters = unicodedata.normalize("NFKD", text.replace("’", "'").casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def stems(text: str) -> list[str]:
    return [stem(word) for word in _WORD.findall(fold(text))]


def stem(word: str) -> str:
    """Drops inflections only: a full stemmer would make one word of "designer" and "design"."""
    word = word.removesuffix("'s")
    if len(word) <= 3 or _WHOLE.fullmatch(word):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    if word.endswith("s") and not word.endswith(("ss", "us")):
        return stem(word[:-1])
    if verb := re.fullmatch(r"(.*[aeiouy].*?)(?:ing|(?<!e)ed)", word):
        word = re.sub(r"([bdgmnprt])\1$", r"\1", verb[1])
    # A short word keeps its silent e, so "baking" meets "bake" while "care" stays apart from "car".
    if verb and _SHORT.fullmatch(verb[1]):
        return word + "e"
    return word if _SHORT.fullmatch(word[:-1]) else re.sub(r"ie$", "y", word).removesuffix("e")


def _read(clause: str) -> Iterator[Word]:
    clause = _SOLD_TO.sub(r"\1 for", " ".join(_WORD.findall(clause)), count=1)
    role: Role = "plain"
    position = 0
    for cue in (*_CUE.finditer(clause), None):
        passage = clause[position : cue.start() if cue else None].split()
        for count, word in enumerate(passage):
            lapsed = role == "negated" and count >= _LONGEST_NEGATION
            yield Word(stem(word), "plain" if lapsed else role)
        if cue:
            cued = next(name for name in _CUES if cue[name])
            # "I will not open a shop": the verb does not end the refusal.
            refused = role == "negated" and cued != "plain" and len(passage) <= 1
            role = "negated" if refused else cued
            own_role: Role = "negated" if refused else "aim" if cued == "aim" else "plain"
            yield from (Word(stem(word), own_role) for word in cue[0].split())
            position = cue.end()


@lru_cache(maxsize=8192)
def _slots(phrase: str) -> tuple[frozenset[str], ...]:
    slots: list[frozenset[str]] = []
    for part in phrase.replace("-", " ").split():
        if part == GAP:
            slots.append(frozenset({GAP}))
        elif "|" in part:
            slots.append(frozenset(stems(part)))
        else:
            slots += [frozenset({each}) for each in stems(part)]
    return tuple(slots)
