"""Which file an embedded model's name means: a path, `owner/repo`, or `owner/repo:QUANT`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from oracle_tui.services.models.interface import ModelError

SUGGESTED = "Qwen/Qwen3-4B-GGUF:Q4_K_M"
NAME_CURE = f"Set ORACLE_MODEL to a .gguf file, or to a Hugging Face name such as {SUGGESTED}."

_USUAL_QUANT = "Q4_K_M"
_HUB_NAME = re.compile(r"(\w[\w.-]*/\w[\w.-]*)(?::(\w[\w.-]*))?")
# A vision projector, or one part of a split model, cannot be loaded alone.
_NOT_A_MODEL = re.compile(r"mmproj|-\d{5}-of-\d{5}")


@dataclass(frozen=True)
class HubName:
    repository: str
    variant: str | None

    def folder(self, models: Path) -> Path:
        return models / self.repository.replace("/", "--")

    def choose(self, files: Iterable[str]) -> str | None:
        wanted = rf"(^|[-._/]){re.escape(self.variant or _USUAL_QUANT)}(\.gguf)?$"
        return next((f for f in loadable(files) if re.search(wanted, f, re.IGNORECASE)), None)


def loadable(files: Iterable[str]) -> list[str]:
    return sorted(f for f in files if f.endswith(".gguf") and not _NOT_A_MODEL.search(f))


def hub_name(name: str) -> HubName | None:
    found = _HUB_NAME.fullmatch(name)
    if not found or found[1].endswith(".gguf") or Path(name).is_file():
        return None
    return HubName(found[1], found[2])


def on_disk(name: str | None, models: Path) -> Path | None:
    """None for a hub model that has yet to be downloaded. Opens no connection."""
    if not name:
        raise ModelError("No model is chosen.", NAME_CURE, remedy="user")
    if hub := hub_name(name):
        folder = hub.folder(models)
        chosen = hub.choose(file.name for file in folder.glob("*.gguf"))
        return folder / chosen if chosen else None
    if not (file := Path(name).expanduser()).is_file():
        raise ModelError(f"There is no file {name}.", NAME_CURE, remedy="user")
    return file
