"""From the paths that a user names to the bytes of each file."""

import stat
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from oracle_tui.documents import limits
from oracle_tui.documents.model import Failure
from oracle_tui.domain import words
from oracle_tui.domain.errors import InputError

Source = tuple[str, Path]
"""A file, after the name by which it is cited."""


def find_sources(paths: Iterable[Path]) -> Iterator[Source | Failure]:
    for path in paths:
        name = words.one_line(path.name or path.absolute().name or str(path))
        if not _is_folder(path):
            yield name, path
            continue
        found = list(islice(_walk(path, name), limits.MOST_FILES + 1))
        if len(found) > limits.MOST_FILES:
            fault = f"The folder holds more than the limit of {limits.MOST_FILES} files."
            yield Failure(name=name, message=fault, cure="Attach a smaller one.")
        else:
            yield from found or [Failure(name=name, message="The folder is empty.")]


def load(path: Path) -> bytes:
    try:
        about = path.stat()
        if not stat.S_ISREG(about.st_mode):
            raise InputError("It is not an ordinary file.")
        limits.require_size(about.st_size, limits.LARGEST_FILE, "takes")
        data = path.read_bytes()
    except FileNotFoundError as error:
        raise InputError("There is no such file.") from error
    except (OSError, ValueError) as error:
        raise InputError(f"It cannot be read: {getattr(error, 'strerror', error)}.") from error
    if not data:
        raise InputError("It is empty.")
    return data


def _is_folder(path: Path) -> bool:
    try:
        return path.is_dir()
    except OSError:
        return False


def _walk(folder: Path, name: str) -> Iterator[Source | Failure]:
    try:
        entries = [(path, path.is_symlink()) for path in sorted(folder.iterdir())]
    except OSError as error:
        yield Failure(name=name, message=f"The folder cannot be read: {error.strerror}.")
        return
    for path, is_link in entries:
        inner = f"{name}/{words.one_line(path.name)}"
        # Passages may be sent to a model, so nothing is read that the user did not see here.
        if is_link or path.name.startswith((".", "~$")):
            fault = f"It is {'a link' if is_link else 'hidden'}, so it was left out."
            yield Failure(name=inner, message=fault, cure="Attach it by name if you need it.")
        elif _is_folder(path):
            yield from _walk(path, inner)
        else:
            yield inner, path
