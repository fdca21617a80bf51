"""Putting an export on the disk: whole or not at all, and over nothing without a yes."""

import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from oracle_tui.domain.errors import InputError, OracleError
from oracle_tui.store.files import write_through
from oracle_tui.store.journal import JOURNAL


@dataclass(frozen=True)
class Rendered:
    data: bytes
    warnings: tuple[str, ...] = ()


class ExistsError(InputError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} already exists.", "Choose another name, or pass --force.")


def check_target(path: Path, overwrite: bool) -> None:
    """Cheap, so that it can come before any work is done or paid for."""
    try:
        exists, in_folder = path.exists() or path.is_symlink(), path.parent.is_dir()
    except (OSError, ValueError) as error:
        raise InputError(f"{path} is not a usable name for a file.") from error
    if not in_folder:
        raise InputError(f"There is no folder {path.parent}.", "Create it, or choose another.")
    if exists and not path.is_file():
        raise InputError(f"{path} is not a file.", "Choose another name.")
    if exists and path.resolve().name == JOURNAL:
        raise InputError(f"{path} may be a session's own journal.", "Choose another name.")
    if exists and not overwrite:
        raise ExistsError(path)


def write(path: Path, data: bytes, overwrite: bool) -> None:
    check_target(path, overwrite)
    target = path.resolve()
    draft = target.with_name(f".oracle-export.{os.getpid()}")
    try:
        with draft.open("wb", buffering=0) as file:
            if target.exists():
                draft.chmod(target.stat().st_mode)
            write_through(file, data)
        if not overwrite:
            target.touch(exist_ok=False)  # Someone may have taken the name meanwhile.
        draft.replace(target)
    except FileExistsError:
        raise ExistsError(path) from None
    except OSError as error:
        raise OracleError(f"{path} cannot be written: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()
