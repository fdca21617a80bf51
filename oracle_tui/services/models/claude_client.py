"""Builds the SDK's client from ORACLE's settings and from nothing else."""

import re
from typing import Literal, TypedDict

from anthropic import AsyncAnthropic, DefaultAsyncHttpxClient
from httpx2 import URL, Timeout

from oracle_tui.services.models import http
from oracle_tui.services.models.claude_errors import KEY_CURE
from oracle_tui.services.models.interface import ModelError

API_URL = "https://api.anthropic.com"


class Connection(TypedDict):
    base_url: URL
    http_client: DefaultAsyncHttpxClient
    timeout: Timeout
    max_retries: int
    open_telemetry: Literal[False]


def direct_client(api_key: str, base_url: str | None, silence: float) -> AsyncAnthropic:
    """A client for Anthropic's own API, or for a gateway to it at `base_url`."""
    if not api_key:
        raise ModelError("No Anthropic API key is set.", KEY_CURE, remedy="user")
    http.check_key(api_key, "Anthropic API key", KEY_CURE)
    # Gateways often give their address with the part of the route that the SDK adds.
    root = base_url and re.sub(r"/v1(/messages)?/?$", "", base_url)
    # Given a key and an address, the SDK looks for neither in variables or on-disk profiles.
    client = AsyncAnthropic(api_key=api_key, **connection(root, API_URL, silence))
    # No argument turns off ANTHROPIC_CUSTOM_HEADERS, which could even replace the key.
    client._custom_headers = {}
    return client


def connection(base_url: str | None, usual: str, silence: float) -> Connection:
    cure = f"Set ORACLE_BASE_URL to one like {usual}, or unset it."
    url = http.address(base_url or usual, "Claude", cure)
    with http.checking_proxies():
        # A redirect would send the user's answers to an address that they did not choose.
        client = DefaultAsyncHttpxClient(follow_redirects=False)
    return Connection(
        base_url=url,
        http_client=client,
        timeout=http.patience(silence),
        max_retries=0,
        open_telemetry=False,
    )
