"""What every provider's connection has in common: checked settings, and safe quoting."""

import math
import re
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime

from httpx2 import URL, InvalidURL, Timeout

from oracle_tui.services.models.interface import ModelError

CONNECT_SECONDS = 10
LONGEST_QUOTE = 300


def patience(silence: float) -> Timeout:
    return Timeout(silence, connect=min(silence, CONNECT_SECONDS))


@contextmanager
def checking_proxies() -> Iterator[None]:
    """Around the making of an HTTP client, which reads them from the environment."""
    try:
        yield
    except (ImportError, InvalidURL, OSError, ValueError) as failure:
        raise ModelError(
            "The proxy or certificate settings of this computer cannot be used.",
            "Check HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE.",
            remedy="user",
        ) from failure


def check_key(key: str, called: str, cure: str) -> None:
    if re.search(r"\s", key):
        problem = "contains a space or a line break"
    elif not (key.isascii() and key.isprintable()):
        problem = "contains a character that no key has, such as a curly quote or an ellipsis"
    else:
        return
    raise ModelError(f"The {called} {problem}.", cure, remedy="user")


def address(text: str, of: str, cure: str) -> URL:
    try:
        url = URL(text)
    except InvalidURL:
        url = URL()
    if url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) <= 65535:
        return url
    # The address is not quoted, as it may hold a password.
    raise ModelError(f"The address set for {of} is not a web address.", cure, remedy="user")


def quote(text: object, secret: str) -> str:
    """Someone else's words as one short sentence without the key."""
    if not isinstance(text, str) or not text.strip():
        return ""
    struck = text.replace(secret, "[key]") if secret else text
    return textwrap.shorten(struck, LONGEST_QUOTE, placeholder="").rstrip(".") + "."


def message_in(body: object) -> str:
    """Each server nests the words of an error in its own way."""
    match body:
        case str():
            return body
        case {"error": inner} | {"message": inner} | {"detail": inner} | [inner, *_]:
            return message_in(inner)
    return ""


def seconds(retry_after: str) -> float | None:
    """The header holds either seconds or a date."""
    try:
        wait = float(retry_after)
    except ValueError:
        try:
            wait = (parsedate_to_datetime(retry_after) - datetime.now(UTC)).total_seconds()
        except (TypeError, ValueError):
            return None
    return max(wait, 0) if math.isfinite(wait) else None


def sendable(text: str) -> str:
    """Undecodable bytes in an argument become lone surrogates, which UTF-8 cannot carry."""
    return text.encode(errors="replace").decode()
