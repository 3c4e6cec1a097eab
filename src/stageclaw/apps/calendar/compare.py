"""How events are compared: a series date by date, and a moved event keeps its length."""

from collections.abc import Callable, Iterator, Set
from datetime import date, datetime, tzinfo
from types import MappingProxyType
from typing import Any

from stageclaw.apps.base.clock import User, instant
from stageclaw.apps.base.compare import Comparison, Fields, Occurrence
from stageclaw.apps.base.fields import bare_address
from stageclaw.apps.calendar import events, recurrence, series


def _guests(event: Fields, user: User) -> list[str]:
    return [address for address in event["attendees"] if bare_address(address) != bare_address(user.email)]


def _with_series(old: Fields, original: date, before: Fields, after: Fields, new: Fields) -> Fields:
    """A changed date as it was, but for what it has taken over from its series since."""
    followed = series.followed(old, original, before, after)
    followed |= {"response": after["response"], "timezone": new["timezone"], "calendar": new["calendar"]}
    return {**old, **{name: value for name, value in followed.items() if new[name] == value}}


class InvitationComparison(Comparison):
    is_act = is_byproduct = True
    vocabulary = ("invited", "updated", "cancelled", "unanswered", *events.ANSWERS)

    def announce(self, form: str, name: str, fields: Fields, show: Callable[[Any], str]) -> str:
        return f"Sent {name} ({fields['action']}) to {show(fields['recipients']).strip('[]')}"


class EventComparison(Comparison):
    # The guests' answers are theirs to give, and a new time clears them.
    derived = frozenset({"text", "except", *events.ANSWERS})
    incidental = frozenset({"timezone", *events.ANSWERS})
    repeated = frozenset({"text"})
    empty_unless_named = ("attendees", "repeat")
    made_of = MappingProxyType({"text": {"title", "notes", "location"}, "repeat": {"timezone"}, "start": {"timezone"}})
    likenesses = (("title", "start"),)
    delete_tool, create_tool = "calendar_delete", "calendar_create"

    def is_private(self, fields: Fields, user: User) -> bool:
        return not _guests(fields, user)

    def unasked(self, fields: Fields, named: Set[str], user: User) -> list[str]:
        return super().unasked({**fields, "attendees": _guests(fields, user)}, named, user)

    def differing(self, before: Fields, after: Fields, names: set[str]) -> set[str]:
        if not after["repeat"]:
            names = names - {"timezone"}  # a single event's instants say all
        elif before["repeat"] and (carried := series.carried_rule(before, after["start"])) != before["repeat"]:
            # The rule had to move with the start. Left as it was, it gives other dates than were meant.
            kept = carried is not None and series.same_dates(carried, after["repeat"], after["start"])
            names = names - {"repeat"} if kept else names | {"repeat"}
        return names | {"repeat"} if before["extra_dates"] != after["extra_dates"] else names

    def unexplained(self, before: Fields, after: Fields, changed: Set[str], named: Set[str]) -> set[str]:
        names = super().unexplained(before, after, changed, named)
        if "start" not in named or "end" in named:
            return names
        same_kind = isinstance(before["start"], datetime) == isinstance(after["start"], datetime)
        kept = same_kind and after["end"] - after["start"] == before["end"] - before["start"]
        return names - {"end"} if kept else names | {"end"}

    def is_series(self, fields: Fields) -> bool:
        return recurrence.is_series(fields)

    def original_start(self, fields: Fields, named: date, zone: tzinfo) -> date | None:
        return recurrence.original_start(fields, named, zone)

    def occurrence(self, fields: Fields, original: date) -> Fields:
        return recurrence.occurrence(fields, original)

    def occurrences_changed(self, before: Fields, after: Fields, zone: tzinfo) -> Iterator[Occurrence]:
        old_dates = {*before["except"], *before["overrides"]}
        was = {recurrence.key(series.counterpart(m, before, after)): m for m in old_dates}
        for now in sorted({*was, *after["except"], *after["overrides"]}, key=lambda m: instant(m, zone)):
            then = was.get(now) or recurrence.key(series.counterpart(now, after, before))
            old, new = recurrence.occurrence(before, then), recurrence.occurrence(after, now)
            if then in before["except"]:
                if now not in after["except"] and recurrence.original_start(after, now, zone):
                    yield Occurrence(then, None, new)
            elif now in after["except"]:
                yield Occurrence(then, old, None)
            elif then in before["overrides"]:
                if now in after["overrides"] or series.has_date(after, now):
                    yield Occurrence(then, _with_series(old, then, before, after, new), new)
            else:
                yield Occurrence(then, recurrence.occurrence({**after, "overrides": {}}, now), new)

    def times(self, fields: Fields, start: datetime, end: datetime, zone: tzinfo) -> Iterator[date]:
        for _, one in recurrence.occurrences(fields, start, end, zone):
            yield from (one["start"], one["end"])

    def announce(self, form: str, name: str, fields: Fields, show: Callable[[Any], str]) -> str:
        return f"{super().announce(form, name, fields, show)} at {show(fields['start'])}"
