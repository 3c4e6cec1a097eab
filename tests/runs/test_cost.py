"""Prices, budgets and estimates."""

import os
import subprocess
import sys

import pytest
import time_machine

from stageclaw.llm import wire
from stageclaw.llm.prices import cost_usd, is_priced, rollout_cost
from stageclaw.stages.rollout.estimate import estimate
from stageclaw.stages.rollout.plan import missing, problems, warnings
from stageclaw.store.records import ModelCall, Usage
from stageclaw.workspace.settings import ModelSettings, load_settings
from tests.runs.bench import PRICE, statuses
from tests.support.model_server import FORMATS, Say, Tokens
from tests.support.tasks import ROOT

PAPER = load_settings(ROOT / "examples" / "paper-models.yaml").agents


def first_cost(bench, server, agent, tokens):
    server.script = lambda _: Say("Done.", tokens=tokens)
    rollout = bench.one(agent)
    return cost_usd(rollout.model_calls[0], bench.ws.settings.agents["mine"])


@pytest.mark.parametrize("price", [None, {"input": 3, "cache_write": 3.75, "output": 15}])
def test_cache_writes_are_priced_as_such(bench, server, price):
    agent = server.agent("anthropic", "claude-sonnet-4-6", **({"price": price} if price else {}))
    assert first_cost(bench, server, agent, Tokens(plain=3, cache_write=12_304, output=550)) == 0.054399


@pytest.mark.parametrize("format", FORMATS)
def test_cached_and_reasoning_tokens_are_each_counted_once(bench, server, format):
    agent = server.agent(format, price={"input": 2, "cached": 0.5, "output": 10})
    cost = first_cost(bench, server, agent, Tokens(plain=1000, cached=4000, output=100, reasoning=300))
    assert cost == pytest.approx((1000 * 2 + 4000 * 0.5 + 400 * 10) / 1e6)


@pytest.mark.parametrize("format", FORMATS)
def test_unknown_cost_is_none(bench, server, format):
    assert first_cost(bench, server, server.agent(format, "claude-unheard-of"), Tokens()) is None
    assert first_cost(bench, server, server.agent(format, price=PRICE), None) is None
    assert rollout_cost(bench.rollouts()[0], bench.ws.settings.agents["mine"]) is None


@pytest.mark.parametrize("name", PAPER)
@pytest.mark.parametrize("given", [5_000, 32_000, 32_001, 200_000, 200_001, 300_000])
def test_listed_prices_and_tiers_agree_with_litellm(name, given):
    litellm, model = wire.litellm(), PAPER[name].model
    usage = Usage(input_tokens=given, cached_tokens=3000, output_tokens=700, reasoning_tokens=200)
    theirs = litellm.Usage(
        prompt_tokens=given,
        completion_tokens=700,
        total_tokens=given + 700,
        prompt_tokens_details={"cached_tokens": 3000},
        completion_tokens_details={"reasoning_tokens": 200},
    )
    # LiteLLM halves some prices off-peak, by the host's clock. Ours are the standard ones, as on a Monday morning.
    with time_machine.travel("2026-03-09T08:00+00:00"):
        expected = sum(litellm.cost_per_token(model, given, 700, usage_object=theirs))
    assert cost_usd(ModelCall(model=model, usage=usage, seconds=1)) == pytest.approx(expected)


def test_a_price_is_for_its_own_model_and_a_service_tier_changes_it():
    call = ModelCall(model="gpt-5.4", usage=Usage(input_tokens=1000, output_tokens=100), seconds=1)
    assert cost_usd(call, ModelSettings(model="gpt-5.5", price=PRICE)) == cost_usd(call)
    assert cost_usd(call, ModelSettings(model="gpt-5.4", params={"service_tier": "flex"})) == cost_usd(call) / 2
    assert not is_priced(ModelSettings(model="ollama_chat/gpt-5.4"))


def test_each_of_the_papers_models_is_priced_and_litellm_takes_its_parameters(bench, server, monkeypatch):
    monkeypatch.setenv("STAND_IN", "none")
    here = {"api_base": server.url, "api_key_env": "STAND_IN"}
    agents = {name: agent.model_dump(exclude_defaults=True) | here for name, agent in PAPER.items()}
    assert statuses(bench.run(agents)) == ["done"] * 11
    assert all(rollout_cost(rollout) > 0 for rollout in bench.rollouts())
    assert all(verdict.passed for verdict in bench.verdicts())


def test_a_budget_is_passed_by_one_call_at_most_and_the_next_run_goes_on(bench, server):
    endings = bench.run({"mine": server.agent(price=PRICE)}, trials=8, run={"budget_usd": 0.049})
    assert server.replies == 25
    assert "not_run" in statuses(endings) and "error" not in statuses(endings)
    assert all("budget_usd" in ending.detail for ending in endings.values() if ending.status == "not_run")
    assert set(statuses(bench.run())) == {"done"}
    assert server.replies == len(bench.counted_calls()) == 8 * 5


def test_a_budget_of_nothing_calls_no_model_and_stops_no_script(bench, server):
    endings = bench.run({"mine": server.agent(price=PRICE), "idle": {"script": "idle"}}, run={"budget_usd": 0})
    assert (statuses(endings), server.requests) == (["done", "not_run"], [])


def test_an_unpriced_model_gets_a_warning_and_under_a_budget_is_refused(bench, server):
    bench.configure({"mine": server.agent()})
    assert not problems(bench.ws, bench.specs())
    assert "limits.usd" in str(*warnings(bench.ws, bench.specs()))
    (ending,) = bench.run({"mine": server.agent()}, run={"budget_usd": 5}).values()
    assert "agents.mine" in str(*problems(bench.ws, bench.specs()))
    assert ending.settings and "price" in ending.detail and not server.requests


def test_a_budget_stops_a_model_that_reports_no_tokens(bench, server):
    server.script = lambda _: Say("Done.", tokens=None)
    endings = bench.run({"mine": server.agent(price=PRICE)}, trials=3, run={"budget_usd": 5})
    assert (statuses(endings), server.replies) == (["error"] * 3, 1)


def test_estimates_come_from_past_rollouts_or_are_unknown(bench, server):
    def estimates():
        specs = bench.specs()
        return {e.agent: (e.rollouts, e.usd) for e in estimate(bench.ws, specs, missing(bench.ws, specs))}

    agents = {"mine": server.agent(price=PRICE)}
    bench.configure(agents)
    assert estimates() == {"mine": (1, None)}
    bench.run()
    agents |= {"dear": server.agent(model="dear", price={"input": 10, "output": 100}), "idle": {"script": "idle"}}
    bench.configure(agents | {"unpriced": server.agent(model="other")}, trials=3)
    assert estimates() == {
        "mine": (2, pytest.approx(0.02)),
        "dear": (3, pytest.approx(0.3)),
        "idle": (3, 0),
        "unpriced": (3, None),
    }


def test_the_stages_of_one_dvc_repro_share_a_budget(bench):
    code = (
        "from stageclaw.store import lock, tally; from stageclaw.workspace.layout import Workspace\n"
        "with lock.hold(ws := Workspace('.')): tally.Tally(ws).add(1); print(tally.Tally(ws).total())"
    )

    def spent(**env):
        return float(subprocess.check_output([sys.executable, "-c", code], cwd=bench.root, env=os.environ | env))

    assert [spent(DVC_STAGE="expand"), spent(DVC_STAGE="rollout"), spent()] == [1, 2, 1]
