"""`stageclaw doctor --call`, against scripted models."""

from stageclaw.cli.main import main
from tests.runs.bench import PRICE
from tests.support.model_server import Fail, Say, in_order


def form(values):
    return Say(calls=[("web_submit", {"url": "https://library.example/card", "form": "card", "values": values})])


FILLED = form({"holder": "Mara", "branch": "North"})
MODELS = {
    "sound": (in_order(FILLED, "Sent.", "North"), "ok", "all work (3 calls, 3,000 tokens in, 300 out, $0.0060)"),
    "no-tools": (in_order(), "problem", "It called no tool"),
    "flat": (in_order(form({})), "problem", "nested values did not arrive"),
    "forgets": (in_order(FILLED, "Sent.", "Which?"), "problem", "second turn"),
    "uncounted": (in_order(FILLED, "Sent.", Say("North", tokens=None)), "problem", "no token counts"),
    "loops": (lambda _: FILLED, "problem", "within 6 calls"),
    "no-key": (lambda _: Fail(401), "problem", "Check the API key"),
}


def test_each_fault_is_named_and_only_when_calls_are_asked_for(bench, server, monkeypatch, capsys):
    server.script = lambda request: MODELS[request.model][0](request)
    bench.configure({name: server.agent(model=name, price=PRICE) for name in MODELS})
    monkeypatch.chdir(bench.root)
    assert (main(["doctor"]), server.requests) == (0, [])
    assert main(["doctor", "--call"]) == 1
    lines = capsys.readouterr().out.splitlines()[-len(MODELS) :]
    for line, (name, (_, level, words)) in zip(lines, MODELS.items(), strict=True):
        assert line.split()[:2] == [level, f"agents.{name}"] and words in line
    assert main(["doctor", "--call", "sound"]) == 0
