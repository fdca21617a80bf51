"""Turns of free text with tools, the same on Claude and on a compatible server."""

import json
from contextlib import asynccontextmanager

import pytest
from pydantic import BaseModel

from oracle_tui.services.models.catalog import DEFAULT_MODEL
from oracle_tui.services.models.claude import Claude
from oracle_tui.services.models.compatible import Compatible
from oracle_tui.services.models.interface import Conversation, Message, ModelError, Tool, ToolResult
from tests.loopback.claude import Calls, ClaudeServer, EarlyEnd, Stop
from tests.loopback.compatible import CompatibleServer
from tests.services.calls import PATIENCE, Recorder


class Lookup(BaseModel):
    query: str


TOOLS = (Tool("look_up", "Finds passages.", Lookup),)
QUESTION = Message("user", "What is the rent?")
TWO_CALLS = Calls([("look_up", {"query": "rent, 家賃 and rates"}), ("look_up", {})], "Looking.")

either_server = pytest.mark.parametrize("kind", [ClaudeServer, CompatibleServer])


@asynccontextmanager
async def talking(kind, *replies, name=DEFAULT_MODEL):
    with kind(lambda request: replies[len(server.requests) - 1]) as server:
        if kind is ClaudeServer:
            model = Claude(name, server.key, server.url, PATIENCE)
        else:
            model = Compatible("tiny", None, server.url, PATIENCE)

        def say(*messages, listener=None):
            conversation = Conversation("You advise.", messages, TOOLS, 500)
            return model.converse(conversation, listener or Recorder())

        yield server, say
        await model.close()


def results(turn):
    return [ToolResult(call.id, f"result {n}") for n, call in enumerate(turn.calls)]


@either_server
async def test_calls_are_read_and_their_results_sent_back(kind):
    async with talking(kind, TWO_CALLS, "The rent is £900 a month.") as (server, say):
        turn = await say(QUESTION)
        heard = Recorder()
        answer = await say(QUESTION, turn, *results(turn), listener=heard)

    assert turn.text == "Looking."
    assert [(c.name, json.loads(c.arguments)) for c in turn.calls] == TWO_CALLS.calls
    assert (answer.text, answer.calls) == ("The rent is £900 a month.", ())
    assert heard.texts == ["The rent is £900", answer.text]
    assert heard.usages[-1].output_tokens
    assert server.requests[1].tools == ["look_up"]
    assert server.requests[1].tool_results == ["result 0", "result 1"]
    assert "tool_choice" not in server.requests[1].body


@pytest.mark.parametrize(
    ("next_model", "sent"),
    [(DEFAULT_MODEL, ["thinking", "text"]), ("claude-haiku-5-5", ["text", "tool_use"])],
)
async def test_thoughts_go_back_only_to_the_model_that_had_them(next_model, sent):
    async with talking(ClaudeServer, TWO_CALLS) as (_, say):
        turn = await say(QUESTION)
    async with talking(ClaudeServer, "Done.", name=next_model) as (server, say):
        await say(QUESTION, turn, *results(turn))

    assert [block["type"] for block in server.requests[0]["messages"][1]["content"][:2]] == sent


@either_server
async def test_arguments_that_are_not_json_can_be_answered_with_an_error(kind):
    async with talking(kind, Calls([("look_up", '{"query": rent')]), "Sorry.") as (_, say):
        turn = await say(QUESTION)
        answer = await say(QUESTION, turn, ToolResult(turn.calls[0].id, "Not JSON.", failed=True))

    assert (turn.calls[0].arguments, answer.text) == ('{"query": rent', "Sorry.")


@either_server
async def test_text_that_runs_out_of_room_is_kept_and_marked(kind):
    async with talking(kind, Stop("max_tokens", "The rent is")) as (_, say):
        turn = await say(QUESTION)

    assert (turn.text, turn.cut_short) == ("The rent is", True)


@either_server
@pytest.mark.parametrize(
    ("reply", "remedy"), [(EarlyEnd(), "wait"), (Stop("refusal"), "fall_back"), ("", "resend")]
)
async def test_a_turn_that_did_not_end_well_is_an_error(kind, reply, remedy):
    async with talking(kind, reply) as (_, say):
        with pytest.raises(ModelError) as caught:
            await say(QUESTION)

    assert caught.value.remedy == remedy


async def test_a_local_models_thoughts_are_not_shown():
    heard = Recorder()
    async with talking(CompatibleServer, "<think>Hm, what was it?</think>\n£900.") as (_, say):
        turn = await say(QUESTION, listener=heard)

    assert (turn.text, heard.texts[-1]) == ("£900.", "£900.")
    assert not any("Hm" in text for text in heard.texts)
