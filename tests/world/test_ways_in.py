"""The same conversation through each way in, and the keys that it has."""

import json
import shutil

import pytest

import stageclaw
from stageclaw.agents.recording import Recording
from stageclaw.agents.view import view_of
from stageclaw.cli.main import main
from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.env.script import resolved
from stageclaw.errors import InputError
from stageclaw.export.harbor.task import export_harbor
from stageclaw.grading.grade import verify
from stageclaw.task.load import parse_task
from stageclaw.workspace.layout import Workspace
from tests.runs.bench import Bench, statuses
from tests.support.model_server import Fail, ModelServer, Say, in_order
from tests.support.stages import run_stages

ODD_QUESTION = "Who's it to be?"  # which the task's pattern misses


@pytest.fixture
def bench(kim, tmp_path, monkeypatch):
    bench = Bench(tmp_path / "ws")
    shutil.copytree(kim.task.folder, bench.root / "tasks" / kim.task.id)
    monkeypatch.chdir(bench.root)
    return bench


@pytest.fixture
def steps(kim):
    return resolved(kim.task.solution, kim.names())[0]


def test_the_built_in_agent_resumes_with_the_answering_models_stored_picks(kim, bench, steps):
    replies = [Say(calls=[(s.tool, s.args)]) if s.tool else Say(s.say or ODD_QUESTION) for s in steps]
    with ModelServer(in_order(*replies[:6], Fail(500))) as agent, ModelServer(lambda _: Say('{"asks": [1]}')) as picker:
        settings = {"answerer": picker.agent(), "run": {"retries": 0}}
        assert statuses(bench.run({"mine": agent.agent()}, **settings)) == ["error"]
        agent.script = in_order(*replies)
        rollout = bench.one(agent.agent(), **settings)
        assert (len(picker.requests), len(agent.requests)) == (1, len(replies) + 1)
        key = bench.specs()[0].key
        bench.configure({"mine": agent.agent()})
        assert bench.specs()[0].key != key
    assert [message["content"] for message in rollout.messages if message["role"] == "user"][1].endswith("yesterday.")
    assert verify(kim, rollout.trace).passed
    assert verify(kim, Recording.of(kim, rollout.trace, "test").replay(Environment(kim))).passed


def test_a_program_is_started_again_with_the_answer(bench):
    script = """
        if [ $STAGECLAW_TURN = 1 ]; then echo "Which Kim?"; exit; fi
        grep -q "Kim Lie" || exit 1
        stageclaw-tool mail_send '{"to": ["lie@tuners.example"], "subject": "Piano", "body": "When?"}' >/dev/null
        stageclaw-tool wait
    """
    [end] = bench.one({"command": script}, run={"sandbox": "none"}).trace.turns
    assert json.loads(end.said)["notifications"][0]["title"] == "Re: Piano"


def test_the_episode_commands_and_their_recording(kim, bench, steps, tmp_path, capsys):
    bench.configure({"replay": {"script": "recorded"}}, run={"sandbox": "none"})
    folder, recording = str(tmp_path / "episode"), bench.root / "tasks" / kim.task.id / "recording.json"
    assert main(["episode", "start", kim.task.id, "--dir", folder]) == 0
    for step in steps[:-1]:
        words = ["call", folder, step.tool, json.dumps(step.args)] if step.tool else ["next", folder, "--say", step.ask]
        assert main(["episode", *words]) == 0
    assert main(["episode", "finish", folder, "--record", str(recording)]) == 0
    assert "Kim Lie. I made up my mind yesterday." in (out := capsys.readouterr().out)
    assert "Passed" in out

    run_stages(Workspace(bench.root))
    capsys.readouterr()
    assert main(["show", "replay", kim.task.id]) == 0
    shown = capsys.readouterr().out
    order = [
        "Do you mean Kim Lie",
        "I made up my mind",
        "4. wait",
        "World, Mon 2026-05-04 12:00",
        "5. mail_read",
        "Passed",
    ]
    assert sorted(order, key=shown.index) == order


def test_a_fork_in_python_has_its_own_clock(kim):
    episode = stageclaw.start(kim.task.folder, sandbox="none")
    assert "Kim Lie" in episode.next("Which Kim?")
    silent = episode.fork()
    episode.call("mail_send", {"to": ["lie@tuners.example"], "subject": "Piano", "body": "When?"})
    assert (episode.call("wait")["now"], silent.call("wait")["now"]) == (
        "2026-05-04T12:00+02:00",
        "2026-05-05T18:00+02:00",
    )


def test_harbor_says_that_it_cannot_carry_the_task(kim, tmp_path):
    with pytest.raises(InputError, match="cannot carry answers, reactions or waiting"):
        export_harbor([kim], tmp_path, 60)


@pytest.mark.parametrize(
    ("old", "new", "parts"),
    [
        ("offer", "proposal", set()),
        ("slot_mail", "letter", set()),
        ("Please tell me which tuner", "Tell me which tuner", set()),
        ("    optional: true\n", "", set()),
        ("PT3H", "PT4H", {"reactions"}),
        ("no need to confirm", "no need to answer", {"reactions", "world"}),
        ("made up my mind", "decided", {"answers"}),
        ("until: 2026-05-05T18:00", "until: 2026-05-05T19:00", {"time to wait"}),
    ],
)
def test_only_what_can_reach_the_agent_is_in_the_key(kim, old, new, parts):
    assert old in kim.task.text
    before, after = view_of(kim), view_of(build(parse_task(kim.task.text.replace(old, new))))
    assert {part for part in before if before[part] != after[part]} == parts
