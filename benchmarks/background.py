"""Whether a simple rule tells the background from a task's own records, and what a background costs.

python -m benchmarks.background                     # the tasks that ship, given version 2, and then the costs
python -m benchmarks.background a/task.yaml b/family.py ...     # any format 2 tasks, or 8 instances of a family

A rule reads one feature: the set of values that mark the task's records, or a threshold on a number. It is fitted on
half of the tasks and scored on the rest, both ways round. "Within" fits it on half of one world's records instead,
which takes labels that no agent has. Scores are balanced accuracies, where 0.5 is chance, and the mean over worlds.
"""

import argparse
import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any

from stageclaw.apps.base.app import Entry
from stageclaw.apps.base.clock import instant
from stageclaw.apps.base.fields import bare_address
from stageclaw.env.background.versions import filler_of
from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.task.load import load_task, parse_task
from stageclaw.task.model import Task
from stageclaw.task.references import stated_entries
from stageclaw.task.yamlfile import Source

TASKS = Path(__file__).resolve().parents[1] / "tasks"
Features = dict[str, Any]  # a name ends in # where its value is a quantity
World = tuple[list[Features], list[Features]]  # the task's own records, and the filler


def features(task: Task, entry: Any, senders: Counter[str]) -> Features:
    moment = getattr(entry, "start", None) or getattr(entry, "date", None) or task.now
    minute = instant(moment, task.user.zone).astimezone(task.user.zone).minute
    found: Features = {"minute": minute, "minute, round": minute % 5 == 0}
    if hasattr(entry, "calendar"):
        timed = isinstance(entry.start, datetime) and entry.end
        seconds = (instant(entry.end, task.user.zone) - instant(entry.start, task.user.zone)).seconds if timed else 3600
        return found | {"folder": entry.calendar, "length#": seconds}
    sender = sender_of(task, entry)
    found |= {"sender": sender, "sender, domain": sender.partition("@")[2], "sender, mailbox": sender.partition("@")[0]}
    found |= {"sender, named": "<" in (entry.sender or ""), "sender, how often#": senders[sender]}
    found["sender, is the user"] = sender == bare_address(task.user.email)
    if hasattr(entry, "channel"):
        return found | {"folder": entry.channel, "length#": len(entry.text)}
    kinds = tuple(part.name.rpartition(".")[2] for part in entry.attachments[:1])
    return found | {"folder": entry.folder, "length#": len(entry.body.strip()), "attachment": kinds}


def sender_of(task: Task, entry: Entry) -> str:
    return bare_address(getattr(entry, "sender", None) or task.user.email)


def world_of(task: Task, key: str) -> World:
    stated = [each for each in stated_entries(task) if each.owner is None]
    own = [each.entry for each in stated if each.kind.key == key and each.turn == 0]
    background = task.world.background
    filler = filler_of(task, background, [each.entry for each in stated]).get(key, []) if background else []
    senders = Counter(sender_of(task, entry) for entry in (*own, *filler))
    return [features(task, entry, senders) for entry in own], [features(task, entry, senders) for entry in filler]


def fitted(worlds: Sequence[World], name: str) -> Callable[[Any], bool]:
    """The best rule on one feature, with each world and both of its sides weighing the same."""
    lead: dict[Any, float] = {}
    for world in worlds:
        for sign, records in zip((1, -1), world, strict=True):
            for record in records:
                lead[record[name]] = lead.get(record[name], 0) + sign / len(records)
    if not name.endswith("#"):
        return lambda value: lead.get(value, 0) > 0
    total, cuts = 0.0, []
    for value in sorted(lead):
        total += lead[value]
        cuts.append((abs(total), value, total > 0))
    _, cut, below = max(cuts)
    return lambda value: (value <= cut) == below


def accuracy(rule: Callable[[Any], bool], world: World, name: str) -> float:
    own, filler = (statistics.mean(rule(record[name]) for record in side) for side in world)
    return (own + 1 - filler) / 2


def scores(tasks: Sequence[Task], key: str) -> dict[str, tuple[float | None, float | None]]:
    """Each feature's held-out accuracy across tasks and within them, or None where there are too few records."""
    worlds = [world for task in tasks if all(world := world_of(task, key))]
    # Halves by position, so that instances of one family stand on both sides, which is the harder test.
    halves = [worlds[::2], worlds[1::2]]
    split = [[(own[at::2], filler[at::2]) for at in (0, 1)] for own, filler in worlds if len(own) > 1 < len(filler)]
    result = {}
    for name in worlds[0][0][0] if worlds else ():
        rules = [fitted(half, name) for half in halves] if all(halves) else []
        across = [accuracy(rule, world, name) for at, rule in enumerate(rules) for world in halves[1 - at]]
        within = [accuracy(fitted([pair[at]], name), pair[1 - at], name) for pair in split for at in (0, 1)]
        result[name.rstrip("#")] = (
            statistics.mean(across) if across else None,
            statistics.mean(within) if within else None,
        )
    return result


def with_background(path: Path, **background: Any) -> Task:
    """A task in format 2, with its own `seed` and `keep_clear` and none of its limits on the filler."""
    data = Source(str(path), path.read_text(encoding="utf-8")).data()
    kept = {key: value for key, value in data["world"].get("background", {}).items() if key in ("seed", "keep_clear")}
    data["world"]["background"] = kept | background
    apps = data.get("apps") or [app.name for app in load_task(path).app_set.apps]
    return parse_task(json.dumps(data | {"format": 2, "apps": apps}, ensure_ascii=False), folder=path.parent)


def tasks_in(paths: Sequence[Path], instances: int) -> Iterator[Task]:
    for path in paths:
        if path.suffix == ".py":
            from stageclaw.families.load import load_family

            family = load_family(path, None, pinned=True)
            yield from (family.instance(seed, family.sizes[len(family.sizes) // 2]).task for seed in range(instances))
        else:
            yield load_task(path)


def print_scores(title: str, tasks: Sequence[Task]) -> None:
    for key in ("mail", "chat", "events"):
        if found := scores(tasks, key):
            print(f"\n{f'{title}: {key}':<40}across  within")
            for name, pair in sorted(found.items()):
                print(f"  {name:<38}" + "  ".join("     -" if s is None else f"{s:6.2f}" for s in pair))


def start(mails: int) -> None:
    """Run in a process of its own: from a task file to the first search's reply, on disk."""
    began = time.perf_counter()
    computer = build(with_background(TASKS / "move-design-review" / "task.yaml", mail=mails))
    with tempfile.TemporaryDirectory() as folder, Environment(computer, directory=Path(folder) / "e") as episode:
        built = time.perf_counter() - began
        episode.call("mail_search", {"query": "review"})
        seconds, usage = time.perf_counter() - began, resource.getrusage(resource.RUSAGE_SELF)
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{mails:,} mails: on disk in {built:.1f} s, first search answered at {seconds:.1f} s")
    print(f"  {usage.ru_utime + usage.ru_stime:.1f} s of CPU, imports included; peak memory {megabytes:.0f} MB")


def print_costs(mails: int) -> None:
    tasks = [with_background(TASKS / "move-design-review" / "task.yaml", seed=seed) for seed in range(21)]
    times = []
    for task in tasks:
        began = time.process_time()
        build(task)
        times.append(time.process_time() - began)
    print(
        f"\nA usual world builds in {statistics.median(times):.3f} s of CPU; the first in a process, {times[0]:.3f} s"
    )
    large = with_background(TASKS / "move-design-review" / "task.yaml", mail=mails)
    subjects = {record.subject.removeprefix("Re: ") for record in filler_mail(large)}
    wordings = {"".join(letter for letter in subject if not letter.isdigit()) for subject in subjects}
    print(f"{mails:,} mails have {len(subjects):,} subjects, and {len(wordings):,} without their digits", flush=True)
    subprocess.run([sys.executable, "-m", "benchmarks.background", "--start", str(mails)], check=True)


def filler_mail(task: Task) -> list[Any]:
    return filler_of(task, task.world.background, [])["mail"] if task.world.background else []


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="*", type=Path, help="task files, or families whose code you trust")
    parser.add_argument("--instances", type=int, default=8)
    parser.add_argument("--mails", type=int, default=20_000, help="the size of the large world; 0 leaves out the costs")
    parser.add_argument("--start", type=int, help=argparse.SUPPRESS)
    args = parser.parse_args()
    if args.start:
        return start(args.start)
    if args.paths:
        return print_scores("as given", list(tasks_in(args.paths, args.instances)))
    paths = [path for path in sorted(TASKS.glob("*/task.yaml")) if load_task(path).format == 1]
    for version in (1, 2):
        print_scores(f"{len(paths)} tasks, version {version}", [with_background(p, version=version) for p in paths])
    return print_costs(args.mails) if args.mails else None


if __name__ == "__main__":
    main()
