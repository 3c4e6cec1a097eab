import pytest

from stageclaw.env.computer import build
from stageclaw.task.load import load_task
from tests.support.tasks import ROOT


@pytest.fixture(scope="session")
def kim():
    """The example in which the agent must ask, and then wait."""
    return build(load_task(ROOT / "examples" / "tasks" / "ask-which-kim"))
