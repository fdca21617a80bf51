"""The one error type that reaches a person."""

from typing import Literal

ErrorCode = Literal[
    "input", "model", "tool", "state", "context", "approval_rejected", "streaming", "cache"
]


class OracleError(Exception):
    """Says what happened (`message`) and what to do about it (`cure`)."""

    def __init__(
        self, message: str, cure: str = "", *, code: ErrorCode = "state", retryable: bool = False
    ) -> None:
        super().__init__(f"{message} {cure}".strip())
        self.message = message
        self.cure = cure
        self.code = code
        self.retryable = retryable


class InputError(OracleError):
    """What the user typed or passed cannot be used. Nothing was changed."""

    def __init__(self, message: str, cure: str = "") -> None:
        super().__init__(message, cure, code="input")
