"""The log that `--debug` turns on: a line of JSON for each call to a service.

It holds timings, counts and ORACLE's own messages. It holds no prompt, reply or key.
"""

import json
import logging
from datetime import UTC, datetime
from pathlib import Path

from oracle_tui.domain.errors import OracleError
from oracle_tui.store.files import make_private_folder, open_private

_LOG = logging.getLogger("oracle_tui.calls")
_LOG.propagate = False


def start_debug_log(home: Path) -> Path:
    path = home / "debug.log"
    try:
        make_private_folder(home)
        open_private(path).close()
    except OSError as error:
        message = f"{path} cannot be written: {error.strerror}."
        raise OracleError(message, "Set ORACLE_HOME to a folder of your own.") from error
    stop_debug_log()
    _LOG.addHandler(logging.FileHandler(path, encoding="utf-8"))
    _LOG.setLevel(logging.DEBUG)
    return path


def stop_debug_log() -> None:
    for handler in list(_LOG.handlers):
        _LOG.removeHandler(handler)
        handler.close()


def log_call(**facts: object) -> None:
    if _LOG.handlers:
        _LOG.debug(json.dumps({"at": datetime.now(UTC).isoformat(), **facts}))
