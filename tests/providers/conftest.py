import keyring
import pytest
from keyring.backend import KeyringBackend

from oracle_tui.store.debug_log import stop_debug_log
from oracle_tui.workflows import call
from tests.loopback.claude import ClaudeServer
from tests.loopback.compatible import CompatibleServer
from tests.loopback.hub import HubServer
from tests.providers.faults import Faulty


class MemoryKeyring(KeyringBackend):
    priority = 0

    def __init__(self):
        self.kept = {}
        self.failure = None

    def set_password(self, service, name, password):
        self._open()[service, name] = password

    def get_password(self, service, name):
        return self._open().get((service, name))

    def delete_password(self, service, name):
        del self._open()[service, name]

    def _open(self):
        if self.failure:
            raise self.failure
        return self.kept


@pytest.fixture(autouse=True)
def ring(monkeypatch):
    monkeypatch.setattr(keyring.core, "_keyring_backend", made := MemoryKeyring())
    return made


@pytest.fixture(autouse=True)
def hurried(monkeypatch):
    """Countdowns take no time, and no test's debug log outlives it."""
    monkeypatch.setattr(call, "TICK", 0)
    yield
    stop_debug_log()


@pytest.fixture
def service():
    return Faulty()


@pytest.fixture
def claude(service):
    with ClaudeServer(service) as server:
        yield server


@pytest.fixture
def local(service):
    with CompatibleServer(service, key="local-key-0123456789") as server:
        yield server


@pytest.fixture
def on_claude(claude, monkeypatch):
    """Only a key, and the address of the stand-in."""
    monkeypatch.setenv("ANTHROPIC_API_KEY", claude.key)
    monkeypatch.setenv("ORACLE_BASE_URL", claude.url)
    monkeypatch.setenv("ORACLE_PREFETCH", "false")
    return claude


@pytest.fixture
def on_local(local, monkeypatch):
    monkeypatch.setenv("ORACLE_PROVIDER", "openai")
    monkeypatch.setenv("ORACLE_MODEL", "tiny")
    monkeypatch.setenv("ORACLE_API_KEY", local.key)
    monkeypatch.setenv("ORACLE_BASE_URL", local.url)
    monkeypatch.setenv("ORACLE_PREFETCH", "false")
    return local


@pytest.fixture
def hub(monkeypatch):
    with HubServer() as server:
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setenv("HF_TOKEN", "made-up")
        yield server
