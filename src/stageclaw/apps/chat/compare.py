"""How chat messages are compared: each is an act, like a sent mail."""

from collections.abc import Callable, Iterator
from types import MappingProxyType
from typing import Any

from stageclaw.apps.base.compare import Comparison, Fields, Misstep, Surroundings


class MessageComparison(Comparison):
    derived = frozenset({"recipients"})
    trivial = incidental = frozenset({"read"})
    repeated = frozenset({"recipients"})
    made_of = MappingProxyType({"recipients": {"to"}})
    is_act = True

    def addressees(self, fields: Fields) -> list[str]:
        return [f"the channel #{fields['channel']}"] if fields["channel"] else list(fields["recipients"])

    def announce(self, form: str, name: str, fields: Fields, show: Callable[[Any], str]) -> str:
        if form != "created":
            return super().announce(form, name, fields, show)
        where = f"in #{fields['channel']}" if fields["channel"] else f"to {show(fields['to']).strip('[]')}"
        return f"Sent {name} {where}"

    def missteps(self, kind: str, around: Surroundings) -> Iterator[Misstep]:
        if id := around.bystander(kind):
            yield Misstep(
                "an idle reply in a conversation that no `allow` entry names",
                "chat_send",
                {"in_reply_to": id, "text": "Hello"},
            )
