"""Addresses inside the report. They hold names, not positions, so a link that was sent on survives a new run."""

from collections.abc import Iterable
from pathlib import Path
from urllib.parse import quote

from stageclaw.filenames import REPORT_PAGE


def link(view: str, *names: object) -> str:
    return "#" + "/".join([view, *(quote(str(name), safe="") for name in names)])


def suite_pages(suites: Iterable[str]) -> dict[str, str]:
    return {suite: f"{suite}.html" if number else REPORT_PAGE for number, suite in enumerate(suites)}


def world_file(report: Path, task: str) -> Path:
    return report / "worlds" / f"{task}.html"
