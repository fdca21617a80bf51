import asyncio
import json
import threading

import pytest

from oracle_tui.domain.usage import Usage
from oracle_tui.services.models.catalog import DEFAULT_MODEL
from oracle_tui.services.models.claude import Claude
from oracle_tui.services.models.claude_client import direct_client
from oracle_tui.services.models.interface import Message
from tests.loopback.claude import Blocks, ClaudeServer, Held
from tests.loopback.claude_stream import Stream
from tests.services.calls import ADVICE, PATIENCE, REQUEST, Recorder, ask


@pytest.fixture
def server():
    with ClaudeServer(lambda _: ADVICE) as server:
        yield server


@pytest.mark.parametrize(
    "manner", [{}, {"thinking": False}, {"first_token_delay": 0.01, "tokens_per_second": 2000}]
)
async def test_a_reply_grows_chunk_by_chunk(manner):
    heard = Recorder()
    with ClaudeServer(lambda _: ADVICE, **manner) as server:
        text = await ask(server, heard)
    assert json.loads(text) == ADVICE
    assert len(heard.texts) > 2
    assert all(text.startswith(so_far) for so_far in heard.texts)
    assert heard.texts[-1] == text


async def test_the_last_text_block_is_returned_unvalidated():
    with ClaudeServer(lambda _: Blocks([ADVICE, "not JSON"])) as server:
        assert await ask(server) == "not JSON"


async def test_the_request_asks_for_a_schema_low_effort_and_caching(server):
    turns = (Message("user", "First?"), Message("assistant", "{}"), Message("user", "Again."))
    await ask(server, messages=turns)
    [request] = server.requests
    assert (request["model"], request["max_tokens"]) == (DEFAULT_MODEL, 500)
    assert request["output_config"]["effort"] == "low"
    assert request["system"][0]["cache_control"] == {"type": "ephemeral"}
    assert [turn["role"] for turn in request["messages"]] == ["user", "assistant", "user"]
    assert (request.schema_title, request.system) == ("Advice", REQUEST.system)
    assert request.user_text == "First?\n\nAgain."


async def test_effort_is_not_sent_to_a_model_that_rejects_it(server):
    await ask(server, model="claude-haiku-4-5-20251001")
    assert "effort" not in server.requests[0]["output_config"]


async def test_an_empty_system_prompt_is_left_out(server):
    await ask(server, system="")
    assert "system" not in server.requests[0].body


async def test_undecodable_bytes_from_a_command_line_do_not_stop_a_call(server):
    await ask(server, messages=(Message("user", "caf\udce9 in Zürich"),))
    assert server.requests[0].user_text.endswith(" in Zürich")


async def test_usage_is_cumulative_and_tells_cache_writes_from_reads(server):
    first, second = Recorder(), Recorder()
    await ask(server, first, system="word" * 2000)
    await ask(server, second, system="word" * 2000)
    assert first.usages == [
        Usage(input_tokens=3, output_tokens=1, cache_write_tokens=2000),
        Usage(input_tokens=3, output_tokens=35, cache_write_tokens=2000),
    ]
    assert second.usages[-1] == Usage(input_tokens=3, output_tokens=35, cache_read_tokens=2000)


async def test_a_ping_alone_is_a_sign_of_life(monkeypatch):
    def only_ping(stream, *_):
        stream._frame("ping")
        stream._wait_until(lambda: False)

    monkeypatch.setattr(Stream, "play", only_ping)
    heard = Recorder()
    with ClaudeServer(lambda _: ADVICE) as server:
        call = asyncio.create_task(ask(server, heard))
        await heard.until(lambda: heard.signs_of_life)
        call.cancel()
        await asyncio.wait([call])
    assert heard.texts == heard.usages == []


async def test_variables_meant_for_other_programs_are_ignored(server, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "other")
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", "other")
    monkeypatch.setenv("ANTHROPIC_PROFILE", "missing")
    monkeypatch.setenv("ANTHROPIC_BASE_URL", f"{server.url}/other")
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", "Authorization: Bearer other\nX-Team: other")
    await ask(server)
    assert not any("other" in value.split() for value in server.requests[0].headers.values())
    async with direct_client(server.key, None, PATIENCE) as unused:
        assert unused.base_url.host == "api.anthropic.com"


async def test_calls_run_side_by_side():
    together = threading.Barrier(5, timeout=PATIENCE)

    def respond(_):
        return {"place": together.wait()}

    with ClaudeServer(respond) as server:
        claude = Claude(DEFAULT_MODEL, server.key, server.url)
        replies = await asyncio.gather(*(claude.reply(REQUEST, Recorder()) for _ in range(5)))
        await claude.close()
    assert {json.loads(reply)["place"] for reply in replies} == set(range(5))


async def test_text_is_reported_before_the_reply_ends():
    held, heard = Held("first, second", threading.Event(), after_chars=5), Recorder()
    with ClaudeServer(lambda _: held) as server:
        call = asyncio.create_task(ask(server, heard))
        await heard.until(lambda: heard.texts == ["first"])
        held.event.set()
        assert await call == "first, second"


async def test_cancelling_hangs_up_and_leaves_the_model_usable():
    replies, heard = iter([Held(ADVICE, threading.Event()), ADVICE]), Recorder()
    with ClaudeServer(lambda _: next(replies)) as server:
        claude = Claude(DEFAULT_MODEL, server.key, server.url)
        call = asyncio.create_task(claude.reply(REQUEST, heard))
        await heard.until(lambda: heard.texts)
        call.cancel()
        with pytest.raises(asyncio.CancelledError):
            await call
        assert await asyncio.to_thread(server.requests[0].hung_up.wait, PATIENCE)
        assert heard.usages[-1].input_tokens > 0
        assert json.loads(await claude.reply(REQUEST, Recorder())) == ADVICE
        await claude.close()
