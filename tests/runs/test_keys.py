"""API keys reach the provider, and nothing else."""

import logging
import zipfile

import pytest

from stageclaw.llm.keys import identity, key_problem, redact, secret_variables
from stageclaw.workspace.settings import ModelSettings
from tests.runs.bench import statuses
from tests.support.model_server import FORMATS, Fail, Say

KEY = "sk-made-up-0123456789"


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("named", [True, False])
def test_a_key_that_the_provider_echoes_is_kept_nowhere(bench, server, monkeypatch, caplog, capfd, format, named):
    def echo(request):
        said = f"Your key is {request.key}"
        if request.model != "talks":
            return Fail(int(request.model), said, {"retry-after": "0"})
        return Say(said, [("notes_write", {"title": "Key", "body": said})] if request.step == 0 else None)

    caplog.set_level(logging.DEBUG)
    monkeypatch.setenv("MINE" if named else f"{format.upper()}_API_KEY", f"{KEY}\n")
    server.script, where = echo, {"api_key_env": "MINE"} if named else {}
    agents = {f"m{model}": server.agent(format, model, **where) for model in ("talks", "401", "503")}
    endings = bench.run(agents, run={"retries": 1})
    assert statuses(endings) == ["done", "error", "error"]
    assert {request.key for request in server.requests} == {KEY}
    assert bench.rollouts()[0].trace.turns[0].said == "Your key is [redacted]"
    kept = [file.read_bytes() for file in bench.root.rglob("*") if file.is_file()]
    with zipfile.ZipFile(*bench.ws.rollouts.iterdir()) as pack:
        kept += map(pack.read, pack.namelist())
    assert KEY not in f"{kept} {endings} {caplog.text} {capfd.readouterr()}"


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"model": "gpt-5.4"}, "export OPENAI_API_KEY="),
        ({"model": "claude-sonnet-4-6"}, "export ANTHROPIC_API_KEY="),
        ({"model": "openai/x", "api_key_env": "MY_KEY"}, "MY_KEY is not set"),
        ({"model": "openai/x", "api_key_env": KEY}, "not the key"),
        ({"model": "openai/x", "params": {"api_key": KEY}}, "api_key_env"),
        ({"model": "openai/x", "api_base": "localhost:8000"}, "no URL"),
        ({"model": "openai/x", "api_key_env": "PASTED"}, "Copy it again"),
    ],
)
def test_a_problem_with_a_key_names_the_place_and_the_fix(settings, words, monkeypatch):
    monkeypatch.setenv("PASTED", f"“{KEY}”")
    problem = str(key_problem(ModelSettings(**settings), "params.yaml (author)"))
    assert problem.startswith("params.yaml (author)") and words in problem and KEY not in problem


def test_a_local_server_needs_no_key():
    assert key_problem(ModelSettings(model="openai/x", api_base="http://localhost:8000/v1"), "") is None
    assert key_problem(ModelSettings(model="ollama_chat/x"), "") is None


def test_keys_in_addresses_and_headers_are_hidden_and_are_no_part_of_a_rollouts_key():
    def settings(key):
        params = {"max_tokens": 5, "extra_headers": {"Authorization": f"Bearer {key}-header"}}
        return ModelSettings(model="openai/x", api_base=f"https://me:{key}@x.example/v1?key={key}-url", params=params)

    assert identity(settings(KEY)) == identity(settings("sk-another-one"))
    assert identity(settings(KEY))["params"] == {"max_tokens": 5}
    assert redact(f"{KEY} {KEY}-url {KEY}-header", settings(KEY)) == "[redacted] [redacted] [redacted]"
    assert KEY not in redact(f"Cannot reach {settings(KEY).api_base}")


def test_a_stand_in_for_a_key_is_not_struck_from_ordinary_text(monkeypatch):
    monkeypatch.setenv("LOCAL_API_KEY", "none")
    assert redact("There are none.") == "There are none."
    assert secret_variables(ModelSettings(api_key_env="MINE")) == {"LOCAL_API_KEY", "MINE"}
