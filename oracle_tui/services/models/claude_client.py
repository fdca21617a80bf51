"""Builds the SDK's client from ORACLE's settings and from nothing else."""

import re

from anthropic import AsyncAnthropic, DefaultAsyncHttpxClient
from httpx2 import URL, InvalidURL, Timeout

from oracle_tui.services.models.claude_errors import KEY_CURE
from oracle_tui.services.models.interface import ModelError

API_URL = "https://api.anthropic.com"
CONNECT_SECONDS = 10


def direct_client(api_key: str, base_url: str | None, silence: float) -> AsyncAnthropic:
    """A client for Anthropic's own API, or for a gateway to it at `base_url`."""
    _check_key(api_key)
    # Given a key and an address, the SDK looks for neither in variables or on-disk profiles.
    client = AsyncAnthropic(
        api_key=api_key,
        base_url=_address(base_url or API_URL),
        http_client=_http_client(),
        timeout=Timeout(silence, connect=min(silence, CONNECT_SECONDS)),
        max_retries=0,
        open_telemetry=False,
    )
    # No argument turns off ANTHROPIC_CUSTOM_HEADERS, which could even replace the key.
    client._custom_headers = {}
    return client


def _http_client() -> DefaultAsyncHttpxClient:
    try:
        # A redirect would send the user's answers to an address that they did not choose.
        return DefaultAsyncHttpxClient(follow_redirects=False)
    except (ImportError, InvalidURL, OSError, ValueError) as failure:
        raise ModelError(
            "The proxy or certificate settings of this computer cannot be used.",
            "Check HTTPS_PROXY, ALL_PROXY and SSL_CERT_FILE.",
            remedy="user",
        ) from failure


def _check_key(key: str) -> None:
    if not key:
        problem = "is empty"
    elif re.search(r"\s", key):
        problem = "contains a space or a line break"
    elif not (key.isascii() and key.isprintable()):
        problem = "contains a character that no key has, such as a curly quote or an ellipsis"
    else:
        return
    raise ModelError(f"The Anthropic API key {problem}.", KEY_CURE, remedy="user")


def _address(text: str) -> URL:
    try:
        url = URL(text)
    except InvalidURL:
        url = URL()
    if url.scheme in ("http", "https") and url.host and 0 <= (url.port or 0) <= 65535:
        return url
    # The address is not quoted, as it may hold a password.
    raise ModelError(
        "The address set for Claude is not a web address.",
        f"Set ORACLE_BASE_URL to one like {API_URL}, or unset it.",
        remedy="user",
    )
