"""What code alone can do with a message: search, add up a column, and notice a new limit."""

from contextlib import suppress

from oracle_tui.documents.excerpts import words_shared
from oracle_tui.domain import words
from oracle_tui.domain.chat import topics
from oracle_tui.domain.chat.memory import standing
from oracle_tui.domain.chat.records import Fact, Message
from oracle_tui.domain.errors import InputError
from oracle_tui.domain.evidence import Citation, sentences
from oracle_tui.domain.proposals import NewFork, NewLimit, NewRequest, ProposedChange
from oracle_tui.domain.reading import as_fact
from oracle_tui.domain.requests.phrases import requested
from oracle_tui.workflows.approval.changes import propose
from oracle_tui.workflows.chat.facts import said_in_chat
from oracle_tui.workflows.chat.vetting import Sources
from oracle_tui.workflows.documents.dossier import Dossier
from oracle_tui.workflows.documents.sums import totals_asked_for
from oracle_tui.workflows.interview.amending import read_unprompted
from oracle_tui.workflows.run import Run

MOST_RESULTS, MOST_NEAR = 4, 2
RESULTS = "Search results from your documents:"
NEEDS_A_MODEL = "A written answer needs a model."


async def unaided(run: Run, question: str) -> Message:
    said = said_in_chat(question)
    noted = [fact for fact in standing(run.session) if fact.source.passage == said]
    lines = [f"Noted: {fact.relation} {fact.value}." for fact in noted]
    if _propose(run, question, noted):
        lines.append("That would be a change. It waits for your approval.")
    asks = "?" in question or not lines
    if not (asks and run.session.documents):
        nothing = f"{NEEDS_A_MODEL} Without one I search your documents, and none is attached."
        return Message(role="assistant", text="\n".join(lines) or nothing, origin="code")
    dossier, sources = Dossier.of(run), Sources()
    totals = await totals_asked_for(dossier, question)
    for total in totals[:MOST_RESULTS]:
        marker = f" [{sources.number(total.source)}]" if total.source else ""
        lines.append(f"Added up by code: {total.text}{marker}")
    if others := len(totals[MOST_RESULTS:]):
        lines.append(f"Not shown: {words.counted(others, 'other table')}. Name the one you mean.")
    heading, found = await _searched(dossier, question)
    summed = {each.passage.id for each in sources.citations}
    found = [each for each in found if each.passage.id not in summed]
    if not totals or (found and heading == RESULTS):
        lines.append(heading)
        sources.citations += found
    return Message(
        role="assistant", text="\n".join(lines), origin="search", sources=tuple(sources.citations)
    )


async def _searched(dossier: Dossier, question: str) -> tuple[str, list[Citation]]:
    if found := await dossier.search(question, MOST_RESULTS):
        return RESULTS, found
    near = await dossier.search(question, MOST_NEAR, near=True)
    # To share one word with the question is a coincidence.
    if found := [each for each in near if words_shared(question, each.quote) > 1]:
        return "The documents do not say this in so many words. The nearest search results:", found
    return "The documents do not say. I only searched for your words, so others may find it.", []


def _propose(run: Run, question: str, noted: list[Fact]) -> bool:
    """A figure that was noted as a fact, such as a rent, is not also taken for a limit."""
    before = len(run.session.waiting)
    for sentence in sentences(words.one_line(question)):
        if not any(fact.source.quote in sentence for fact in noted):
            for change in _changes(run, sentence):
                with suppress(InputError):
                    propose(run, change, f"You wrote: {sentence}")
    return len(run.session.waiting) > before


def _changes(run: Run, sentence: str) -> list[ProposedChange]:
    if text := requested(sentence):
        return [NewRequest(text=text)]
    supposed = topics.WHAT_IF.match(sentence)
    text = sentence[supposed.end() :].rstrip("?") if supposed else sentence
    if not supposed and (sentence.endswith("?") or not topics.ONESELF.search(sentence)):
        return []
    _, reading = read_unprompted(run.session, as_fact(text) if supposed else text, run.locale)
    limits = list(reading.limits.stated())
    if supposed:
        return [NewFork(text=text)] if limits else []
    return [NewLimit(name=name, text=words.limit(name, limit)) for name, limit in limits]
