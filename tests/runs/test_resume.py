"""Kills, Ctrl-C and full disks."""

import asyncio
import math
import os
import random
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections import Counter

import pytest

from stageclaw.agents.attempt import Attempt
from stageclaw.llm.client import Client
from stageclaw.stages.rollout.computers import computer_of
from stageclaw.store.ledger import paid_keys
from stageclaw.store.records import Spending
from tests.runs.bench import MAIL, NOTE, SEARCH, SOLUTION, Bench, statuses
from tests.support.model_server import FORMATS, Fail, Say, in_order
from tests.support.processes import until
from tests.support.tasks import ROOT

KILLS = 20


class Player:
    def __init__(self, process, bench):
        self._process, self.bench = process, bench

    def start(self, file_bytes=0):
        print(file_bytes, file=self._process.stdin, flush=True)
        return int(self._process.stdout.readline())

    def exit_code(self):
        return int(self._process.stdout.readline())

    def run(self, file_bytes=0):
        self.start(file_bytes)
        return self.exit_code()


@pytest.fixture(scope="module")
def forker(tmp_path_factory):
    root, pipe = tmp_path_factory.mktemp("resume") / "workspace", subprocess.PIPE
    command = [sys.executable, "-m", "tests.runs.player", root]
    env = os.environ | {f"LIFE_{life}": str(life) for life in range(KILLS + 1)}  # keys that tell the runs apart
    with subprocess.Popen(command, cwd=ROOT, env=env, stdin=pipe, stdout=pipe, text=True) as process:
        yield Player(process, Bench(root))


@pytest.fixture
def player(forker):
    shutil.rmtree(forker.bench.root, ignore_errors=True)
    forker.bench.write_task()
    return forker


def test_a_run_killed_at_twenty_moments_ends_as_an_unbroken_one(player, bench, server):
    right = [*[Say(calls=[SEARCH])] * 8, Say(calls=[SEARCH, MAIL, SEARCH]), *SOLUTION[2:]]
    wrong = [*right[:-2], Say(calls=[NOTE, NOTE]), Say("Noted twice.")]
    moments, asked, counting = random.Random(5), [[] for _ in range(KILLS + 1)], threading.Lock()
    # Each life is answered only so far, so that there is work left for the last kill on a machine of any speed.
    quotas = [*(moments.randint(1, 12) for _ in range(KILLS)), math.inf]
    reached, over = ([threading.Event() for _ in quotas] for _ in range(2))
    assert sum(quotas[:-1]) < 12 * len(right)

    def agents(**settings):
        return {f"m{n}": server.agent(FORMATS[n % 3], f"m{n}", **settings) for n in range(12)}

    def answer(request):
        return (wrong if request.model == "m4" else right)[request.step]

    def script(request):
        life = int(request.key)
        with counting:
            asked[life].append((request.model, request.step))
            number = len(asked[life])
        if number >= quotas[life]:
            reached[life].set()
        if number > quotas[life]:
            over[life].wait(120)
        return answer(request)

    server.script = answer
    bench.run(agents())
    server.script = script
    for life in range(KILLS):
        player.bench.configure(agents(api_key_env=f"LIFE_{life}"))
        child = player.start()
        assert reached[life].wait(120)
        time.sleep(moments.uniform(0, 0.08))
        os.kill(child, signal.SIGKILL)
        assert player.exit_code() == -signal.SIGKILL
        over[life].set()
    player.bench.configure(agents(api_key_env=f"LIFE_{KILLS}"))
    assert player.run() == 0

    furthest = Counter()
    for model, step in (request for life in asked for request in life):
        # A later call shows that the reply before it had arrived, so only the furthest may be asked again.
        assert step >= furthest[model]
        furthest[model] = step
    assert len(asked[-1]) < 12 * len(right), "the killed runs got nowhere"
    assert player.bench.verdicts() == bench.verdicts()
    assert [verdict.passed for verdict in bench.verdicts()].count(True) == 11
    for broken, whole in zip(player.bench.rollouts(), bench.rollouts(), strict=True):
        assert broken.trace.turns == whole.trace.turns
        assert [call.tool for call in broken.trace.calls].count("mail_send") == 1
        assert len(broken.model_calls) == len(whole.model_calls)


def test_ctrl_c_twice_over_pays_for_nothing_finished(player, server):
    bench, solve, stalled = player.bench, in_order(*SOLUTION), threading.Event()
    bench.configure({"mine": server.agent(concurrency=1)}, trials=10)
    for finished in (6, 7):
        stalled.clear()
        stop_at = finished * 5 + 2
        server.script = lambda r, n=stop_at: solve(r) if server.replies < n else stalled.wait(120) and Fail(500)
        child = player.start()
        until(lambda n=stop_at: server.replies == n and server.in_flight and len(bench.counted_calls()) == n, "a stall")
        os.kill(child, signal.SIGINT)
        assert player.exit_code() == 130
        stalled.set()
        until(lambda: not server.in_flight, "the stall to end")
        assert len(paid_keys(bench.ws)) == finished
    server.script = solve
    assert player.run() == 0
    assert all(verdict.passed for verdict in bench.verdicts())
    assert server.replies == len(bench.counted_calls()) == 50


def test_a_full_disk_loses_nothing_earlier_and_the_run_goes_on_later(player, server):
    bench = player.bench
    earlier = bench.one(server.agent())
    bench.configure({"mine": server.agent()}, trials=2)
    whole = bench.store.path("rollouts", earlier.key).stat().st_size
    assert player.run(file_bytes=1500) == 1  # in the middle of the journal
    (journal,) = bench.ws.store.glob("journals/*.jsonl")
    assert journal.stat().st_size == 1500
    assert player.run(file_bytes=whole - 100) == 1  # while saving
    assert bench.rollouts() == [earlier, None]
    paid = server.replies
    assert player.run() == 0
    assert server.replies == paid <= 11
    assert all(verdict.passed for verdict in bench.verdicts())
    assert not list(bench.ws.store.rglob("*.tmp"))


@pytest.mark.parametrize("tail", [b'{"reply": {"mess', b"\0\0\0\0\n", b'{"call": 1}\n'])
def test_half_a_line_ends_a_journal(bench, server, tail):
    server.script = in_order(*SOLUTION[:2], Fail(500))
    bench.run({"mine": server.agent()}, run={"retries": 0})
    (journal,) = bench.ws.store.glob("journals/*.jsonl")
    journal.write_bytes(journal.read_bytes() + tail)
    server.script = in_order(*SOLUTION[:4], Fail(500))
    bench.run()
    (interrupted,) = bench.store.spending()
    assert (interrupted.agent, interrupted.task, len(interrupted.calls)) == ("mine", "door", 4)
    server.script = in_order(*SOLUTION)
    assert statuses(bench.run()) == ["done"]
    assert server.replies == len(bench.counted_calls()) == 5
    assert bench.verdicts()[0].passed


def test_an_outside_agents_repeated_requests_are_free_and_the_rest_stay_counted(bench, server):
    server.script = lambda request: f"To {request.prompt}"
    bench.configure({"mine": server.agent(command="true")})
    ws, (spec,) = bench.ws, bench.specs()
    agent, owner = ws.settings.agents["mine"], Spending(purpose="agent", task="door", agent="mine", trial=1)

    async def life(*prompts):
        journal = bench.store.journal(spec.key)
        async with journal.held(owner):
            attempt = Attempt(ws, spec.key, agent, 1, computer_of(spec.task_file), None, Client(ws, agent, 1), journal)
            replies = [await attempt.complete([{"role": "user", "content": prompt}]) for prompt in prompts]
            assert [reply.message["content"] for reply in replies] == [f"To {prompt}" for prompt in prompts]
        return attempt

    asyncio.run(life("a", "b"))
    attempt = asyncio.run(life("b", "c"))
    rollout = attempt.finish(attempt.episode().stop(), "done")
    bench.store.put_rollout(rollout, owner.model_copy(update={"calls": attempt.unused_calls()}))
    assert (len(rollout.model_calls), len(bench.counted_calls()), server.replies) == (2, 3, 3)
