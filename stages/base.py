"""The protocol that all six stages follow, and the one rule for whether a job is done.

A stage plans jobs, gives each a key, and runs it. A job is done when the stage holds a whole output under its key.
"""

from abc import ABC, abstractmethod
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

from stageclaw.stages.errors import JobFailed
from stageclaw.stages.session import Session

J = TypeVar("J")


@dataclass(frozen=True)
class JobOutcome:
    """What a finished job came to, for people who watch the run."""

    state: str = "Completed"  # such as "Passed" or "Rejected"
    message: str = ""
    tags: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lane(Generic[J]):
    """Jobs that share `at_once` workers. A stage's lanes run side by side."""

    jobs: Sequence[J]
    at_once: int
    group: str = ""  # the progress bar that counts them


class Stage(ABC, Generic[J]):
    """Making one and planning with it load neither Prefect nor LiteLLM, so finding nothing to do is quick."""

    name: ClassVar[str]
    part_of: ClassVar[str] = ""  # for the second half of a stage: that stage's name

    def __init__(self, session: Session) -> None:
        self.session, self.ws = session, session.ws

    @abstractmethod
    def plan(self) -> Sequence[J]:
        """Every job that the earlier stages' outputs call for, done or not."""

    @abstractmethod
    def key(self, job: J) -> str:
        """A digest of all that the job's output means, and of nothing else."""

    @abstractmethod
    async def run(self, job: J) -> JobOutcome:
        """Make the job's output and keep it under its key. Repeating this must never pay twice."""

    @abstractmethod
    def finished(self) -> Container[str]:
        """The keys under which a whole output is kept."""

    @abstractmethod
    def label(self, job: J) -> str:
        """The job's name in the terminal and in Prefect's UI."""

    def pending(self) -> list[J]:
        finished = self.finished()
        return [job for job in self.plan() if self.key(job) not in finished]

    def lanes(self, jobs: Sequence[J]) -> Sequence[Lane[J]]:
        return [Lane(jobs, self.ws.settings.run.concurrency)]

    def prepare(self, jobs: Sequence[J]) -> None:
        """Called with the pending jobs, even if there are none. It may raise InputError, which stops the run."""

    def conclude(self, ended: Mapping[J, JobFailed | None]) -> None:
        """Called after the last job, and when the run is stopped. None stands for a success."""
