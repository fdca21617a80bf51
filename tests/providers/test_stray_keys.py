"""A key that stands where no key belongs reaches no session and no message."""

import pytest

from oracle_tui.store.api_keys import holds_a_key, without_keys
from oracle_tui.store.saving import save_settings
from tests.providers.faults import BRIEF, all_that_is_stored, command, snapshot

BODY = "Ab3" * 12
KEY = f"sk-ant-api03-{BODY}"


@pytest.mark.parametrize("prefix", ["sk-ant-", "sk-", "tvly-", "lsv2_pt_", "hf_", "ABSK", "ya29."])
def test_a_key_is_known_by_its_prefix(prefix):
    assert without_keys(f"token={prefix}{BODY}, and so on") == "token=[key], and so on"
    assert holds_a_key(repr(f"my key:\n{prefix}{BODY}"))


def test_words_that_only_look_like_a_prefix_are_left_alone():
    assert not holds_a_key("see example.com/risk-or-reward-in-small-business")


@pytest.mark.parametrize("variable", ["ORACLE_MODEL", "ORACLE_PROVIDER", "ORACLE_MAX_COST"])
def test_a_key_in_another_setting_is_not_repeated(monkeypatch, variable):
    monkeypatch.setenv(variable, KEY)
    for result in (command("doctor"), command("run", BRIEF)):
        assert f"{variable} holds an API key" in result.output
        assert BODY.lower() not in result.output.lower()


@pytest.mark.parametrize("saved", [False, True])
def test_the_users_own_key_is_refused_whatever_it_looks_like(home, ring, monkeypatch, saved):
    session, ring.failure = snapshot("run", BRIEF)["id"], RuntimeError("no backend")
    if saved:
        save_settings({}, {"openai": BODY})
    else:
        monkeypatch.setenv("ORACLE_API_KEY", BODY)
    assert "holds an API key" in command("ask", session, f"Is {BODY} right?").stderr
    assert BODY not in all_that_is_stored(home / "snapshots")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("notes.txt", f"The portal token is {KEY} for now."),
        ("notes.md", f"# Logins\n\nThe portal token is `{KEY}` for Zoë."),
        ("logins.csv", f"service,token\nportal token,{KEY}\n"),
    ],
)
def test_a_key_in_a_document_is_struck(home, tmp_path, name, text):
    session = snapshot("run", BRIEF)["id"]
    (tmp_path / name).write_text(text, encoding="utf-8")
    snapshot("attach", session, str(tmp_path / name))
    assert "[key]" in command("ask", session, "portal token").stdout
    assert BODY not in all_that_is_stored(home)
