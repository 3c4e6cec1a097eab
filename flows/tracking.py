"""What all six flows share: how a unit of work fails and is retried, and how a stage's units are counted."""

import asyncio
import signal
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from typing import Any, TypeVar

from prefect import State, get_run_logger
from prefect.client.orchestration import get_client
from prefect.client.schemas.filters import FlowRunFilter, FlowRunFilterId
from prefect.context import FlowRunContext
from prefect.states import Completed, Failed
from prefect.utilities.urls import url_for

from stageclaw.errors import InputError
from stageclaw.flows.session import Session
from stageclaw.runtime.crashes import noted
from stageclaw.runtime.progress import Progress, counted, say
from stageclaw.runtime.workers import Processes
from stageclaw.stages.errors import JobFailed, classify

T = TypeVar("T")

PROCESSES = Processes()
ROLLOUT_NAME = "{spec.agent} · {spec.task} · trial {spec.trial}"
_LISTED_FAILURES = 10
# Prefect's server drops events when 10,000 are waiting, and a unit sends at least three.
_MAX_UNRECORDED = 1000


def _worth_retrying(_task: object, _run: object, state: State[Any]) -> bool:
    if worth := isinstance(state.data, JobFailed) and state.data.retry:
        get_run_logger().warning("Trying again after: %s", state.data)
    return worth


# These are for our own faults. A provider's errors have been retried already, call by call.
RETRIES: dict[str, Any] = {"retries": 2, "retry_delay_seconds": [1, 3], "retry_condition_fn": _worth_retrying}
# JSON, since loading a pickle from a shared workspace would run whatever it holds.
CACHED: dict[str, Any] = {"persist_result": True, "result_serializer": "json"}


async def guarded(session: Session, work: Awaitable[T]) -> T:
    try:
        return await work
    except Exception as error:
        failure = classify(error, session.ws.settings, lambda trace: get_run_logger().error("%s", trace))
        if isinstance(error, InputError):
            session.refusal = error
    raise failure


def run_name(stage: str) -> Callable[[], str]:
    return lambda: f"{stage} {time.strftime('%Y-%m-%d %H:%M:%S')}"


def _stop_on_termination() -> None:
    """Have a `kill` end the run as Ctrl-C does. Each flow starts with Prefect's handler, which raises at any line."""
    loop, whole_run = asyncio.get_running_loop(), asyncio.current_task()
    assert whole_run
    signal.signal(signal.SIGTERM, lambda *_: loop.call_soon_threadsafe(whole_run.cancel))


@contextmanager
def watched(session: Session) -> Iterator[None]:
    """Inside a flow: print its link unless it has a parent, and leave word of it in case of a kill."""
    context = FlowRunContext.get()
    assert context and context.flow_run
    _stop_on_termination()
    if context.flow_run.parent_task_run_id is None:
        say(f"Prefect UI: {url_for(context.flow_run, obj_id=context.flow_run.id)}")
    with noted(session.ws, context.flow_run.id):
        yield


class Tracker:
    """Inside a stage's flow: shows progress as units end, and gives the flow's final state."""

    def __init__(self, session: Session, stage: str, totals: Mapping[str, int]) -> None:
        self._session = session
        self._progress = Progress(stage, totals)
        self._failed: defaultdict[str, list[str]] = defaultdict(list)  # the units' names, by message
        self._stack = ExitStack()

    def __enter__(self) -> "Tracker":
        self._stack.enter_context(watched(self._session))
        self._stack.callback(self._list_failures)
        self._stack.enter_context(self._progress)
        return self

    def __exit__(self, *error: Any) -> None:
        self._stack.__exit__(*error)

    async def run(self, name: str, work: Awaitable[object], group: str = "") -> JobFailed | None:
        """Await one unit. Its failure is returned, so that the others go on."""
        failure = None
        try:
            await work
        except JobFailed as error:
            failure = error
            self._failed[str(error)].append(name)
            self._session.failures += 1
            self._session.wrong_settings |= error.settings
        self._progress.advance(group, failed=failure is not None)
        if (ended := self._progress.ended.total()) % _MAX_UNRECORDED == 0:
            await _until_recorded(ended - _MAX_UNRECORDED // 2)
        return failure

    def _list_failures(self) -> None:
        commonest = Counter({message: len(names) for message, names in self._failed.items()})
        for message, count in commonest.most_common(_LISTED_FAILURES):
            say(f"  {self._failed[message][0]}{f' and {count - 1:,} more' if count > 1 else ''}: {message}")
        if len(commonest) > _LISTED_FAILURES:
            say(f"  The Prefect UI has {counted(len(commonest) - _LISTED_FAILURES, 'more reason')}.")

    def state(self) -> State[Any]:
        failed, total = self._progress.failed.total(), self._progress.ended.total()
        if failed:
            return Failed(name="Incomplete", message=f"{failed:,} of {total:,} failed. The next run tries them again.")
        return Completed(message=f"{counted(total, 'unit')} done.")


async def _until_recorded(count: int) -> None:
    """Blocks the whole loop on purpose: it is the other units that must wait for the server."""
    context = FlowRunContext.get()
    assert context and context.flow_run
    query = {"flow_runs": FlowRunFilter(id=FlowRunFilterId(any_=[context.flow_run.id])).model_dump(mode="json")}
    with get_client(sync_client=True) as client:
        before = -1
        # A server that makes no headway has lost those events, and waiting would not bring them back.
        while before < (recorded := client.request("POST", "/task_runs/count", json=query).json()) < count:
            before = recorded
            time.sleep(2)
