"""Every test that takes `sandbox` runs once in each."""

import pytest

from tests.support.sandboxes import working


@pytest.fixture(scope="session", params=["bubblewrap", "docker"])
def sandbox(request, require):
    return working(request.param, require)
