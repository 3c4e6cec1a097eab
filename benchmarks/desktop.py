"""How tool calls and verification grow with the home, and what a repeated search parses.

python -m benchmarks.desktop
"""

import cProfile
import gc
import json
import pstats
import re
import statistics
from collections.abc import Callable
from functools import partial

from benchmarks.validation import EXAMPLE, cpu_seconds
from stageclaw.env.computer import Computer, build
from stageclaw.env.play import Environment
from stageclaw.env.script import play, resolved
from stageclaw.grading.grade import verify
from stageclaw.task.load import parse_task

USUAL = {"mail": 150, "events": 60, "contacts": 40, "reminders": 12, "notes": 8, "files": 8}
ROUNDS = 7


def example_with(**counts: int) -> Computer:
    lines = "".join(f"\n    {kind}: {count}" for kind, count in counts.items())
    return build(parse_task(EXAMPLE.read_text(encoding="utf-8").replace("seed: 7", f"seed: 7{lines}")))


def costs(scale: int) -> dict[str, float]:
    gc.collect()  # or mails that an earlier home has parsed would be shared with this one
    computer = example_with(**{kind: count * scale for kind, count in USUAL.items()})
    script = resolved(computer.task.solution, computer.names())
    first = cpu_seconds(lambda: play(Environment(computer), script))
    trace = play(Environment(computer), script)
    return {
        "the solution's calls, first time": first,
        "the solution's calls, again": statistics.median(
            cpu_seconds(lambda: play(Environment(computer), script)) for _ in range(ROUNDS)
        ),
        "verification": statistics.median(cpu_seconds(lambda: verify(computer, trace)) for _ in range(ROUNDS)),
    }


def mails_parsed(work: Callable[[], object]) -> int:
    with cProfile.Profile() as profile:
        work()
    parser = pstats.Stats(profile).get_stats_profile().func_profiles.get("read_message")
    return int(parser.ncalls) if parser else 0


def large_mailbox() -> None:
    """Format 2's mail tools, against the search that first reads every mail."""
    text = EXAMPLE.read_text(encoding="utf-8").replace("seed: 7", "seed: 7\n    mail: 20000")
    apps = "format: 2\napps: [mail, calendar, reminders, contacts, notes, files, browser]\n"
    episode = Environment(build(parse_task(apps + re.sub(r"(?m)^format: .*\n", "", text))))
    first = cpu_seconds(lambda: episode.call("mail_search", {"limit": 100}))
    ids = [item["id"] for item in json.loads(episode.calls[-1].reply)["items"]]
    print(f"The first search of 20,000 mails: {first:.1f} s")
    for name, arguments in (("mail_search", {"query": "soup"}), ("mail_read_many", {"ids": ids, "threads": True})):
        seconds = statistics.median(cpu_seconds(partial(episode.call, name, arguments)) for _ in range(ROUNDS))
        print(f"{name} after that: {seconds / first:.3f} of it")
    print(f"Another search parsed {mails_parsed(lambda: episode.call('mail_search', {'query': 'parcel'})):,} mails")


def main() -> None:
    costs(1)  # loads the libraries
    usual, tenfold = costs(1), costs(10)
    for name, seconds in usual.items():
        print(f"{name}: {seconds * 1000:.1f} ms, and {tenfold[name] / seconds:.1f} times that in a tenfold home")
    large_mailbox()


if __name__ == "__main__":
    main()
