"""The only way to a search. It scrubs, caches and counts credits, and never raises."""

import asyncio
from datetime import timedelta
from importlib import import_module

from oracle_tui.domain.evidence import Search
from oracle_tui.domain.usage import Usage
from oracle_tui.store.cache import Cache
from oracle_tui.workflows.run import Run
from oracle_tui.workflows.search.consent import may_search
from oracle_tui.workflows.search.scrubbing import scrub

SEARCH_IS_OFF = "Search is off; ORACLE_SEARCH=tavily turns it on."
EXPIRY = timedelta(days=7)


async def search(run: Run, query: str, purpose: str, most: int = 4) -> Search:
    """A failure is a note with no passages. Commit the result as `Searched`, to list it."""
    settings = run.settings
    if not may_search(settings):
        return Search(purpose=purpose, query="", note=SEARCH_IS_OFF)
    if not (query := scrub(query, run.session)):
        return Search(purpose=purpose, query="", note="The query held only private details.")
    cache = Cache(settings.home / "cache" / "search", Search, EXPIRY)
    key = f"{settings.search_url}\n{most}\n{query.casefold()}"
    if kept := cache.get(key):
        return Search(purpose=purpose, query=query, passages=kept.passages, cached=True)

    # The client is slow to import, so that happens off the event loop.
    await asyncio.to_thread(import_module, "oracle_tui.services.search")
    from oracle_tui.services.search import CREDITS, SearchError, search_tavily

    tavily_key = await asyncio.to_thread(settings.key, "tavily")
    if not tavily_key and settings.key_source("tavily"):
        # Going on without it would be keyless mode, to which the user has not agreed.
        return Search(purpose=purpose, query="", note="The saved Tavily key could not be read.")
    try:
        found = tuple(await search_tavily(query, most, tavily_key, settings.search_url))
    except SearchError as error:
        return Search(purpose=purpose, query=query, note=str(error))
    # Credits come out of the user's Tavily plan, not out of the session's dollars.
    run.spend("tavily", "search", Usage(search_credits=CREDITS), 0.0)
    if not found:
        return Search(purpose=purpose, query=query, note="Nothing was found.")
    # The purpose and the query are this session's, and the cache outlives it.
    cache.put(key, Search(purpose="", query="", passages=found))
    return Search(purpose=purpose, query=query, passages=found)
