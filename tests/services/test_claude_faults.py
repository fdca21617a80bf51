import socket
import traceback
from types import SimpleNamespace

import pytest

from oracle_tui.services.models.catalog import DEFAULT_MODEL
from oracle_tui.services.models.claude import Claude
from oracle_tui.services.models.interface import Message, ModelError
from tests.loopback.claude import (
    ClaudeServer,
    Cut,
    EarlyEnd,
    ErrorEvent,
    Garbled,
    Html,
    NoCredit,
    SpendLimit,
    Stall,
    Status,
    Stop,
)
from tests.services.calls import ADVICE, Recorder, ask


async def failure(reply, listener=None, **options) -> ModelError:
    with ClaudeServer(lambda _: reply) as server, pytest.raises(ModelError) as caught:
        await ask(server, listener, **options)
    assert len(server.requests) + len(server.rejections) <= 1, "the SDK must not retry"
    return caught.value


@pytest.mark.parametrize(
    ("reply", "remedy", "code", "words"),
    [
        (Status(408), "wait", "model", "408"),
        (Status(429), "wait", "model", "rate limit"),
        (Status(500), "wait", "model", "500"),
        (Status(529), "wait", "model", "overloaded"),
        (ErrorEvent, "wait", "streaming", "overloaded"),
        (ErrorEvent(type="api_error"), "wait", "streaming", "fault"),
        (Cut, "wait", "streaming", "connection"),
        (EarlyEnd, "wait", "streaming", "before it was complete"),
        (EarlyEnd(ADVICE, after_chars=1000), "wait", "streaming", "before it was complete"),
        (Garbled, "wait", "streaming", "garbled"),
        (Html(200), "wait", "model", "proxy"),
        (Html(307), "wait", "model", "proxy"),
        (Html(403), "wait", "model", "proxy"),
        (Html(502), "wait", "model", "proxy"),
        (Stop("max_tokens"), "resend", "model", "length limit"),
        (Stop("schema_enforcement_failed", ""), "resend", "model", "form"),
        (Stop("pause_turn"), "resend", "model", "stopped"),
        ("", "resend", "model", "empty"),
        (Stop("refusal", ""), "fall_back", "model", "declined"),
        (Stop("model_context_window_exceeded"), "fall_back", "context", "too long"),
        (Status(413), "fall_back", "context", "too long"),
        (Html(413), "fall_back", "context", "too long"),
        (Status(400, "Needs 30-day retention"), "fall_back", "model", "30-day retention."),
        (Status(401), "user", "model", "ANTHROPIC_API_KEY"),
        (NoCredit, "user", "model", "settings/billing"),
        (Status(402), "user", "model", "settings/billing"),
        (ErrorEvent(type="billing_error"), "user", "model", "settings/billing"),
        (Status(403), "user", "model", "not allowed"),
        (SpendLimit, "user", "model", "settings/limits"),
        (SpendLimit(error_code="contract_spend_limit_reached"), "user", "model", "spend limit"),
        (Status(400, "You have reached your API usage limits."), "user", "model", "spend limit"),
    ],
    ids=str,
)
async def test_each_fault_has_its_remedy(reply, remedy, code, words):
    error = await failure(reply)
    assert (error.remedy, error.code) == (remedy, code)
    assert error.retryable == (remedy in ("wait", "resend"))
    assert words in str(error)
    assert error.cure
    assert "<" not in str(error)


@pytest.mark.parametrize(
    ("header", "seconds"),
    [(None, None), (7, 7), (-1, 0), ("soon", None), ("inf", None), ("1 Jan 2020 00:00 GMT", 0)],
)
async def test_retry_after(header, seconds):
    assert (await failure(Status(429, retry_after=header))).retry_after == seconds


async def test_a_stall_is_given_up():
    error = await failure(Stall, silence=0.2)
    assert (error.remedy, error.code) == ("wait", "streaming")
    assert "silent" in error.message


async def test_a_refused_connection():
    with socket.socket() as not_listening, pytest.raises(ModelError) as caught:
        not_listening.bind(("127.0.0.1", 0))
        await ask(
            SimpleNamespace(key="key", url=f"http://127.0.0.1:{not_listening.getsockname()[1]}")
        )
    assert caught.value.remedy == "wait"


async def test_a_failed_call_can_be_costed():
    cut, truncated = Recorder(), Recorder()
    await failure(Cut, cut)
    await failure(ADVICE, truncated, max_tokens=25)
    assert cut.usages[-1].input_tokens > 0
    assert truncated.usages[-1].output_tokens == 25


async def test_a_prompt_that_is_too_long():
    error = await failure(ADVICE, messages=(Message("user", "word " * 900_000),))
    assert (error.remedy, error.code) == ("fall_back", "context")


async def test_a_retired_model_is_named_with_its_cure():
    error = await failure(ADVICE, model="claude-sonnet-4-20250514")
    assert error.remedy == "user"
    assert "claude-sonnet-4-20250514" in error.message
    assert "ORACLE_MODEL" in error.cure


async def test_a_wrong_key():
    error = await failure(ADVICE, key="sk-ant-wrong")
    assert error.remedy == "user"
    assert "sk-ant-wrong" not in str(error)


@pytest.mark.parametrize("status", [400, 401, 403, 500])
async def test_a_key_that_the_server_quotes_is_never_shown(status):
    error = await failure(Status(status, f"Bad header: Bearer {ClaudeServer.key}"))
    assert ClaudeServer.key not in "".join(traceback.format_exception(error))


@pytest.mark.parametrize("key", ["", "sk-ant-abc\n", "sk-ant abc", "“sk-ant-abc”", "sk-ant-abc\0"])
def test_a_key_that_was_pasted_badly(key):
    with pytest.raises(ModelError, match="ANTHROPIC_API_KEY") as caught:
        Claude(DEFAULT_MODEL, key, None)
    assert caught.value.remedy == "user"
    assert "abc" not in str(caught.value)


@pytest.mark.parametrize(
    "address", ["localhost:8080", "http://", "http://localhost:port", "http://localhost:99999"]
)
def test_an_address_that_cannot_work(address):
    with pytest.raises(ModelError, match="ORACLE_BASE_URL") as caught:
        Claude(DEFAULT_MODEL, "key", address)
    assert caught.value.remedy == "user"


def test_a_proxy_setting_that_cannot_work(monkeypatch):
    monkeypatch.setenv("HTTPS_PROXY", "gopher://localhost")
    with pytest.raises(ModelError, match="HTTPS_PROXY"):
        Claude(DEFAULT_MODEL, "key", None)
