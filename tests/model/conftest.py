"""These tests take minutes and download a model, so they run only when their folder is named."""

from pathlib import Path

import pytest

from tests.model.conversion import UnavailableError, small_model

HERE = Path(__file__).parent


def pytest_ignore_collect(config):
    named = (Path(config.invocation_params.dir, arg.partition("::")[0]) for arg in config.args)
    return None if any(path.resolve().is_relative_to(HERE.resolve()) for path in named) else True


@pytest.fixture(scope="session")
def gguf():
    """Session-wide, so that it is fetched before a test's guard against the network is up."""
    try:
        return small_model()
    except UnavailableError as reason:
        pytest.skip(f"The real-model test did not run. {reason}")
