"""No test can see a real key or home folder, or reach beyond this machine."""

import ipaddress
import os
import socket

import hypothesis
import pytest

from oracle_tui.store.settings import Settings
from tests.loopback.adviser import Adviser
from tests.loopback.claude import ClaudeServer

FOREIGN = ("ANTHROPIC_", "TAVILY_", "ORACLE_", "OPENAI_", "LANGSMITH_", "LANGCHAIN_")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    for name in list(os.environ):
        if name.startswith(FOREIGN) or name.upper().endswith("_PROXY") or name == "NO_COLOR":
            monkeypatch.delenv(name)
    monkeypatch.setenv("ORACLE_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    resolve, connect = socket.getaddrinfo, socket.socket.connect

    def require_loopback(host):
        host = host.decode() if isinstance(host, bytes) else host
        if host not in (None, "localhost") and not ipaddress.ip_address(host).is_loopback:
            raise AssertionError(f"a test tried to reach {host}")

    def guarded_resolve(host, *args, **kwargs):
        require_loopback(host)
        return resolve(host, *args, **kwargs)

    def guarded_connect(self, address):
        if isinstance(address, tuple):
            require_loopback(address[0])
        return connect(self, address)

    monkeypatch.setattr(socket, "getaddrinfo", guarded_resolve)
    monkeypatch.setattr(socket.socket, "connect", guarded_connect)


@pytest.fixture
def adviser():
    return Adviser()


@pytest.fixture
def advised(home, adviser):
    """Settings that reach the scripted adviser through the real SDK."""
    with ClaudeServer(adviser) as server:
        yield Settings(
            home=home, provider="anthropic", anthropic_key=server.key, base_url=server.url
        )
    assert not server.rejections


def pytest_addoption(parser):
    parser.addoption("--soak", action="store_true", help="Run the survival tests at full length.")


def pytest_configure(config):
    if config.getoption("--soak"):
        hypothesis.settings.register_profile("soak", max_examples=5000, deadline=None)
        hypothesis.settings.load_profile("soak")
