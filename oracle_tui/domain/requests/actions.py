"""What a user can do to the request list."""

from dataclasses import dataclass
from pathlib import Path

from oracle_tui.domain.requests.records import Priority, Progress, Topic


@dataclass(frozen=True)
class AddRequest:
    text: str
    ask: str = ""
    category: Topic | None = None
    """None has it guessed from the words."""
    priority: Priority = "medium"


@dataclass(frozen=True)
class AddTemplate:
    name: str


@dataclass(frozen=True)
class ChangeRequest:
    """None leaves a field as it is."""

    request: str
    status: Progress | None = None
    priority: Priority | None = None
    ask: str | None = None
    dropped: bool | None = None


@dataclass(frozen=True)
class CloseRequest:
    """Attach a file to the session, as the answer to a request."""

    request: str
    file: Path


RequestAction = AddRequest | AddTemplate | ChangeRequest | CloseRequest
