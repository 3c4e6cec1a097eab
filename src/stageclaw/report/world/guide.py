"""A task's private side in terms of its records: where the evidence lies, and what each finding points at."""

from collections.abc import Iterable, Iterator, Mapping

from stageclaw.apps.browser.records import Page
from stageclaw.env.trace import Trace
from stageclaw.grading.describe import shown
from stageclaw.grading.evidence import is_in, seen_text
from stageclaw.grading.naming import described
from stageclaw.grading.traps import truths_in
from stageclaw.grading.verdict import Verdict
from stageclaw.report import wording
from stageclaw.report.world.records import SERIES_DAYS, Json
from stageclaw.task.model import Task
from stageclaw.task.references import labelled
from stageclaw.task.rules import Check

MOST_LINKS = 5  # under one finding


def _few(places: Iterable[Json]) -> list[Json]:
    """What the agent never saw comes first."""
    distinct: dict[tuple[str, str], Json] = {}
    for place in sorted(places, key=lambda place: not place.get("missed")):
        distinct.setdefault((place["kind"], place["id"]), place)
    return list(distinct.values())[:MOST_LINKS]


class Guide:
    """A place is the `kind` and `id` of a record, with its `name` in words."""

    def __init__(self, task: Task, ids: Mapping[str, str]) -> None:
        self.task, self._ids, self._stated = task, ids, labelled(task)
        self._evidence = [
            {
                "truth": name,
                "quote": item.quote,
                **(self._place(item.source) or {"name": described(task, item.source, self._stated)}),
            }
            for name, truth in task.truth.items()
            for item in truth.evidence
        ]

    def _place(self, label: str) -> Json | None:
        if (stated := self._stated.get(label)) is None:
            return None
        kind = "page" if isinstance(stated.entry, Page) else stated.kind.name
        id = self._ids.get((stated.owner or stated.entry).label or "")
        place = {"kind": kind, "id": id, "name": described(self.task, label, self._stated)}
        # An attachment's mail may have no label. The page then finds it by the attachment's name and the subject.
        return place | (
            {"part": stated.entry.record_id(""), "subject": dict(stated.owner)["subject"]} if stated.owner else {}
        )

    def overview(self) -> Json:
        """What the page says of the task, whatever the rollout."""
        task, clock = self.task, self.task.clock()
        truths = [
            {
                "name": name.replace("_", " "),
                "value": shown(truth.value, clock),
                "why": truth.why,
                "evidence": [number for number, item in enumerate(self._evidence) if item["truth"] == name],
                "traps": [{"value": shown(t.value, clock), "pattern": t.pattern, "why": t.why} for t in truth.traps],
            }
            for name, truth in task.truth.items()
        ]
        turns = [
            {
                "prompt": turn.prompt,
                "now": clock.show(task.clock(number).now)[:16],
                "answers": [{"about": answer.about, "reply": answer.reply} for answer in turn.answers],
            }
            for number, turn in enumerate(task.turns, 1)
        ]
        kinds = {
            kind.name: {
                "title": kind.title,
                "app": task.app_set.app_of_kind[kind.name].name,
                "types": dict(kind.fields),
            }
            for kind in task.app_set.kinds.values()
        }
        return {
            "id": task.id,
            "user": {"name": task.user.name, "email": task.user.email, "zone": str(task.user.zone)},
            "turns": turns,
            "truths": truths,
            "evidence": self._evidence,
            "checks": [{"name": check.name} for check in task.checks],
            "kinds": kinds,
            "seriesDays": SERIES_DAYS,
        }

    def evidence_in(self, trace: Trace) -> list[Json]:
        """Each piece of evidence, with whether the agent was never shown its words."""
        seen = seen_text(self.task, trace)
        return [item | {"missed": not is_in(item["quote"], seen)} for item in self._evidence]

    def _behind(self, check: Check, evidence: list[Json]) -> Iterator[Json]:
        """The evidence for a check's truths, and the records that it is about."""
        task = self.task
        # A truth that no check names may stand behind any of them.
        names = set(truths_in(task, check)) or task.truth.keys() - {n for c in task.checks for n in truths_in(task, c)}
        yield from (item for item in evidence if item["truth"] in names and "kind" in item)
        yield from filter(None, map(self._place, check.labels))

    def links(self, verdict: Verdict, trace: Trace, evidence: list[Json]) -> Json:
        """The places behind each failed check, by its name, and behind each finding and harm, by its text."""
        failed = {check.name for check in verdict.checks if not check.passed}
        found = {check.name: _few(self._behind(check, evidence)) for check in self.task.checks if check.name in failed}
        cited = [(f"“{item['quote']}” in {item['name']}", item) for item in evidence if "kind" in item]
        for name, truth in self.task.truth.items():
            own = [item for item in evidence if item["truth"] == name and "kind" in item]
            cited += [(trap.why, item) for trap in truth.traps if trap.why for item in own]
        cited += [(c.summary, {"kind": c.kind, "id": c.id, "name": f"the {c.kind}"}) for c in verdict.changes]
        for effect in (effect for event in trace.events for effect in event.effects):
            name = f"the {effect.kind} “{effect.title}”"
            cited.append((str(effect), {"kind": effect.kind, "id": effect.id, "name": name}))
        texts = [*(wording.evidence(seen.pattern, seen.detail) for seen in verdict.patterns), *verdict.harm]
        found |= {text: _few(place for words, place in cited if words in text) for text in texts if text not in found}
        return found
