"""The `oracle` command, called in this process."""

import json
from pathlib import Path

from click.testing import CliRunner

from oracle_tui.cli import oracle

BRIEFS = Path(__file__).parents[1] / "briefs"


def call(*arguments, stdin=None):
    return CliRunner().invoke(oracle, [str(each) for each in arguments], input=stdin)


def snapshot(*arguments):
    result = call(*arguments, "--json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def statuses(session):
    return {node["label"]: node["status"] for node in session["nodes"]}


def node_named(session, part):
    return next(node for node in session["nodes"] if part.lower() in node["label"].lower())
