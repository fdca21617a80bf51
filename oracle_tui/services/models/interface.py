"""What every model provider offers, and the one way in which it fails."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, Protocol

from pydantic import BaseModel, JsonValue

from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.images import Image
from oracle_tui.domain.usage import Usage

Remedy = Literal["wait", "resend", "fall_back", "user"]


@dataclass(frozen=True)
class Message:
    role: Literal["user", "assistant"]
    text: str
    images: tuple[Image, ...] = ()


@dataclass(frozen=True)
class Request:
    system: str
    """The stable prefix, which a provider may cache."""
    messages: tuple[Message, ...]
    """The last one is the user's."""
    output: type[BaseModel]
    max_tokens: int
    """Thinking counts too, so allow about twice the expected reply."""
    bounds: Mapping[str, Mapping[str, object]] = field(default_factory=dict)
    """Further schema keywords by property name, for a server whose grammar can enforce them."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    arguments: type[BaseModel]


@dataclass(frozen=True)
class ToolCall:
    id: str
    name: str
    arguments: str
    """JSON as the model wrote it. Neither it nor the name has been checked."""

    def as_object(self) -> dict[str, JsonValue]:
        """For sending back: an API takes only an object, whatever was written."""
        try:
            given = json.loads(self.arguments)
        except ValueError:
            return {}
        return given if isinstance(given, dict) else {}


@dataclass(frozen=True)
class ToolResult:
    call_id: str
    text: str
    failed: bool = False


@dataclass(frozen=True)
class Signed:
    """A turn's blocks, thoughts among them, which the model that wrote them wants back unedited."""

    model: str
    blocks: str


@dataclass(frozen=True)
class Turn:
    """What a model said in a conversation, and the tools that it wants used."""

    text: str
    calls: tuple[ToolCall, ...] = ()
    cut_short: bool = False
    """The text ran into `max_tokens`."""
    signed: Signed | None = None


Said = Message | Turn | ToolResult


@dataclass(frozen=True)
class Conversation:
    system: str
    messages: tuple[Said, ...]
    """A result follows for each call of a turn. The last one is a result, or the user's."""
    tools: tuple[Tool, ...]
    max_tokens: int


class Listener(Protocol):
    """Follows one reply as it arrives."""

    def text(self, so_far: str) -> None:
        """The reply's text so far, after each chunk."""

    def usage(self, usage: Usage) -> None:
        """Cumulative, and sent as soon as known, so failed and cancelled calls can be costed."""

    def alive(self) -> None:
        """Something arrived, if only a ping or a thought."""


class Model(Protocol):
    name: str

    async def reply(self, request: Request, listener: Listener) -> str:
        """Make one attempt and return the last text block, whole but unvalidated.

        Raises `ModelError`. Cancelling the task closes the connection.
        """

    async def converse(self, conversation: Conversation, listener: Listener) -> Turn:
        """The same for a turn of free text, in which the model may call tools."""

    async def close(self) -> None: ...


class ModelError(OracleError):
    """A call failed. `remedy` tells the caller what may still work:

    - `wait`: a passing fault. Try again, after `retry_after` seconds if the service named a time.
    - `resend`: this reply was unusable, and the next may not be.
    - `fall_back`: this request is not worth sending to this model again.
    - `user`: only the user can cure it, and a fallback would hide that from them.
    """

    def __init__(
        self,
        message: str,
        cure: str = "",
        *,
        remedy: Remedy,
        code: Literal["model", "streaming", "context"] = "model",
        retry_after: float | None = None,
        retryable: bool = False,
    ) -> None:
        retryable = retryable or remedy in ("wait", "resend")
        super().__init__(message, cure, code=code, retryable=retryable)
        self.remedy = remedy
        self.retry_after = retry_after


def missing_extra(extra: str) -> ModelError:
    return ModelError(
        f'This provider needs the "{extra}" extra, which is not installed.',
        f'Install ORACLE again with it, from its folder: pip install ".[{extra}]"',
        remedy="user",
    )
