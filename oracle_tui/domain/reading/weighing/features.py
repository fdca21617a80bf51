"""An answer as the network sees it: a row of steps, each a bag of named features."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from math import isclose, log10
from typing import Any

from oracle_tui.domain.reading.clauses import FOCUS
from oracle_tui.domain.reading.lexicon import Lexicon
from oracle_tui.domain.reading.parsing import Answer
from oracle_tui.domain.reading.quantity import Kind, Quantity
from oracle_tui.domain.reading.scores import scored_levels
from oracle_tui.domain.reading.vocabulary import (
    amounts,
    context,
    grammar,
    money,
    risk,
    sums,
    time,
    topics,
)

UNKNOWN = "unknown word"
_LEXICONS: dict[str, Lexicon[Any]] = {
    "money": money.CUES,
    "time": time.CUES,
    "meaning": time.MEANINGS,
    "flow": topics.FLOWS,
    "lump": topics.LUMPS,
    "level": risk.LEVELS,
    "idiom": risk.IDIOMS,
    "attitude": risk.ATTITUDES,
    "nothing": amounts.NOTHING,
    "vague": amounts.VAGUE,
    "soon": time.SOON,
    "no deadline": time.NO_DEADLINE,
    "by then": time.BY_THEN,
    "waiting": time.AFTER_WAITING,
    "available": time.AVAILABLE_IN_WORDS,
    "other hours": time.OTHER_HOURS,
    "spent": context.SPENT,
    "turned down": context.TURNED_DOWN,
    "correction": grammar.CORRECTIONS,
    "denied": grammar.DENIED,
    "past": grammar.PAST,
    "hearsay": grammar.HEARSAY,
    "uncertain": grammar.UNCERTAIN,
    "third party": grammar.THIRD_PARTY,
    "at a loss": grammar.AT_A_LOSS,
    "relation": sums.RELATIONS,
}
"""The vocabulary of the rules speaks for words and phrases that the examples lack."""


@dataclass(frozen=True)
class Steps:
    features: list[list[str]]
    rows: list[int]
    """The steps to be scored: the first, which stands for the whole answer, and each figure."""


def steps_of(answer: Answer) -> Steps:
    text, quantities = answer.text, [mention.quantity for mention in answer.mentions]
    starting = {quantity.start: at for at, quantity in enumerate(quantities)}
    scored = [f"score:{level}" for level in sorted(scored_levels(text))]
    features, rows, words = [["start", *scored]], [0], [""]
    index = 0
    while index < len(text.words):
        if (at := starting.get(index)) is None:
            features.append(_of_word(text.words[index]))
            words.append(text.words[index])
            index += 1
        else:
            quantity = quantities[at]
            inner = [f"in:{word}" for word in text.words[index : quantity.stop] if word.isalpha()]
            rows.append(len(features))
            features.append([*_of_figure(quantity, quantities[max(0, at - 4) : at]), *inner])
            words.append(FOCUS)
            index = quantity.stop
    for step, cue in _cues(words):
        features[step].append(cue)
    return Steps([[*each, f"asked:{answer.asked}"] for each in features], rows)


def indices(bag: Sequence[str], vocabulary: Mapping[str, int]) -> list[int]:
    """That a word is unknown is a feature too: the figure beside it is less certain."""
    known = (
        UNKNOWN if each not in vocabulary and each.startswith("word:") else each for each in bag
    )
    return [vocabulary[each] for each in known if each in vocabulary]


def _of_word(word: str) -> list[str]:
    """The ends of a word carry over to its other forms, and to its slips."""
    return [f"word:{word}", f"head:{word[:4]}", f"tail:{word[-3:]}"]


def _of_figure(quantity: Quantity, earlier: Sequence[Quantity]) -> Iterator[str]:
    kind, size = quantity.kind.name, _size(quantity)
    yield f"kind:{kind}"
    if quantity.kind is Kind.DATE:  # how far off it is depends on the day of reading
        yield from (f"past:{size < 0}", f"unsure:{quantity.unsure}")
        return
    yield f"size:{kind}:{round(2 * log10(size)) if size > 0 else 'nil'}"
    yield f"per:{None if quantity.per is None else round(quantity.per, 2)}"
    yield f"scaled:{quantity.scale > 1}"
    yield f"range:{quantity.low < quantity.high}"
    yield f"unsure:{quantity.unsure}"
    if not quantity.is_time and size <= 10:
        yield f"value:{round(size)}"
    if quantity.currency:
        yield f"currency:{quantity.currency in context.LIKE_THE_DOLLAR}"
    alike = [_size(other) for other in earlier if other.is_time == quantity.is_time]
    if alike:
        yield f"to last:{(size > alike[-1]) - (size < alike[-1])}"
    if len(alike) > 1:
        yield f"total:{isclose(size, sum(alike)) or isclose(size, sum(alike[-2:]))}"
        yield f"rest:{isclose(size, abs(alike[-2] - alike[-1]))}"


def _size(quantity: Quantity) -> float:
    return quantity.high * quantity.unit


def _cues(words: Sequence[str]) -> Iterator[tuple[int, str]]:
    steps = [step for step, word in enumerate(words) if word not in grammar.FILLERS]
    plain = [words[step] for step in steps]
    for name, lexicon in _LEXICONS.items():
        for hit in lexicon.scan(plain):
            for step in steps[hit.start : hit.stop]:
                yield step, f"{name}:{getattr(hit.meaning, 'name', hit.meaning)}"
