import os
from collections import Counter
from itertools import groupby
from pathlib import Path

from oracle_tui.store.settings import Settings
from oracle_tui.ui.commands import SECTIONS
from oracle_tui.ui.keys import Keymap, written
from tests.ui.driving import driving

PAGE = Path(__file__).parents[2] / "docs" / "keys.md"
TABLES_FOLLOW = (
    "<!-- The tables come from the registry: UPDATE_KEYS=1 pytest tests/ui/test_keys.py -->\n"
)


def tables():
    listed = [command for command in Keymap({}).commands if command.listed]
    listed.sort(key=lambda command: SECTIONS.index(command.section))
    for section, commands in groupby(listed, key=lambda command: command.section):
        yield f"\n## {section}\n\n| Keys | Does | Name |\n|---|---|---|\n"
        for command in commands:
            keys = " ".join(f"`{written(key)}`" for key in command.keys) or "The palette"
            yield f"| {keys} | {command.title} | `{command.name}` |\n"


def test_the_manual_lists_every_key():
    opening = PAGE.read_text(encoding="utf-8").partition(TABLES_FOLLOW)[0]
    page = "".join([opening, TABLES_FOLLOW, *tables()])
    if os.environ.get("UPDATE_KEYS"):
        PAGE.write_text(page, encoding="utf-8")
    assert PAGE.read_text(encoding="utf-8") == page


def test_no_name_and_no_key_in_one_place_is_taken_twice():
    commands = Keymap({}).commands
    taken = Counter(
        [*(c.name for c in commands), *((c.where, k) for c in commands for k in c.keys)]
    )
    assert [each for each, times in taken.items() if times > 1] == []


async def test_a_key_can_be_rebound_and_an_unavailable_command_says_why(home):
    async with driving(Settings(home=home, keys={"pick": "P"})) as user:
        await user.draw_map()
        await user.press("P")
        assert "Move to an option first." in user.text
        await user.press("right", "right", "p")
        assert not user.session.plan
        await user.press("ctrl+p", *"pick plan", "enter")
        assert user.session.plan
