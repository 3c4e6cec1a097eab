"""The sandbox for code that is in a throwaway container already, where no other can be started."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import ExitStack, suppress
from pathlib import Path

from stageclaw.export.harbor import places
from stageclaw.sandbox.base import Job, JobResult
from stageclaw.sandbox.job import FAKETIME, Output, limits, variables


def hand_over(folder: Path) -> None:
    """Give the agent's user what root wrote in a folder. No link is followed."""
    subprocess.run(["chown", "-RPh", "--from=root", f"{places.AGENT}:", folder], check=False, capture_output=True)


class Container:
    """Runs a job as the agent's user. Nothing can be mounted, so a folder that is not in its place is copied there."""

    name = "container"

    def run(self, job: Job) -> JobResult:
        output = Output(job.caps)
        with ExitStack() as stack:
            for mount in job.mounts:
                if (target := Path(mount.target)).resolve() != mount.source.resolve():
                    target.parent.mkdir(parents=True, exist_ok=True)
                    if mount.source.is_dir():
                        shutil.copytree(mount.source, target, symlinks=True)
                        stack.callback(shutil.rmtree, target)
                    else:
                        shutil.copy2(mount.source, target)
                        stack.callback(target.unlink)
                    hand_over(target)
            stdout, stderr = (stack.enter_context(tempfile.TemporaryFile()) for _ in range(2))
            process = subprocess.Popen(
                ["bash", "-c", f'{limits(job.caps)}; "$@"', "bash", *job.command],
                stdin=subprocess.DEVNULL,
                stdout=stdout,
                stderr=stderr,
                cwd=job.cwd,
                env=variables(job, FAKETIME) | {"PWD": job.cwd},
                user=places.AGENT,
                group=places.AGENT,
                extra_groups=[],
                start_new_session=True,
            )
            try:
                process.wait(job.caps.seconds)
            except subprocess.TimeoutExpired:
                output.timed_out = True
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            code = process.wait()
            for stream, file in enumerate((stdout, stderr), 1):
                file.seek(0)
                output.add(stream, file.read(job.caps.output_bytes + 1))
        return output.result(code)
