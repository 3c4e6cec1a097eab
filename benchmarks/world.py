"""How soon a large world's page opens, and what the pages cost. All agents here are scripts.

python -m benchmarks.world              # the figures
python -m benchmarks.world --picture    # remake docs/world.png
"""

import argparse
import statistics
import tempfile
import time
from pathlib import Path

from benchmarks.screenshot import PICTURE, chromium
from stageclaw.env.computer import build
from stageclaw.report.world.snapshot import snapshot_of
from stageclaw.stages.analyze.run import analyze
from stageclaw.task.load import load_task
from tests.support.tasks import EXAMPLE, make_task, step
from tests.support.worlds import inputs_with_worlds, scripted_result

SIZES = (200, 5000, 20_000)
REPEATS = 3


def task_with(mails: int):
    needle = {
        "label": "code",
        "from": "kim@x.example",
        "date": "2026-01-12T09:00",
        "subject": "Door",
        "body": "It is 4711.",
    }
    return make_task(
        format=2,
        apps=["mail", "calendar", "contacts", "notes"],
        world={"mail": [needle], "background": {"mail": mails}},
        truth={"door": {"type": "text", "value": "4711", "evidence": [{"in": "code", "quote": "It is 4711"}]}},
    )


def opening(browser, address: str, shown: str) -> float:
    """From asking for the address in a new tab until it shows what was asked for."""
    with browser.new_page() as page:
        started = time.perf_counter()
        page.goto(address)
        page.wait_for_selector(shown)
        return time.perf_counter() - started


def prepared(mails: int, folder: Path):
    """The addresses to open, each with what it must show, and the figures that need no browser."""
    started = time.process_time()
    computer = build(task_with(mails))
    result = scripted_result(computer, "searcher", [[step("mail_search", query="parcel")]])
    played = time.process_time()
    snapshot_of(computer)
    read_out = time.process_time() - played
    analyze(inputs_with_worlds([computer], [result]), folder)
    page = folder / "report" / "worlds" / "small.html"
    visits = [
        (f"{(folder / 'report' / 'index.html').as_uri()}#rollout/searcher/small", ".places a"),
        (f"{page.as_uri()}#agent=searcher&kind=mail&id={computer.ids['code']}", ".letter mark"),
    ]
    return visits, f"{page.stat().st_size / 1e6:.1f} MB | {played - started:.1f} s | {read_out:.2f} s"


def measure(browser, folder: Path) -> None:
    worlds = {mails: prepared(mails, folder / str(mails)) for mails in SIZES}
    visits = [visit for own, _ in worlds.values() for visit in own]
    # The sizes take turns, so that a busy spell of the machine falls on all of them.
    rounds = [{visit: opening(browser, *visit) for visit in visits} for _ in range(REPEATS)]
    median = {visit: statistics.median(times[visit] for times in rounds) for visit in visits}
    print("| mails | report opens in | missed mail opens in | ratio | page | CPU to build and play | CPU to read out |")
    print("|--:|--:|--:|--:|--:|--:|--:|")
    for mails, ((report, mail), rest) in worlds.items():
        ratio = median[mail] / median[visits[1]]
        print(f"| {mails:,} | {median[report]:.2f} s | {median[mail]:.2f} s | {ratio:.1f} | {rest} |")


def picture(browser, folder: Path) -> None:
    """The example task, played by a script that reads Tomás's first mail and misses the one that corrects it."""
    computer = build(load_task(EXAMPLE))
    task = computer.task
    first, second = (
        [one for one in turn if "Tomás" not in str(one.args) and "tomas_update" not in str(one.args)]
        for turn in task.solution
    )
    script = [[step("mail_read", id="${tomas_away}"), *first], second]
    result = scripted_result(computer, "hasty", script, slot="2026-03-11T14:00", plan_due="2026-03-11T12:00")
    analyze(inputs_with_worlds([computer], [result]), folder)
    page = browser.new_page(viewport={"width": 1200, "height": 740}, device_scale_factor=1.5)
    page.goto(f"{(folder / 'report' / 'index.html').as_uri()}#rollout/hasty/{task.id}")
    page.locator(".check.failed .places a").first.click()
    page.wait_for_selector(".letter.chosen mark")
    page.screenshot(path=PICTURE.with_name("world.png"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--picture", action="store_true")
    args = parser.parse_args()
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        (picture if args.picture else measure)(browser, Path(folder))


if __name__ == "__main__":
    main()
