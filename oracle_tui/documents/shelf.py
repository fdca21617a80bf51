"""The files in a session's `documents` folder. The index is made from them."""

import re
from contextlib import suppress
from pathlib import Path

from oracle_tui.documents.model import Passage
from oracle_tui.documents.tables.model import Table
from oracle_tui.domain import words
from oracle_tui.domain.documents import Document
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.values import Value
from oracle_tui.store.files import make_private_folder, replace_file

ID_LENGTH = 12
_ID = re.compile(rf"[0-9a-f]{{{ID_LENGTH}}}")


class Extract(Value):
    document: Document
    passages: tuple[Passage, ...]


class _Tables(Value):
    tables: tuple[Table, ...]


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def stamps(self) -> dict[str, str]:
        """Each document's id, with something that changes when its passages do."""
        stamps = {}
        for path in self.folder.glob("*.json"):
            with suppress(OSError):
                if _ID.fullmatch(path.stem):
                    about = path.stat()
                    stamps[path.stem] = f"{about.st_size} {about.st_mtime_ns}"
        return stamps

    def put(self, extract: Extract, tables: list[Table], original: bytes | None) -> None:
        """The passages go last, so that a document is never there in part."""
        if tables:
            data = _Tables(tables=tuple(tables)).model_dump_json(exclude_defaults=True).encode()
            self._write(extract.document.id, "tables", data)
        if original:
            self._write(extract.document.id, "original", original)
        self.update(extract)

    def update(self, extract: Extract) -> None:
        data = extract.model_dump_json(exclude_defaults=True).encode()
        self._write(extract.document.id, "json", data)

    def extract(self, document: str) -> Extract:
        try:
            return Extract.model_validate_json(self._read(document, "json"))
        except ValueError as error:
            raise _lost(document) from error

    def tables(self, document: str) -> tuple[Table, ...]:
        try:
            return _Tables.model_validate_json(self._read(document, "tables")).tables
        except ValueError as error:
            raise _lost(document) from error

    def original(self, document: str) -> bytes:
        return self._read(document, "original")

    def remove(self, document: str) -> None:
        for ending in ("json", "tables", "original"):
            self._path(document, ending).unlink(missing_ok=True)

    def _path(self, document: str, ending: str) -> Path:
        if not _ID.fullmatch(document):
            raise _lost(document)
        return self.folder / f"{document}.{ending}"

    def _read(self, document: str, ending: str) -> bytes:
        try:
            return self._path(document, ending).read_bytes()
        except OSError as error:
            raise _lost(document) from error

    def _write(self, document: str, ending: str, data: bytes) -> None:
        try:
            make_private_folder(self.folder)
            replace_file(self._path(document, ending), data)
        except OSError as error:
            raise OracleError(f"Its text could not be saved: {error.strerror}.") from error


def _lost(document: str) -> OracleError:
    fault = f"The text of document {words.shorten(document, 20)} is missing or damaged."
    return OracleError(fault, "Attach the file again.")
