"""What frames the other slides: the thesis, the cover and the summary."""

from collections.abc import Sequence
from itertools import islice

from oracle_tui.domain import words
from oracle_tui.domain.deck.case import Case
from oracle_tui.domain.deck.records import MOST_POINTS, PURPOSE_TITLES, Deck, Draft, Point, Purpose
from oracle_tui.domain.deck.slides import Slide
from oracle_tui.domain.evidence import sentences
from oracle_tui.domain.recommendation import Recommendation
from oracle_tui.export import advice as advising
from oracle_tui.export.deck.content import sale
from oracle_tui.export.deck.content.phrases import (
    continued,
    figures,
    gap,
    money,
    named,
    point,
    reached,
)
from oracle_tui.export.voice import capital, sentence

_MOST_NAMED, _MOST_KEY_FIGURES = 2, 3


def thesis(case: Case, purpose: Purpose) -> Draft:
    """It goes no further than the recommendation does."""
    if purpose == "memorandum":
        return Draft(title=_for_sale(case))
    if (advice := case.advice) is None:
        return Draft(title=advising.headline(case.board, None).text)
    names = [named(node) for node in case.plan]
    plan = words.listed(names) if len(names) <= _MOST_NAMED else f"a plan in {len(names)} parts"
    if advice.result == "no_go":
        return Draft(title=f"Do not go ahead with {plan} as it stands.")
    hedge = ", if its conditions are met" if advice.result == "go_if" else ""
    if advice.long_odds:
        hedge = ", though meeting every aim is unlikely"
    if purpose == "approval":
        costs = f": {terms}" if (terms := _terms(case, advice)) else ""
        only = " only if the odds can be raised" if advice.long_odds else hedge
        return Draft(title=f"Approve {plan}{only}{costs}.")
    net, upfront = advice.report.totals.net_income, advice.report.totals.upfront_cost
    if not (net and net.high > 0):
        return Draft(title=f"Go ahead with {plan}{hedge}.")
    outlay = f", for {money(case, upfront)} up front" if upfront and upfront.high else ""
    gain = f"{money(case, net)} a month after running costs"
    return Draft(title=sentence(f"{plan} can bring {gain}{outlay}{hedge}"))


def cover(case: Case, deck: Deck, claim: Slide) -> Draft:
    kind = PURPOSE_TITLES[deck.purpose] + (f" for {deck.reader}" if deck.reader else "")
    secret = " · Confidential" if deck.purpose == "memorandum" else ""
    asked = next(sentences(case.session.problem), "Untitled decision")
    title = case.name or words.shorten(asked, 110)
    if secret:
        title = capital(case.trade) or "A business for sale"
    return Draft(title=title, points=(Point(text=claim.title),), footnote=kind + secret)


def summary(purpose: Purpose, slides: Sequence[Slide]) -> Draft:
    """Each slide's finding, in the words that it has there."""
    empty = [slide for slide in slides if not (slide.said or slide.draft.visuals or slide.edited)]
    found = [slide for slide in slides if slide not in empty]
    lead = next((slide for id_ in _LEADS[purpose] for slide in found if slide.id == id_), None)
    title = f"In short: {continued(lead.title)}" if lead else "The main figures have yet to come"
    points = [
        point(slide.heading, slide.title.removeprefix("The gravest risk: "))
        for slide in found
        if slide is not lead or len(found) == 1
    ][-MOST_POINTS:]
    points += [gap(slide.heading, "Its slide has nothing to show yet.") for slide in empty]
    keys = (slide.key_figure for slide in found if slide.key_figure)
    notes = (source for slide in found for source in slide.draft.sources)
    footnotes = (slide.draft.footnote for slide in found if slide.draft.footnote)
    return Draft(
        title=title,
        points=tuple(points),
        visuals=(*figures(*((key.value, key.label) for key in islice(keys, _MOST_KEY_FIGURES))),),
        sources=tuple(dict.fromkeys(notes)),
        footnote=next(footnotes, ""),
    )


_LEADS: dict[Purpose, tuple[str, ...]] = {
    "pitch": ("economics", "offer"),
    "approval": ("decision", "cost"),
    "memorandum": ("financials", "terms", "clientele"),
}


def _terms(case: Case, advice: Recommendation) -> str:
    totals, terms = advice.report.totals, []
    if totals.upfront_cost:
        terms.append(f"{money(case, totals.upfront_cost)} up front")
    if totals.monthly_cost and totals.monthly_cost.high:
        terms.append(f"{money(case, totals.monthly_cost)} a month")
    if ready := reached(advice, "months_to_ready"):
        terms.append(f"ready in {words.months(ready)}")
    return ", ".join(terms)


def _for_sale(case: Case) -> str:
    price = sale.fact(case.facts_of("price"), sale.PRICE)
    trading = (sale.fact(case.facts_of("trading"), cue) for cue in (sale.REVENUE, sale.PROFIT))
    record = " and ".join(f"{each.relation} of {each.value}" for each in trading if each)
    asked = f" at {price.value}" if price else ""
    return f"The business is for sale{asked}{f', with {record}' if record else ''}."
