"""What all tests share."""

import gc
import os
import signal

import pytest
from hypothesis import settings

from stageclaw.env.computer import build
from stageclaw.task.load import load_task
from tests.support.tasks import EXAMPLE

# A shell ignores Ctrl-C for a job in the background, and the commands that tests interrupt would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

gc.set_threshold(50_000)  # as the commands do

settings.register_profile("seeded", derandomize=True, max_examples=60, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def example():
    """The example task, built."""
    return build(load_task(EXAMPLE))


@pytest.fixture(scope="session")
def require():
    """`require(found, "khal")` skips a test on a machine that lacks something, and fails it in CI."""

    def check(found, what):
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not available here")
        return found

    return check
