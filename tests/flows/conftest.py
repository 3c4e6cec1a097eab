import pytest

from stageclaw.env.computer import build
from stageclaw.task.load import parse_task
from tests.support.bench import TINY_TASK
from tests.support.model_server import in_order, solution_replies


@pytest.fixture(scope="session")
def solve():
    """A script for the model server that solves any tiny task, in four replies."""
    return in_order(*solution_replies(build(parse_task(TINY_TASK.format(id="tiny")))))
