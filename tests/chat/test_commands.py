import json
import os
import subprocess
import sys
import threading

import pytest
from click.testing import CliRunner

from oracle_tui.cli import oracle
from tests.chat.samples import LEASE
from tests.loopback.claude import ClaudeServer, Held


@pytest.fixture
async def run(owner):
    await owner.close()
    session = owner.recorder.history.id
    return lambda name, *rest: CliRunner().invoke(oracle, [name, session, *map(str, rest)])


def test_attach_names_each_file_and_ask_prints_places(owner, run):
    owner.save("deal/lease.md", LEASE), owner.save("deal/old.exe", "MZ")
    attached = run("attach", owner.files / "deal")
    assert attached.exit_code == 0
    assert "Attached deal/lease.md: 8 passages." in attached.stdout
    assert "deal/old.exe: .exe files are not supported" in attached.stderr
    assert "Search results from your documents:\n[1] deal/lease.md, 6. Assignment" in (
        run("ask", "Can", "I", "sublet?").stdout
    )
    answer = json.loads(run("ask", "deposit", "--json").stdout)["messages"][-1]
    assert "$6,400" in answer["sources"][0]["quote"]


@pytest.mark.parametrize("call", [("attach", "nowhere.pdf"), ("ask", " "), ("approve", "a9")])
def test_bad_input_is_status_2(run, call):
    result = run(*call)
    assert (result.exit_code, result.stdout) == (2, "")


def test_a_change_is_approved_or_rejected_by_its_id(run):
    assert "Budget: $60k → $45k" in run("ask", "My budget is now $45k").stdout
    waiting = json.loads(run("ask", "I can work 20 hours a week", "--json").stdout)["approvals"]
    assert run("reject", waiting[1]["id"]).exit_code == 0
    after = json.loads(run("approve", waiting[0]["id"], "$50k", "--json").stdout)
    assert (after["limits"]["budget"]["low"], after["limits"]["hours_per_week"]["low"]) == (
        50_000,
        50,
    )
    assert after["approvals"] == []


def test_on_a_terminal_the_answer_shows_before_it_is_finished(owner, run):
    screen, terminal = pytest.importorskip("pty").openpty()
    reply = Held("Start small and grow from there.", threading.Event(), after_chars=16)
    command = [sys.executable, "-m", "oracle_tui", "ask", owner.recorder.history.id, "Advice?"]
    with ClaudeServer(lambda request: reply) as server:
        model = {"ANTHROPIC_API_KEY": server.key, "ORACLE_BASE_URL": server.url, "TERM": "xterm"}
        with subprocess.Popen(command, stdout=terminal, env=os.environ | model) as asking:
            os.close(terminal)
            shown = b""
            for awaited in (b"Start small", b"grow from there."):
                while awaited not in shown:
                    shown += os.read(screen, 4096)
                    assert reply.event.is_set() or b"there" not in shown
                reply.event.set()
    os.close(screen)
    assert asking.returncode == 0
