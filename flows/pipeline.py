"""The six stages in order. Prefect is loaded, and its server started, only for a stage that has work."""

import asyncio
import errno
import gc
import os
import threading
from collections.abc import Callable, Sequence
from importlib import import_module

from stageclaw.errors import InputError
from stageclaw.flows import STAGES
from stageclaw.flows.forecast import Forecast
from stageclaw.flows.session import CURRENT, Session
from stageclaw.runtime.connection import connected
from stageclaw.stages.rollout import plan
from stageclaw.stages.status import Verdicts
from stageclaw.store import archive
from stageclaw.store.lock import hold
from stageclaw.textfile import write_whole
from stageclaw.workspace.layout import Workspace


def _rollouts_missing(session: Session) -> bool:
    todo = session.to_roll_out()
    if problems := plan.problems(session.ws, todo):
        raise InputError.of(problems)
    return bool(todo)


def _verdicts_missing(session: Session) -> bool:
    Verdicts(session.ws).keep_only(session.finished_specs())
    return bool(session.to_verify())


_HAS_WORK: dict[str, Callable[[Session], object]] = {
    "expand": Session.to_expand,
    "synthesize": Session.to_synthesize,
    "validate": Session.to_validate,
    "rollout": _rollouts_missing,
    "verify": _verdicts_missing,
    "analyze": lambda session: not session.collection().is_analyzed(),
}


def has_work(session: Session, stage: str) -> bool:
    return bool(_HAS_WORK[stage](session))


def _prepare(session: Session, stages: Sequence[str]) -> None:
    """Refuse bad input before anything is paid for."""
    ws = session.ws
    archive.restore(ws)
    if stages[0] == "expand":
        forecast = Forecast(session)
        problems = list(forecast.authoring_problems())
        if problems := problems or forecast.agent_problems():
            raise InputError.of(problems)
        session.prune()
    _label_outputs(ws)


def _label_outputs(ws: Workspace) -> None:
    """DVC fails on an output that is missing, and warns of one that is empty."""
    for folder, content in {
        ws.briefs: "The plan of each task. A pinned task needs none.",
        ws.drafts: "Each task as it was written, before validation.",
        ws.valid_tasks: "The tasks that were let in, each with its certificate.",
        ws.rejected: "The tasks that failed a gate, each with its findings.",
        ws.rollouts: "All that was paid for, packed for `dvc push`. Scripted rollouts are made anew instead.",
        ws.verdicts: "The verdict on each rollout. Read them with `stageclaw show` or `stageclaw sql`.",
    }.items():
        if not (folder / "README.txt").exists():
            write_whole(folder / "README.txt", f"{content}\n")


def advance(session: Session, stages: Sequence[str] = STAGES) -> bool:
    """Do what is missing in these stages. False if that was nothing."""
    try:
        return _advance(session, stages)
    except OSError as error:
        if error.filename is None and error.errno != errno.ENOSPC:
            raise
        fix = "Fix that and run this again: finished work is kept."
        raise InputError(str(error.filename or session.ws.root), f"{error.strerror}.", fix) from None


def _advance(session: Session, stages: Sequence[str]) -> bool:
    with hold(session.ws):
        _prepare(session, stages)
        try:
            first = next((index for index, stage in enumerate(stages) if has_work(session, stage)), None)
            if first is not None:
                _run_flows(session, stages[first:], together=len(stages) > 1)
        finally:
            # After the rollout stage DVC has taken note of the packs, and a push would leave out a later one.
            if stages[0] not in ("verify", "analyze"):
                archive.pack(session.ws)
    return first is not None


def _preload(session: Session, stage: str) -> None:
    import_module(f"stageclaw.flows.{stage}")
    settings = session.ws.settings
    plays_here = stage == "rollout" and not settings.run.dask
    if plays_here and any(settings.agents[spec.agent].model for spec in session.to_roll_out()):
        from stageclaw.llm.wire import litellm

        litellm()


def _run_flows(session: Session, stages: Sequence[str], *, together: bool) -> None:
    CURRENT.set(session)
    gc.set_threshold(50_000)  # the libraries make millions of objects that last, and looking through them is slow
    with connected(session.ws, lambda: _preload(session, stages[0])):
        from httpx import TransportError
        from prefect.exceptions import PrefectHTTPStatusError

        from stageclaw.flows.chain import drive

        gc.freeze()
        try:
            asyncio.run(drive(session, stages, has_work, together=together))
        except asyncio.CancelledError:
            raise KeyboardInterrupt from None
        except (TransportError, PrefectHTTPStatusError) as error:
            # At exit Prefect would try for seconds on end to send each event that it still has.
            deadline = threading.Timer(10, os._exit, [2])
            deadline.daemon = True
            deadline.start()
            message = f"The server stopped answering as it should ({type(error).__name__})."
            raise InputError("Prefect", message, "Finished work is kept: run this again.") from None
