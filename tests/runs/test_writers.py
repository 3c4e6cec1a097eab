"""Asking the author, the reviewer or the judge."""

import shutil
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from stageclaw.errors import InputError
from stageclaw.llm.ask import ask, stored_answer
from stageclaw.llm.errors import BudgetSpent, ProviderError, SettingsError
from stageclaw.store.archive import pack
from stageclaw.store.lock import hold
from stageclaw.workspace.settings import Writer
from tests.runs.bench import PRICE, SOLUTION, statuses
from tests.support.model_server import FORMATS, Fail, Say, in_order
from tests.support.processes import new_mark, running, until


def asked(bench, writer, *texts, purpose="author"):
    messages = [{"role": ("user", "assistant")[n % 2], "content": text} for n, text in enumerate(texts)]
    return ask(bench.store, Writer(**writer), messages, purpose=purpose, task="door")


@pytest.mark.parametrize("format", FORMATS)
def test_a_request_is_paid_for_once(bench, server, format):
    server.script = lambda request: Say(f"To {request.prompt}", cut_off=request.prompt == "long")
    writer = server.agent(format)
    with ThreadPoolExecutor(6) as threads:
        answers = list(threads.map(lambda text: asked(bench, writer, text), ["short", "long"] * 3))
    assert [(answer.text, answer.cut_off) for answer in answers] == [("To short", False), ("To long", True)] * 3
    assert (
        stored_answer(bench.store, Writer(**writer, price=PRICE), [{"role": "user", "content": "long"}]) == answers[1]
    )
    assert stored_answer(bench.store, Writer(**writer), [{"role": "user", "content": "other"}]) is None
    assert server.replies == 2


@pytest.mark.parametrize(
    ("failure", "error"),
    [(Fail(503), ProviderError), (Fail(401), SettingsError), (Fail(400, "Context length exceeded"), ProviderError)],
)
def test_errors_never_enter_the_store(bench, server, failure, error):
    bench.configure({}, run={"retries": 0})
    server.script = lambda _: failure
    with pytest.raises(error):
        asked(bench, server.agent(), "Write.")
    server.script = lambda _: "Here."
    assert asked(bench, server.agent(), "Write.").text == "Here."


def test_an_answer_is_restored_from_its_pack_and_never_repaid_without_it(bench, server):
    server.script = lambda _: "Here."
    answer = asked(bench, server.agent(), "Write.")
    pack(bench.ws)
    shutil.rmtree(bench.ws.store)
    assert asked(bench, server.agent(), "Write.") == answer
    shutil.rmtree(bench.ws.store)
    shutil.rmtree(bench.ws.rollouts)
    with pytest.raises(InputError, match="run dvc pull"):
        asked(bench, server.agent(), "Write.")
    assert server.replies == 1


def test_writers_and_interrupted_rollouts_are_counted_and_share_the_budget(bench, server):
    solve, priced = in_order(*SOLUTION), server.agent(price=PRICE)
    server.script = lambda request: solve(request) if "tools" in request.body else "Here."
    bench.configure({"mine": priced}, run={"budget_usd": 0.01})
    with hold(bench.ws):
        asked(bench, priced, "Write.")
        asked(bench, priced, "Review.", purpose="reviewer")
        assert statuses(bench.run()) == ["not_run"]
        with pytest.raises(BudgetSpent):
            asked(bench, priced, "Judge.", purpose="judge")
    spent = sorted((spending.purpose, len(spending.calls)) for spending in bench.store.spending())
    assert (spent, server.replies) == ([("agent", 3), ("author", 1), ("reviewer", 1)], 5)


def test_a_command_reads_the_prompt_and_runs_once(bench):
    writer = {"command": 'echo "$STAGECLAW_PURPOSE $STAGECLAW_TASK"; tee -a asked.txt'}
    assert asked(bench, writer, "Où? $(false)").text == "author door\nOù? $(false)"
    asked(bench, writer, "Où? $(false)")
    assert (bench.root / "asked.txt").read_text() == "Où? $(false)"
    conversation = "=== user ===\nA\n\n=== assistant ===\nB\n\n=== user ===\nC"
    assert asked(bench, {"command": ["cat"]}, "A", "B", "C").text == conversation
    assert [call.usage for call in bench.counted_calls()] == [None, None]


@pytest.mark.parametrize(
    ("command", "error", "words"),
    [
        ("echo not logged in >&2; exit 3", ProviderError, "code 3. not logged in"),
        ("true", ProviderError, "printed nothing"),
        ("no-such-program", SettingsError, "`author.command` cannot be started"),
        (["no-such-program"], SettingsError, "`author.command` cannot be started"),
    ],
)
def test_a_command_that_fails_says_how(bench, command, error, words):
    with pytest.raises(error, match=words):
        asked(bench, {"command": command}, "Write. " * 100_000)
    assert not bench.counted_calls()


def test_a_command_past_its_timeout_leaves_nothing_running(bench):
    mark = new_mark()
    command = f"{sys.executable} -c 'import time; time.sleep(600)' {mark}; true"
    with pytest.raises(ProviderError, match="stopped after"):
        asked(bench, {"command": command, "params": {"timeout": 0.5}}, "Write.")
    until(lambda: not running(mark), "the command to end")
