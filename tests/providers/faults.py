"""Every way in which Claude's service fails, and a scripted adviser that can be made to fail so."""

import json
from dataclasses import dataclass, replace
from pathlib import Path

from click.testing import CliRunner

from oracle_tui.cli.group import oracle
from oracle_tui.store.settings import load_settings
from tests.loopback.adviser import Adviser, option
from tests.loopback.claude import (
    ClaudeServer,
    Cut,
    EarlyEnd,
    ErrorEvent,
    Html,
    NoCredit,
    SpendLimit,
    Stall,
    Status,
    Stop,
)

BRIEF = str(Path(__file__).parents[1] / "briefs" / "priya.toml")
ECHO = f"Something went wrong for {ClaudeServer.key}."
"""A careless gateway repeats the key."""


@dataclass(frozen=True)
class Fault:
    reply: object
    tries: int
    said: str


FOR_THE_USER = {
    "400 credit": Fault(NoCredit(), 1, "no credit left"),
    "401": Fault(Status(401, ECHO), 1, "did not accept the API key"),
    "403": Fault(Status(403, ECHO), 1, "not allowed"),
    "404 retired": Fault(Status(404), 1, "mistyped or retired"),
    "spend limit": Fault(SpendLimit(), 1, "spend limit"),
}
PASSING = {
    "429": Fault(Status(429), 3, "rate limit"),
    "429 retry-after": Fault(Status(429, retry_after=2), 3, "rate limit"),
    "500": Fault(Status(500, ECHO), 3, "had a fault"),
    "529": Fault(Status(529), 3, "overloaded"),
    "error event": Fault(ErrorEvent(), 3, "overloaded"),
    "cut": Fault(Cut(), 3, "onnection"),
    "early end": Fault(EarlyEnd(), 3, "ended before it was complete"),
    "proxy page": Fault(Html(), 3, "proxy"),
    "proxy page as 200": Fault(Html(200), 3, "proxy"),
    "max_tokens": Fault(Stop("max_tokens"), 2, "length limit"),
    "schema": Fault(Stop("schema_enforcement_failed"), 2, "form that was asked for"),
    "breaks the rules": Fault({"options": [option("Twin")] * 9}, 2, "invalid reply"),
}
LASTING = {
    "400 length": Fault(Status(400, "prompt is too long: 2 > 1"), 1, "too long"),
    "400 other": Fault(Status(400, ECHO), 1, "rejected the request"),
    "413": Fault(Status(413), 1, "too long"),
    "429 for an hour": Fault(Status(429, retry_after=3600), 1, "rate limit"),
    "stall": Fault(Stall(), 1, "silent for"),
    "refusal": Fault(Stop("refusal"), 1, "declined"),
}
STOOD_IN_FOR = PASSING | LASTING


class Faulty:
    """Answers with each of `faults` in turn, then with `fault` if there is one, else advises."""

    def __init__(self):
        self.faults = []
        self.fault = None
        self.spared_model = None
        self.adviser = Adviser()

    def __call__(self, request):
        if request["model"] != self.spared_model and (self.faults or self.fault):
            return self.faults.pop(0) if self.faults else self.fault
        if "test of the connection" in request.system:
            return {"ok": True}
        return self.adviser(request)


def settings(**changes):
    return replace(load_settings(), **changes)


def command(*arguments):
    return CliRunner().invoke(oracle, arguments, prog_name="oracle")


def snapshot(*arguments):
    result = command(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def all_that_is_stored(home):
    return "".join(file.read_text(errors="replace") for file in home.rglob("*") if file.is_file())
