"""One consultation: gathering only what the specialist needs, asking it, and keeping its report."""

from dataclasses import replace
from datetime import timedelta
from typing import assert_never

from oracle_tui.domain.chat.events import Consulted
from oracle_tui.domain.chat.memory import superseded
from oracle_tui.domain.chat.records import Report, Specialist
from oracle_tui.domain.chat.wording import fact_line
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.events import Searched
from oracle_tui.domain.evidence import Citation, Passage
from oracle_tui.domain.progress import Progress
from oracle_tui.domain.steps import Change
from oracle_tui.store.cache import Cache
from oracle_tui.workflows.chat import specialists
from oracle_tui.workflows.chat.analyst import FinancialAnalyst
from oracle_tui.workflows.chat.briefing import Briefing
from oracle_tui.workflows.chat.facts import noting
from oracle_tui.workflows.chat.specialists import Brief, Outcome
from oracle_tui.workflows.chat.tools import Question, Research
from oracle_tui.workflows.documents.angles import ANGLES, sceptical
from oracle_tui.workflows.documents.dossier import Dossier
from oracle_tui.workflows.gateway import Done
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.search.searching import search

CACHED_FOR = timedelta(minutes=30)

_MOST_RISKS = 16
_READ_WHOLE = 40
"""Documents with no more passages than this are given whole, so that no wording can be missed."""


async def consult(run: Run, briefing: Briefing, who: Specialist, asked: Question) -> Report:
    """Never raises: a failure is a report too. The report is journalled as soon as it is in."""
    cache = Cache(run.settings.sessions / run.history.id / "cache", Report, CACHED_FOR)
    key = _key(run, briefing, who, asked)
    if kept := cache.get(key):
        outcome = Outcome(kept.model_copy(update={"cached": True}))
    else:
        outcome = await _afresh(run, briefing, who, asked)
        if not outcome.report.failure:
            cache.put(key, outcome.report)
    events = [Consulted(report=outcome.report), *noting(run, outcome.facts)]
    run.commit(Change("chat", who, events))
    return outcome.report


def _key(run: Run, briefing: Briefing, who: Specialist, asked: Question) -> str:
    """Talk alone changes no report. Nor do the facts that the researcher itself has noted."""
    unread = {"chat", "proposals", "searches", *(["facts"] if who == "document-researcher" else [])}
    state = briefing.session.model_dump_json(exclude=unread)
    return "\n".join([who, run.gateway.name, asked.model_dump_json().casefold(), state])


async def _afresh(run: Run, briefing: Briefing, who: Specialist, asked: Question) -> Outcome:
    brief = Brief(who, asked.question, Dossier.of(run), run.locale.dollar(run.session))
    run.report(Progress(who, f"{who} is searching"))
    try:
        done = await _ask(run, briefing, brief, asked)
    except OracleError as error:
        done = Done(Outcome(brief.report()), "", str(error))
    finally:
        run.report(Progress(who))
    report = done.result.report.model_copy(update={"failure": done.failure or ""})
    return replace(done.result, report=report)


async def _ask(run: Run, briefing: Briefing, brief: Brief, asked: Question) -> Done[Outcome]:
    dossier, ask = brief.dossier, run.gateway.do
    facts = [fact.source for fact in briefing.facts]
    brief.context = {"facts": [fact_line(fact) for fact in briefing.facts]}
    money = {"limits": briefing.situation["limits"], "plan": briefing.plan}
    match brief.specialist:
        case "document-researcher":
            assert isinstance(asked, Research)
            return await _research(run, brief, asked)
        case "financial-analyst":
            brief.by_code = await dossier.search(brief.question, 3)
            brief.passages = _passages(*await dossier.search(brief.question, 5, near=True), *facts)
            brief.context |= money | {"options": briefing.options[:12]}
            return await ask(FinancialAnalyst(brief, await dossier.tables()), run)
        case "knowledge-expert":
            old = [fact for fact, _ in superseded(briefing.session)]
            brief.passages = _passages(*facts, *(fact.source for fact in old))
            brief.context |= {
                "superseded": [fact_line(fact) for fact in old],
                "contradictions": briefing.contradictions,
                "limits": money["limits"],
            }
            return await ask(specialists.KnowledgeExpert(brief), run)
        case "due-diligence":
            brief.by_code = await dossier.search(brief.question, 3)
            risky = (await sceptical(dossier, *ANGLES))[:_MOST_RISKS]
            brief.passages = await _reading(dossier, [*brief.by_code, *facts, *risky])
            brief.context |= money | {
                "problem": briefing.session.problem,
                "documents": briefing.documents,
                "contradictions": briefing.contradictions,
                "unknown": briefing.unknowns,
                "options": briefing.options[:8],
                "meetings": briefing.meetings,
            }
            return await ask(specialists.DueDiligence(brief), run)
        case _:
            assert_never(brief.specialist)


async def _research(run: Run, brief: Brief, asked: Research) -> Done[Outcome]:
    dossier, failure = brief.dossier, None
    brief.context, brief.by_code = {}, await dossier.search(asked.question, 3)
    queries = (asked.question, asked.keywords)
    found = [each for query in queries for each in await dossier.search(query, 8, near=True)]
    brief.passages = await _reading(dossier, found)
    if asked.web_query:
        searched = await search(run, asked.web_query, "chat")
        run.commit(Change("chat", "search", [Searched(search=searched)] if searched.query else []))
        brief.passages = [*searched.passages, *brief.passages]
        failure = searched.note or None
    if not brief.passages:
        return Done(Outcome(brief.report(specialists.NOT_SAID)), "", failure)
    done = await run.gateway.do(specialists.DocumentResearcher(brief), run)
    return replace(done, failure=done.failure or failure)


async def _reading(dossier: Dossier, found: list[Citation]) -> list[Passage]:
    """What was found comes first, since a small window loses the end."""
    passages = _passages(*found)
    if sum(document.passages for document in dossier.documents) <= _READ_WHOLE:
        passages += [p for document in dossier.documents for p in await dossier.whole(document)]
    return list({passage.id: passage for passage in passages}.values())


def _passages(*citations: Citation) -> list[Passage]:
    return list({citation.passage.id: citation.passage for citation in citations}.values())
