"""The room, the transcript and the cards as lines of text."""

from typing import get_args

import pytest

from oracle_tui.domain.board import Board
from oracle_tui.domain.meeting.transcript import Emotion, Remark
from oracle_tui.drawing.look import Look
from oracle_tui.drawing.meeting import transcript
from oracle_tui.drawing.meeting_verdict import outcome
from oracle_tui.drawing.room import PICTURE_ROWS, scene
from tests.meeting.staging import BROKEN, PAGE, QUOTE, SOUND, held, point, turn


def picture(meeting, **changed):
    lines = scene(meeting.model_copy(update=changed), 84, PICTURE_ROWS, Look())
    return tuple(line.markup for line in lines)


async def test_every_emotion_has_a_face_and_the_roof_looks_different(runner_with):
    meeting = await held(runner_with(), SOUND)
    rooms = {
        picture(
            meeting,
            debrief=None,
            transcript=(Remark(speaker="sales", text="", origin="model", emotion=emotion),),
        )
        for emotion in get_args(Emotion)
    }
    assert len(rooms | {picture(meeting)}) == len(get_args(Emotion)) + 1


@pytest.mark.parametrize("width", [12, 40, 55, 84, 200])
async def test_nothing_is_wider_than_its_pane(runner_with, recorder, width):
    critics = ({"id": "sales", "name": "営業部長の山田太郎さん"},)
    meeting, look = await held(runner_with(web=True, critics=critics), BROKEN), Look()
    lines = [
        *scene(meeting, width, 40, look),
        *scene(meeting.model_copy(update={"debrief": None}), width, 40, look),
        *transcript(meeting, width, look),
        *outcome(meeting, Board(recorder.session), width, look),
    ]
    assert max(line.cell_len for line in lines) <= width


async def test_what_the_web_and_the_model_say_stays_text(runner_with, script, tavily):
    quote = f"[bold]{QUOTE}[/] \x1b[2J"
    tavily.respond = lambda query: [PAGE | {"content": quote}]

    def critic(facts):
        passage = facts["passages"][0]
        return turn(point("[red]No\x1b[0m.", 6, [(passage["id"], passage["text"])]))

    script.critic("Sales", critic)
    meeting = await held(runner_with(model=True, web=True), SOUND)
    drawn = "\n".join(line.plain for line in transcript(meeting, 200, Look()))
    assert "[red]No" in drawn and f"[bold]{QUOTE}" in drawn and "\x1b" not in drawn
