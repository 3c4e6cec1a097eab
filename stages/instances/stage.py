"""The second half of validation: the instances of the families that the first half let in."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from stageclaw.concurrency import in_thread
from stageclaw.errors import InputError
from stageclaw.families.ids import parse_instance
from stageclaw.filenames import CERTIFICATE_FILE, TASK_FILE
from stageclaw.grading.version import GRADING_VERSION
from stageclaw.runtime.workers import cores
from stageclaw.sandbox.choose import open_sandbox
from stageclaw.stages.base import JobOutcome, Lane
from stageclaw.stages.instances.choose import InstanceSpec
from stageclaw.stages.outputs import read_folder, write_folder
from stageclaw.stages.receipts import FileStage, file_digest
from stageclaw.stages.rollout.outline import outline_ahead
from stageclaw.stages.validate.stage import outcome_of
from stageclaw.store.digest import digest
from stageclaw.textfile import write_whole
from stageclaw.validation.certificate import GATES_VERSION, Certificate
from stageclaw.workspace.hints import all_hints
from stageclaw.workspace.layout import Workspace

_INSTANCES_FOR_PROCESSES = 8  # below this, starting them costs more than it saves


def _admit(ws: Workspace, spec: InstanceSpec, sandbox_name: str) -> Certificate:
    """Put an instance in `data/tasks` or `data/rejected`. This may run in another process."""
    from stageclaw.env.computer import build
    from stageclaw.task.load import load_task
    from stageclaw.validation.instance import certify_built, unloadable
    from stageclaw.workspace.find import family_in

    sandbox, valid, rejected = open_sandbox(sandbox_name), ws.valid_tasks / spec.id, ws.rejected / spec.id
    shutil.rmtree(valid, ignore_errors=True)
    write_folder(rejected, {TASK_FILE: b"# The family's code failed before it wrote this task.\n"})
    try:
        text = family_in(spec.file, sandbox, pinned=bool(spec.family.pinned)).instance(spec.seed, spec.size).text
        write_folder(rejected, {TASK_FILE: text.encode()})
        computer = build(load_task(rejected / TASK_FILE))
    except InputError as error:
        certificate = unloadable(spec.id, error)
    else:
        certificate = certify_built(computer, sandbox)
    write_whole(rejected / CERTIFICATE_FILE, certificate.model_dump_json(indent=1))
    if certificate.status != "rejected":
        write_folder(valid, read_folder(rejected))
        shutil.rmtree(rejected)
        outline_ahead(ws, valid / TASK_FILE, computer)
    return certificate


class Instances(FileStage[InstanceSpec]):
    """Write the chosen instances of each valid family, and put each through the gates."""

    name = "instances"
    part_of = "validate"
    _in_workers = False

    @property
    def folder(self) -> Path:
        return self.ws.valid_tasks

    def plan(self) -> list[InstanceSpec]:
        return self.session.instances(chosen=True)

    def key(self, job: InstanceSpec) -> str:
        return digest(GATES_VERSION, GRADING_VERSION, bool(self.session.sandbox), job.id, file_digest(job.file))

    def label(self, job: InstanceSpec) -> str:
        return job.id

    def outputs(self, job: InstanceSpec) -> list[Path]:
        return [self.ws.valid_tasks / job.id, self.ws.rejected / job.id]

    def prepare(self, jobs: Sequence[InstanceSpec]) -> None:
        """Remove the instances that are no longer called for. Their rollouts stay in the store."""
        self._in_workers = len(jobs) >= _INSTANCES_FOR_PROCESSES
        wanted = {*(hint.id for hint in all_hints(self.ws)), *(spec.id for spec in self.session.instances())}
        for folder in (*self.ws.valid_tasks.glob("*/"), *self.ws.rejected.glob("*/")):
            if folder.name not in wanted and parse_instance(folder.name):
                shutil.rmtree(folder)

    def lanes(self, jobs: Sequence[InstanceSpec]) -> list[Lane[InstanceSpec]]:
        return [Lane(sorted(jobs, key=lambda spec: -spec.size), cores())]

    async def make(self, job: InstanceSpec) -> JobOutcome:
        run = self.session.processes.run if self._in_workers else in_thread
        return outcome_of(await run(_admit, self.ws, job, self.session.sandbox_name))
