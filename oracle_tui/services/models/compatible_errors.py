"""Every way in which a call to an OpenAI-compatible server fails, as a `ModelError`."""

import re

from httpx2 import ConnectError, ConnectTimeout, HTTPError, Response, TimeoutException

from oracle_tui.services.models import http
from oracle_tui.services.models.interface import ModelError

ADDRESS_CURE = "Set ORACLE_BASE_URL to the server's address, such as http://localhost:11434/v1."
KEY_CURE = "Set ORACLE_API_KEY to the key that the server expects."
CONTEXT_CURE = "Give the model a larger context, and set ORACLE_CONTEXT to its size in tokens."
_RUNNING_CURE = "Check that the server is running, and that ORACLE_BASE_URL is its address."

_TOO_LONG = re.compile(r"context[ _](size|length|window)|too long|too many tokens", re.IGNORECASE)
_ABOUT_FORM = re.compile(r"schema|grammar|response_format", re.IGNORECASE)


def rejects_form(response: Response) -> bool:
    """Servers word this in too many ways to match, so any unexplained 400 may mean it."""
    if response.status_code in (400, 422):
        return not _TOO_LONG.search(response.text)
    return response.status_code in (500, 501) and bool(_ABOUT_FORM.search(response.text))


def explain_status(response: Response, model: str, secret: str) -> ModelError:
    status = response.status_code
    try:
        said = http.quote(http.message_in(response.json()), secret)
    except ValueError:
        said = http.quote(response.text, secret)
    if status == 413 or (status != 429 and _TOO_LONG.search(said)):
        return too_long()
    if response.is_redirect or "html" in response.headers.get("content-type", ""):
        return not_the_server(status)
    if status in (401, 403):
        return ModelError("The server did not accept the API key.", KEY_CURE, remedy="user")
    if status == 402 or "insufficient_quota" in response.text:
        return ModelError("The account has no credit left.", "Add credit to it.", remedy="user")
    if status == 404:
        return ModelError(
            f"The server has no model {model}, or no chat route at this address. {said}".strip(),
            "Check ORACLE_MODEL and ORACLE_BASE_URL.",
            remedy="user",
        )
    if status in (408, 409, 429) or status >= 500:
        return ModelError(
            f"The server is busy or had a fault (HTTP {status}). {said}".strip(),
            "Try again shortly, or look at the server's log.",
            remedy="wait",
            retry_after=http.seconds(response.headers.get("retry-after", "")),
        )
    return ModelError(
        f"The server rejected the request (HTTP {status}). {said}".strip(),
        "Choose another model with ORACLE_MODEL.",
        remedy="fall_back",
    )


def explain_failure(failure: HTTPError) -> ModelError:
    if isinstance(failure, ConnectError | ConnectTimeout):
        return ModelError("The model's server cannot be reached.", _RUNNING_CURE, remedy="wait")
    if isinstance(failure, TimeoutException):
        return broken_stream("The model's server went silent for too long.")
    return broken_stream("The connection to the model's server was cut.")


def explain_event(error: object, secret: str) -> ModelError:
    said = http.quote(http.message_in(error), secret)
    if _TOO_LONG.search(said):
        return too_long()
    return broken_stream(f"The server failed in mid-reply. {said}".strip())


def explain_stop(reason: str | None) -> ModelError:
    match reason:
        case None:
            return broken_stream("The model's reply ended before it was complete.")
        case "content_filter":
            cure = "Reword the problem, or choose another model with ORACLE_MODEL."
            return ModelError("The model declined to answer.", cure, remedy="fall_back")
        case "length":
            message = "The model's reply ran past its length limit."
            return ModelError(message, CONTEXT_CURE, remedy="resend")
    return ModelError("The model's reply held no answer.", "Try again.", remedy="resend")


def too_long() -> ModelError:
    message = "The request is too long for the model's context."
    return ModelError(message, CONTEXT_CURE, remedy="fall_back", code="context")


def not_the_server(status: int) -> ModelError:
    message = f"A proxy or a web page answered in place of the model (HTTP {status})."
    return ModelError(message, _RUNNING_CURE, remedy="wait")


def broken_stream(message: str) -> ModelError:
    return ModelError(message, _RUNNING_CURE, remedy="wait", code="streaming")
