import pytest

from stageclaw.llm import client
from stageclaw.llm.keys import secret_variables
from tests.runs.bench import SOLUTION, Bench
from tests.support.model_server import ModelServer, in_order


@pytest.fixture(autouse=True)
def no_real_keys(monkeypatch):
    for name in secret_variables():
        monkeypatch.delenv(name)


@pytest.fixture
def bench(tmp_path):
    bench = Bench(tmp_path / "workspace")
    bench.write_task()
    return bench


@pytest.fixture
def server():
    """It solves the bench's task, unless a test gives it another `script`."""
    with ModelServer(in_order(*SOLUTION)) as server:
        yield server
    assert server.refusals == [], "a provider would have refused what was sent"


@pytest.fixture
def waits(monkeypatch):
    """The waits between tries, noted in place of being waited."""
    noted = []

    async def note(seconds):
        noted.append(seconds)

    monkeypatch.setattr(client, "sleep", note)
    return noted
