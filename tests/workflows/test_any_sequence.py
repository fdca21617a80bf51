"""Whatever the user does, the journal gives back what was live, and branches keep apart."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from oracle_tui.domain import actions
from oracle_tui.domain.branching import switch
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.estimates import SpanEstimate
from oracle_tui.domain.session import Pick
from oracle_tui.domain.timeline import moment, stops
from oracle_tui.domain.values import DIMENSIONS
from oracle_tui.store.recorder import read_session
from oracle_tui.store.settings import Settings
from tests.workflows.sitting import PROBLEM, sitting

SAID = ["$80k", "€2.500, I spend 900 a month", "high", "by next March", "no loans", "skip", "6"]


def some_action(draw, session):
    said = draw(st.sampled_from(SAID))
    if not session.nodes:
        confirm = [actions.Confirm(session.approval.id)] * 3 if session.approval else []
        start = actions.Reply(said) if session.problem else actions.Start(PROBLEM)
        return draw(st.sampled_from([*confirm, start, start, start, actions.GoBack()]))
    node = draw(st.sampled_from(list(session.nodes)))
    hours = {"hours_per_week": SpanEstimate(low=1, high=draw(st.integers(1, 90)), basis="user")}
    label = f"Idea {draw(st.integers(0, 5))}"
    choices = [
        actions.WhatIf(draw(st.sampled_from([*DIMENSIONS, None])), said),
        actions.Expand(node),
        actions.AddOption(node, label),
        actions.EditNode(node, label, hours),
        actions.Dismiss(node),
        actions.SetPlan((*session.plan, Pick(node=node))),
        actions.SetLimit("budget", said),
        actions.Undo(),
    ]
    return draw(st.sampled_from(choices))


async def live_through(draw, home):
    live = {}
    async with sitting(Settings(home=home)) as user:
        history = user.history

        def remember():
            live.setdefault(history.last_step, user.session.model_dump_json())

        user.recorder.on_change = remember
        await (user.draw_map if draw(st.booleans()) else user.interview)()
        for _ in range(draw(st.integers(1, 25))):
            if draw(st.integers(0, 5)) == 5:
                user.recorder.write(switch(draw(st.sampled_from(list(history.branches.values())))))
            earlier = [stop.step for stop in stops(history, history.current)[:-1]]
            past = None
            if earlier and draw(st.integers(0, 4)) == 4:
                past = moment(history, draw(st.sampled_from(earlier)), history.current)
            action = some_action(draw, past.session if past else user.session)
            heads = {id_: branch.head for id_, branch in history.branches.items()}
            if not (past or isinstance(action, actions.WhatIf)):
                del heads[history.current]
            with suppress(OracleError):
                await user.do(action, past=past)
            assert {id_: history.head(id_) for id_ in heads} == heads
    return user, live


@settings(max_examples=25, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.data())
def test_reopening_gives_every_step_as_it_was_live_and_a_fork_spares_its_parent(data):
    with tempfile.TemporaryDirectory() as home:
        user, live = asyncio.run(live_through(data.draw, Path(home)))
        reopened = read_session(user.folder).history
    assert reopened.current == user.history.current
    assert reopened.steps.keys() == live.keys()
    for step in data.draw(st.permutations(list(live))):
        assert reopened.state(step).model_dump_json() == live[step]
