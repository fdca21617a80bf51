"""Where each setting comes from."""

import platformdirs
import pytest

from oracle_tui.domain.errors import InputError
from oracle_tui.store.settings import load_settings


@pytest.fixture
def config(home):
    home.mkdir()
    return home / "config.toml"


def test_with_nothing_set_up_the_playbook_proposes_and_nothing_is_written(home):
    settings = load_settings()
    assert (settings.provider, settings.model, settings.currency) == ("playbook", None, None)
    assert settings.sessions == home / "snapshots"
    assert not home.exists()


def test_a_flag_beats_the_environment_which_beats_the_file(config, monkeypatch):
    config.write_text('model = "from-file"\ncountry = "Kenya"')
    assert load_settings().model == "from-file"
    monkeypatch.setenv("ORACLE_MODEL", "from-environment")
    assert load_settings({"model": None}).model == "from-environment"
    settings = load_settings({"model": "from-flag"})
    assert (settings.model, settings.country) == ("from-flag", "Kenya")


def test_a_blank_value_is_no_value_wherever_it_stands(config, monkeypatch):
    config.write_text('provider = ""\nmodel = " from-file "')
    monkeypatch.setenv("ORACLE_MODEL", " ")
    settings = load_settings({"model": ""})
    assert (settings.provider, settings.model) == ("playbook", "from-file")


def test_a_cure_names_the_place_where_the_wrong_value_stands(config, monkeypatch):
    config.write_text('provider = "ollama"')
    with pytest.raises(InputError, match=r"Set provider in .*config\.toml to anthropic"):
        load_settings()
    monkeypatch.setenv("ORACLE_PROVIDER", "ollama")
    with pytest.raises(InputError, match="Set ORACLE_PROVIDER to"):
        load_settings()
    with pytest.raises(InputError, match="Set --provider to"):
        load_settings({"provider": "ollama"})


def test_case_and_a_byte_order_mark_do_not_matter(config):
    config.write_text('theme = "Light"\ncurrency = "eur"', encoding="utf-8-sig")
    assert (load_settings().theme, load_settings().currency) == ("light", "EUR")


def test_without_a_home_the_platforms_folders_are_used(tmp_path, config, monkeypatch):
    config.write_text('country = "Kenya"')
    monkeypatch.delenv("ORACLE_HOME")
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr(platformdirs, "user_config_path", lambda *_, **__: config.parent)
    assert (load_settings().home, load_settings().country) == (tmp_path / "data", "Kenya")


@pytest.mark.parametrize(("colours", "theme"), [("0;15", "light"), ("15;0", "dark"), ("", "dark")])
def test_the_theme_follows_the_terminal(monkeypatch, colours, theme):
    monkeypatch.setenv("COLORFGBG", colours)
    assert load_settings().theme == theme


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("model = sonnet", r"config\.toml cannot be read.*line 1"),
        ('modle = "x"', 'unknown key "modle". Use model.'),
        ("model = 5", '"model" must be text'),
        ('provider = "oracle"', 'There is no provider "oracle"'),
        ('currency = "euros"', "not a currency code"),
    ],
)
def test_a_wrong_setting_is_named(config, text, message):
    config.write_text(text)
    with pytest.raises(InputError, match=message):
        load_settings()
