"""Which currency a sign, code or name means."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from oracle_tui.domain.reading.lexicon import Hit
from oracle_tui.domain.reading.numerals import numeral_at
from oracle_tui.domain.reading.tokens import Text, tokenise
from oracle_tui.domain.reading.vocabulary import currencies as known
from oracle_tui.domain.reading.vocabulary import units

_COUNTRY_REACH = 16


def currency_in(text: str, dollar: str = "USD") -> str | None:
    """The first currency that the text names."""
    tokens = tokenise(text)
    return currency_of(tokens, dollar_of(tokens) or dollar)


def currency_of(text: Text, dollar: str) -> str | None:
    return next((code for mark in _marks(text) if (code := resolve(mark, dollar))), None)


def dollar_meant(texts: Iterable[str]) -> str | None:
    """What a bare `$` means, going by the dollars or pesos that the user has named."""
    return next((code for text in texts if (code := dollar_of(tokenise(text)))), None)


def dollar_of(text: Text) -> str | None:
    return next((mark for mark in _marks(text) if mark in known.WRITTEN_WITH_DOLLAR_SIGN), None)


def mark_at(text: Text, start: int) -> Hit[str] | None:
    """A currency mark: a code, or a name such as "dollar" that `resolve` turns into one."""
    word = text.word(start)
    if hit := known.NAMES.at(text.words, start):
        # "a $5k budget" is not in Australian dollars.
        spaced = len(word) <= 2 and text.word(start + 1) == "$" and not text.touches(start + 1)
        verb = word == "won" and text.word(start - 1) in ("i", "we", "have", "and", "")
        return None if (spaced and word != "us") or verb else hit
    if not word:
        return None
    code, typed = word.upper(), text.typed(start)
    if code in known.CODES and (typed == code or code not in known.CODES_THAT_ARE_WORDS):
        return Hit(code, start, start + 1)
    if typed in known.COUNTRIES and _closes_a_sum(text, start + 1):  # "fifty grand US"
        return Hit(known.COUNTRIES[typed], start, start + 1)
    if typed in known.TAGS and _follows_a_figure(text, start) and _closes_a_sum(text, start + 1):
        return Hit(known.TAGS[typed], start, start + 1)
    joined = text.touches(start + 1) or (typed == "R" and not text.touches(start))
    if typed in known.INITIALS and joined and text.word(start + 1)[:1].isdigit():
        figure = numeral_at(text, start + 1)
        if figure and figure.value >= 100:  # a Canon R6 is not six rand
            return Hit(known.INITIALS[typed], start, start + 1)
    return None


def resolve(mark: str, dollar: str) -> str | None:
    if mark == known.DOLLAR:
        return dollar
    if mark == known.PESO:
        return dollar if dollar in known.PESOS else None
    return None if mark == known.UNNAMED else mark


def by_country(text: Text, mark: Hit[str]) -> str | None:
    """Which peso or crown is meant, by the first country near it: "60,000 kr (Danish)"."""
    name = text.word(mark.start)
    nearby = text.words[max(0, mark.start - _COUNTRY_REACH) : mark.stop + _COUNTRY_REACH]
    if not name.isalpha():  # "a $" is not Australian
        return None
    for word, following in pairwise([*nearby, ""]):
        # Pounds have a default, which "Egyptian pounds" changes and "Egyptian cotton" does not.
        bears_on_it = following == name or mark.meaning == known.UNNAMED
        if bears_on_it and (code := known.NAMES.whole([word, name])):
            return code
    countries = known.SHARED_NAMES.get(name)
    return next(iter(countries.meanings(nearby)), None) if countries else None


def _marks(text: Text) -> Iterator[str]:
    index, figure_ends = 0, -1
    while index < len(text.words):
        if mark := mark_at(text, index):
            # Away from a figure, "Canadian", "won" and "CAD" are more often something else.
            beside_figure = index == figure_ends or text.word(mark.stop)[:1].isdigit()
            plain = mark.stop - index > 1 or not text.words[index].isalpha()
            plain |= text.words[index] in known.PLAIN_NAMES
            glosses = text.word(index - 1) in (",", ".") and index - 1 == figure_ends
            glosses |= text.word(index - 1) in ("in", "(", "all")
            alone = len(text.words) == 1 or (glosses and _ends(text, mark))
            if beside_figure or plain or alone or known.ALL_IN.before(text.words, index):
                yield mark.meaning
            index = mark.stop
            gloss = {"(": index + 1, ",": index}  # "7k dollars, Canadian"
            figure_ends = gloss.get(text.word(index), -1) if beside_figure else -1
        elif index == figure_ends and (rate := units.RATES.at(text.words, index)):
            index = figure_ends = rate.stop  # "5k a month CAD"
        elif numeral := numeral_at(text, index):
            index = numeral.stop
            figure_ends = -1 if numeral.needs_unit else index
        else:
            index += 1


def _follows_a_figure(text: Text, index: int) -> bool:
    before = text.word(index - 1)
    return before[-1:].isdigit() or before == "k"


def _closes_a_sum(text: Text, index: int) -> bool:
    """Not "500 US customers"."""
    word = text.word(index)
    return (
        not word.isalnum() or word in known.AFTER_A_SUM or bool(units.RATES.at(text.words, index))
    )


def _ends(text: Text, mark: Hit[str]) -> bool:
    return not text.word(mark.stop).isalpha() and text.word(mark.start) not in known.NOT_ALONE
