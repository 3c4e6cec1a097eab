"""StageClaw: validated tasks for personal agents, scored by the state that they leave behind."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from stageclaw.api import Episode, GraderError, InputError, Verdict, start, task_ids, train_seeds

__all__ = ["Episode", "GraderError", "InputError", "Verdict", "start", "task_ids", "train_seeds"]


def __getattr__(name: str) -> Any:
    # Loaded on first use, since every command imports this package.
    if name not in __all__:
        raise AttributeError(f"module 'stageclaw' has no attribute {name!r}")
    from stageclaw import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return __all__
