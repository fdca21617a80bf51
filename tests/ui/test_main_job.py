import pytest
from rich.cells import cell_len
from textual import events

from oracle_tui.store.recorder import Recorder
from oracle_tui.store.sessions import list_sessions
from oracle_tui.store.settings import Settings
from tests.loopback.claude import Stall, Status
from tests.ui.driving import driving
from tests.workflows.sitting import ANSWERS, PROBLEM


@pytest.fixture(params=["playbook", "model"])
def origin(request):
    return request.param


@pytest.fixture
def settings(origin, home, request):
    return Settings(home=home) if origin == "playbook" else request.getfixturevalue("advised")


async def test_from_a_problem_to_a_checked_map_by_keys(settings, origin):
    async with driving(settings, (160, 48)) as user:
        await user.press(*"Go freelance as a designer", wait=False)
        await user.press("enter")
        assert user.text.count("░▒") >= 5
        await user.send(ANSWERS["resources"])
        assert "Budget $15k" in user.text
        while question := user.session.question:
            assert question.origin == origin
            await user.send(ANSWERS[question.dimension])

        assert "Runway eliminator 3 months" in user.text
        assert not user.session.nodes
        await user.press("down", "enter", "ctrl+u")
        await user.send("$18k")
        await user.press("up", "enter")
        assert {node.origin for node in user.session.nodes.values()} == {origin}

        board = user.desk.board
        await user.find(next(n.label for n in board.options if board.status(n) == "conflict"))
        assert "you have $18k" in user.text
        assert "opens at $" in user.text
        await user.press("enter")
        children = user.desk.board.children(user.desk.node.id)
        assert 3 <= len(children) <= 5
        assert children[0].label[:12] in user.text


async def test_add_edit_dismiss_and_undo(home):
    async with driving(Settings(home=home)) as user:
        await user.draw_map()
        await user.press("right", "right", "a")
        await user.send("Paint murals")
        assert "? Paint murals" in user.text
        await user.press("e", "down")
        await user.send("lots\x1b[2J")
        assert "\x1b" not in user.text
        assert "Enter saves" in user.text
        await user.press("ctrl+u")
        await user.send("80k")
        assert user.desk.node.estimates.upfront_cost.low == 80_000
        assert "✗ Paint murals" in user.text
        await user.press("x")
        assert "✗ Paint murals" not in user.text
        await user.press("u")
        assert "✗ Paint murals" in user.text


async def test_folding_depth_and_focus(home):
    async with driving(Settings(home=home)) as user:
        await user.draw_map()
        first, *_, last = user.desk.board.options
        await user.press("1")
        assert first.label not in user.text
        await user.press("l", "space")
        assert first.label in user.text
        await user.press("9", "f")
        assert last.label not in user.text
        await user.press("escape")
        assert last.label in user.text


async def test_escape_goes_back_and_gives_the_answer_back(home):
    async with driving(Settings(home=home)) as user:
        await user.send(PROBLEM)
        await user.send("$9k and I spend $2k a month")
        await user.press("escape")
        assert user.session.question.dimension == "resources"
        assert user.bench.question.composer.text == "$9k and I spend $2k a month"


async def test_typing_back_goes_back_too(home):
    async with driving(Settings(home=home)) as user:
        await user.send(PROBLEM)
        await user.send("$9k and I spend $2k a month")
        await user.send("back")
        assert (user.session.question.dimension, user.session.answers) == ("resources", ())


async def test_an_organisation_gets_examples_of_its_own(home):
    async with driving(Settings(home=home)) as user:
        await user.send("Should our support team build a triage tool, or buy one?")
        assert "$60k for this financial year" in user.text


async def test_resume_returns_to_the_open_question_and_the_list_manages_sessions(home):
    settings = Settings(home=home)
    async with driving(settings) as user:
        await user.send(PROBLEM)
        await user.send(ANSWERS["resources"])
        left = user.session
    async with driving(settings, listing=True) as user:
        await user.press("ctrl+r", "ctrl+u")
        await user.send("Going solo")
        await user.press(*"solo", "enter")
        assert user.session == left
        assert left.question.text in user.text
    async with driving(settings, listing=True) as user:
        await user.press("ctrl+d", "enter")
        assert [summary.title for summary in list_sessions(settings.sessions)] == ["Going solo"]
        await user.press("ctrl+d", "down", "enter")
        assert list_sessions(settings.sessions) == []


async def test_escape_cancels_a_call_and_the_screen_answers_meanwhile(advised, adviser):
    async with driving(advised) as user:
        await user.draw_map()
        adviser.replies["Options"] = [Stall()]
        await user.press("right")
        await user.press("enter", wait=False)
        await user.until(lambda: not adviser.replies["Options"])
        waiting_at = user.desk.node
        await user.press("down", wait=False)
        assert user.desk.node != waiting_at
        await user.press("escape")
        assert "Cancelled" in user.text
        assert len(user.session.nodes) == 15


async def test_a_bad_key_is_an_error_with_its_cure_and_no_fallback(advised, adviser):
    adviser.replies["NextQuestion"] = [Status(401)]
    async with driving(advised) as user:
        await user.send(PROBLEM)
        assert "ANTHROPIC_API_KEY" in user.text
        assert user.session.question is None
        del adviser.replies["NextQuestion"]
        await user.press("ctrl+r")
        assert user.session.question.origin == "model"


async def test_a_refused_write_is_shown_and_made_up_for(home, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    settings = Settings(home=home)
    async with driving(settings) as user:
        await user.send(PROBLEM)
        with monkeypatch.context() as disk:
            disk.setattr("os.fsync", full)
            await user.send(ANSWERS["resources"])
            assert "NOT SAVED" in user.text
        await user.send(ANSWERS["timeline"])
        assert "NOT SAVED" not in user.text
        left, id_ = user.session, user.desk.history.id
    reopened = Recorder.open(settings.sessions / id_)
    reopened.close()
    assert reopened.session == left


@pytest.mark.parametrize("ascii", [False, True])
async def test_outside_text_is_drawn_literally_and_lines_up_at_any_size(home, ascii):
    async with driving(Settings(home=home), (120, 40), ascii=ascii) as user:
        await user.draw_map("[bold]パン屋[/] \x1b[31m bakery")
        await user.press("right", "right", "a")
        await user.send("[/] 寿司 [red")
        assert "[/]" in user.text
        assert "[red" in user.text
        for size in [(80, 24), (200, 60), (40, 12), (20, 6), (3, 2)]:
            await user.pilot.resize_terminal(*size)
            await user.press("down", "tab", "f1", "escape", "escape")
            assert {cell_len(line) for line in user.lines} == {size[0]}
            assert "\x1b" not in user.text
            assert all(c.isascii() or c.isalpha() for c in user.text) or not ascii


async def test_the_view_follows_the_cursor(home):
    async with driving(Settings(home=home)) as user:
        await user.draw_map()
        await user.press("right", *["enter", "down"] * 6, "right")
        for _ in range(30):
            await user.press("down")
            assert any("▸" in line and user.desk.node.label[:10] in line for line in user.lines)


async def test_a_huge_paste_is_refused_at_a_stated_limit(home):
    async with driving(Settings(home=home)) as user:
        await user.send(PROBLEM)
        await user.paste("$5k")
        await user.paste("x" * 1_000_000)
        assert user.bench.question.composer.text == "$5k"
        assert "20,000 characters" in next(iter(user.app._notifications)).message


async def test_keys_typed_ahead_are_not_lost_or_misread(home):
    typed = "\r".join([PROBLEM, *ANSWERS.values(), "", "/oops\x15retainer", "p"])
    names = {"\r": "enter", "\x15": "ctrl+u"}
    async with driving(Settings(home=home)) as user:
        for key in typed:
            user.app.post_message(events.Key(names.get(key, key), key))
        await user.until(lambda: user.desk and user.session.plan)
        assert [answer.text for answer in user.session.answers] == list(ANSWERS.values())
        assert "retainer" in user.desk.board.nodes[user.session.plan[0].node].label


async def test_leaving_while_keys_wait_their_turn_is_no_crash(home, monkeypatch):
    async with driving(Settings(home=home)) as user:
        await user.draw_map()
        monkeypatch.setattr("oracle_tui.ui.typeahead._LOOK_EVERY", 0)
        monkeypatch.setattr(type(user.bench), "busy", True)
        user.app.post_message(events.Key("j", "j"))
        await user.until(lambda: user.app.workers)
    assert user.app.failure is None


@pytest.mark.parametrize("bubbled", [False, True])
async def test_input_that_arrives_after_the_last_screen_has_closed_is_dropped(home, bubbled):
    async with driving(Settings(home=home)) as user:
        await user.draw_map()
    click = events.MouseDown(None, 1, 1, 0, 0, 1, False, False, False)
    for late in (events.Key("j", "j"), events.Paste("$40k"), click):
        if bubbled:
            late._set_forwarded()
        await user.app.on_event(late)
    assert user.app.failure is None
