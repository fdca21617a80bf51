"""What each slide rests on, and which are out of date: directly, or through another slide."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import assert_never

from oracle_tui.domain import grounds, words
from oracle_tui.domain.deck.case import Case
from oracle_tui.domain.deck.records import THESIS, Deck, Draft
from oracle_tui.domain.deck.slides import Slide
from oracle_tui.domain.deck.stages import writing_order
from oracle_tui.domain.deck.topics import Ground, Topic, topic_of
from oracle_tui.domain.meeting.records import RESULT_TITLES
from oracle_tui.domain.nodes import Node
from oracle_tui.domain.research.basis import staleness
from oracle_tui.domain.research.scoring import obstacles
from oracle_tui.domain.revisions import Revision, changes, digest


def rests_on(case: Case, deck: Deck, drafts: Mapping[str, Draft], id_: str) -> tuple[Revision, ...]:
    topic = topic_of(deck.purpose, id_)
    found = [
        *(each for each in grounds.limits(case.board) if each.id in topic.limits),
        *(each for ground in topic.grounds for each in _revisions(ground, topic, case, deck)),
        *(_slide(Slide.of(deck, drafts, each)) for each in leans_on(deck, id_)),
    ]
    return tuple({each.id: each for each in found}.values())


def leans_on(deck: Deck, id_: str) -> list[str]:
    """The other slides that it repeats."""
    return [each for each in topic_of(deck.purpose, id_).slides if each in (THESIS, *deck.outline)]


def stale(case: Case, deck: Deck, drafts: Mapping[str, Draft]) -> dict[str, list[str]]:
    """The reasons, by slide, in the order in which they must be refreshed."""
    found: dict[str, list[str]] = {}
    for id_ in (THESIS, *writing_order(deck, deck.outline)):
        if draft := drafts.get(id_):
            direct = _changes(case, draft.rests_on, rests_on(case, deck, drafts, id_))
            through = [_name(Slide.of(deck, drafts, s)) for s in leans_on(deck, id_) if s in found]
            if through:
                which = "which is" if len(through) == 1 else "which are"
                direct.append(f"It rests on {words.listed(through)}, {which} stale")
            if direct:
                found[id_] = direct
    return found


def told(reasons: Sequence[str], most: int = 3) -> str:
    rest = len(reasons) - most
    return "; ".join(reasons[:most]) + (f"; and {rest} more" if rest > 0 else "")


def _changes(case: Case, then: Sequence[Revision], now: Sequence[Revision]) -> list[str]:
    """A changed plan names its own options, which have not left the map for leaving the plan."""
    if all(each.id != "plan" for each in set(then) - set(now)):
        return changes(then, now)
    swapped = ({each.id for each in then} ^ {each.id for each in now}) & case.session.nodes.keys()
    kept = ([r for r in side if r.id.partition(".")[0] not in swapped] for side in (then, now))
    return changes(*kept)


def _name(slide: Slide) -> str:
    return "the thesis" if slide.id == THESIS else f"the slide “{slide.heading}”"


def _slide(slide: Slide) -> Revision:
    title = _name(slide).replace("the", "The", 1)
    return Revision(
        id=f"slide:{slide.id}", revision=digest(slide.title, slide.key_figure), title=title
    )


def _revisions(ground: Ground, topic: Topic, case: Case, deck: Deck) -> Iterable[Revision]:
    match ground:
        case "problem":
            return [Revision.of(ground, "The name", case.name, case.session.problem)]
        case "reader":
            return [Revision.of(ground, "The reader", deck.reader)]
        case "market":
            return [Revision.of(ground, "What you said of the market", "", case.market)]
        case "strengths" | "refusals":
            held = {each.id for each in getattr(case, ground)}
            return (each for each in grounds.limits(case.board) if each.id in held)
        case "plan" if case.advice is None:
            every = (r for node in case.board.options for r in grounds.option(case.board, node.id))
            tender = (*_research(case), *_matrix(case))
            return [_plan(case), *grounds.limits(case.board), *every, *tender]
        case "plan":
            return [_plan(case), *_options(case, case.plan, topic)]
        case "alternatives" | "ruled_out" | "earners":
            return _options(case, getattr(case, ground), topic)
        case "meeting":
            return _meeting(case)
        case "requests":
            touched = [(r.id, r.status, r.priority, r.dropped) for r in case.session.requests]
            return [Revision.of(ground, "The request list", "", touched)]
        case "evidence":
            quotes = [(each.passage.id, each.quote) for each in case.evidence]
            behind = _research(case) if case.findings else ()
            return [Revision.of(ground, "The evidence", "", quotes), *behind]
        case "research" | "matrix":
            return _research(case) if ground == "research" else _matrix(case)
        case "competitors":
            found = [finding.wording for finding in case.competitors]
            return [Revision.of(ground, "What research found of competitors", "", found)]
        case "business" | "trading" | "premises" | "staff" | "price":
            return grounds.facts(case.facts_of(ground))
        case _:
            assert_never(ground)


def _plan(case: Case) -> Revision:
    """With no plan picked, a changed limit may change which one is recommended."""
    picks = grounds.plan(case.advice.picks if case.advice else ()).revision
    earning = [(node.id, node.estimates.earns) for node in case.plan]
    names = " + ".join(f"“{words.shorten(node.label, 40)}”" for node in case.plan)
    picked = case.advice is not None and case.advice.chosen_by == "user"
    title = "The plan" if picked else "The recommended plan"
    return Revision.of("plan", title, names or "none", picks, earning)


def _options(case: Case, nodes: Iterable[Node], topic: Topic) -> Iterator[Revision]:
    for node in nodes:
        wanted = {node.id, *(f"{node.id}.{name}" for name in topic.estimates)}
        yield from (each for each in grounds.option(case.board, node.id) if each.id in wanted)


def _research(case: Case) -> Iterator[Revision]:
    if done := case.research:
        standing = "stale" if staleness(done, case.board) else "current"
        against = list(obstacles(done, case.board, date.today()))
        results = (done.reading, done.forecast, done.positioning, against)
        yield Revision.of("research", "The research", standing, *results)


def _matrix(case: Case) -> Iterator[Revision]:
    if case.research and (rows := case.research.requirements):
        yield Revision.of("matrix", "The compliance matrix", "", *rows)


def _meeting(case: Case) -> Iterator[Revision]:
    if case.advice and (meeting := case.advice.meeting) and meeting.verdict:
        standing = "stale" if case.advice.stale else f"“{RESULT_TITLES[meeting.verdict.result]}”"
        yield Revision.of("meeting", "The meeting's verdict", standing, meeting.id)
