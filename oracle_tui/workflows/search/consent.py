"""Whether queries may leave this computer. Light enough for a command to ask before it runs."""

from contextlib import suppress

from oracle_tui.domain.errors import OracleError
from oracle_tui.store.files import make_private_folder, replace_file
from oracle_tui.store.settings import Settings

KEYLESS_OFFER = "Let critics and researchers search the web, through Tavily's keyless mode?"
KEYLESS_TERMS = (
    "Only short queries are sent, without your figures or names. Each is listed in the session."
)
_ANSWER_FILE = "keyless-search"


def may_search(settings: Settings) -> bool:
    if settings.search:
        return settings.search == "tavily"
    return bool(settings.tavily_key) or _answer(settings) == "yes"


def should_offer_keyless(settings: Settings) -> bool:
    return not (settings.search or settings.tavily_key or _answer(settings))


def answer_keyless(settings: Settings, yes: bool) -> None:
    """Kept for every session, so that the offer is made once."""
    try:
        make_private_folder(settings.home)
        replace_file(settings.home / _ANSWER_FILE, b"yes" if yes else b"no")
    except OSError as error:
        cure = "Set ORACLE_SEARCH to tavily or off."
        raise OracleError(f"Your answer could not be saved: {error.strerror}.", cure) from error


def _answer(settings: Settings) -> str:
    with suppress(OSError, ValueError):
        return (settings.home / _ANSWER_FILE).read_text(encoding="utf-8").strip()
    return ""
