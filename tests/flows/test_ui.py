"""One run in which things go wrong, as the terminal, the database and Prefect's UI show it."""

import json
import re
import shutil
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.bench import TINY_TASK, Bench
from tests.support.model_server import Fail, ModelServer
from tests.support.processes import until

KEY = "sk-test-0123456789abcdef"
AGENTS = ("reference", "model", "wrong-key")
ROLLOUTS = {f"{agent} · {task} · trial {trial}" for agent in AGENTS for task in ("one", "two") for trial in (1, 2)}

# `stageclaw run`, on a disk that is full when the first scripted rollout is saved.
RUN_WITH_A_FULL_DISK = """
import sys
from stageclaw.cli.main import main

faults = [OSError(28, "No space left on device")]

def hook(event, arguments):
    if event == "open" and "scripted/." in str(arguments[0]) and faults:
        raise faults.pop()

sys.addaudithook(hook)
sys.exit(main(["run"]))
"""


@pytest.fixture(scope="module")
def run(tmp_path_factory, solve):
    def script(request):
        if request.model == "refused":
            return Fail(401, f"Incorrect API key provided: {request.key}")
        return Fail(503) if outage.exists() and "for two" in request.prompt else solve(request)

    root = tmp_path_factory.mktemp("ui")
    outage = root / "outage"
    with ModelServer(script) as models, Bench.made(root, "one", "two", variables={"MINE": KEY}, trials=2) as bench:
        outage.touch()
        (bench.ws.tasks / "unsound").mkdir()
        unsound = TINY_TASK.format(id="unsound").replace("args: {title: Locker", "args: {title: Gym bag")
        (bench.ws.tasks / "unsound" / "task.yaml").write_text(unsound)
        model = models.agent(api_key_env="MINE", params={"extra_headers": {"x-api-key": KEY}})
        refused = models.agent(model="refused", api_key_env="MINE")
        bench.set(run={"sandbox": "none", "retries": 1})
        bench.set(agents={"reference": {"script": "reference"}, "model": model, "wrong-key": refused})
        output = bench.call("python", "-c", RUN_WITH_A_FULL_DISK, code=2)
        yield SimpleNamespace(bench=bench, output=output, models=models, outage=outage)


def test_the_others_go_on_and_the_terminal_says_what_failed(run):
    statuses = run.bench.sql("SELECT agent, status, count(*) FROM rollouts GROUP BY ALL ORDER BY ALL")
    assert statuses == [
        ("model", "error", 2),
        ("model", "scored", 2),
        ("reference", "scored", 4),
        ("wrong-key", "error", 4),
    ]
    assert "6 of 12 done, 6 failed" in run.output
    assert re.search(r"wrong-key · \w+ · trial \d and 3 more: .*Incorrect API key", run.output)
    assert re.search(r"Rejected unsound:\n  \[solvable\] tasks/unsound/task.yaml", run.output)
    assert "has no known price" in run.output
    assert re.search(r"warning: openai/scripted: HTTP 503.* Trying again", run.output)


def test_no_key_reaches_prefect_or_the_terminal(run):
    run.bench.task_runs(len(ROLLOUTS) + 6)
    until(lambda: run.bench.api("logs/filter"), "the logs")
    recorded = run.bench.prefect_text()
    assert "Incorrect API key" in recorded
    assert KEY not in recorded + run.output + run.bench.server.log.read_text()


def test_prefect_shows_every_job_its_retries_and_the_leaderboard(run, require):
    program = require(shutil.which("chromium") or shutil.which("chromium-browser"), "Chromium")
    recorded = run.bench.task_runs(len(ROLLOUTS) + 6)
    assert {job["name"] for job in recorded if not job["name"].startswith("verify")} == ROLLOUTS
    verdicts = [job for job in recorded if job["name"].startswith("verify")]
    assert {(job["state_name"], "passed" in job["tags"]) for job in verdicts} == {("Passed", True)}
    assert all(job["name"].endswith("→ Passed") for job in verdicts)
    retried = next(job for job in recorded if job["run_count"] > 1)
    assert retried["state_type"] == "COMPLETED"
    assert "rollout: 6 of 12 done, 6 failed" in [log["message"] for log in run.bench.api("logs/filter")]
    link = re.search(r"Prefect UI: (\S+)", run.output)[1]
    with sync_playwright() as playwright:
        # Without a graphics card, drawing the run's graph with WebGL leaves the page no time for anything else.
        browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu", "--disable-3d-apis"])
        page = browser.new_page(viewport={"width": 1300, "height": 900})
        page.set_default_timeout(60_000)
        page.route("**/*", lambda route: route.abort())
        # Chromium drops its own requests whenever a network comes or goes, as those of the Docker tests do.
        page.route(f"{run.bench.server.url}/**", lambda route: route.fulfill(response=route.fetch()))
        expect.set_options(timeout=60_000)
        page.goto(link)
        expect(page.get_by_text("rollout: 12 to do")).to_be_visible()
        page.get_by_role("tab", name="Artifacts").click()
        page.get_by_role("link", name="leaderboard").first.click()
        expect(page.get_by_role("row", name=re.compile("reference.*100%"))).to_be_visible()

        page.go_back()
        page.get_by_role("tab", name="Subflow Runs").click()
        page.get_by_role("link", name=re.compile(r"^rollout \d")).first.click()
        page.get_by_role("tab", name="Task Runs").click()
        for name in ROLLOUTS:
            expect(page.get_by_role("link", name=name, exact=True)).to_be_visible()
        page.get_by_role("link", name=retried["name"], exact=True).click()
        expect(page.get_by_text("Trying again after: A file could not be").first).to_be_visible()
        page.unroute_all(behavior="ignoreErrors")


def test_the_next_run_does_what_failed_and_makes_lost_files_again(run, tmp_path, users_server):
    bench = run.bench.copy(tmp_path / "copy", **users_server.variables)
    run.outage.unlink()
    run.models.requests.clear()
    for folder in (bench.ws.valid_tasks, bench.ws.verdicts):
        shutil.rmtree(folder)
    bench.call("stageclaw", "run", "--model", "openai/scripted", code=1)  # one task is still rejected
    assert len(run.models.requests) == 2 * 4
    assert bench.sql("SELECT scored FROM leaderboard WHERE agent = 'model'") == [(4,)]
    assert json.loads((bench.ws.valid_tasks / "one" / "certificate.json").read_text())["valid"]
