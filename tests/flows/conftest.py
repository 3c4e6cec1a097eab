import pytest

from stageclaw.env.computer import build
from stageclaw.task.load import parse_task
from tests.support.bench import TINY_TASK, Bench
from tests.support.model_server import in_order, solution_replies


@pytest.fixture(scope="session")
def solve():
    """A script for the model server that solves any tiny task, in four replies."""
    return in_order(*solution_replies(build(parse_task(TINY_TASK.format(id="tiny")))))


@pytest.fixture(scope="session")
def users_server(tmp_path_factory):
    """A Prefect server that is already running, as a user's own would be. Sharing it saves each test a start."""
    with Bench(tmp_path_factory.mktemp("server")) as bench, bench.server.in_use():
        bench.server.wait_until_ready()
        bench.variables = {"PREFECT_API_URL": f"{bench.server.url}/api"}
        yield bench
