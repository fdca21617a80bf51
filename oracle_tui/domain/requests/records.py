"""One thing to find out."""

from hashlib import sha256
from typing import Literal, get_args

from oracle_tui.domain import words
from oracle_tui.domain.values import Value

Priority = Literal["high", "medium", "low"]
Progress = Literal["not_started", "pending", "received", "complete"]
Topic = Literal["financial", "market", "legal", "operational"]
Cause = Literal["estimate", "check", "condition", "requirement", "template", "user"]

PRIORITIES: tuple[Priority, ...] = get_args(Priority)
PROGRESS: tuple[Progress, ...] = get_args(Progress)
TOPICS: tuple[Topic, ...] = get_args(Topic)

LONGEST_REQUEST = 400


class Request(Value):
    id: str
    text: str
    category: Topic = "operational"
    priority: Priority = "medium"
    status: Progress = "not_started"
    ask: str = ""
    """Who would know."""
    test: str = ""
    """The cheapest way to find out."""
    why: str = ""
    cause: Cause = "user"
    document: str = ""
    """The name of the file that closed it."""
    dropped: bool = False
    """Kept, so that a request that follows from the session does not come back."""

    @property
    def open(self) -> bool:
        return self.status in ("not_started", "pending")

    @property
    def derived(self) -> bool:
        return self.cause not in ("template", "user")


def request_id(*about: str) -> str:
    """From what it is about, so that its status outlasts a change of figures or of branch."""
    return "r" + sha256("\n".join(map(words.gist, about)).encode()).hexdigest()[:5]


def status_title(status: Progress) -> str:
    return status.replace("_", " ")
