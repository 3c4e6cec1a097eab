"""What the meter learns from an outside agent's requests: its reasoning, its own tool calls, its conversation."""

from collections.abc import Hashable, Iterator

from stageclaw.agents.outside.apis.base import Json, arguments_of
from stageclaw.env.play import Environment
from stageclaw.llm.replies import text_of
from stageclaw.store.records import OwnCall

_KEPT_CHARACTERS = 20_000


def _names(message: Json, place: int) -> Iterator[Hashable]:
    """What a reply can be known by when it comes back. An agent that shortens its history moves it."""
    if ids := tuple(str(call.get("id")) for call in message.get("tool_calls") or ()):
        yield from ((place, ids), ids)
    else:
        yield place, text_of(message.get("content")).strip()


class Conversations:
    def __init__(self, episode: Environment) -> None:
        self.messages: list[Json] = []  # the main conversation, with its last reply
        self.own_calls: list[OwnCall] = []
        self._episode = episode
        self._replies: dict[Hashable, Json] = {}
        self._unanswered: dict[str, OwnCall] = {}
        self._with_tools = False

    def restored(self, messages: list[Json]) -> list[Json]:
        """A request's messages with the reasoning and signatures that the agent or its API left out."""
        whole, place = [], 0
        for message in messages:
            if message.get("role") == "assistant":
                sent = next((self._replies[name] for name in _names(message, place) if name in self._replies), None)
                message, place = _restored(message, sent) if sent else message, place + 1
            elif call := self._unanswered.pop(str(message.get("tool_call_id")), None):
                call.reply = text_of(message.get("content"))[:_KEPT_CHARACTERS]
            whole.append(message)
        return whole

    def add(self, messages: list[Json], reply: Json, *, with_tools: bool) -> None:
        place = sum(message.get("role") == "assistant" for message in messages)
        self._replies |= dict.fromkeys(_names(reply, place), reply)
        # A request without tools, beside others with them, is an errand such as making a title.
        if with_tools or not self._with_tools:
            self.messages, self._with_tools = [*messages, reply], with_tools
        episode, after = self._episode, len(self._episode.calls)
        for call in reply.get("tool_calls", ()):
            name, arguments = call["function"].get("name", ""), call["function"].get("arguments", "")
            # MCP clients often put their server's name before a tool's.
            if any(name == tool or ("_" in tool and name.endswith(tool)) for tool in episode.tools):
                after += 1
            else:
                own = OwnCall(turn=episode.turn, after=after, tool=name, arguments=arguments[:_KEPT_CHARACTERS])
                self.own_calls.append(own)
                self._unanswered[str(call.get("id"))] = own


def _restored(message: Json, sent: Json) -> Json:
    """What the agent has changed stays as the agent has it."""
    whole = sent | {name: value for name, value in message.items() if value}
    if "tool_calls" in sent:
        pairs = zip(message["tool_calls"], sent["tool_calls"], strict=True)
        whole["tool_calls"] = [
            ours if arguments_of(theirs) and arguments_of(theirs) == arguments_of(ours) else ours | theirs
            for theirs, ours in pairs
        ]
    return whole
