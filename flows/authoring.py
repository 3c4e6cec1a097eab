"""What the three flows that work hint by hint have in common."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Any

from prefect import State

from stageclaw.concurrency import each, together
from stageclaw.flows.session import Session
from stageclaw.flows.tracking import Tracker
from stageclaw.workspace.hints import Hint

Lane = tuple[Sequence[Hint], int]  # hints, and how many of them to work on at once


async def over_hints(
    session: Session, stage: str, work: Callable[[Hint], Awaitable[object]], *lanes: Lane
) -> State[Any]:
    with Tracker(session, stage, {"": sum(len(hints) for hints, _ in lanes)}) as tracker:

        async def one(hint: Hint) -> None:
            if await tracker.run(hint.id, work(hint)) and not session.refusal:
                session.withdraw(hint, stage)

        await together(*(each(hints, one, at_once) for hints, at_once in lanes))
    return tracker.state()
