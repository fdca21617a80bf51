"""Downloads an embedded model from Hugging Face. A broken download resumes where it stopped."""

import asyncio
import hashlib
import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path, PurePosixPath

from httpx2 import AsyncClient, HTTPError, Response

from oracle_tui.services.models import http
from oracle_tui.services.models.interface import ModelError, missing_extra
from oracle_tui.services.models.model_files import NAME_CURE, HubName, loadable

_SILENCE = 60
_AGAIN = "Check your connection and try again: what has arrived is kept."

OnProgress = Callable[[int], None]
"""Given the bytes that have arrived."""


@dataclass(frozen=True)
class Download:
    repository: str
    url: str
    size: int
    sha256: str | None
    target: Path

    @property
    def question(self) -> str:
        size = _in_words(self.size)
        return f"Download {self.target.name} ({size}) from {self.repository} on Hugging Face?"

    def progress(self, arrived: int) -> str:
        return f"{_in_words(arrived)} of {_in_words(self.size)}"

    @property
    def partial(self) -> Path:
        return self.target.with_suffix(".part")


def look_up(name: HubName, models: Path) -> Download:
    """Asks the hub for the file's name and size, and no more. Blocks."""
    if not (find_spec("huggingface_hub") and find_spec("xllamacpp")):
        raise missing_extra("local")
    from huggingface_hub import HfApi, hf_hub_url

    hub = HfApi(endpoint=os.environ.get("HF_ENDPOINT"))
    try:
        found = hub.model_info(name.repository, files_metadata=True, timeout=_SILENCE)
    except Exception as failure:  # noqa: BLE001 - its HTTP library differs between versions
        status = getattr(getattr(failure, "response", None), "status_code", None)
        raise _refused(name.repository, status) from None
    files = {file.rfilename: file for file in found.siblings or ()}
    if not (chosen := name.choose(files)):
        offered = ", ".join(loadable(files)[:12])
        cure = f"Add a colon and the ending of one of these: {offered}." if offered else NAME_CURE
        raise ModelError(f"{name.repository} has no such GGUF file.", cure, remedy="user")
    file = files[chosen]
    return Download(
        name.repository,
        hf_hub_url(name.repository, chosen, revision=found.sha, endpoint=hub.endpoint),
        file.size or 0,
        file.lfs.sha256 if file.lfs else None,
        name.folder(models) / PurePosixPath(chosen.replace("\\", "/")).name,
    )


async def fetch(download: Download, on_progress: OnProgress) -> Path:
    """The file gets its name only once it is whole, so a failure leaves no model to load."""
    try:
        if (have := _make_room(download)) < download.size:
            await _receive(download, have, on_progress)
        await asyncio.to_thread(_finish, download)
    except HTTPError:
        raise ModelError("The download broke off.", _AGAIN, remedy="wait") from None
    except OSError as error:
        message = f"{download.target} cannot be written: {error.strerror}."
        raise ModelError(message, "Free some space, or move ORACLE_HOME.", remedy="user") from None
    return download.target


def _make_room(download: Download) -> int:
    download.target.parent.mkdir(parents=True, exist_ok=True)
    download.partial.touch()
    have = download.partial.stat().st_size
    if shutil.disk_usage(download.partial).free < download.size - have:
        raise OSError(0, "the disk has too little room")
    return have


async def _receive(download: Download, have: int, on_progress: OnProgress) -> None:
    from huggingface_hub import get_token

    headers = {"accept-encoding": "identity"} | ({"range": f"bytes={have}-"} if have else {})
    if token := get_token():
        headers["authorization"] = f"Bearer {token}"
    with http.checking_proxies():
        client = AsyncClient(follow_redirects=True, timeout=http.patience(_SILENCE))
    async with client, client.stream("GET", download.url, headers=headers) as response:
        if not response.is_success:
            raise _refused(download.repository, response.status_code)
        await _append(response, download, on_progress)


async def _append(response: Response, download: Download, on_progress: OnProgress) -> None:
    with download.partial.open("ab" if response.status_code == 206 else "wb") as file:
        async for chunk in response.aiter_bytes():
            file.write(chunk)
            on_progress(file.tell())


def _finish(download: Download) -> None:
    with download.partial.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
        whole = file.tell() == download.size and download.sha256 in (None, digest)
    if not whole:
        download.partial.unlink()
        raise ModelError("The download arrived damaged.", "Try again.", remedy="resend")
    download.partial.replace(download.target)


def _refused(repository: str, status: int | None) -> ModelError:
    if status in (401, 403, 404):
        message = f"Hugging Face has no {repository}, or keeps it behind a sign-in."
        return ModelError(message, "Check the name, or set HF_TOKEN.", remedy="user")
    return ModelError("Hugging Face cannot be reached.", _AGAIN, remedy="wait")


def _in_words(size: int) -> str:
    return f"{size / 1e9:.1f} GB" if size >= 1e9 else f"{size / 1e6:.0f} MB"
