"""`oracle doctor`, saved keys and tracing."""

import json
import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from oracle_tui.store.saving import save_settings
from oracle_tui.store.settings import load_settings
from tests.loopback.tavily import TavilyServer
from tests.providers.faults import BRIEF, FOR_THE_USER, all_that_is_stored, command, snapshot


def examined(*arguments):
    result = command("doctor", "--json", *arguments)
    report = json.loads(result.stdout)
    assert result.exit_code == (0 if report["healthy"] else 1)
    return {finding["subject"]: finding for finding in report["findings"]}


def test_with_nothing_set_up_all_is_well_and_nothing_is_written(home):
    statuses = {subject: finding["status"] for subject, finding in examined().items()}
    assert statuses == {"storage": "works", "model": "off", "search": "off"}
    assert not home.exists()


def test_each_setting_is_shown_with_its_source(on_claude, home):
    home.mkdir()
    (home / "config.toml").write_text('max_cost = 5\ncurrency = "eur"')
    report = snapshot("doctor", "--model", "claude-haiku-5-5")

    rows = {row["name"]: (row["value"], row["source"]) for row in report["configured"]}
    assert rows["provider"] == ("anthropic", "default")
    assert rows["model"] == ("claude-haiku-5-5", "flag")
    assert rows["max_cost"] == ("$5.00", "config file")
    assert rows["anthropic key"] == ("set", "ANTHROPIC_API_KEY")
    assert on_claude.key not in command("doctor").output


@pytest.mark.parametrize("fault", FOR_THE_USER.values(), ids=FOR_THE_USER)
def test_what_fails_comes_with_its_cure(on_claude, service, fault):
    service.fault = fault.reply
    finding = examined()["model"]
    assert (finding["status"], fault.said in finding["message"]) == ("fails", True)
    assert finding["cure"]


@pytest.mark.parametrize(
    ("variable", "value", "subject", "cure"),
    [
        ("ORACLE_BASE_URL", "http://127.0.0.1:1/v1", "model", "ORACLE_PROVIDER"),
        ("ORACLE_TRACING", "true", "tracing", "LANGSMITH_API_KEY"),
        ("ORACLE_COUNTRY", "Narnia", "country", "two-letter code"),
    ],
)
def test_a_setting_with_no_effect_is_reported(monkeypatch, variable, value, subject, cure):
    monkeypatch.setenv(variable, value)
    assert cure in examined()[subject]["cure"]


def test_search_that_has_yet_to_be_offered_is_not_called_off():
    rows = {row["name"]: row["value"] for row in snapshot("doctor")["configured"]}
    assert rows["search"] == "ask first"


@pytest.mark.parametrize("route", ["/", "/v1", "/v1/", "/v1/messages"])
def test_a_gateways_address_may_end_in_the_route(on_claude, monkeypatch, route):
    monkeypatch.setenv("ORACLE_BASE_URL", on_claude.url + route)
    assert examined()["model"]["status"] == "works"


def test_a_broken_config_file_is_a_finding(home):
    home.mkdir()
    (home / "config.toml").write_text("model = sonnet")
    assert "line 1" in examined()["settings"]["message"]


def test_a_password_in_the_address_is_not_shown(on_local, monkeypatch):
    monkeypatch.setenv("ORACLE_BASE_URL", on_local.url.replace("//", "//me:hunter2@"))
    assert "hunter2" not in command("doctor").output


def test_saved_keys_are_all_that_the_next_start_needs(claude, ring, home):
    with TavilyServer(lambda query: []) as tavily:
        addresses = {"base_url": claude.url, "search_url": tavily.url}
        save_settings(addresses, {"anthropic": claude.key, "tavily": tavily.key})
        assert {finding["status"] for finding in examined().values()} == {"works"}

    assert not tavily.queries[0].keyless
    assert set(ring.kept.values()) == {claude.key, tavily.key}
    assert "loopback" not in all_that_is_stored(home)

    ring.failure = RuntimeError("locked")
    assert "keyring is locked" in examined()["model"]["message"]


def test_without_a_keyring_a_key_goes_into_an_owner_only_file(ring, home):
    ring.failure = RuntimeError("no backend")
    save_settings({}, {"anthropic": "made-up"})

    assert load_settings().key("anthropic") == "made-up"
    assert (home / "api-keys.json").stat().st_mode & 0o777 == 0o600
    assert "made-up" not in (home / "config.toml").read_text()


def test_saving_keeps_comments_and_drops_the_old_providers_model(home):
    home.mkdir()
    config = home / "config.toml"
    config.write_text('# Mine\nprovider = "openai"\nmodel = "tiny"\n\n[keys]\nundo = "U"\n')
    save_settings({"provider": "anthropic", "max_cost": "5"}, {})

    settings = load_settings()
    assert (settings.provider, settings.model, settings.max_cost) == ("anthropic", None, 5)
    assert (settings.keys, config.read_text().startswith("# Mine")) == ({"undo": "U"}, True)


class LangSmith(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.received += self.rfile.read(int(self.headers.get("content-length", 0))) + b" "
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b"{}")

    do_POST = do_PATCH = do_GET

    def log_message(self, *_):
        pass


@pytest.mark.parametrize(
    ("variables", "traced"),
    [
        ({}, False),
        ({"LANGSMITH_TRACING": "true"}, True),
        ({"ORACLE_TRACING": "true"}, True),
        ({"LANGSMITH_TRACING": "true", "ORACLE_TRACING": "false"}, False),
    ],
)
def test_traces_are_sent_only_when_turned_on(on_claude, variables, traced):
    """In a process of its own, as LangSmith reads its variables once and uploads on exit."""
    with ThreadingHTTPServer(("127.0.0.1", 0), LangSmith) as server:
        server.received = b""
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        account = {
            "LANGSMITH_ENDPOINT": f"http://127.0.0.1:{server.server_address[1]}",
            "LANGSMITH_API_KEY": "made-up",
            "LANGSMITH_DISABLE_RUN_COMPRESSION": "true",
        }
        run = [sys.executable, "-m", "oracle_tui", "run", BRIEF]
        subprocess.run(run, env=os.environ | account | variables, check=True, capture_output=True)
        server.shutdown()

    assert bool(server.received) == traced
    assert (b"ls_model_name" in server.received and b"Scripted move" in server.received) == traced
    assert on_claude.key.encode() not in server.received
