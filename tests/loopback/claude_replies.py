"""What a test can have the loopback Claude answer, besides a plain `str` or `dict`.

Where `after_chars` is None, the fault strikes halfway through the reply.
"""

import threading
from dataclasses import dataclass, field

Text = str | dict

UNFINISHED = '{"note": "This reply is not going to be finished."}'

ERROR_TYPES = {
    400: "invalid_request_error",
    401: "authentication_error",
    402: "billing_error",
    403: "permission_error",
    404: "not_found_error",
    413: "request_too_large",
    429: "rate_limit_error",
    529: "overloaded_error",
}


@dataclass
class Status:
    """An HTTP error with the service's own kind of body."""

    code: int
    message: str = "Something went wrong."
    retry_after: float | str | None = None
    error_code: str | None = None

    @property
    def type(self) -> str:
        return ERROR_TYPES.get(self.code, "api_error")


@dataclass
class NoCredit(Status):
    code: int = 400
    message: str = "Your credit balance is too low to access the Anthropic API."


@dataclass
class SpendLimit(Status):
    code: int = 429
    message: str = "Your organization has reached its monthly spend limit."
    error_code: str | None = "enforced_spend_limit_reached"


@dataclass
class Html:
    """A proxy's page, in place of the service's answer."""

    code: int = 502


@dataclass
class Blocks:
    """A finished reply of several text blocks."""

    texts: list[Text]


@dataclass
class Calls:
    """A turn that calls tools, each given as its name and its arguments."""

    calls: list[tuple[str, Text]]
    text: str = ""


@dataclass
class Stop:
    """The reply is sent whole, and ends with this stop reason."""

    reason: str
    reply: Text = UNFINISHED[:20]


@dataclass
class Interruption:
    reply: Text = UNFINISHED
    after_chars: int | None = None


class Cut(Interruption):
    """The connection drops."""


class EarlyEnd(Interruption):
    """The response ends cleanly, but with no stop reason."""


class Stall(Interruption):
    """Nothing more is sent, until the client hangs up."""


class Garbled(Interruption):
    """A frame arrives that is not JSON."""


@dataclass
class ErrorEvent(Interruption):
    """An error frame ends the stream."""

    type: str = field(default="overloaded_error", kw_only=True)


@dataclass
class Held:
    """The stream pauses until `event` is set, and sets `reached` when it does."""

    reply: Text
    event: threading.Event
    after_chars: int | None = None
    reached: threading.Event = field(default_factory=threading.Event)


Reply = Text | Status | Html | Blocks | Calls | Stop | Interruption | Held
