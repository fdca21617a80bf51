"""What a session has consumed, in all and step by step."""

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.history import History
from oracle_tui.domain.spending import Spend, dollars, spend_by_step
from oracle_tui.drawing.lines import hung, plain, spaced, table
from oracle_tui.drawing.look import Look, Role

_HEADINGS = ("Step", "", "Tokens", "Cached", "Searches", "Cost")
_WIDTHS = (4, 9, 9, 8, 8)
_GAPS = 2 * len(_WIDTHS)


def costs(history: History, cap: float, width: int, look: Look) -> list[Text]:
    total = Spend.of(history.spent)
    if not history.spent:
        return hung([plain(look, "No model or search has been used.")], width)
    step_width, *figure_widths = _WIDTHS
    label_width = max(width - sum(_WIDTHS) - _GAPS, 6)

    def row(cells: tuple[str, ...], role: Role = "plain") -> list[Text]:
        step, label, *figures = cells
        flush = (text.rjust(room) for text, room in zip(figures, figure_widths, strict=True))
        return [look.text((c, role)) for c in (step, words.shorten(label, label_width), *flush)]

    rows = [row(_HEADINGS, "dim"), row(("", "In all", *_figures(total)), "strong")]
    for number, spend in sorted(spend_by_step(history).items(), reverse=True):
        label = history.steps[number].label if number in history.steps else ""
        rows.append(row((str(number), label, *_figures(spend))))
    notes = [f"By {', '.join(dict.fromkeys(spent.model for spent in history.spent))}."]
    if total.dollars:
        notes.append(f"ORACLE asks before a call that could pass {dollars(cap)}.")
    if total.unpriced_tokens:
        notes.append("Tokens with no known price are not in the cost, and are not capped.")
    lines = table(rows, (step_width, label_width, *figure_widths))
    return spaced([hung([plain(look, " ".join(notes))], width), lines])


def _figures(spend: Spend) -> tuple[str, ...]:
    counts = (spend.tokens, spend.cached_tokens, spend.search_credits)
    cost = f"${max(spend.dollars, 0.0001):.4f}" if spend.dollars else ""
    return *(f"{count:,}" if count else "" for count in counts), cost
