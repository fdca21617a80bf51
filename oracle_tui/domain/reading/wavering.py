"""Whether the user is unsure of their own answer, or of what was asked."""

from collections.abc import Sequence

from oracle_tui.domain.reading.clauses import Clause, Mention
from oracle_tui.domain.reading.quantity import Kind
from oracle_tui.domain.reading.tokens import Text
from oracle_tui.domain.reading.vocabulary import grammar


def wavers(text: Text, clauses: Sequence[Clause], mentions: Sequence[Mention]) -> bool:
    asks_back = "?" in text.words and grammar.WAVERING.within(text.words)
    guesses = text.words.count("?") > 1 and grammar.AT_A_LOSS.within(text.words)
    if asks_back or guesses or grammar.UNSURE_OF_QUESTION.within(text.words):
        return True
    # Only the question says what a bare figure is, so any doubt that follows it is about that.
    bare = any(each.stands_alone and each.quantity.kind is Kind.NUMBER for each in mentions[:1])
    return bare and bool(clauses[0].quantities) and any(map(_doubts, clauses[1:]))


def _doubts(clause: Clause) -> bool:
    words = clause.words
    weighs_units = "or" in words and grammar.UNITS_IN_WORDS.within(words)
    unsure = (clause.asks and not clause.quantities) or grammar.AT_A_LOSS.within(words)
    return weighs_units or (unsure and not grammar.OTHER_WORRIES.within(words))
