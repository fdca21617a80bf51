import pytest
from click.testing import CliRunner

from oracle_tui.cli.group import oracle


def offered(typed):
    word = str(len(typed.split(" ")) - 1)
    asking = {"_ORACLE_COMPLETE": "bash_complete", "COMP_WORDS": typed, "COMP_CWORD": word}
    result = CliRunner().invoke(oracle, env=asking, prog_name="oracle", catch_exceptions=False)
    return result.stdout.split()


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("oracle comp", "plain,compare"),
        ("oracle --provider be", "plain,bedrock"),
        ("oracle read ti", "plain,timeline"),
        ("oracle replay 2-", "plain,2-cafe"),
        ("oracle replay ./", "file,./"),
        ("oracle attach ID one.pdf lea", "file,lea"),
        ("oracle research ID ten", "file,ten"),
    ],
)
def test_the_shell_completes(typed, expected):
    assert offered(typed) == [expected]


@pytest.mark.parametrize("command", ["show", "replay"])
def test_the_shell_completes_sessions(designer, command):
    assert f"plain,{designer['id']}" in offered(f"oracle {command} ")


def test_a_wrong_setting_puts_no_traceback_on_the_command_line(monkeypatch):
    monkeypatch.setenv("ORACLE_THEME", "blue")
    assert offered("oracle show ") == []
