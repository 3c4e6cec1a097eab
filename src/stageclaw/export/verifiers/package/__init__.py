"""StageClaw's task families as a `verifiers` environment. This runs in the trainer's Python, without StageClaw."""

from .taskset import StageClawEnv, StageClawHarness, StageClawTaskset

__all__ = ["StageClawEnv", "StageClawHarness", "StageClawTaskset"]
