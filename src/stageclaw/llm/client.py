"""Calls to one model, under the one retry policy."""

import logging
import random
import re
import time
from asyncio import sleep
from collections.abc import Callable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from stageclaw.llm import wire
from stageclaw.llm.budget import budget_of
from stageclaw.llm.errors import LimitReached, ProviderError, SettingsError
from stageclaw.llm.failures import UNSUPPORTED_FIX, CallFailure, Cause, failure_of
from stageclaw.llm.keys import key_problem, secrets, without
from stageclaw.llm.prices import cost_usd
from stageclaw.llm.received import BROKEN_OFF, Received, is_empty
from stageclaw.llm.request import UNSTREAMED_TOKENS, Message, ServerTraits, may_use_responses, should_stream
from stageclaw.llm.stopwatch import Stopwatch
from stageclaw.llm.throttle import Throttle
from stageclaw.store.records import ModelCall, Reply, StopReason
from stageclaw.store.tally import Tally
from stageclaw.textfile import well_formed
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import ModelSettings

QUOTA_SECONDS = 70  # a throttled call is tried for this long at least, since most quotas are for a minute
LONGEST_WAIT = 900  # seconds. A provider that asks for more is better left to the next run.
_NO_STREAM = re.compile(
    r"(?i)stream.{0,60}(support|allow|permit|implement|must be false|any terminal event)"
    r"|(support|unknown|unrecogni|verified|cannot|can't).{0,60}stream"
)
_log = logging.getLogger(__name__)


@dataclass
class _Order:
    """One request, over all its tries."""

    messages: list[Message]
    options: dict[str, Any]
    on_wasted: Callable[[ModelCall], None]
    seconds: float | None
    on_text: Callable[[str], None] | None
    streams: bool = True
    begun: bool = False  # text has been passed on, and another try could not take it back

    def pass_on(self, secrets: list[str], text: str) -> None:
        assert self.on_text
        self.begun = True
        self.on_text(without(well_formed(text), secrets))


class Client:
    """Shared by all the rollouts of one agent, on one event loop."""

    def __init__(self, ws: Workspace, settings: ModelSettings, concurrency: int) -> None:
        if problem := key_problem(settings, ""):
            raise SettingsError(f"{problem.message} {problem.fix}")
        self.settings = settings
        self.stopped: SettingsError | ProviderError | None = None  # once set, no more calls are made
        self._retries, self._budget = ws.settings.run.retries, budget_of(ws)
        self._tally = Tally(ws)  # a budget keeps it itself
        self._throttle = Throttle(concurrency)
        self._secrets = secrets(settings)
        self._server, self._has_streamed = ServerTraits(), False
        self._replies = 0
        self._quiet_until = 0.0
        wire.litellm()  # now, so that its import is not timed as the first call

    async def complete(
        self,
        messages: list[Message],
        options: dict[str, Any],
        *,
        on_wasted: Callable[[ModelCall], None],
        seconds: float | None = None,
        on_text: Callable[[str], None] | None = None,
    ) -> Reply:
        """A reply, within `seconds` of the model's own time.

        `on_wasted` hears of billed replies that are of no use, and `on_text` gets a stream's text as it comes.
        """
        order = _Order(messages, options, on_wasted, seconds, on_text)
        failed, waited, replies = 0, 0.0, self._replies
        while not isinstance(outcome := await self._try(order), Reply):
            if order.begun:
                raise ProviderError(f"{self.settings.model}: {outcome.text} The agent had part of the reply by then.")
            if outcome.cause is Cause.ADAPTED:
                continue
            # Being throttled while other calls get through is a queue and no outage, so it uses up no retry.
            failed += outcome.cause is not Cause.THROTTLED or self._replies == replies
            replies = self._replies
            opening = all(message.get("role") != "assistant" for message in messages)
            self._raise_if_final(outcome, failed, waited, opening=opening)
            wait = min(60, 2 ** (failed - 1)) * random.uniform(0.5, 1)
            if outcome.retry_after is not None:
                wait = outcome.retry_after if failed <= self._retries else max(wait, outcome.retry_after)
            self._tell(outcome, wait)
            await sleep(wait)
            waited += wait
        return outcome

    async def _try(self, order: _Order) -> Reply | CallFailure:
        async with self._throttle.slot(), self._budget.reserved(self.settings) if self._budget else nullcontext():
            if self.stopped:
                raise type(self.stopped)(*self.stopped.args)
            server = replace(self._server, streams=self._server.streams and order.streams)
            on_text = partial(order.pass_on, self._secrets) if order.on_text else None
            sent_at, watch = time.monotonic(), Stopwatch()
            try:
                async with watch.running(order.seconds):
                    received = await wire.send(self.settings, server, order.messages, order.options, on_text)
            except Exception as error:
                if watch.ran_out:
                    raise LimitReached(StopReason.SECONDS) from None
                failure = failure_of(error, self.settings)
                if failure.cause is Cause.THROTTLED:
                    self._throttle.narrow(sent_at, wait if (wait := failure.retry_after or 0) <= LONGEST_WAIT else 0)
                return self._adapted(failure, server, order) or failure
            model = self.settings.model or ""
            call = ModelCall(model=model, usage=received.usage, seconds=watch.seconds, usd=received.usd)
            unusable = self._unusable(received, server, order)
            if self._budget and (received.usage or not unusable):
                self._budget.charge(call, self.settings)
            elif usd := cost_usd(call, self.settings):
                with suppress(OSError):  # without a budget, the tally is only for showing
                    self._tally.add(usd)
            if unusable:
                if received.usage:
                    order.on_wasted(call)
                return unusable
            self._replies += 1
            self._throttle.widen()
            message = without(received.message, self._secrets)
            return Reply(message=message, finish_reason=received.finish_reason, call=call)

    def _adapted(self, failure: CallFailure, server: ServerTraits, order: _Order) -> CallFailure | None:
        """Learn from a failure what the server cannot do. If that changes the request, it goes again at once."""
        self._server.slow |= failure.dropped
        if failure.status in (404, 405) and not server.chat_only and may_use_responses(self.settings, order.options):
            self._server.chat_only = True
        elif should_stream(self.settings, server, order.options) and _NO_STREAM.search(failure.text):
            self._server.streams = False
        elif failure.text.endswith(UNSUPPORTED_FIX) and not server.picky and self._are_the_agents(failure, order):
            if not self._server.picky:
                _log.warning(
                    "%s It is left out of the agent's calls.", failure.text.removesuffix(UNSUPPORTED_FIX).strip()
                )
            self._server.picky = True
        else:
            return None
        return CallFailure(Cause.ADAPTED, failure.text)

    def _are_the_agents(self, failure: CallFailure, order: _Order) -> bool:
        """Whether the parameters that LiteLLM refuses come from an outside agent, and not from `params`."""
        own = order.options.keys() - {"tools", "stream"}
        return bool(own) and not any(name in failure.text for name in self.settings.params)

    def _unusable(self, received: Received, server: ServerTraits, order: _Order) -> CallFailure | None:
        """Why a success is no reply of the model's, if it is none."""
        message, ending, usage = received.message, received.finish_reason, received.usage
        if ending == "content_filter":
            return CallFailure(Cause.CONTENT, "The provider's content filter withheld the reply.")
        if ending == BROKEN_OFF:
            return CallFailure(Cause.OUTAGE, "The provider broke off the reply.")
        if should_stream(self.settings, server, order.options):
            # A server that cannot stream sends a whole reply, which reads as an empty stream. So does an outage.
            if ending in ("", "stop", "tool_calls") and (message is None or is_empty(message)):
                order.streams = False
                self._server.streams &= self._has_streamed
                return CallFailure(Cause.ADAPTED, "The stream held no message.")
            self._has_streamed = True
        elif ending == "length" and usage and usage.output_tokens == UNSTREAMED_TOKENS:
            self._server.slow = True  # the cap was ours, and a stream has the model's own
            if order.streams and should_stream(self.settings, self._server, order.options):
                return CallFailure(Cause.ADAPTED, "The reply needs a stream.")
        return None if message else CallFailure(Cause.OUTAGE, "The reply held no message.")

    def refuse(self, why: str) -> SettingsError:
        """Make no more calls, since each would fail for this reason."""
        self.stopped = SettingsError(why)
        return self.stopped

    def _tell(self, failure: CallFailure, wait: float) -> None:
        """A run that stands still must say why, but not once for each of its calls."""
        if loud := time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + 60
        level = logging.WARNING if loud else logging.INFO
        _log.log(level, "%s: %s Trying again in %.0f s.", self.settings.model, failure.text, wait)

    def _raise_if_final(self, failure: CallFailure, failed: int, waited: float, *, opening: bool) -> None:
        cause, text = failure.cause, f"{self.settings.model}: {failure.text}"
        if cause is Cause.CONTEXT and opening and re.search("max_(completion_)?tokens", text):
            cause = Cause.REQUEST  # it is the room asked for the reply that does not fit
        if cause is Cause.CONTEXT:
            raise LimitReached(StopReason.CONTEXT, text)
        # Settings that have got a reply, in this run or an earlier one, are sound: then it is that one conversation.
        if cause is Cause.SETTINGS or (cause is Cause.REQUEST and opening and not self._replies):
            raise self.refuse(text if cause is Cause.SETTINGS else f"{text} Check `model` and `params`.")
        if cause in (Cause.REQUEST, Cause.CONTENT):
            raise ProviderError(text)
        if (failure.retry_after or 0) > LONGEST_WAIT:
            self.stopped = ProviderError(f"{text} It asks for a wait of {failure.retry_after:.0f} seconds.")
            raise self.stopped
        if failed > self._retries and not (cause is Cause.THROTTLED and self._retries and waited < QUOTA_SECONDS):
            error = ProviderError(f"{text} Tried {'once' if failed == 1 else f'{failed} times'}.")
            if cause is Cause.UNREACHABLE and not self._replies:
                self.stopped = error
            raise error
