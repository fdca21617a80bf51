"""An embedded model's file. Only `download` fetches one, and only the user's yes leads to it."""

import asyncio
from pathlib import Path

from oracle_tui.services.models import hub, model_files
from oracle_tui.services.models.hub import Download, OnProgress
from oracle_tui.services.models.model_files import SUGGESTED
from oracle_tui.store.settings import Settings

__all__ = ["SUGGESTED", "Download", "download", "needs_download", "offer_download"]


def needs_download(settings: Settings) -> bool:
    """Whether these settings name a hub model that is not here yet. Opens no connection."""
    embedded = settings.provider == "embedded"
    return embedded and not model_files.on_disk(settings.model, settings.models)


async def offer_download(settings: Settings) -> Download:
    """What to ask the user about."""
    name = model_files.hub_name(settings.model or "")
    assert name
    return await asyncio.to_thread(hub.look_up, name, settings.models)


async def download(agreed: Download, on_progress: OnProgress) -> Path:
    """After a failure or a cancellation, the next try resumes."""
    return await hub.fetch(agreed, on_progress)
