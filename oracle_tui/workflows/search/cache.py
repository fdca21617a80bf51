"""Search results kept on disk for a while. Losing any of it costs only another search."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from pathlib import Path

from oracle_tui.domain.evidence import Passage
from oracle_tui.domain.timed import Timed, now
from oracle_tui.store.files import make_private_folder, replace_file

EXPIRY = timedelta(days=7)


class _Entry(Timed):
    passages: tuple[Passage, ...]


@dataclass(frozen=True)
class SearchCache:
    folder: Path

    def get(self, key: str) -> tuple[Passage, ...] | None:
        with suppress(OSError, ValueError):
            entry = _Entry.model_validate_json(self._path(key).read_bytes())
            if now() - entry.at < EXPIRY:
                return entry.passages
        return None

    def put(self, key: str, passages: tuple[Passage, ...]) -> None:
        with suppress(OSError):
            make_private_folder(self.folder)
            replace_file(self._path(key), _Entry(passages=passages).model_dump_json().encode())
            for path in self.folder.glob("*.json"):
                if path.stat().st_mtime < (now() - EXPIRY).timestamp():
                    path.unlink()

    def _path(self, key: str) -> Path:
        return self.folder / f"{sha256(key.encode()).hexdigest()[:32]}.json"
