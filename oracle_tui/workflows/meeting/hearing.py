"""One round. Critics prepare at the same time and are heard in turn, each with a defence."""

import asyncio

from oracle_tui.domain import words
from oracle_tui.domain.events import Searched
from oracle_tui.domain.evidence import Search
from oracle_tui.domain.meeting import agenda
from oracle_tui.domain.meeting.events import Prepared, QueryChosen
from oracle_tui.domain.meeting.records import Critic
from oracle_tui.domain.meeting.transcript import Remark
from oracle_tui.domain.progress import Progress
from oracle_tui.workflows.documents.angles import reading_for
from oracle_tui.workflows.documents.dossier import Dossier
from oracle_tui.workflows.meeting import room
from oracle_tui.workflows.meeting.criticising import Criticise
from oracle_tui.workflows.meeting.defending import Defend
from oracle_tui.workflows.meeting.querying import WriteQuery
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.search.consent import may_search
from oracle_tui.workflows.search.searching import search


async def hear_round(run: Run, number: int) -> None:
    """`Send` would be a barrier. As tasks, the first critic is heard while the others work."""
    speakers = agenda.speakers(room.current(run), number)
    work = [asyncio.create_task(_prepare(run, critic, number)) for critic in speakers]
    try:
        for critic, prepared in zip(speakers, work, strict=True):
            await prepared
            if not room.current(run).paused:
                _hear(run, critic, number)
                await _defend(run, critic, number)
            if room.current(run).paused:
                break
        await asyncio.gather(*work)
    finally:
        for task in work:
            task.cancel()
        await asyncio.gather(*work, return_exceptions=True)


async def _prepare(run: Run, critic: Critic, number: int) -> None:
    """Journalled as soon as it is formed, so that a pause or a crash does not pay for it twice."""
    meeting = room.current(run)
    if agenda.heard(meeting, critic, number) or _prepared(run, critic, number):
        return
    if number == 1 and may_search(run.settings) and not _search_of(run, critic):
        await _look_up(run, critic)
    found = _search_of(run, critic)
    own = await reading_for(Dossier.of(run), critic.category)
    task = Criticise(
        meeting.model_copy(update={"transcript": tuple(agenda.before(meeting, number))}),
        critic,
        number,
        (*own, *(found.passages if found else ())),
        run.session,
    )
    remark = await room.ask(run, task)
    if remark.origin == "playbook" and number == 1:
        remark = remark.model_copy(update={"reading": own})
    ready = Prepared(meeting=meeting.id, remark=remark)
    room.record_unseen(run, meeting, f"{critic.name} is ready", ready)


async def _look_up(run: Run, critic: Critic) -> None:
    meeting = room.current(run)
    task = WriteQuery(meeting, critic, run.session)
    if (query := meeting.queries.get(critic.id)) is None:
        query = (await run.ask(task))[0].result or ""
        chosen = QueryChosen(meeting=meeting.id, critic=critic.id, query=query)
        room.record_unseen(run, meeting, f"{critic.name} chose a query", chosen)
    if not query:
        return
    run.report(Progress(task.job, task.doing))
    try:
        found = await search(run, query, f"{meeting.id}/{critic.id}")
    finally:
        run.report(Progress(task.job))
    room.record_unseen(run, meeting, f"{critic.name} searched", Searched(search=found))


def _hear(run: Run, critic: Critic, number: int) -> None:
    if (remark := _prepared(run, critic, number)) is None:
        return
    found = _search_of(run, critic) if number == 1 else None
    room.say(run, *([_account(critic, found, remark)] if found else []), remark)


async def _defend(run: Run, critic: Critic, number: int) -> None:
    meeting = room.current(run)
    if standings := agenda.to_defend(meeting, critic, number):
        room.say(run, await room.ask(run, Defend(meeting, critic, number, standings)))


def _account(critic: Critic, found: Search, remark: Remark) -> Remark:
    """The transcript says what each search brought, or what went wrong."""
    outcome = found.note or f"{words.counted(len(found.passages), 'result')}" + (
        ", from the cache." if found.cached else "."
    )
    what = f"searched for “{found.query}”." if found.query else "did not search."
    reading = found.passages if remark.origin == "playbook" else ()
    aside = room.aside(f"{critic.name} {what} {outcome}", remark.round)
    return aside.model_copy(update={"reading": reading})


def _prepared(run: Run, critic: Critic, number: int) -> Remark | None:
    prepared = room.current(run).prepared
    return next((r for r in prepared if (r.speaker, r.round) == (critic.id, number)), None)


def _search_of(run: Run, critic: Critic) -> Search | None:
    purpose = f"{room.current(run).id}/{critic.id}"
    return next((found for found in run.session.searches if found.purpose == purpose), None)
