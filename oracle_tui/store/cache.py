"""Values kept on disk for a while. Losing any of them costs only the work of making it again."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from hashlib import sha256
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel

from oracle_tui.domain.timed import now
from oracle_tui.store.files import make_private_folder, replace_file

ValueT = TypeVar("ValueT", bound=BaseModel)


@dataclass(frozen=True)
class Cache(Generic[ValueT]):
    folder: Path
    kind: type[ValueT]
    expiry: timedelta

    def get(self, key: str) -> ValueT | None:
        with suppress(OSError, ValueError):
            if self._is_fresh(path := self._path(key)):
                return self.kind.model_validate_json(path.read_bytes())
        return None

    def put(self, key: str, value: ValueT) -> None:
        with suppress(OSError):
            make_private_folder(self.folder)
            replace_file(self._path(key), value.model_dump_json().encode())
            for path in self.folder.glob("*.json"):
                if not self._is_fresh(path):
                    path.unlink()

    def _is_fresh(self, path: Path) -> bool:
        return path.stat().st_mtime > (now() - self.expiry).timestamp()

    def _path(self, key: str) -> Path:
        return self.folder / f"{sha256(key.encode()).hexdigest()[:32]}.json"
