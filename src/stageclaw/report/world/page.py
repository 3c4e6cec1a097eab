"""Writing a world's page. It holds all its data packed, and its policy lets only its own script run."""

import base64
import hashlib
import html
import json
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from stageclaw.env.trace import Trace
from stageclaw.grading.verdict import Verdict
from stageclaw.report import wording
from stageclaw.report.database import Row, pack
from stageclaw.report.html.links import suite_pages, world_file
from stageclaw.report.inputs import Result, TaskInfo
from stageclaw.report.world.guide import Guide
from stageclaw.report.world.run import run_of
from stageclaw.report.world.snapshot import WorldSnapshot
from stageclaw.task.model import Task
from stageclaw.templates import packaged_text, render
from stageclaw.workspace.suites import SUITES

_SCRIPTS = ("state.js", "parts.js", "mail.js", "calendar.js", "apps.js", "world.js")


@cache
def _head() -> str:
    script = "\n".join(['"use strict";', *(packaged_text(__package__, name) for name in _SCRIPTS)])
    digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
    return render(
        __package__, "world.html", script=script, digest=digest, style=packaged_text(__package__, "world.css")
    )


class WorldPage:
    """One task's page. Rollouts are appended to the file as they come, so none is held in memory."""

    def __init__(self, file: Path, task: Task, snapshot: WorldSnapshot, report: str = "") -> None:
        """`report` names the page of results that this one belongs to, if any."""
        self._file, self._guide = file, Guide(task, snapshot.ids)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(_head(), encoding="utf-8", newline="\n")
        self._append("task", pack(self._guide.overview() | {"report": report}))
        self._append("world", snapshot.packed)

    def _append(self, name: str, packed: str, about: object = "") -> None:
        with self._file.open("a", encoding="utf-8", newline="\n") as page:
            page.write(f'\n<script type="text/plain" data-{name}="{html.escape(json.dumps(about))}">{packed}</script>')

    def add(self, about: Row, trace: Trace, verdict: Verdict | None) -> Row:
        """`about` has agent, trial, outcome and mark. Returns the places behind the verdict's checks and findings."""
        evidence = self._guide.evidence_in(trace)
        links = self._guide.links(verdict, trace, evidence) if verdict else {}
        self._append("run", pack(run_of(self._guide.task, trace, verdict, evidence, links)), about)
        return links


class WorldPages:
    """The pages of a report: one for each task that has a rollout."""

    def __init__(self, report: Path, tasks: Iterable[TaskInfo]) -> None:
        present = {task.suite for task in tasks}
        self._report, self._pages_of = report, suite_pages(suite for suite in SUITES if suite in present)
        self._problems: dict[str, str] = {}
        self._pages: dict[str, WorldPage] = {}

    @property
    def warnings(self) -> list[str]:
        return list(self._problems.values())

    def add(self, task: TaskInfo, result: Result, row: Row) -> Row:
        """What the result's transcript gains. `row` is its row of `rollouts`."""
        if not (task.world and result.rollout):
            return {}
        mark = {"script": "scripted", "replay": "replay"}.get(
            result.rollout.kind, "" if result.rollout.sealed else "unsealed"
        )
        about = {"agent": result.agent, "trial": result.trial, "outcome": wording.outcome(row), "mark": mark}
        try:
            if task.id not in self._pages:
                self._pages[task.id] = WorldPage(
                    world_file(self._report, task.id), *task.world(), self._pages_of[task.suite]
                )
            links = self._pages[task.id].add(about, result.rollout.trace, result.verdict)
        except OSError:
            raise
        except Exception as error:  # a user's app may fail at what an agent left, and the scores are still wanted
            self._problems[task.id] = f"The report cannot show the computer of {result.agent} on {task.id}: {error!r}"
            return {}
        return {"places": {text: places for text, places in links.items() if places}}
