"""Each of these tests is quick, and `make soak` runs its long form."""

import pytest


@pytest.fixture
def soak(request):
    return request.config.getoption("--soak")
