"""Exporting what is in view: choosing a format and a name, and writing the file."""

import asyncio
import re
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from rich.text import Text

from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.domain.memo import WordMemo
from oracle_tui.drawing.lines import hung, plain, spaced
from oracle_tui.export.formats import FORMATS, Format, format_of, render
from oracle_tui.export.prose import wants_wording
from oracle_tui.export.writeup import Writeup
from oracle_tui.export.writing import ExistsError, check_target, write
from oracle_tui.ui.screens.dialogs import Choice, Chooser, Reader, confirm
from oracle_tui.ui.screens.form import Field, Form

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

_LONGEST_STEM = 48
_CSV_NOTE = "The name chooses the table: requests, options or matrix."


def choose(bench: "Workbench") -> None:
    look = bench.desk.look

    def line(format_: Format) -> Text:
        name = f"{format_.kind.capitalize():<8} {format_.ending:<7}"
        return look.text(name, (format_.about, "dim"))

    choices = [
        *(Choice(each.ending, line(each)) for each in FORMATS),
        Choice("build_deck", look.text(f"{'Build a deck':<16}", ("slide by slide", "dim"))),
        Choice("requests", look.text(f"{'Request list':<16}", ("see and change it", "dim"))),
    ]

    def chosen(name: str) -> None:
        """A file's ending, or a command."""
        return save_as(bench, name) if name.startswith(".") else bench.action_command(name)

    bench.app.push_screen(Chooser("Export", choices, chosen, look))


def save_as(bench: "Workbench", ending: str, what: str = "") -> None:
    """`what` goes into the name that is offered."""
    desk = bench.desk
    title = words.shorten(
        Writeup(desk.history, desk.session, desk.history.current).title, _LONGEST_STEM
    )
    what = what or "requests" * (ending == ".csv") or "map" * (ending in (".svg", ".txt", ".mmd"))
    stem = "-".join(re.findall(r"[^\s!-/:-@\[-`{-~…]+", f"{title} {what}".lower())) or "decision"

    def save(typed: Mapping[str, str]) -> None:
        path = _path(typed["name"], ending)
        format_of(path)
        try:
            check_target(path, overwrite=False)
        except ExistsError:
            question = f"{words.shorten(path.name, 50)} already exists. Overwrite it?"
            ask = confirm(question, "Overwrite it", lambda: _export(bench, path, True), desk.look)
            bench.app.call_later(bench.app.push_screen, ask)
        else:
            _export(bench, path, False)

    note = f"In {Path.cwd()}, unless you type a path. {_CSV_NOTE * (ending == '.csv')}"
    fields = [Field("name", "File", stem + ending)]
    bench.app.push_screen(Form("Export to", fields, save, desk.look, note))


def _path(typed: str, ending: str) -> Path:
    try:
        path = Path(typed.strip("\"'")).expanduser()
    except RuntimeError as error:
        raise InputError(f"There is no home folder for {typed}.") from error
    if not path.name:
        raise InputError("Type a name for the file.")
    return path if path.suffix else path.with_name(path.name + ending)


def _export(bench: "Workbench", path: Path, overwrite: bool) -> None:
    desk = bench.desk
    writeup = Writeup(desk.history, desk.session, desk.history.current)
    may_word = not (desk.past or desk.recorder.read_only or bench.work.proposer == "playbook")

    def finish(writeup: Writeup, *warnings: str) -> None:
        bench.app.run_worker(_write(bench, writeup, path, overwrite, warnings))

    def worded() -> None:
        latest = Writeup.of(desk.history, writeup.branch)
        finish(latest, *(["The memo keeps its plain wording."] if wants_wording(latest) else []))

    if may_word and format_of(path).kind == "memo" and wants_wording(writeup):
        bench.work.do(
            WordMemo(),
            then=worded,
            failed=lambda error: finish(writeup, f"The memo keeps its plain wording. {error}"),
        )
    else:
        finish(writeup)


async def _write(
    bench: "Workbench", writeup: Writeup, path: Path, overwrite: bool, earlier: tuple[str, ...]
) -> None:
    desk = bench.desk
    desk.say(f"Writing {path.name}…", "dim")
    try:
        rendered = await asyncio.to_thread(render, writeup, path)
        await asyncio.to_thread(write, path, rendered.data, overwrite)
    except OracleError as error:
        desk.say(str(error), "conflict")
        return
    wrote, look = f"Wrote {Path.cwd() / path}.", desk.look
    desk.say(wrote, "accent")
    if warnings := list(dict.fromkeys([*earlier, *rendered.warnings])):
        items = [(look.text(("! ", "tight")), look.text(words.one_line(w))) for w in warnings]

        def draw(width: int) -> list[Text]:
            return spaced([hung([plain(look, wrote)], width), hung(items, width)])

        bench.app.push_screen(Reader("Before you send it", draw))
