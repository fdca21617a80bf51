"""The card of constraints: a row for each thing that the user can correct."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.constraints import Constraint
from oracle_tui.domain.limits import LimitName
from oracle_tui.domain.session import Session
from oracle_tui.domain.values import DIMENSIONS, Money
from oracle_tui.drawing.lines import table
from oracle_tui.drawing.look import Look, Role

_TITLE_WIDTH, _TYPE_WIDTH = 13, 10
_TYPE_ROLES: dict[str, Role] = {"eliminator": "conflict", "shaper": "tight", "anchor": "fits"}


@dataclass(frozen=True)
class CardRow:
    title: str
    value: str
    """As it would be typed. Empty while it is not known."""
    note: str = ""
    constraint: Constraint | None = None
    limit: LimitName | None = None
    price: Literal["currency", "level", "rate"] | None = None
    currency: str | None = None


def card_rows(session: Session) -> list[CardRow]:
    ordered = sorted(session.constraints, key=lambda c: DIMENSIONS.index(c.dimension))
    return [*(row for constraint in ordered for row in _rows(constraint)), *_price_rows(session)]


def draw_row(row: CardRow, width: int, look: Look) -> list[Text]:
    kind = row.constraint.type if row.constraint else ""
    value = look.text(words.one_line(row.value) or ("not known", "unchecked"))
    cells = (
        look.text((row.title, "strong")),
        look.text((kind, _TYPE_ROLES.get(kind, "plain"))),
        value + look.text((f"  {row.note}" if row.note else "", "dim")),
    )
    rest = max(width - _TITLE_WIDTH - _TYPE_WIDTH - 4, 4)
    return table([cells], (_TITLE_WIDTH, _TYPE_WIDTH, rest))


def _rows(constraint: Constraint) -> Iterator[CardRow]:
    if doubt := constraint.doubt:
        yield CardRow(words.LIMIT_TITLES[doubt.limit], "", doubt.question, constraint, doubt.limit)
    elif any(constraint.limits.stated()):
        for name, limit in constraint.limits.stated():
            quote = constraint.pointed.get(name)
            note = f"read by the model from “{quote}”" if quote else ""
            yield CardRow(
                words.LIMIT_TITLES[name], words.limit(name, limit), note, constraint, name
            )
    elif refusal := constraint.refusal:
        note = f"rules out {words.needs(refusal.needs)}" if refusal.needs else "takes a judgement"
        yield CardRow("Refusal", constraint.text, note, constraint)
    else:
        title = "Strength" if constraint.strength else words.DIMENSION_TITLES[constraint.dimension]
        yield CardRow(title, constraint.text, constraint=constraint)


def _price_rows(session: Session) -> Iterator[CardRow]:
    prices = session.prices
    yield CardRow("Currency", prices.currency or "", price="currency")
    if not prices.currency:
        return
    stated: list[object] = [limit for c in session.constraints for _, limit in c.limits.stated()]
    ideas = (*session.own_options, *session.nodes.values())
    stated += [figure for idea in ideas for _, figure in idea.estimates.given()]
    typed = [money.currency for money in stated if isinstance(money, Money)]
    for code in dict.fromkeys([prices.currency, *typed]):
        if code and code != "USD":
            rate = prices.rates.get(code)
            note = f"{code} to the US dollar" + (f"; {rate.source}" if rate else "")
            value = f"{rate.value:g}" if rate else ""
            yield CardRow("Exchange rate", value, note, price="rate", currency=code)
    level = prices.level
    where = f"prices in {prices.place}" if prices.place else "local prices"
    note = f"{where} over US prices, for playbook figures" + (f"; {level.source}" if level else "")
    yield CardRow("Price level", f"{level.value:g}" if level else "", note, price="level")
