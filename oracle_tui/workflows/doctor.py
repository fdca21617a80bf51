"""What is configured, from where, what works, and the cure for what does not. Plain data."""

import asyncio
import os
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from importlib import import_module
from typing import Literal
from urllib.parse import urlsplit

from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.spending import dollars
from oracle_tui.domain.usage import Usage
from oracle_tui.drawing.look import Role
from oracle_tui.playbook.places import place_named
from oracle_tui.services.models import catalog
from oracle_tui.services.models.providers import PLAYBOOK, Provider
from oracle_tui.store.api_keys import KEY_VARIABLES
from oracle_tui.store.settings import Settings
from oracle_tui.workflows.probing import probe
from oracle_tui.workflows.search.consent import may_search, should_offer_keyless

DEFAULT_MODEL = catalog.DEFAULT_MODEL


@dataclass(frozen=True)
class Configured:
    name: str
    value: str
    source: str


@dataclass(frozen=True)
class Finding:
    subject: str
    status: Literal["works", "fails", "off"]
    message: str
    cure: str = ""

    @property
    def role(self) -> Role:
        return "fits" if self.status == "works" else "conflict" if self.status == "fails" else "dim"


@dataclass(frozen=True)
class Report:
    configured: tuple[Configured, ...]
    findings: tuple[Finding, ...]

    @property
    def healthy(self) -> bool:
        return all(finding.status != "fails" for finding in self.findings)


async def examine(load: Callable[[], Settings]) -> Report:
    """Makes one tiny call to each service that is set up, and none to any other."""
    try:
        settings = load()
    except OracleError as error:
        return Report((), (_failed("settings", error),))
    findings = (try_storage(settings), *await try_services(settings), *_in_vain(settings))
    return Report(configured(settings), findings)


async def try_services(settings: Settings) -> list[Finding]:
    findings = [await try_model(settings)]
    if settings.fallback_model and settings.provider != PLAYBOOK:
        fallback = await try_model(replace(settings, model=settings.fallback_model))
        findings.append(replace(fallback, subject="fallback"))
    return [*findings, await try_search(settings)]


def configured(settings: Settings) -> tuple[Configured, ...]:
    """Of a key, only where it is kept. Opens no connection and no keyring."""
    provider = Provider(settings, settings.model)
    no_search = "ask first" if should_offer_keyless(settings) else "off"
    values = {
        "provider": settings.provider,
        "model": None if settings.provider == PLAYBOOK else settings.model or provider.name,
        "fallback_model": settings.fallback_model,
        "base_url": _without_secrets(settings.base_url),
        "region": settings.region,
        "project": settings.project,
        "context": f"{provider.context} tokens" if provider.is_local else None,
        "give_up_after": f"{provider.give_up_after:g} s",
        "max_cost": dollars(settings.max_cost),
        "search": "tavily" if may_search(settings) else no_search,
        "search_url": _without_secrets(settings.search_url),
        "prefetch": "on" if settings.prefetch else "off",
        "tracing": "on" if settings.tracing else "off",
        "currency": settings.currency,
        "country": settings.country,
        "theme": settings.theme,
    }
    rows = [Configured(n, v, settings.sources.get(n, "default")) for n, v in values.items() if v]
    for name in KEY_VARIABLES:
        if source := settings.key_source(name):
            rows.append(Configured(f"{name} key", "set", source))
    found = "found" if settings.config_file.is_file() else "not written yet"
    return (*rows, Configured("config file", str(settings.config_file), found))


async def try_model(settings: Settings) -> Finding:
    if settings.provider == PLAYBOOK:
        cure = "For a model, press F2 in the app, or set ANTHROPIC_API_KEY."
        if (settings.base_url or settings.model) and "provider" not in settings.sources:
            cure = "A model or an address needs ORACLE_PROVIDER too: openai for a local server."
        return Finding("model", "off", "No model is set up: the playbook proposes.", cure)
    provider = Provider(settings, settings.model)
    try:
        seconds = await probe(provider)
    except OracleError as error:
        return _failed("model", error)
    message = f"{provider.name} answered in {seconds:.1f} s."
    if catalog.cost(provider.name, Usage()) is None:
        message += " It has no known price, so its use is shown in tokens and is not capped."
    return Finding("model", "works", message)


async def try_search(settings: Settings) -> Finding:
    """Uses one search credit."""
    if not may_search(settings):
        cure = "For evidence from the web, set TAVILY_API_KEY, or ORACLE_SEARCH to tavily."
        until = " until you allow it" if should_offer_keyless(settings) else ""
        return Finding("search", "off", f"Search is off{until}.", cure)
    await asyncio.to_thread(import_module, "oracle_tui.services.search")
    from oracle_tui.services.search import search_tavily

    try:
        key = await asyncio.to_thread(settings.key, "tavily")
        await search_tavily("small business", 1, key, settings.search_url)
    except OracleError as error:
        return _failed("search", error)
    return Finding("search", "works", "Tavily answered" + ("." if key else ", without a key."))


def try_storage(settings: Settings) -> Finding:
    folder = settings.sessions
    try:
        nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        message = f"{folder} cannot be written: {error.strerror}."
        return Finding("storage", "fails", message, "Set ORACLE_HOME to a folder of your own.")
    return Finding("storage", "works", f"Sessions are kept in {folder}.")


def _in_vain(settings: Settings) -> Iterator[Finding]:
    """Settings that would otherwise have no effect, and say nothing of it."""
    accounts = ("LANGSMITH_API_KEY", "LANGCHAIN_API_KEY", "LANGSMITH_ENDPOINT")
    if settings.tracing and not any(map(os.environ.get, accounts)):
        cure = "Set LANGSMITH_API_KEY, or set ORACLE_TRACING to false."
        yield Finding("tracing", "fails", "Tracing is on, but LangSmith has no key.", cure)
    if settings.country and not place_named(settings.country):
        message = f'No price level is known for "{settings.country}", so it is not used.'
        cure = "Give the country's English name or its two-letter code."
        yield Finding("country", "off", message, cure)


def _failed(subject: str, error: OracleError) -> Finding:
    return Finding(subject, "fails", error.message, error.cure or "Try again shortly.")


def _without_secrets(address: str | None) -> str | None:
    """A password may stand before the host, and a key after the path."""
    if not address:
        return None
    try:
        parts = urlsplit(address)
    except ValueError:
        return "not a web address"
    host = parts.netloc.rpartition("@")[2]
    return f"{parts.scheme}://{host}{parts.path}" if host else "not a web address"
