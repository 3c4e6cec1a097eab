"""The embedded sandbox on Linux: the host's own programs, in new namespaces."""

import os
import re
import selectors
import time
from pathlib import Path

from stageclaw.sandbox import host
from stageclaw.sandbox.base import Caps, Job, JobResult, SandboxError
from stageclaw.sandbox.jail import Jail, offers
from stageclaw.sandbox.job import FAKETIME, SCRATCH_BYTES, Output, limits, too_much_memory, variables

_LOOK_SECONDS = 0.05


def _process_limit(caps: Caps) -> str:
    """Before Linux 5.14 this limit counted all of a user's processes, and not just the sandbox's."""
    kernel = tuple(map(int, re.findall(r"\d+", os.uname().release)[:2]))
    return f"ulimit -u {caps.processes + 2} 2>/dev/null;" if kernel >= (5, 14) else ""


def _watch(jail: Jail, caps: Caps, output: Output) -> None:
    """Read the output until the job ends or passes a cap. The kernel caps no sums here, and never caps root."""
    assert jail.process.stdout and jail.process.stderr
    looked = started = time.monotonic()
    with selectors.DefaultSelector() as pipes:
        pipes.register(jail.process.stdout, selectors.EVENT_READ, 1)
        pipes.register(jail.process.stderr, selectors.EVENT_READ, 2)
        # bubblewrap holds both pipes until it exits, so a job cannot end the watch by closing its own.
        while pipes.get_map():
            for pipe, _ in pipes.select(_LOOK_SECONDS):
                if data := os.read(pipe.fd, 65536):
                    output.add(pipe.data, data)
                else:
                    pipes.unregister(pipe.fileobj)
            now = time.monotonic()
            if now - looked < _LOOK_SECONDS or jail.process.poll() is not None:
                continue
            looked, (threads, memory) = now, jail.usage()
            output.timed_out = now - started > caps.seconds
            if threads > caps.processes:
                output.stopped_for = f"starting over {caps.processes} processes"
            elif memory > caps.memory_bytes:
                output.stopped_for = too_much_memory(caps)
            if output.timed_out or output.stopped_for:
                jail.stop()
    jail.process.wait()


class Bubblewrap:
    name = "bubblewrap"

    def __init__(self) -> None:
        faketime = host.find_faketime()
        self.has_clock = faketime is not None
        self._view = host.host_view(faketime)
        self._private = [*host.product_folders(), *host.installed_packages(self._view), Path.cwd().resolve()]

    def run(self, job: Job) -> JobResult:
        given = variables(job, FAKETIME if self.has_clock else None) | self._view.variables
        # The outer shell stays as process 1, which ignores signals and would be a strange place for the command.
        script = f'{limits(job.caps)}; {_process_limit(job.caps)} "$@"; exit'
        arguments = self._arguments(job) + [word for pair in given.items() for word in ("--setenv", *pair)]
        output = Output(job.caps)
        with Jail(arguments, ["bash", "-c", script, "bash", *job.command], {}, self._view.files) as jail:
            _watch(jail, job.caps, output)
            result = output.result(jail.process.returncode)
            if not (jail.ran() or output.timed_out or output.stopped_for):
                raise SandboxError(result.stderr.strip() or "bubblewrap was stopped from outside.")
        return result

    def _arguments(self, job: Job) -> list[str]:
        size = ["--size", str(SCRATCH_BYTES)] if offers("--size") else []
        words = ["--unshare-all", "--unshare-user", "--uid", "1000", "--gid", "1000", "--hostname", "computer"]
        words += ["--disable-userns"] if offers("--disable-userns") else []
        words += [*self._view.arguments, *self._view.hiding(self._private), "--proc", "/proc", "--dev", "/dev"]
        words += [*size, "--tmpfs", "/tmp", *size, "--tmpfs", "/dev/shm"]
        for mount in job.mounts:
            words += ["--bind" if mount.writable else "--ro-bind", str(mount.source), mount.target]
        return [*words, "--dir", job.cwd, "--chdir", job.cwd, "--remount-ro", "/dev", "--remount-ro", "/"]
