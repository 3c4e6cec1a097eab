"""Where the rollouts go: into the page while it stays small enough to mail, and otherwise into files beside it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path

from stageclaw.report.database import Connection, Row, rows

INLINE_BYTES = 8_000_000
_FILE_BYTES = 1_000_000
_TRANSCRIPTS = "FROM internal.transcripts SEMI JOIN tasks USING (task)"


@dataclass
class Shards:
    """A cell is `agent number-task number`, and holds its trials' packed transcripts, separated by spaces."""

    inline: dict[str, str] = field(default_factory=dict)
    file_of: dict[str, int] = field(default_factory=dict)


def _cells(db: Connection, agents: list[str], tasks: list[str]) -> Iterator[tuple[str, str]]:
    numbers = {task: number for number, task in enumerate(tasks)}
    query = f"SELECT task, packed {_TRANSCRIPTS} WHERE agent = ? ORDER BY task, trial"
    for number, agent in enumerate(agents):
        cursor = db.execute(query, [agent])
        for task, trials in groupby(iter(cursor.fetchone, None), key=lambda row: row[0]):
            yield f"{number}-{numbers[task]}", " ".join(packed for _, packed in trials)


def _batches(cells: Iterator[tuple[str, str]]) -> Iterator[Row]:
    batch, size = {}, 0
    for cell, packed in cells:
        batch[cell] = packed
        if (size := size + len(packed)) >= _FILE_BYTES:
            yield batch
            batch, size = {}, 0
    if batch:
        yield batch


def shard(db: Connection, agents: list[str], tasks: list[str], folder: Path) -> Shards:
    size = rows(db, f"SELECT coalesce(sum(strlen(packed)), 0) AS size {_TRANSCRIPTS}")[0]["size"]
    if size <= INLINE_BYTES:
        return Shards(inline=dict(_cells(db, agents, tasks)))
    shards = Shards()
    (folder / "rollouts").mkdir(exist_ok=True)
    taken = len(list((folder / "rollouts").iterdir()))  # by another suite's page
    for number, batch in enumerate(_batches(_cells(db, agents, tasks)), taken):
        # Scripts, since a page opened from disk may load those but may fetch nothing.
        (folder / "rollouts" / f"{number}.js").write_text(f"stageclawAddShard({json.dumps(batch)});\n")
        shards.file_of |= dict.fromkeys(batch, number)
    return shards
