"""Every number that a text can be taken to state, to check a model's quote against."""

from oracle_tui.domain.reading.numerals import numeral_at
from oracle_tui.domain.reading.quantities import Setting, find_quantities
from oracle_tui.domain.reading.tokens import tokenise


def figures_in(text: str) -> frozenset[float]:
    """As typed, not converted: "5-7k a year" holds 5, 5,000 and 7,000, and "a year" holds 1."""
    tokens = tokenise(text)
    figures = {
        end
        for about_time in (False, True)
        for quantity in find_quantities(tokens, Setting(about_time=about_time))
        if not quantity.unsure
        for end in (quantity.low, quantity.high)
    }
    index = 0
    while index < len(tokens.words):
        numeral = numeral_at(tokens, index)
        if numeral and not numeral.unsure and tokens.word(index) not in ("a", "an"):
            figures.add(numeral.value)
        index = numeral.stop if numeral else index + 1
    return frozenset(round(figure, 6) for figure in figures)
