"""Calls to one model, under the one retry policy."""

import logging
import random
import re
import time
from asyncio import sleep, timeout
from collections.abc import Callable
from contextlib import nullcontext
from typing import Any

from stageclaw.llm import wire
from stageclaw.llm.budget import budget_of
from stageclaw.llm.errors import LimitReached, ProviderError, SettingsError
from stageclaw.llm.failures import CallFailure, Cause, failure_of
from stageclaw.llm.keys import key_problem, secrets, without
from stageclaw.llm.prices import cost_usd
from stageclaw.llm.throttle import Throttle
from stageclaw.store.records import ModelCall, Reply, StopReason
from stageclaw.store.tally import Tally
from stageclaw.workspace.layout import Workspace
from stageclaw.workspace.settings import ModelSettings

LONGEST_WAIT = 900  # seconds. A provider that asks for more is better left to the next run.
_log = logging.getLogger(__name__)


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
        self._replies = 0
        self._quiet_until = 0.0
        wire.litellm()  # now, so that its import is not timed as the first call

    async def complete(
        self,
        messages: list[wire.Message],
        options: dict[str, Any],
        *,
        on_wasted: Callable[[ModelCall], None],
        seconds: float | None = None,
    ) -> Reply:
        """A reply, within `seconds` of the model's own time. `on_wasted` hears of billed but empty replies."""
        failed, replies = 0, self._replies
        while not isinstance(outcome := await self._try(messages, options, on_wasted, seconds), Reply):
            # Being throttled while other calls get through is a queue and no outage, so it uses up no retry.
            failed += outcome.cause is not Cause.THROTTLED or self._replies == replies
            replies = self._replies
            self._raise_if_final(outcome, failed, opening=all(m.get("role") != "assistant" for m in messages))
            wait = outcome.retry_after
            if wait is None:
                wait = min(60, 2 ** (failed - 1)) * random.uniform(0.5, 1)
            self._tell(outcome, wait)
            await sleep(wait)
        return outcome

    async def _try(
        self,
        messages: list[wire.Message],
        options: dict[str, Any],
        on_wasted: Callable[[ModelCall], None],
        seconds: float | None,
    ) -> Reply | CallFailure:
        async with self._throttle.slot(), self._budget.reserved(self.settings) if self._budget else nullcontext():
            if self.stopped:
                raise type(self.stopped)(*self.stopped.args)
            sent_at, limit = time.monotonic(), timeout(seconds)
            try:
                async with limit:
                    message, finish_reason, usage = await wire.send(self.settings, messages, options)
            except Exception as error:
                if limit.expired():
                    raise LimitReached(StopReason.SECONDS) from None
                failure = failure_of(error, self.settings)
                if failure.cause is Cause.THROTTLED:
                    self._throttle.narrow(sent_at, wait if (wait := failure.retry_after or 0) <= LONGEST_WAIT else 0)
                return failure
            call = ModelCall(model=self.settings.model or "", usage=usage, seconds=time.monotonic() - sent_at)
            if self._budget and (message or usage):
                self._budget.charge(call, self.settings)
            elif usd := cost_usd(call, self.settings):
                self._tally.add(usd)
            if message is None:
                if usage:
                    on_wasted(call)
                return CallFailure(Cause.OUTAGE, "The reply held no message.")
            self._replies += 1
            self._throttle.widen()
            return Reply(message=without(message, self._secrets), finish_reason=finish_reason, call=call)

    def _tell(self, failure: CallFailure, wait: float) -> None:
        """A run that stands still must say why, but not once for each of its calls."""
        if loud := time.monotonic() >= self._quiet_until:
            self._quiet_until = time.monotonic() + 60
        level = logging.WARNING if loud else logging.INFO
        _log.log(level, "%s: %s Trying again in %.0f s.", self.settings.model, failure.text, wait)

    def _raise_if_final(self, failure: CallFailure, failed: int, *, opening: bool) -> None:
        cause, text = failure.cause, f"{self.settings.model}: {failure.text}"
        if cause is Cause.CONTEXT and opening and re.search("max_(completion_)?tokens", text):
            cause = Cause.REQUEST  # it is the room asked for the reply that does not fit
        if cause is Cause.CONTEXT:
            raise LimitReached(StopReason.CONTEXT)
        # Settings that have got a reply, in this run or an earlier one, are sound: then it is that one conversation.
        if cause is Cause.SETTINGS or (cause is Cause.REQUEST and opening and not self._replies):
            self.stopped = SettingsError(text if cause is Cause.SETTINGS else f"{text} Check `model` and `params`.")
            raise self.stopped
        if cause in (Cause.REQUEST, Cause.CONTENT):
            raise ProviderError(text)
        if (failure.retry_after or 0) > LONGEST_WAIT:
            self.stopped = ProviderError(f"{text} It asks for a wait of {failure.retry_after:.0f} seconds.")
            raise self.stopped
        if failed > self._retries:
            error = ProviderError(f"{text} Tried {'once' if failed == 1 else f'{failed} times'}.")
            if cause is Cause.UNREACHABLE and not self._replies:
                self.stopped = error
            raise error
