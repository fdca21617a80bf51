"""Drafting slides from a session, each with a record of what it rests on."""

from collections.abc import Iterable, Mapping

from oracle_tui.domain.deck.case import Case
from oracle_tui.domain.deck.records import COVER, THESIS, Deck, Draft
from oracle_tui.domain.deck.slides import Slide
from oracle_tui.domain.deck.stages import writing_order
from oracle_tui.domain.deck.staleness import leans_on, rests_on
from oracle_tui.domain.deck.topics import OUTLINES, TOPICS
from oracle_tui.export.deck.content import approval, framing, outlook, pitch, research, sale
from oracle_tui.export.deck.content.phrases import Writer, gap
from oracle_tui.export.deck.content.sources import footnote, sources

_WRITERS: dict[str, Writer] = {
    writer.__name__: writer
    for writer in (
        *(pitch.aim, pitch.customers, pitch.offer, pitch.edge, pitch.economics, pitch.ask),
        *(approval.criteria, approval.options, approval.ruled_out, approval.fit),
        *(approval.cost, approval.schedule, approval.decision),
        *(outlook.cash, outlook.odds, outlook.risks, outlook.evidence),
        *(research.research, research.scoring, research.compliance),
        *(sale.business, sale.clientele, sale.financials, sale.premises, sale.people),
        *(sale.growth, sale.terms, sale.diligence, sale.notice),
    )
}


def outlined(case: Case, deck: Deck) -> Deck:
    """With its purpose's outline, less the topics on which the session has nothing."""
    usual = (id_ for id_ in OUTLINES[deck.purpose] if id_ not in _WRITERS or _WRITERS[id_](case))
    return deck.model_copy(update={"outline": (*usual, *deck.own)})


def draft(
    case: Case, deck: Deck, drafts: Mapping[str, Draft], slides: Iterable[str]
) -> dict[str, Draft]:
    """New drafts of these slides. One that repeats others sees their new drafts."""
    made: dict[str, Draft] = {}
    for id_ in sorted(writing_order(deck, slides), key=lambda id_: id_ != THESIS):
        if id_ in TOPICS[deck.purpose]:
            made[id_] = _drafted(case, deck, {**drafts, **made}, id_)
    return made


def _drafted(case: Case, deck: Deck, drafts: Mapping[str, Draft], id_: str) -> Draft:
    written, basis = _written(case, deck, drafts, id_), rests_on(case, deck, drafts, id_)
    return written.model_copy(
        update={
            "rests_on": basis,
            "sources": (*written.sources, *sources(case, basis)),
            "footnote": written.footnote or footnote(case, basis),
        }
    )


def _written(case: Case, deck: Deck, drafts: Mapping[str, Draft], id_: str) -> Draft:
    others = [Slide.of(deck, drafts, each) for each in leans_on(deck, id_)]
    if id_ == THESIS:
        return framing.thesis(case, deck.purpose)
    if id_ == COVER:
        return framing.cover(case, deck, *others)
    if id_ not in _WRITERS:
        return framing.summary(deck.purpose, others)
    heading = TOPICS[deck.purpose][id_].heading
    nothing = gap(heading, "The session holds nothing on this. Write it, or remove the slide.")
    return _WRITERS[id_](case) or Draft(title=f"{heading}: nothing to show yet", points=(nothing,))
