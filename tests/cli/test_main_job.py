import json
import subprocess
import sys

import pytest

from oracle_tui import __version__
from tests.cli.calling import BRIEFS, call, node_named, snapshot, statuses


@pytest.mark.parametrize("brief", sorted(BRIEFS.iterdir()), ids=lambda path: path.stem)
def test_every_brief_gives_a_checked_map(brief):
    session = snapshot("run", brief)
    assert (session["format"], session["phase"], session["branch"]) == (1, "exploration", "main")
    assert 12 <= len(session["nodes"]) <= 15
    assert "conflict" in statuses(session).values()
    assert snapshot("show", session["id"][:4]) == session


def test_the_users_own_figures_give_the_known_statuses():
    found = statuses(snapshot("run", BRIEFS / "own-options.toml"))
    assert found["Take over three clients"] == "fits"
    assert found["Niche payroll service"] == "tight"
    assert found["Buy a franchise"] == "conflict"


def test_a_key_alone_chooses_claude(advised, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", advised.anthropic_key)
    monkeypatch.setenv("ORACLE_BASE_URL", advised.base_url)
    session = snapshot("run", BRIEFS / "priya.toml")
    assert {node["origin"] for node in session["nodes"]} == {"model"}


def test_an_unclear_limit_stays_unset_and_its_question_is_printed(tmp_path):
    brief = tmp_path / "brief.toml"
    brief.write_text('problem = "Open a bakery"\n[answers]\nresources = "a few thousand"\n')
    result = call("run", brief, "--json")
    assert "budget" not in json.loads(result.stdout)["limits"]
    assert "?" in result.stderr


def test_expand_takes_an_id_or_a_label(designer):
    parent = node_named(designer, "retainers")
    nodes = snapshot("expand", designer["id"], "retainers")["nodes"]
    assert 3 <= sum(node["parent"] == parent["id"] for node in nodes) <= 5


def test_list_names_the_sessions(designer):
    assert [(s["id"], s["problem"]) for s in snapshot("list")] == [
        (designer["id"], designer["problem"])
    ]


def test_read_prints_a_line_for_each_answer():
    result = call("read", "resources", "--json", stdin="about 12k saved\na few thousand\n")
    first, second = map(json.loads, result.stdout.splitlines())
    assert (first["limits"]["budget"]["low"], bool(first["unclear"])) == (12_000, False)
    assert (second["limits"], bool(second["unclear"])) == ({}, True)


def test_ascii_output_is_ascii(designer):
    drawn = call("show", designer["id"], "--ascii").stdout
    assert drawn.isascii()
    assert "Build a product" in drawn


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["lsit"], "oracle list"),
        (["show", "nothing"], "nothing"),
        (["run", "missing.toml"], "missing.toml"),
        (["read", "mood", "fine"], "resources"),
        (["Should I open a bakery?"], "needs a terminal"),
    ],
)
def test_a_bad_call_exits_with_2_and_makes_no_session(arguments, said):
    result = call(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert said in result.stderr
    assert snapshot("list") == []


def test_version():
    assert __version__ in call("--version").stdout


def imported_by(code):
    probe = f"import sys\ntry:\n    {code}\nfinally:\n    print(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", probe], capture_output=True, text=True, check=True)
    return set(done.stderr.split())


@pytest.mark.parametrize("command", ["--version", "list", "show ID", "read risk low", "replay ID"])
def test_looking_imports_neither_langgraph_nor_an_sdk(designer, command):
    arguments = command.replace("ID", designer["id"]).split()
    modules = imported_by(f"from oracle_tui.cli import oracle; oracle({arguments})")
    assert not modules & {"langgraph", "anthropic", "tavily", "textual"}


def test_the_first_screen_imports_nothing_heavy():
    modules = imported_by("import oracle_tui.cli, oracle_tui.ui.app")
    assert not modules & {"langgraph", "anthropic", "tavily", "pydantic", "numpy"}
