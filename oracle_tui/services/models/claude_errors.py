"""Every way in which a call to Claude fails, as a `ModelError` for a person."""

from dataclasses import dataclass

from anthropic import APIConnectionError, APIStatusError, APITimeoutError
from anthropic.types import StopReason

from oracle_tui.services.models.catalog import DEFAULT_MODEL
from oracle_tui.services.models.http import message_in, quote, seconds
from oracle_tui.services.models.interface import ModelError

SETTINGS_PAGE = "https://platform.claude.com/settings"
KEY_CURE = f"Copy a key from {SETTINGS_PAGE}/keys into ANTHROPIC_API_KEY."
NETWORK_CURE = "Check your connection and any proxy, and ORACLE_BASE_URL if you set it."

# An error inside a stream comes with status 200, so its type has to stand in for the status.
_STATUS_OF_TYPE: dict[str | None, int] = {
    "invalid_request_error": 400,
    "authentication_error": 401,
    "billing_error": 402,
    "permission_error": 403,
    "rate_limit_error": 429,
    "overloaded_error": 529,
    "throttlingException": 429,
    "validationException": 400,
}


@dataclass(frozen=True)
class Cloud:
    name: str
    sign_in: str

    def not_signed_in(self) -> ModelError:
        message = f"The credentials for {self.name} are missing, expired or not accepted."
        return ModelError(message, self.sign_in, remedy="user")

    def for_the_user(self, status: int, model: str, said: str) -> ModelError | None:
        """A 403 is not quoted: Amazon's repeats the signed request, session token and all."""
        if status == 401:
            return self.not_signed_in()
        if status == 403:
            message = f"{self.name} did not let these credentials use {model}."
            cure = f"Enable the model for your account and region, or sign in again. {self.sign_in}"
        elif status == 404 or "model identifier is invalid" in said:
            message = f"{self.name} has no model {model} in this region."
            cure = "Check ORACLE_MODEL and ORACLE_REGION."
        else:
            return None
        return ModelError(message, cure, remedy="user")


def explain_failure(failure: Exception, model: str, secret: str, cloud: Cloud | None) -> ModelError:
    """For whatever the SDK raised. `secret` is struck from anything that is quoted."""
    match failure:
        case APIStatusError():
            return _explain_status(failure, model, quote(message_in(failure.body), secret), cloud)
        case APITimeoutError():
            return _broken_stream("Claude went silent for too long.")
        case APIConnectionError():
            return _broken_stream(quote(failure.message, secret))
        case _:
            return _broken_stream("Claude's reply arrived garbled.")


def explain_stop(reason: StopReason | None) -> ModelError:
    """For a stream that ended without an error, and without a usable reply."""
    match reason:
        case None:
            return _broken_stream("Claude's reply ended before it was complete.")
        case "refusal":
            return ModelError(
                "Claude declined to answer.",
                "Reword the problem, or choose another model with ORACLE_MODEL.",
                remedy="fall_back",
            )
        case "model_context_window_exceeded":
            return _too_long()
        case "max_tokens":
            message = "Claude's reply ran past its length limit."
        case "schema_enforcement_failed":
            message = "Claude's reply did not have the form that was asked for."
        case "end_turn":
            message = "Claude's reply was empty."
        case _:
            message = "Claude stopped before it had answered."
    return ModelError(message, "Try again.", remedy="resend")


def not_claude(status: int) -> ModelError:
    return ModelError(
        f"A proxy or a sign-in page answered in place of Claude (HTTP {status}).",
        NETWORK_CURE,
        remedy="wait",
    )


def _explain_status(
    failure: APIStatusError, model: str, said: str, cloud: Cloud | None
) -> ModelError:
    mid_stream = failure.response.is_success
    status = _STATUS_OF_TYPE.get(failure.type, 500) if mid_stream else failure.status_code

    if status == 413 or "prompt is too long" in said or "Input is too long" in said:
        return _too_long()
    if not mid_stream and not isinstance(failure.body, dict | list):
        return not_claude(status)
    if cloud and (error := cloud.for_the_user(status, model, said)):
        return error
    if error := _for_the_user(status, failure.error_code or "", model, said):
        return error
    if status in (408, 409, 429) or status >= 500:
        messages = {429: "Claude's rate limit was reached.", 529: "Claude is overloaded."}
        return ModelError(
            messages.get(status, f"Claude's service had a fault (HTTP {status})."),
            "Try again shortly. If it lasts, see https://status.claude.com.",
            remedy="wait",
            code="streaming" if mid_stream else "model",
            retry_after=seconds(failure.response.headers.get("retry-after", "")),
        )
    return ModelError(
        f"Claude rejected the request (HTTP {status}). {said}".strip(),
        "Choose another model with ORACLE_MODEL.",
        remedy="fall_back",
    )


def _for_the_user(status: int, error_code: str, model: str, said: str) -> ModelError | None:
    """The faults of a key, an account or a setting, which no retry or fallback should hide."""
    if status == 401:
        message, cure = "Anthropic did not accept the API key.", KEY_CURE
    elif status == 402 or "credit balance is too low" in said:
        message = "The Anthropic account has no credit left."
        cure = f"Add credit at {SETTINGS_PAGE}/billing."
    elif error_code.endswith("spend_limit_reached") or "API usage limits" in said:
        message = "The Anthropic account has reached its spend limit."
        cure = f"Raise it at {SETTINGS_PAGE}/limits, or wait until it resets."
    elif status == 403:
        message = f"The API key is not allowed to use {model}. {said}".strip()
        cure = f"Check the key at {SETTINGS_PAGE}/keys, or choose another model with ORACLE_MODEL."
    elif status == 404:
        message = f"The model {model} was not found: it is mistyped or retired."
        example = "" if model == DEFAULT_MODEL else f", such as {DEFAULT_MODEL}"
        cure = f"Set ORACLE_MODEL to a current one{example}. Check ORACLE_BASE_URL if you set it."
    else:
        return None
    return ModelError(message, cure, remedy="user")


def _too_long() -> ModelError:
    return ModelError(
        "The request is too long for Claude.",
        "Shorten the problem or the answers.",
        remedy="fall_back",
        code="context",
    )


def _broken_stream(message: str) -> ModelError:
    return ModelError(message, NETWORK_CURE, remedy="wait", code="streaming")
