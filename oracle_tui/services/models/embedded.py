"""A GGUF model in this process: llama.cpp's server on a loopback port, behind a random key."""

import asyncio
import os
import secrets
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from oracle_tui.services.models.compatible import WITH_USAGE, Compatible, Form
from oracle_tui.services.models.compatible_prompt import Fields
from oracle_tui.services.models.interface import ModelError, missing_extra
from oracle_tui.services.models.schemas import Schema

if TYPE_CHECKING:
    from xllamacpp import Server

_EXTRAS = {
    # Reading a prompt can take a minute on a CPU, and these reports are its only sign of life.
    "return_progress": True,
    # A small context has no room for thoughts.
    "chat_template_kwargs": {"enable_thinking": False},
}
_PROMPT_CACHE_MIB = 512
_TOKENS_BETWEEN_REPORTS = 256
_MOST_THREADS = 8


class Embedded(Compatible):
    """Making one loads the model, which blocks."""

    def __init__(self, name: str, file: Path, context: int, silence: float) -> None:
        key = secrets.token_urlsafe()
        self._servers = [serve(file, context, key)]
        super().__init__(name, key, self._servers[0].listening_address, silence, _EXTRAS)

    async def close(self) -> None:
        await super().close()
        # The server stops when its last reference goes, and waits for its threads as it does.
        await asyncio.to_thread(self._servers.clear)

    def _asking(self, form: Form, schema: Schema) -> Fields:
        """`response_format` leaves a model free to spend its tokens on indentation."""
        if form != "json_schema":
            return super()._asking(form, schema)
        from xllamacpp import json_schema_to_grammar

        layout = {"whitespace_flexible": False, "item_separator": ", ", "key_separator": ": "}
        return {"grammar": json_schema_to_grammar(schema | {"x-guidance": layout}), **WITH_USAGE}


def serve(file: Path, context: int, key: str) -> "Server":
    try:
        from xllamacpp import CommonParams, Server, llama_flash_attn_type
    except ImportError:
        raise missing_extra("local") from None
    params = CommonParams()
    params.model.path = str(file)
    params.n_ctx = context
    params.n_parallel = 1
    params.cpuparams.n_threads = params.cpuparams_batch.n_threads = _threads()
    params.n_batch = params.n_ubatch = _TOKENS_BETWEEN_REPORTS
    if sys.platform != "darwin":
        # Without a GPU, flash attention nearly halves the speed of writing after a long prompt.
        params.flash_attn_type = llama_flash_attn_type.LLAMA_FLASH_ATTN_TYPE_DISABLED
    params.cache_ram_mib = _PROMPT_CACHE_MIB
    params.hostnames = ["127.0.0.1"]
    params.port = 0
    params.api_keys = [key]
    params.ui = False
    params.verbosity = -1  # Its log goes to stderr, across the screen.
    try:
        return Server(params)
    except RuntimeError:
        raise ModelError(
            f"{file.name} cannot be loaded: it is not a GGUF model, or is too large for memory.",
            "Choose another with ORACLE_MODEL.",
            remedy="user",
        ) from None


def _threads() -> int:
    """They spin while they wait for each other, so one without a core stalls them all."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(max((cores or 2) // 2, 1), _MOST_THREADS)
