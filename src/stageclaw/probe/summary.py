"""What a probe found, as data and as text, and as a regression task."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from rich.console import RenderableType

from stageclaw.filenames import TASK_FILE
from stageclaw.probe.player import Play
from stageclaw.probe.search import Probe
from stageclaw.report import wording
from stageclaw.report.statistics import rate_interval
from stageclaw.report.terminal import new_table, plain
from stageclaw.task.dump import as_yaml
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace

Summary = dict[str, Any]
_LINES = 3  # of one failure


def pin(ws: Workspace, family: str, play: Play) -> Path:
    """Keep the instance as a task of its own. One that is there already may have been edited, and stays."""
    id = f"{family}-regression-{play.instance.seed}-{play.instance.size}"
    if not (file := ws.tasks / id / TASK_FILE).exists():
        write_whole(file, as_yaml(play.instance.data | {"id": id}))
    return file


def _size(size: int, plays: list[Play]) -> Summary:
    passes = [float(play.verdict.passed) for play in plays]
    rate = rate_interval(passes)
    assert rate, "a size is listed only with a verdict"
    counts = {"size": size, "scored": len(plays), "passes": int(sum(passes))}
    return counts | {"pass_rate": rate.value, "ci_low": rate.low, "ci_high": rate.high}


def _failure(family: str, play: Play) -> Summary:
    instance, verdict = play.instance, play.verdict
    return {
        "instance": f"{family}@{instance.seed}x{instance.size}",
        "seed": instance.seed,
        "size": instance.size,
        "rules": sorted(play.rules),
        "checks": [c.model_dump(include={"name", "expected", "actual"}) for c in verdict.checks if not c.passed],
        "harm": verdict.harm,
    }


def summary(found: Probe) -> Summary:
    return {
        "family": found.family.id,
        "sizes": [_size(size, plays) for size, plays in found.by_size.items()],
        "ceiling": found.ceiling,
        "overlooked": {
            rule: {"rollouts": n, "why": found.family.rules[rule][1]} for rule, n in found.overlooked.most_common()
        },
        "smallest_failure": found.smallest and _failure(found.family.id, found.smallest),
        "finished": found.finished,
    }


def as_text(found: Summary, repeats: int) -> Iterator[RenderableType]:
    yield plain(f"\n{found['family']}", "bold")
    table = new_table()
    for header in ("Size", "Passed", "Rate", "95% CI"):
        table.add_column(header, justify="right")
    for row in (sizes := found["sizes"]):
        interval = wording.span(row["ci_low"], row["ci_high"])
        table.add_row(
            str(row["size"]), f"{row['passes']} of {row['scored']}", wording.percent(row["pass_rate"]), interval
        )
    if sizes:
        yield table
    if found["ceiling"]:
        yield plain(f"Ceiling: it passes up to size {found['ceiling']}, and failed every try at {sizes[-1]['size']}.")
    for rule, seen in found["overlooked"].items():
        yield plain(f"Overlooks `{rule}` in {wording.counted(seen['rollouts'], 'rollout')}: {seen['why']}")
    if failure := found["smallest_failure"]:
        yield plain(f"Smallest failure: {failure['instance']}, in {repeats} of {repeats} tries.", "red")
        for check in failure["checks"][:_LINES]:
            yield plain(
                f"  {check['name']}\n    expected: {check['expected'][:200]}\n    actual:   {check['actual'][:200]}"
            )
        yield from (plain(f"  Harm: {harm}") for harm in failure["harm"][:_LINES])
        yield plain(f"Pinned as {found['pinned']}" if "pinned" in found else "Keep it as a regression task with --pin.")
    elif any(row["passes"] < row["scored"] for row in sizes):
        yield plain("No failure came back on repetition." if found["finished"] else "No failure is confirmed yet.")
    elif sizes:
        yield plain("No failure found.", "green")
    if not found["finished"]:
        yield plain("Stopped early. Run this again to go on from here.", "yellow")
