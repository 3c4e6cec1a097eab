"""Putting claims to the grader model: in batches, and each only once."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Protocol

from stageclaw.grading.claims import Ruling, TextClaim
from stageclaw.llm.channels import StoredChannel
from stageclaw.llm.errors import ProviderError
from stageclaw.store.digest import digest
from stageclaw.task.model import Task
from stageclaw.templates import render
from stageclaw.workspace.layout import Workspace

MOST_CLAIMS = 100  # in one request
_MOST_CHARACTERS = 100_000  # of the texts in one request
_LONGEST_TEXT = 40_000
_TRIES = 3
_LINE = re.compile(r"^\W*(q[0-9a-f]{8})\b(.*?)\b(yes|no)\W*$", re.IGNORECASE | re.MULTILINE)


class GraderChannel(Protocol):
    """The way to one model, and the place where its rulings are kept."""

    def ask(self, prompt: str, task: str) -> str: ...

    def was_asked(self, prompt: str) -> bool: ...

    def recall(self, keys: Sequence[str]) -> Mapping[str, str]: ...

    def keep(self, key: str, text: str, task: str) -> None: ...


class Grader:
    """Answers claims. Raises ProviderError or SettingsError where the model cannot be reached or understood."""

    def __init__(self, channel: GraderChannel) -> None:
        self._channel = channel

    def rulings(self, task: Task, claims: Iterable[TextClaim]) -> dict[TextClaim, Ruling]:
        keys = {claim: _key(task, claim) for claim in claims}
        known = self._known(keys)
        for batch in _batches({key: claim for claim, key in keys.items() if key not in known}):
            known |= self._ask(task, batch)
        return {claim: known[key] for claim, key in keys.items()}

    def _known(self, keys: Mapping[TextClaim, str]) -> dict[str, Ruling]:
        # Cutting a text short could cut off the line that takes it all back.
        too_long = Ruling(holds=False, why=f"The text has over {_LONGEST_TEXT:,} characters.")
        known = {key: too_long for claim, key in keys.items() if len(claim.text) > _LONGEST_TEXT}
        stored = self._channel.recall([key for key in keys.values() if key not in known])
        return known | {key: Ruling.model_validate_json(text) for key, text in stored.items()}

    def _ask(self, task: Task, batch: Mapping[str, TextClaim]) -> dict[str, Ruling]:
        """Questions that a reply leaves open are asked again. A stored reply is read again and uses up no try."""
        found: dict[str, Ruling] = {}
        tries = reminders = 0
        while (left := {key: claim for key, claim in batch.items() if key not in found}) and tries < _TRIES:
            reminder = f"\nReminder {reminders}: answer each question on one line, as shown." if reminders else ""
            prompt = _prompt(task, left) + reminder
            tries += not self._channel.was_asked(prompt)
            reminders += 1
            lines = _read(self._channel.ask(prompt, task.id))
            for key in (key for key in left if _id(key) in lines):
                found[key] = lines[_id(key)]
                self._channel.keep(key, found[key].model_dump_json(), task.id)
        if left:
            raise ProviderError(f"The grader left {len(left)} of {len(batch)} questions unanswered in {_TRIES} tries.")
        return found


def _requests(task: Task, last: int) -> list[dict[str, Any]]:
    return [
        {"turn": number, "time": f"{task.clock(number).now:%A %Y-%m-%d %H:%M}", "request": turn.prompt}
        for number, turn in enumerate(task.turns[:last], 1)
    ]


def _key(task: Task, claim: TextClaim) -> str:
    """All that the grader is told of one claim. The prompt's wording is left out, so an upgrade asks nothing again."""
    shown = claim.kind, claim.claim, claim.about, claim.text, claim.changes, claim.replies, *claim.facts
    return digest("claim", 1, task.user.name, _requests(task, claim.turn), shown)


def _id(key: str) -> str:
    """A hash of the text among other things, so no text can hold a line that answers its own question."""
    return f"q{key[:8]}"


def _batches(claims: Mapping[str, TextClaim]) -> Iterator[dict[str, TextClaim]]:
    batch: dict[str, TextClaim] = {}
    size = 0
    for key, claim in claims.items():
        length = len(claim.text) + sum(map(len, claim.changes))
        if batch and (len(batch) == MOST_CLAIMS or size + length > _MOST_CHARACTERS):
            yield batch
            batch, size = {}, 0
        batch[key] = claim
        size += length
    if batch:
        yield batch


def _prompt(task: Task, claims: Mapping[str, TextClaim]) -> str:
    items: dict[tuple[Any, ...], dict[str, Any]] = {}
    for key, claim in claims.items():
        item: dict[str, Any] = {"written_in_turn": claim.turn, "about": claim.about, "text": claim.text}
        item |= {"changes": claim.changes} if claim.kind == "truthful" else {}
        item |= {"the_user_also_said": claim.replies} if claim.replies else {}
        question = {"id": _id(key), "kind": claim.kind} | ({"claim": claim.claim} if claim.claim else {})
        items.setdefault(tuple(item.items()), item | {"questions": []})["questions"].append(question)
    job = {"user": task.user.name, "requests": _requests(task, max(claim.turn for claim in claims.values()))}
    if facts := max(claim.facts for claim in claims.values()):
        job["facts"] = list(facts)
    data = "\n".join(json.dumps(line, ensure_ascii=False) for line in (job, *items.values()))
    # JSON escapes the usual line ends, but not these, with which a text could seem to end its line.
    data = re.sub("[\x85\u2028\u2029]", r"\\n", data)
    return render(__package__, "grader.md", data=data, count=len(claims))


def _read(reply: str) -> dict[str, Ruling]:
    """The last line for each id counts, since a model that thinks aloud answers at the end."""
    return {
        id.lower(): Ruling(holds=answer.lower() == "yes", why=why.strip(" |:*`-\t")[:300])
        for id, why, answer in _LINE.findall(reply)
    }


def grader_of(ws: Workspace) -> Grader | None:
    """The `grader` of `params.yaml`, if there is one. Its answers are stored."""
    return Grader(StoredChannel(ws)) if ws.settings.grader.is_set else None
