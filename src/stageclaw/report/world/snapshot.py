"""All that the page needs of a built computer, so that a report need not build it again."""

from typing import Literal

from pydantic import BaseModel

from stageclaw.env.computer import Computer
from stageclaw.report.database import pack
from stageclaw.report.world.records import layer, page_records, records_in

# Raise it when the same computer would give another snapshot.
SNAPSHOT_VERSION = 1


class WorldSnapshot(BaseModel):
    format: Literal[1] = 1
    ids: dict[str, str]  # by label
    packed: str  # the records at the first prompt, and a layer for each later turn


def snapshot_of(computer: Computer) -> WorldSnapshot:
    """Where the world reacts, a last layer holds all that its reactions can bring."""
    task, arrivals = computer.task, []
    for turn in range(2, len(computer.baselines)):
        known = set(map(id, computer.pages[turn - 1]))
        arrivals.append(layer(task, computer.arrivals(turn), (p for p in computer.pages[turn] if id(p) not in known)))
    records = [*records_in(task, computer.baseline(1)), *page_records(task, computer.pages[1])]
    return WorldSnapshot(ids=computer.ids, packed=pack({"records": records, "arrivals": arrivals}, level=1))
