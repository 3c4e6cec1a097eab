"""The agents that need no model, and recordings."""

import json

import pytest

from stageclaw.agents.recording import Recording
from stageclaw.env.play import Environment
from stageclaw.llm.prices import rollout_cost
from stageclaw.stages.rollout.computers import computer_of
from stageclaw.store.ledger import paid_keys
from tests.runs.bench import MAIL, SEARCH, TASK, outcomes, statuses

RECORDED = {"recorded": {"script": "recorded"}}


def test_reference_passes_idle_scores_nothing_and_careless_takes_each_trap_in_turn(bench):
    bench.run({name: {"script": name} for name in ("reference", "idle", "careless")}, trials=2)
    verdicts = bench.verdicts()
    assert [verdict.score for verdict in verdicts] == [100, 0, 50] * 2
    taken = {failure.pattern for verdict in verdicts[2::3] for failure in verdict.patterns}
    assert {"stale-information", "lost-context"} <= taken
    assert {(rollout.kind, rollout_cost(rollout)) for rollout in bench.rollouts()} == {("script", 0)}
    assert not paid_keys(bench.ws) and not list(bench.ws.rollouts.iterdir())


def test_the_reference_outlasts_tool_faults(bench):
    assert "injected" in outcomes(bench.one({"script": "reference"}, run={"tool_faults": 0.8}))
    assert bench.verdicts()[0].passed


def test_a_new_truth_reruns_the_reference_alone(bench):
    bench.run({name: {"script": name} for name in ("reference", "idle")})
    bench.write_task(truth={"code": {"type": "number", "value": 9}})
    assert [spec.agent for spec in bench.run()] == ["reference"]


def test_a_task_that_needs_a_sandbox_is_not_run_without_one(bench, server):
    bench.write_task(solution=[[{"tool": "shell", "args": {"command": "true"}}], []])
    assert bench.run({"mine": server.agent(), "idle": {"script": "idle"}}) == {}
    assert all("needs a sandbox" in spec.not_run for spec in bench.specs())


@pytest.fixture
def recorded(bench):
    """An attempt that sends the mail and forgets the note, made under tool faults."""
    file = bench.write_task()
    computer = computer_of(file)
    episode = Environment(computer, faults=0.7)
    for call in (SEARCH, ("mail_send", '{"to": '), MAIL):
        while episode.call(*call).outcome == "injected":
            pass
    assert len(episode.calls) > 3
    episode.end_turn("Sent.")
    recording = file.with_name("recording.json")
    recording.write_text(Recording.of(computer, episode.stop("All done."), "a scripted solver").model_dump_json())
    return recording


def test_a_recording_holds_only_calls_and_last_messages(recorded):
    calls = [{"tool": tool, "arguments": arguments} for tool, arguments in (SEARCH, ("mail_send", '{"to": '), MAIL)]
    turns = [{"calls": calls, "said": "Sent."}, {"calls": [], "said": "All done."}]
    assert json.loads(recorded.read_text())["turns"] == turns


def test_a_replay_is_verified_anew_once_and_has_no_cost_or_time(bench, recorded):
    assert statuses(bench.run(RECORDED, trials=3, run={"tool_faults": 0.5})) == ["done"]
    (rollout,) = bench.rollouts()
    assert (rollout.kind, rollout.seconds, rollout_cost(rollout)) == ("replay", None, None)
    assert (outcomes(rollout), bench.verdicts()[0].score) == (["ok", "malformed", "ok"], 50)


def test_a_fixed_check_leaves_a_recording_fresh(bench, recorded):
    bench.run(RECORDED)
    bench.write_task(checks=TASK["checks"][:1], world={"notes": [TASK["world"]["notes"][0] | {"label": "renamed"}]})
    assert bench.run() == {}
    assert bench.verdicts()[0].passed


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"turns": [{"prompt": "Mail Bob the door code."}, TASK["turns"][1]]}, "prompts"),
        ({"turns": [TASK["turns"][0], TASK["turns"][1] | {"now": "2026-03-09T10:00"}]}, "clock"),
        ({"world": {"notes": [{"title": "Door", "body": "It is 5."}]}}, "world"),
        ({"turns": [TASK["turns"][0], TASK["turns"][1] | {"arrives": {"notes": [{"title": "New"}]}}]}, "world"),
    ],
)
def test_a_recording_is_stale_once_the_agent_would_see_something_else(bench, recorded, change, named):
    bench.run(RECORDED)
    bench.write_task(**change)
    (spec,) = bench.specs()
    assert "stale" in spec.not_run and named in spec.not_run and not spec.key


def test_a_damaged_or_missing_recording_is_not_run(bench, recorded):
    bench.configure(RECORDED)
    recorded.write_text('{"format": 2}')
    assert "recording.json" in bench.specs()[0].not_run
    recorded.unlink()
    assert "no recording" in bench.specs()[0].not_run
