"""What a user can ask for in chat, and of their documents and facts."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Ask:
    question: str


@dataclass(frozen=True)
class Attach:
    paths: tuple[Path, ...]


@dataclass(frozen=True)
class Detach:
    document: str


@dataclass(frozen=True)
class StateFact:
    """The user's last word on something: it supersedes whatever else is held about it."""

    subject: str
    relation: str
    value: str
    corrects: str | None = None


@dataclass(frozen=True)
class KeepFact:
    """Settle a contradiction in favour of this fact."""

    fact: str


@dataclass(frozen=True)
class StrikeFact:
    fact: str


FactEdit = StateFact | KeepFact | StrikeFact
ChatAction = Ask | Attach | Detach | FactEdit
