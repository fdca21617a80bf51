"""Web search through Tavily, and the one way in which it fails."""

import httpx
from pydantic import BaseModel, ValidationError
from tavily import AsyncTavilyClient, errors

from oracle_tui.domain import words
from oracle_tui.domain.errors import OracleError
from oracle_tui.domain.evidence import Passage

TIMEOUT_SECONDS = 15.0
CREDITS = 1
"""For one search of basic depth."""

_LONGEST_PASSAGE, _LONGEST_TITLE, _LONGEST_URL = 1_500, 120, 2_000


class SearchError(OracleError):
    def __init__(self, message: str, cure: str = "") -> None:
        super().__init__(message, cure, code="tool")


class _Result(BaseModel):
    url: str | None = None
    title: str | None = None
    content: str | None = None


class _Response(BaseModel):
    results: list[_Result]


async def search_tavily(query: str, most: int, key: str | None, url: str | None) -> list[Passage]:
    """Without a key this uses keyless mode, so the caller must have the user's yes."""
    try:
        # An empty key, unlike None, keeps the client from looking for one in the environment.
        async with AsyncTavilyClient(key or "", api_base_url=url) as client:
            found = await client.search(
                query, search_depth="basic", max_results=most, timeout=TIMEOUT_SECONDS
            )
        results = _Response.model_validate(found).results
    except errors.InvalidAPIKeyError:
        raise SearchError("Tavily refused the key.", "Check TAVILY_API_KEY.") from None
    except errors.TavilyKeylessLimitError:
        raise SearchError("Tavily's keyless quota is used up.", "Set TAVILY_API_KEY.") from None
    except errors.UsageLimitExceededError:
        raise SearchError("Tavily is limiting the rate of searches.") from None
    except errors.ForbiddenError:
        raise SearchError("Tavily's plan limit is reached, or access is denied.") from None
    except errors.BadRequestError:
        raise SearchError("Tavily rejected the query.") from None
    except errors.TimeoutError:
        raise SearchError("Tavily did not answer in time.") from None
    except httpx.HTTPStatusError as error:
        raise SearchError(f"Tavily failed with status {error.response.status_code}.") from None
    except (httpx.HTTPError, httpx.InvalidURL, OSError):
        raise SearchError("Tavily could not be reached.") from None
    except UnicodeEncodeError:
        raise SearchError("The Tavily key is malformed.", "Check TAVILY_API_KEY.") from None
    except (ValidationError, ValueError, TypeError, AttributeError):
        # The client treats any body as a JSON object, and trips in all these ways if it is not.
        raise SearchError("Tavily's answer could not be read.") from None
    return list(dict.fromkeys(filter(None, map(_passage, results))))[:most]


def _passage(result: _Result) -> Passage | None:
    url, text = result.url or "", words.shorten(result.content or "", _LONGEST_PASSAGE)
    is_link = url.startswith(("https://", "http://")) and url.isprintable() and " " not in url
    if not (text and is_link and len(url) <= _LONGEST_URL):
        return None
    return Passage.of(url, text, words.shorten(result.title or "", _LONGEST_TITLE))
