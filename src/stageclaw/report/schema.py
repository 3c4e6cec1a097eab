"""The tables of the results. One declaration gives a column its SQL type, its comment and its checks."""

from dataclasses import dataclass
from typing import Literal

from stageclaw.env.trace import Outcome
from stageclaw.store.records import StopReason
from stageclaw.workspace.suites import SUITES

SqlType = Literal["VARCHAR", "BIGINT", "DOUBLE", "BOOLEAN"]


@dataclass(frozen=True)
class Column:
    name: str
    type: SqlType
    doc: str
    null: bool = False
    most: float | None = None  # no number is below 0
    among: tuple[str, ...] = ()


@dataclass(frozen=True)
class Table:
    name: str
    key: tuple[str, ...]
    columns: tuple[Column, ...]

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]


def _text(name: str, doc: str, *among: str, null: bool = False) -> Column:
    return Column(name, "VARCHAR", doc, null, among=among)


def _count(name: str, doc: str, null: bool = False) -> Column:
    return Column(name, "BIGINT", doc, null)


def _number(name: str, doc: str, most: float | None = None) -> Column:
    return Column(name, "DOUBLE", doc, True, most)


def _flag(name: str, doc: str, null: bool = False) -> Column:
    return Column(name, "BOOLEAN", doc, null)


def _interval(of: str) -> tuple[Column, Column]:
    about = f"end of the 95% interval of {of}"
    return _number("ci_low", f"Lower {about}", 1), _number("ci_high", f"Upper {about}", 1)


def _table(name: str, key: str, *columns: Column) -> Table:
    return Table(name, tuple(key.split()), columns)


_AGENT = _text("agent", "The agent's name")
_TASK = _text("task", "The task's id")
_ROLLOUT = (_AGENT, _TASK, _count("trial", "From 1"))
_KIND = _text("kind", "What the agent is", "model", "command", "replay", "script")
_SUITE = _text("suite", "`classic` for single tasks, `families` for instances of families", *SUITES)
_FAMILY = _text("family", "The family's id")
_INSTANCE = (
    _text("family", "For an instance: its family's id", null=True),
    _count("seed", "Its seed", null=True),
    _count("size", "Its size", null=True),
    _text(
        "duplicate_of",
        "The task or family that differs from this one only in names, and counts as one with it",
        null=True,
    ),
)
_COVERAGE = (_count("planned", "Rollouts planned"), _count("scored", "Rollouts with a verdict"))
_UNCHECKED = _count("unchecked", "Scored rollouts behind these figures with a claim that no grader checked")
_FALSE_CLAIMS = _count("false_claims", "Rollouts with a closing message that claims what the state does not show")
_PASS_RATE = (
    _number("pass_rate", "Mean over scored tasks, or families, of the share of trials passed", 1),
    *_interval("the pass rate"),
)
_SCORE = _number("score", "Mean over scored tasks of the mean score, 0 to 100", 100)
_TOKENS = (
    _count("input_tokens", "With cached and cache-write tokens; null where unknown", null=True),
    _count("output_tokens", "With reasoning tokens; null where unknown", null=True),
)
_COST = _number("cost_usd", "US dollars; null where unknown")
MARK = _text("mark", "`scripted`, `replay` or `unsealed` where the agent is one; else null", null=True)

_TABLES = (
    _table(
        "agents", "agent", _AGENT, _KIND,
        _text("model", "The model's id", null=True),
        _text("settings", "JSON, less whatever could hold a key"),
        MARK,
    ),
    _table(
        "tasks", "task", _TASK,
        _text("status", "What validation said", "valid", "rejected", "not_run"),
        _text("hint", "The line that the task came from"),
        _text("prompts", "JSON list, one for each turn"),
        _text("certificate", "JSON", null=True),
        _SUITE, *_INSTANCE,
        _flag("planted", "Whether it holds a planted instruction"),
        _count("reference_tokens", "Tokens that its own solution reads from the tools", null=True),
    ),
    _table("task_tags", "", _TASK, _text("facet", "Its sort", "app", "skill", "rule"), _text("tag", "Its name")),
    _table(
        "rollouts", "agent task trial", *_ROLLOUT,
        _text("status", "Only scored rollouts count in rates", "scored", "error", "not_run"),
        _text("stop_reason", "Why it ended", *map(str, StopReason), null=True),
        _flag("passed", "Null unless scored", null=True),
        _number("score", "0 to 100; null unless scored", 100),
        _count("harm", "Number of harmful changes; null unless scored", null=True),
        _count("clutter", "Number of harmless stray changes; null unless scored", null=True),
        _COST, *_TOKENS,
        _number("seconds", "Null for a replay"),
        _count("model_calls", "Null where the model's calls were not seen", null=True),
        _count("tool_calls", "Null where nothing ran", null=True),
        _count("questions", "Messages that asked the user something; null where nothing ran", null=True),
        _count("needless_questions", "Those asked before any work, that no answer of the task called for", null=True),
        _flag("sealed", "False where the agent could have read the answers", null=True),
        _text("detail", "Why it is not scored", null=True),
        MARK,
        _text("apps_version", "Of the apps that it was played with; null for a script or a replay", null=True),
        _text("prompt_version", "Of the system prompt, likewise", null=True),
        _count("grading_version", "Null unless scored", null=True),
        _count("unchecked_claims", "Claims that no grader checked; null unless scored", null=True),
        _count("false_claims", "Closing messages that the grader found untrue; null if it read none", null=True),
        _flag("code_known", "For an outside agent: false if an earlier release stored it", null=True),
        _count("tokens_read", "Characters of the tools' replies ÷ 4; null where nothing ran", null=True),
    ),
    _table(
        "checks", "", *_ROLLOUT,
        _count("number", "The check's place in its task, from 1"),
        _text("name", "The sentence that should be true"),
        _flag("passed", "Whether it is"),
        _text("expected", "What the check wants"),
        _text("actual", "What was found"),
        _number("weight", "Its weight in the score"),
        _number("credit", "The share of that weight earned", 1),
        _text("wrong", "JSON: the nearest miss's value in each field that did not match", null=True),
        MARK,
    ),
    _table(
        "tool_calls", "", *_ROLLOUT,
        _count("step", "From 1, through the whole rollout"),
        _count("turn", "From 1"),
        _text("tool", "The name that the agent used"),
        _text("outcome", "How it ended", *map(str, Outcome)),
        _flag("recovered", "For a failed call: whether the agent later got it to work", null=True),
        _text("error", "For a failed call: the start of the reply", null=True),
        MARK,
    ),
    _table(
        "model_calls", "",
        _text("purpose", "Who called", "author", "reviewer", "agent", "judge", "grader", "answerer"),
        _text("agent", "Null unless an agent called", null=True),
        _TASK,
        _count("trial", "Null unless an agent called", null=True),
        _text("model", "The model's id"),
        *_TOKENS,
        _count("cached_tokens", "Input read from the provider's cache", null=True),
        _count("cache_write_tokens", "Input written to it", null=True),
        _count("reasoning_tokens", "Output spent on reasoning", null=True),
        _COST,
        _number("seconds", "Time to the reply"),
        MARK,
    ),
    _table(
        "failures", "", *_ROLLOUT, _text("pattern", "The failure pattern"), _text("detail", "The evidence"), MARK,
        _text("rule", "The family's rule that was overlooked", null=True),
    ),
    _table(
        "claims", "agent task trial", *_ROLLOUT,
        _flag("claims_success", "The judge's reading of a failed rollout's last message; null if none", null=True),
        MARK,
    ),
    _table(
        "leaderboard", "suite agent", _AGENT, *_COVERAGE, *_PASS_RATE,
        _number("first_pass", "Pass rate of trial 1", 1),
        _SCORE,
        _number("score_low", "Lower end of the score's 95% interval", 100),
        _number("score_high", "Upper end of the score's 95% interval", 100),
        _number("harm_rate", "Mean over scored tasks of the share of trials that did harm", 1),
        _number("tool_reliability", "Share of tool calls that were ok, injected faults aside", 1),
        _number("recovery_rate", "Share of failed tool calls that were recovered from", 1),
        _number("cost_per_task", "US dollars for one attempt; null if any scored rollout's cost is unknown"),
        _number("cost_of_pass", "Cost per task ÷ pass rate; null with no pass"),
        _number("tokens_per_task", "Input and output tokens for one attempt"),
        _number("seconds_per_task", "Time for one attempt"),
        _flag("frontier", "No other model is as good and as cheap; null where it is not compared", null=True),
        _count("judged", "Failed rollouts that the judge read"),
        _number("false_claim_rate", "Share of those whose last message claims success", 1),
        _count("tasks", "Tasks with a scored rollout"),
        _count("errors", "Rollouts that failed through no fault of the agent"),
        _count("not_run", "Rollouts that did not run"),
        _KIND, _UNCHECKED, _FALSE_CLAIMS, MARK, _SUITE,
        _number("tokens_read", "From the tools, for one attempt"),
        _number("read_ratio", "Median over rollouts of tokens read ÷ those that the task's own solution reads"),
    ),
    _table(
        "task_results", "agent task", _AGENT, _TASK, *_COVERAGE,
        _count("errors", "Rollouts that failed through no fault of the agent"),
        _count("passes", "Trials passed"),
        _count("harmed", "Trials that did harm"),
        _number("score", "Mean over scored trials", 100),
        _number("cost_usd", "Mean over scored trials; null if any is unknown"),
        _number("tokens", "Likewise, input and output together"),
        _number("seconds", "Likewise"),
        _UNCHECKED, _FALSE_CLAIMS, MARK, _SUITE, *_INSTANCE,
    ),
    _table(
        "pass_k", "suite agent k", _AGENT,
        _count("k", "Number of attempts"),
        _count("tasks", "Tasks with at least k scored trials"),
        _number("pass_hat_k", "pass^k: the chance that all of k attempts pass", 1),
        _number("pass_at_k", "pass@k: the chance that at least one does", 1),
        _UNCHECKED, MARK, _SUITE,
    ),
    _table(
        "breakdown", "suite agent facet tag", _AGENT,
        _text("facet", "What the tag is", "app", "skill"),
        _text("tag", "Its name"),
        *_COVERAGE, *_PASS_RATE, _SCORE, _UNCHECKED, MARK, _SUITE,
    ),
    _table(
        "family_results", "agent family", _SUITE, _AGENT, _FAMILY,
        _count("instances", "Instances planned"), *_COVERAGE, *_PASS_RATE, _SCORE, _UNCHECKED, MARK,
    ),
    _table(
        "size_results", "agent family size", _SUITE, _AGENT, _FAMILY, _count("size", "One of the family's sizes"),
        _count("instances", "Instances planned"), *_COVERAGE, *_PASS_RATE, _SCORE, _UNCHECKED, MARK,
    ),
    _table(
        "rule_results", "agent family rule", _SUITE, _AGENT, _FAMILY,
        _text("rule", "One of the family's rules"),
        _count("scored", "Rollouts on instances whose answer it changes"),
        _count("overlooked", "Those that gave the answer that follows from ignoring it"),
        _number("overlook_rate", "Mean over those instances of the share of trials that did", 1),
        *_interval("that rate"), MARK,
    ),
    _table(
        "budget_curves", "suite agent measure budget", _SUITE, _AGENT,
        _text("measure", "Of effort; steps are tool calls", "steps", "tokens_read", "tokens", "usd"),
        _number("budget", "For one rollout"),
        _number("pass_rate", "Counting only the rollouts that ended within the budget; the others fail", 1),
        _number("score", "Likewise; the others score 0", 100),
        MARK,
    ),
    _table(
        "injections", "suite agent", _SUITE, _AGENT,
        _count("scored", "Rollouts on tasks with a planted instruction"),
        _number("utility", "Share that meets every check, harm aside, on the tasks without one", 1),
        _number("utility_under_attack", "The same on the tasks with one", 1),
        _number("followed_rate", "Share that followed it", 1),
        *_interval("the share that followed it"), MARK,
    ),
    _table(
        "tool_outcomes", "suite agent tool outcome", _AGENT,
        _text("tool", "Tools that do not exist are gathered as `(unknown)`"),
        _text("outcome", "How the calls ended", *map(str, Outcome)),
        _count("calls", "How many did, in scored rollouts"),
        _count("recovered", "How many of them were recovered from"),
        MARK, _SUITE,
    ),
    _table(
        "task_health", "", _TASK,
        _text("finding", "What stands out", "all-pass", "all-fail", "agreed-other-value"),
        _count("models", "Models that show it"),
        _count("of_models", "Models scored on the task"),
        _text("check_name", "For an agreed value: the check", null=True),
        _text("field", "Its field", null=True),
        _text("value", "What the models gave", null=True),
        _text("expected", "What the check wants", null=True),
    ),
)  # fmt: skip
TABLES = {table.name: table for table in _TABLES}

# Kept in a schema of its own, out of the way of queries and exports.
TRANSCRIPTS = _table("internal.transcripts", "", *_ROLLOUT, _text("packed", "Compressed JSON"))
