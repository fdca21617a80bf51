"""Cutting a text into clauses, in which each quantity stands as one word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from oracle_tui.domain.reading.quantity import Quantity
from oracle_tui.domain.reading.tokens import Text
from oracle_tui.domain.reading.vocabulary import grammar

QUANTITY = "@"
FOCUS = "#"
_REACH = 12
_LONGEST_HEADING = 2


@dataclass
class Clause:
    sentence: int
    opener: list[str] = field(default_factory=list)
    """The marks and joining words between this clause and the one before."""
    words: list[str] = field(default_factory=list)
    """Without fillers such as "about" and "the", and with `QUANTITY` for each quantity."""
    quantities: dict[int, Quantity] = field(default_factory=dict)
    """By their place in `words`."""
    source: str = ""
    """The whole text. The clause is `source[start:stop]`, and its words stop at `ends`."""
    start: int = 0
    stop: int = 0
    ends: list[int] = field(default_factory=list)
    aside: bool = False
    """It stands in brackets."""
    asks: bool = False
    """It ends in a question mark."""
    hesitates: bool = False
    """It comes after "hmm" or "er"."""
    possessed: bool = False
    """It is an item in a list of what the user has: "I have $20k and 6 months of runway"."""

    @property
    def typed(self) -> str:
        return self.source[self.start : self.stop]

    @property
    def takes_back(self) -> bool:
        """It withdraws what was said before: "well no", "scratch that"."""
        words = self.words
        opening = grammar.CORRECTIONS.within(words[:3]) or grammar.CORRECTIONS.at(words, 1)
        return bool(opening or grammar.TAKING_BACK.whole(words))


@dataclass(frozen=True)
class Mention:
    """A quantity among the words around it."""

    quantity: Quantity
    clause: Clause
    place: int
    previous: Clause | None
    following: Clause | None
    interlude: tuple[Clause, ...]
    """The last few clauses without a figure that lie between this one and the figure before."""
    earlier: Quantity | None
    """The figure before."""

    @property
    def before(self) -> list[str]:
        return self.clause.words[max(0, self.place - _REACH) : self.place]

    @property
    def after(self) -> list[str]:
        return self.clause.words[self.place + 1 : self.place + 1 + _REACH]

    @property
    def words(self) -> list[str]:
        return [*self.before, FOCUS, *self.after]

    @property
    def lead_in(self) -> list[str]:
        """The clause before, when it has no figure of its own: "costs are low, about 900"."""
        clause = self.previous
        if clause is None or clause.quantities:
            return []
        heads = clause.asks or len(clause.words) <= _LONGEST_HEADING
        return clause.words[-_REACH:] if heads or clause.sentence == self.clause.sentence else []

    @property
    def follow_up(self) -> list[str]:
        clause = self.following
        return clause.words[:_REACH] if clause and not clause.quantities else []

    @property
    def surroundings(self) -> list[str]:
        """Its own words, after those that lead into it if its own say nothing."""
        return self.lead_in + self.words if self.stands_alone else self.words

    @property
    def opens(self) -> bool:
        return grammar.EMPTY_WORDS.issuperset(self.before)

    @property
    def stands_alone(self) -> bool:
        return all(word in grammar.EMPTY_WORDS for word in self.before + self.after)


def split_clauses(text: Text, quantities: Sequence[Quantity]) -> list[Clause]:
    starting = {quantity.start: quantity for quantity in quantities}
    clauses: list[Clause] = []
    clause, start, index = Clause(0), 0, 0
    while index <= len(text.words):
        word = text.word(index)
        quantity = starting.get(index)
        if quantity is None and _breaks(text, index):
            if clause.words:
                clause.source, clause.asks = text.source, word == "?"
                clause.start, clause.stop = text.places[start][0], text.places[index - 1][1]
                clause.possessed = _is_possessed(clause, clauses[-1] if clauses else None)
                clauses.append(clause)
                clause = Clause(
                    clause.sentence + (word in grammar.SENTENCE_ENDS), aside=clause.aside
                )
            clause.opener.append(word)
            clause.aside = word == "(" or (clause.aside and word not in (")", "\n"))
            start = index = index + 1
        elif quantity:
            clause.quantities[len(clause.words)] = quantity
            clause.words.append(QUANTITY)
            index = quantity.stop
            clause.ends.append(text.places[index - 1][1])
        else:
            hedges = word in grammar.HEDGES and index + 1 in starting
            if word in grammar.HESITATIONS:
                clause.hesitates |= not clause.words
            elif word.isalnum() and word not in grammar.FILLERS and not hedges:
                clause.words.append(word)
                clause.ends.append(text.places[index][1])
            index += 1
    return clauses


def mentions_in(clauses: Sequence[Clause]) -> Iterator[Mention]:
    interlude: tuple[Clause, ...] = ()
    earlier: Quantity | None = None
    for number, clause in enumerate(clauses):
        previous = clauses[number - 1] if number else None
        following = clauses[number + 1] if number + 1 < len(clauses) else None
        for place, quantity in clause.quantities.items():
            yield Mention(quantity, clause, place, previous, following, interlude, earlier)
            interlude, earlier = (), quantity
        if not clause.quantities:
            interlude = (*interlude[-2:], clause)


def _is_possessed(clause: Clause, previous: Clause | None) -> bool:
    if having := grammar.POSSESSING.at(clause.words, 0):
        return having.stop in clause.quantities
    if previous is None or previous.sentence != clause.sentence:
        return False
    if clause.words[0] in ("have", "got") and 1 in clause.quantities:
        return previous.words[0] in ("i", "we") and grammar.DESCRIBING.isdisjoint(previous.words)
    if 0 not in clause.quantities:
        return False
    listing = previous.possessed or grammar.POSSESSING.at(previous.words, 0) is not None
    return listing and grammar.DESCRIBING.isdisjoint(previous.words)


def _breaks(text: Text, index: int) -> bool:
    word = text.word(index)
    if word == "/":
        return not (text.touches(index) or text.touches(index + 1))
    if word == "-":
        return not (text.touches(index) and text.touches(index + 1))
    if word in grammar.JOINERS:
        return not any(grammar.UNBROKEN.at(text.words, at) for at in (index - 1, index))
    return not word or word in grammar.SENTENCE_ENDS or word in grammar.PAUSES
