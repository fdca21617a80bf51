import subprocess
import sys

import pytest

from oracle_tui.domain.usage import Usage
from oracle_tui.services.models.catalog import DEFAULT_MODEL, cost, takes_effort


def test_each_kind_of_token_has_its_price():
    usage = Usage(input_tokens=1000, output_tokens=100, cache_read_tokens=10, cache_write_tokens=2)
    assert cost(DEFAULT_MODEL, usage) == pytest.approx((2000 + 1000 + 2 + 5) / 1e6)


@pytest.mark.parametrize("model", ["llama3", "claude-sonnet-5-9", "claude-mythos-5-2"])
def test_an_unknown_price_is_not_zero(model):
    assert cost(model, Usage()) is None


def test_a_dated_id_is_the_same_model():
    assert cost("claude-haiku-4-5-20251001", Usage(output_tokens=1_000_000)) == 5


def test_cached_tokens_count_towards_the_surcharge_on_long_prompts():
    at_the_limit = Usage(input_tokens=100_000)
    above_it = Usage(input_tokens=100_000, cache_read_tokens=1)
    assert cost("claude-haiku-5-5", at_the_limit) == pytest.approx(0.01)
    assert cost("claude-haiku-5-5", above_it) == pytest.approx(0.05, rel=1e-4)


def test_effort_is_for_models_known_to_take_it():
    assert takes_effort(DEFAULT_MODEL)
    assert not takes_effort("claude-haiku-4-5")
    assert not takes_effort("llama3")


def test_the_catalog_and_the_interface_load_no_sdk():
    program = (
        "import sys; from oracle_tui.services.models import catalog, interface;"
        "sys.exit('anthropic' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
