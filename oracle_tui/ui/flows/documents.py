"""Attaching files in the app, and the list of those attached."""

import os
import shlex
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote, urlparse

from oracle_tui.domain.chat.actions import Attach, Detach
from oracle_tui.domain.chat.wording import document_line
from oracle_tui.domain.errors import InputError
from oracle_tui.ui.screens.dialogs import Choice, Chooser, confirm

if TYPE_CHECKING:
    from oracle_tui.ui.screens.workbench import Workbench

_PATH_STARTS = ("/", "~/", "./", "../", "file://", ".\\", "\\\\")


def attach_if_paths(bench: "Workbench", text: str) -> bool:
    """Text that is nothing but paths, as a terminal pastes a dropped file, is attached."""
    paths = paths_in(text)
    meant = text.strip("'\" \n").startswith(_PATH_STARTS) or text.strip("'\" ")[1:3] == ":\\"
    if not paths or not all(_is_meant(path, meant) for path in paths):
        return False
    attach(bench, paths)
    return True


def attach(bench: "Workbench", paths: list[Path]) -> None:
    if not paths:
        raise InputError("Type or paste the path of a file or a folder.")

    def show() -> None:
        bench.panes.show_beside(bench.panes.chat)
        if bench.can_type and not bench.prompt:  # The interview keeps the keys.
            note = bench.desk.session.chat.messages[-1]
            bench.desk.say(" ".join([*note.text.split("\n"), *note.warnings]), "accent")
        else:
            bench.bring(bench.panes.chat)

    bench.work.do(Attach(tuple(paths)), then=show)


def paths_in(text: str) -> list[Path]:
    """One a line, or several on a line if they are quoted or escaped as for a shell."""
    found = []
    for line in filter(None, map(str.strip, text.split("\n"))):
        whole, parts = _path(line.strip("'\"")), list[Path]()
        with suppress(ValueError):
            parts = [_path(part) for part in shlex.split(line, posix=os.name != "nt")]
        splits = len(parts) == 1 or any(map(os.path.exists, parts))
        found += parts if splits and not os.path.exists(whole) else [whole]  # noqa: PTH110
    return found


def list_documents(bench: "Workbench") -> None:
    look, documents = bench.desk.look, bench.desk.session.documents

    def detach(id_: str) -> None:
        question = "Detach it from this branch? Its facts go with it."
        bench.app.push_screen(confirm(question, "Detach", lambda: bench.work.do(Detach(id_)), look))

    choices = [
        Choice(each.id, look.text(document_line(each), *((f"  {w}", "dim") for w in each.warnings)))
        for each in documents
    ]
    bench.app.push_screen(Chooser("Documents: choose one to detach", choices, detach, look))


def _path(text: str) -> Path:
    text = text.strip('"')
    if text.startswith("file://"):
        text = unquote(urlparse(text).path)
    return Path(os.path.expanduser(text))  # noqa: PTH111 - pathlib's raises on "~20k"


def _is_meant(path: Path, written_as_path: bool) -> bool:
    """An answer such as "docs" is not a path just because a folder has that name."""
    if written_as_path:
        return bool(path.suffix) or (os.path.exists(path) and path != path.parent)  # noqa: PTH110
    return bool(path.suffix) and os.path.isfile(path)  # noqa: PTH113 - pathlib's raises on long text
