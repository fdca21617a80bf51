"""Each fault, through the real client and the runner. The session stays whole and can go on."""

import asyncio
from dataclasses import replace

import pytest

from oracle_tui.domain.actions import Expand, Proceed, Retry, Start
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.services.models.catalog import DEFAULT_MODEL
from oracle_tui.store.recorder import read_session
from oracle_tui.workflows import call
from tests.loopback.claude import Cut, EarlyEnd, ErrorEvent, Garbled, Html, Stall, Status, Stop
from tests.providers.faults import (
    FOR_THE_USER,
    PASSING,
    STOOD_IN_FOR,
    all_that_is_stored,
    settings,
)
from tests.workflows.sitting import PROBLEM, sitting

FALLBACK = "claude-haiku-5-5"


@pytest.fixture
async def mapped(on_claude):
    async with sitting(settings()) as made:
        await made.draw_map()
        made.notes = []
        made.runner.on_progress = lambda branch, progress: made.notes.append(progress.note)
        on_claude.requests.clear()
        yield made


async def change(made, **changes):
    await made.runner.use(replace(made.runner.settings, **changes))


async def expand(made, fault=None):
    """The options that are added under the first one."""
    parent = made.board.options[0]
    if isinstance(fault, Stall):
        await change(made, give_up_after=0.5)
    await made.do(Expand(parent.id))
    await change(made, give_up_after=None)
    return made.board.children(parent.id)


def origins(nodes):
    return {node.origin for node in nodes}


def assert_whole(made, key):
    stored = read_session(made.folder)
    assert not stored.warnings
    assert stored.history.state(stored.history.head()) == made.session
    assert key not in all_that_is_stored(made.runner.settings.home)


@pytest.mark.parametrize("fault", STOOD_IN_FOR.values(), ids=STOOD_IN_FOR)
async def test_the_playbook_stands_in_labelled_until_the_model_is_back(
    mapped, service, claude, fault
):
    before, service.fault = dict(mapped.session.nodes), fault.reply
    children = await expand(mapped, fault.reply)

    assert len(claude.requests) == fault.tries
    assert origins(children) == {"playbook"}
    assert fault.said in mapped.session.stand_ins[children[0].parent]
    assert before.items() <= mapped.session.nodes.items()
    assert_whole(mapped, claude.key)

    service.fault = None
    await mapped.do(Retry())
    assert origins(mapped.board.children(children[0].parent)) == {"model"}
    assert mapped.session.stand_ins == {}


@pytest.mark.parametrize("fault", PASSING.values(), ids=PASSING)
async def test_a_fault_that_passes_costs_only_a_retry(mapped, service, claude, fault):
    service.faults = [fault.reply]
    assert origins(await expand(mapped)) == {"model"}
    assert (len(claude.requests), mapped.session.stand_ins) == (2, {})


@pytest.mark.parametrize("fault", FOR_THE_USER.values(), ids=FOR_THE_USER)
async def test_what_only_the_user_can_cure_is_raised_and_changes_nothing(
    mapped, service, claude, fault
):
    await change(mapped, fallback_model=FALLBACK)
    before, service.fault = mapped.session, fault.reply
    with pytest.raises(OracleError, match=fault.said) as caught:
        await expand(mapped)

    error = caught.value
    assert (error.code, error.retryable, len(claude.requests)) == ("model", False, 1)
    assert error.cure
    assert claude.key not in str(error)
    assert mapped.session == before
    assert_whole(mapped, claude.key)

    service.fault = None
    assert origins(await expand(mapped)) == {"model"}


@pytest.mark.parametrize(("retry_after", "seconds"), [(None, [1, 3, 2, 1]), (2, [2, 1, 2, 1])])
async def test_the_wait_is_counted_down(mapped, service, retry_after, seconds):
    service.fault = Status(429, retry_after=retry_after)
    await expand(mapped)
    assert [note for note in mapped.notes if "again" in note] == [
        f"Claude's rate limit was reached. Trying again in {left} s" for left in seconds
    ]


async def test_silence_is_remarked_on_and_cancelling_hangs_up(mapped, service, claude, monkeypatch):
    monkeypatch.setattr(call, "STILL_WAITING_AFTER", 0.01)
    before, remarked = mapped.session, asyncio.Event()
    spent = len(mapped.history.spent)

    def on_progress(branch, progress):
        if progress.note.endswith("still waiting") and progress.drafts:
            remarked.set()

    service.fault = Stall({"options": [{"label": "Half of " + "an option " * 40}]})
    mapped.runner.on_progress = on_progress
    expanding = asyncio.create_task(expand(mapped))
    await asyncio.wait_for(remarked.wait(), 30)
    expanding.cancel()
    await asyncio.wait([expanding])

    assert await asyncio.to_thread(claude.requests[0].hung_up.wait, 30)
    assert mapped.session == before
    (cancelled,) = mapped.history.spent[spent:]
    assert cancelled.cost > 0
    assert cancelled.usage.output_tokens > 1


async def test_the_fallback_model_comes_before_the_playbook_and_is_named(mapped, service, claude):
    await change(mapped, fallback_model=FALLBACK)
    service.fault, service.spared_model = Status(529), FALLBACK
    mapped.runner.gateway.on_notice = (notices := []).append

    assert origins(await expand(mapped)) == {"model"}
    assert [request["model"] for request in claude.requests] == [DEFAULT_MODEL] * 3 + [FALLBACK]
    assert notices == [f"The fallback model, {FALLBACK}, stood in. Claude is overloaded."]
    assert mapped.history.spent[-1].model == FALLBACK


async def test_a_service_that_is_down_is_not_waited_on_for_every_call(on_claude, service):
    service.fault = Status(529)
    vague = dict.fromkeys(["resources", "timeline", "risk_tolerance"], "roughly 7 or 9, I guess")
    async with sitting(settings()) as made:
        await made.do(Start(PROBLEM, answers=vague))
        assert len(on_claude.requests) == 6

        service.fault = None
        await made.confirm()
        assert made.session.proposer == DEFAULT_MODEL


async def test_a_map_stopped_halfway_goes_on_without_paying_again(on_claude, service):
    async with sitting(settings()) as made:
        await made.interview()
        service.adviser.replies["Options"] = lambda facts: Status(401)
        with pytest.raises(OracleError, match="API key"):
            await made.confirm()

    del service.adviser.replies["Options"]
    async with sitting(settings(), made.folder) as again:
        await again.do(Proceed())
        assert again.session.phase == "exploration"
        assert service.adviser.titles().count("Outline") == 1


@pytest.mark.parametrize(
    ("reply", "said"),
    [
        (Status(400, "the request exceeds the available context size"), "too long"),
        (Status(429), "busy"),
        (Status(500, "local-key-0123456789 broke it"), "had a fault"),
        (ErrorEvent(), "mid-reply"),
        (Cut(), "was cut"),
        (EarlyEnd(), "ended before"),
        (Garbled(), "garbled"),
        (Stall(), "silent for"),
        (Html(200), "web page"),
        (Stop("refusal"), "declined"),
        (Stop("max_tokens"), "length limit"),
        ("I would rather chat.", "no answer"),
        ({"options": "none"}, "invalid reply"),
    ],
)
async def test_the_playbook_stands_in_for_a_local_server_too(on_local, service, reply, said):
    async with sitting(settings()) as made:
        await made.draw_map()
        service.fault = reply
        children = await expand(made, reply)

        assert origins(children) == {"playbook"}
        assert said in made.session.stand_ins[children[0].parent]
        assert_whole(made, on_local.key)


async def test_a_key_pasted_as_the_problem_is_neither_kept_nor_sent(on_claude, home):
    async with sitting(settings()) as made:
        with pytest.raises(InputError, match="Keys go in the set-up"):
            await made.do(Start(f"My key is\n{on_claude.key}"))

    assert not on_claude.requests
    assert on_claude.key not in all_that_is_stored(home)
