"""A citation, opened at its passage."""

from functools import partial

from oracle_tui.domain.chat.wording import place
from oracle_tui.domain.evidence import Citation
from oracle_tui.drawing.chat import passage_lines
from oracle_tui.drawing.look import Look
from oracle_tui.ui.screens.dialogs import Reader


def passage_reader(citation: Citation, look: Look) -> Reader:
    return Reader(look.text(place(citation)), partial(passage_lines, citation, look=look))
