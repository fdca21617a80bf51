"""What local servers and small models need."""

import json
import re

import pytest

from oracle_tui.domain.actions import Expand, WhatIf
from oracle_tui.domain.board import Board
from oracle_tui.services.models.schemas import grammar
from oracle_tui.services.models.unwrapping import unwrapped
from oracle_tui.workflows.fitting import request_for
from oracle_tui.workflows.mapping.children import Options
from oracle_tui.workflows.meeting.presenting import Present
from oracle_tui.workflows.task import unlike
from tests.meeting.staging import SOUND, held, opened
from tests.providers.faults import BRIEF, command, settings, snapshot
from tests.workflows.sitting import PROBLEM, sitting

REPLY = '{"note": "use ``` and </think> and {braces}"}'


@pytest.mark.parametrize(
    "wrapped",
    [
        "{}",
        '<think>Perhaps {{"note": "no"}}?</think>\n{}',
        'Perhaps {{"note": "no"}}?</think>{}',
        "```json\n{}\n```",
        "<think>\n</think>\nHere is {{the reply}}:\n```\n{}\n```\nHope that {{helps}}.",
        "Sure! {} Anything else?",
    ],
)
def test_the_reply_is_found_inside_thoughts_fences_and_remarks(wrapped):
    assert unwrapped(wrapped.format(REPLY)) == REPLY


def test_an_unfinished_thought_is_no_reply():
    assert unwrapped('<think>It could be {"note": "no"}') == ""


@pytest.mark.parametrize(
    ("rejects", "form"),
    [
        ((), "json_schema"),
        (["json_schema"], "json_object"),
        (["json_schema", "json_object"], "plain"),
    ],
)
async def test_a_server_that_rejects_a_schema_is_asked_more_plainly(on_local, rejects, form):
    on_local.rejects = rejects
    async with sitting(settings()) as made:
        await made.draw_map()

    assert (made.session.proposer, made.session.stand_ins) == ("tiny", {})
    assert {request.form for request in on_local.requests} == {form}
    assert len(on_local.rejections) == len(rejects)
    assert '"upfront_cost": [' in on_local.requests[-1].system
    assert all(spent.usage.output_tokens and spent.cost is None for spent in made.history.spent)


async def test_every_figure_is_bounded_in_a_way_that_llama_cpp_enforces(on_local):
    async with sitting(settings()) as made:
        await made.draw_map()

    figures = on_local.requests[-1].schema["properties"]["options"]["items"]["properties"]
    assert figures["months_to_income"]["items"]["anyOf"] == [
        {"type": "integer", "minimum": 0, "maximum": 600},
        {"enum": [0.25, 0.5, 1.5]},
    ]


async def test_long_answers_and_a_large_map_fit_a_context_of_4k(on_local):
    ramble = " My plan has many sides to it, and I have thought about each at length." * 50
    async with sitting(settings()) as made:
        await made.draw_map(PROBLEM + ramble, market=ramble, founder_context=ramble)
        await made.do(WhatIf("risk_tolerance", "high"))
        for _ in range(25):
            await made.do(Expand(made.board.options[-1].id))

    assert (on_local.rejections, made.session.stand_ins) == ([], {})
    assert "MapRevision" in {request.schema_title for request in on_local.requests}
    assert min(request["max_tokens"] for request in on_local.requests) >= 500


@pytest.mark.parametrize("ending", ["", "/", "/v1", "/v1/", "/v1/chat/completions"])
def test_the_address_may_be_given_in_any_usual_way(on_local, monkeypatch, ending):
    monkeypatch.setenv("ORACLE_BASE_URL", on_local.url + ending)
    assert snapshot("doctor")["healthy"]


def test_the_only_model_is_taken_and_several_are_listed(on_local, monkeypatch):
    monkeypatch.delenv("ORACLE_MODEL")
    assert snapshot("doctor")["healthy"]

    on_local.models = ("tiny", "huge")
    assert "one of tiny, huge" in command("doctor").stdout


def test_a_hub_model_is_never_downloaded_without_a_yes(hub):
    result = command("run", BRIEF, "--json", "--provider", "embedded", "--model", "maker/Tiny-GGUF")

    assert {node["origin"] for node in json.loads(result.stdout)["nodes"][1:]} == {"playbook"}
    assert "has yet to be downloaded" in result.stderr
    assert hub.sent_from == []


def test_a_file_that_is_no_model_is_refused(tmp_path):
    (file := tmp_path / "notes.gguf").write_text("Not weights.")
    result = command("run", BRIEF, "--provider", "embedded", "--model", str(file))
    assert (result.exit_code, "notes.gguf cannot be loaded" in result.stderr) == (1, True)


def test_a_model_that_repeats_itself_can_be_held_to_new_labels():
    bounds = {"options": unlike(["sell retainers", "Build a product"], 3)}
    items = grammar(Options, bounds)["properties"]["options"]["prefixItems"]
    patterns = [item["properties"]["label"]["pattern"] for item in items]

    def takers(label):
        return sum(bool(re.fullmatch(pattern, label)) for pattern in patterns)

    assert len(patterns) == 3
    assert [takers(label) for label in ("Sell retainers", "Build it", "Coach teams")] == [0, 0, 1]


async def test_a_speaker_who_slipped_tries_again_without_digits(home):
    async with opened(home, "own-options.toml") as runner:
        task = Present(await held(runner, SOUND), Board(runner.recorder.session))
    first, again = (request_for(task, errors, 4096).bounds for errors in ((), ["10k is made up"]))
    assert "pattern" not in first["speech"]
    assert re.fullmatch(again["speech"]["pattern"], "It is a sound plan.")
    assert not re.fullmatch(again["speech"]["pattern"], "It will earn 10k.")
