"""What changes to a workspace cost, with every model call counted by the server. Each test has its own copy."""

from collections import Counter

import pytest

from stageclaw.workspace.layout import Workspace
from tests.support.bench import TINY_TASK, Bench
from tests.support.model_server import ModelServer
from tests.support.stages import run_stages

BRIEF = """
person: {name: Mara Lindqvist, role: Designer, place: "Berlin, Germany", timezone: Europe/Berlin}
situation: She keeps forgetting her locker.
requests: [Note the number.]
apps: [notes]
facts: [{fact: The number is 4172., where: A note called Gym.}]
traps: [None to speak of.]
outcome: A note called Locker holds the number.
"""
PRICE = {"input": 1, "output": 10}
REPLIES = 4  # in one rollout


class Life:
    def __init__(self, bench, models):
        self.bench, self.models = bench, models

    def agent(self, model, **settings):
        return self.models.agent(model=model, **{"price": PRICE} | settings)

    def calls(self, *words, bench=None, code=0):
        """The requests that a command caused, by model."""
        self.models.requests.clear()
        self.output = (bench or self.bench).call(*words, code=code)
        return Counter(request.model for request in self.models.requests)

    def calls_in_process(self):
        """The same for a whole run, without the cost of a command."""
        self.models.requests.clear()
        run_stages(Workspace(self.bench.root))
        return Counter(request.model for request in self.models.requests)

    def board(self):
        return self.bench.sql("SELECT agent, scored, pass_rate FROM leaderboard ORDER BY agent")


@pytest.fixture(scope="module")
def first_run(tmp_path_factory, solve, users_server):
    """A hint that is not pinned, taken through all six stages."""

    def script(request):
        if request.model != "author":
            return solve(request)
        return BRIEF if request.prompt.startswith("You plan") else f"```yaml\n{TINY_TASK.format(id='locker')}```"

    bench = Bench.made(tmp_path_factory.mktemp("life") / "a bench", variables=users_server.variables)
    with ModelServer(script) as models:
        life = Life(bench, models)
        bench.ws.hints.write_text("locker: Note down my locker number\n")
        bench.set(author=life.agent("author"), agents={"idle": {"script": "idle"}, "first": life.agent("first")})
        life.first_calls = life.calls("stageclaw", "run")
        yield life


@pytest.fixture
def life(first_run, tmp_path):
    return Life(first_run.bench.copy(tmp_path / "a bench"), first_run.models)


def test_a_hint_becomes_a_leaderboard(first_run):
    life, ws = first_run, first_run.bench.ws
    assert life.first_calls == {"author": 2, "first": REPLIES}
    assert "forgetting her locker" in (ws.briefs / "locker.yaml").read_text()
    assert life.bench.sql("SELECT task, status FROM tasks") == [("locker", "valid")]
    assert life.board() == [("first", 1, 1.0), ("idle", 1, 0.0)]
    spent = life.bench.sql("SELECT purpose, count(*), sum(cost_usd) FROM model_calls GROUP BY 1 ORDER BY 1")
    assert spent == [("agent", 4, pytest.approx(0.008)), ("author", 2, pytest.approx(0.004))]
    assert "first" in (ws.report / "index.html").read_text()
    assert life.output.count("Prefect UI: http://127.0.0.1:") == 1


def test_a_fixed_check_a_new_price_a_new_name_and_a_removal_call_no_model(life):
    life.bench.call("stageclaw", "pin", "locker")
    task = life.bench.ws.tasks / "locker" / "task.yaml"
    task.write_text(task.read_text().replace("The number is noted", "The locker is noted"))
    life.bench.set(agents={"renamed": life.agent("first", price={"input": 2, "output": 20})})
    assert life.calls_in_process() == {}
    assert life.bench.sql("SELECT agent, name FROM checks") == [("renamed", "The locker is noted")]
    assert life.bench.sql("SELECT cost_usd FROM rollouts") == [(pytest.approx(0.016),)]


def test_a_model_that_comes_back_runs_only_its_new_trials(life):
    life.bench.set(agents={"idle": {"script": "idle"}})
    assert life.calls_in_process() == {}
    life.bench.set(trials=2, agents={"back": life.agent("first")})
    assert life.calls("stageclaw", "plan") == {}
    assert "1 rollout to run: about $0.01." in life.output
    assert life.calls_in_process() == {"first": REPLIES}
    assert life.board() == [("back", 2, 1.0)]


def test_with_nothing_changed_nothing_is_called_started_or_loaded(life):
    bench, built = life.bench, life.bench.ws.database.read_bytes()
    del bench.env["PREFECT_API_URL"]
    assert life.calls("python", "-X", "importtime", "-m", "stageclaw", "run") == {}
    assert "Nothing to do." in life.output
    loaded = {line.rpartition("|")[2].strip() for line in life.output.splitlines()}
    assert not {"prefect", "litellm", "pandas"} & loaded
    assert not bench.server.record.exists() and bench.ws.database.read_bytes() == built


def test_under_dvc_only_a_new_model_is_called_and_a_clone_pays_for_nothing(life, tmp_path):
    bench = life.bench
    bench.set(agents={"gpt-5.4@home": life.agent("second"), "first": life.agent("first")})
    assert life.calls("dvc", "repro") == {"second": REPLIES}
    assert life.output.count("nothing to do") == 3
    assert life.board() == [("first", 1, 1.0), ("gpt-5.4@home", 1, 1.0)]
    assert life.calls("dvc", "gc", "--workspace", "--force") == {}

    bench.call("dvc", "remote", "add", "--default", "shared", tmp_path / "remote")
    bench.call("dvc", "push")
    bench.call("git", "add", ".")
    bench.call("git", "commit", "--message", "Run two models")
    bench.call("git", "clone", ".", tmp_path / "clone")
    clone = Bench(tmp_path / "clone", PREFECT_API_URL=bench.env["PREFECT_API_URL"])
    assert life.calls("stageclaw", "run", bench=clone, code=2) == {}
    assert "run dvc pull" in life.output
    clone.call("dvc", "pull")
    assert life.calls("dvc", "repro", "--force", bench=clone) == {}
    rollouts = "SELECT * FROM rollouts ORDER BY agent, trial"
    assert clone.sql(rollouts) == bench.sql(rollouts)


def test_the_public_flow_runs_alone(life):
    life.bench.set(agents={"first": life.agent("first"), "new": life.agent("second"), "other": life.agent("third")})
    script = "from stageclaw.flows import benchmark as b; print([(r['agent'], r['scored']) for r in b({!r}, ['new'])])"
    assert life.calls("python", "-c", script.format(str(life.bench.root))) == {"second": REPLIES}
    assert "[('first', 1), ('new', 1), ('other', 0)]" in life.output
