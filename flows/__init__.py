"""Prefect flows around the stages. `benchmark` is the public one; Prefect is loaded only when it is asked for."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from stageclaw.flows.public import benchmark

__all__ = ["STAGES", "benchmark"]

STAGES = ("expand", "synthesize", "validate", "rollout", "verify", "analyze")


def __getattr__(name: str) -> Any:
    if name != "benchmark":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from stageclaw.runtime.connection import no_telemetry

    no_telemetry()
    from stageclaw.flows.public import benchmark

    return benchmark
