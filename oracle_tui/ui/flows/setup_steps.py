"""What Enter does in the set-up: download if need be, test, save."""

import asyncio
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from oracle_tui.store.saving import Changes, Keys, outranked, save_settings
from oracle_tui.store.settings import Settings
from oracle_tui.ui.screens.approval import approved
from oracle_tui.workflows.doctor import Finding, try_services
from oracle_tui.workflows.downloading import download, needs_download, offer_download

if TYPE_CHECKING:
    from oracle_tui.ui.app import OracleApp

Tell = Callable[[str], None]

_BAR = 30


async def model_at_hand(app: "OracleApp", settings: Settings, tell: Tell) -> bool:
    """False if the model needs a download that the user does not want."""
    if not needs_download(settings):
        return True
    tell("Asking Hugging Face for the size…")
    offer = await offer_download(settings)
    if not await approved(app, "Download", offer.question, "Download"):
        return False
    shown = ""

    def on_progress(arrived: int) -> None:
        nonlocal shown
        done = _BAR * arrived // max(offer.size, arrived, 1)
        line = f"Downloading {'█' * done}{'░' * (_BAR - done)} {offer.progress(arrived)}"
        if line != shown:
            tell(shown := line)

    on_progress(0)
    await download(offer, on_progress)
    return True


async def test(settings: Settings, tell: Tell) -> list[Finding]:
    tell("Testing the connection…")
    return [finding for finding in await try_services(settings) if finding.status != "off"]


async def save(app: "OracleApp", changes: Changes, keys: Keys, findings: Sequence[Finding]) -> str:
    """Gives the app its new settings, and says what the user should know about them."""
    app.settings = settings = await asyncio.to_thread(save_settings, changes, keys)
    news = ["Saved.", *(finding.message for finding in findings)]
    places = {settings.saved_keys.place(name) for name, key in keys.items() if key}
    news += [f"The key is kept in the {place}." for place in places]
    if variables := outranked(changes, keys):
        news.append(f"Unset {' and '.join(variables)}, or it will win at the next start.")
    return " ".join(news)
