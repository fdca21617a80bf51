"""When and where the user is: what it takes to read their dates and their money."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date

from oracle_tui.domain.prices import Prices
from oracle_tui.domain.reading import currency_in, dollar_meant
from oracle_tui.domain.session import Session
from oracle_tui.domain.values import Money
from oracle_tui.playbook.places import place_stated
from oracle_tui.playbook.prices import find_prices


@dataclass(frozen=True)
class Locale:
    currency: str | None = None
    country: str | None = None
    today: date = field(default_factory=date.today)

    def dollar(self, session: Session, *more: str) -> str:
        """What a bare `$` means to this user."""
        texts = [*_texts(session), *more]
        place = place_stated(texts)
        # In Mexico or Chile `$` may well mean the US dollar; in Canada it does not.
        local = place.currency if place and place.currency.endswith("D") else None
        own = session.prices.currency if session.prices.chosen or session.confirmed else None
        hints = [hint for hint in (own, *texts, self.currency, local) if hint]
        return dollar_meant(hints) or "USD"

    def prices(self, session: Session, currency: str | None = None) -> Prices:
        """For the session as it now stands. What the user chose, or confirmed, is kept."""
        old, texts = session.prices, _texts(session)
        keep = (old.chosen or session.confirmed) and old.currency and not currency
        first = [currency] if currency else [old.currency] if keep and old.currency else []
        currencies = [*first, *_currencies(session)]
        if not (currencies or self.currency):
            dollar = self.dollar(session)
            currencies = [code for text in texts if (code := currency_in(text, dollar))]
        found = find_prices(currencies, texts, self.currency, self.country)
        if keep:
            return old.model_copy(update={"rates": found.rates | old.rates})
        return found.model_copy(update={"chosen": bool(currency)})


def _texts(session: Session) -> Sequence[str]:
    return [session.problem, *(answer.text for answer in session.answers)]


def _currencies(session: Session) -> Iterator[str]:
    """Those of the budget and the other limits first, then those of the user's own figures."""
    stated = (pair for constraint in session.constraints for pair in constraint.limits.stated())
    limits = [limit for _, limit in sorted(stated, key=lambda pair: pair[0] != "budget")]
    ideas = (*session.own_options, *session.nodes.values())
    own = [value for idea in ideas for _, value in idea.estimates.given() if value.basis == "user"]
    for value in (*limits, *own):
        if isinstance(value, Money) and value.currency:
            yield value.currency
