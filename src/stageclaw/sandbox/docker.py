"""The sandbox in Docker: one container for each job."""

import hashlib
import io
import os
import socket
import sys
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

import docker
import psutil
from docker.errors import DockerException, ImageNotFound
from docker.types import LogConfig, Mount
from docker.utils.socket import SocketError, frames_iter

from stageclaw.sandbox.base import Job, JobResult, SandboxError
from stageclaw.sandbox.job import FAKETIME, SCRATCH_BYTES, Output, limits, too_much_memory, variables
from stageclaw.sandbox.recipe import dockerfile

OWNER = "stageclaw.owner"
# Our end of stdin closes however we die. The watcher then kills the command, and the container ends with it.
_LIFELINE = 'exec 3<&0 </dev/null; { read -r -u 3; kill -KILL -1; } &>/dev/null & "$@" 3<&-; exit'


@contextmanager
def _as_sandbox_error() -> Iterator[None]:
    try:
        yield
    except (DockerException, SocketError, OSError) as error:
        raise SandboxError(f"Docker: {error}") from error


def _machine() -> str:
    """Where process ids mean the same. Several machines, or containers, may share one Docker."""
    with suppress(OSError):
        return f"{socket.gethostname()}/{os.stat('/proc/self/ns/pid').st_ino}"
    return socket.gethostname()


def _is_running(pid: int) -> bool:
    with suppress(psutil.NoSuchProcess):
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    return False


class Docker:
    name = "docker"

    def __init__(self) -> None:
        self._recipe = dockerfile().encode()
        digest = hashlib.sha256(self._recipe).hexdigest()
        self.image = f"stageclaw-sandbox:{digest[:12]}"
        self._building, self._built = threading.Lock(), False
        try:
            self._api = docker.from_env(timeout=120, max_pool_size=64).api
            rootless = "name=rootless" in (self._api.info().get("SecurityOptions") or ())
        except (DockerException, OSError) as error:
            raise SandboxError(f"Docker does not answer ({error}).") from error
        # Under rootless Docker it is the container's root who is this user.
        self._user = "0:0" if rootless or sys.platform == "win32" else f"{os.getuid()}:{os.getgid()}"
        self._sweep()

    def run(self, job: Job) -> JobResult:
        with _as_sandbox_error():
            self._build()
            container = self._create(job)
            try:
                return self._follow(container, job)
            finally:
                self._api.remove_container(container, force=True)

    def _sweep(self) -> None:
        """Remove the containers of runs that were killed."""
        with _as_sandbox_error():
            for container in self._api.containers(all=True, filters={"label": OWNER}):
                machine, _, pid = container["Labels"][OWNER].rpartition(" ")
                if machine == _machine() and not _is_running(int(pid)):
                    with suppress(DockerException):  # another run is sweeping too
                        self._api.remove_container(container["Id"], force=True)

    def _build(self) -> None:
        with self._building:
            with suppress(ImageNotFound):
                self._built = self._built or bool(self._api.inspect_image(self.image))
            if self._built:
                return
            print(f"Building the sandbox image {self.image}. This happens once.", file=sys.stderr)
            steps = self._api.build(
                fileobj=io.BytesIO(self._recipe),
                tag=self.image,
                network_mode=os.environ.get("STAGECLAW_BUILD_NETWORK"),
                forcerm=True,
                rm=True,
                decode=True,
            )
            log = ""
            for step in steps:
                log = (log + step.get("stream", ""))[-1000:]
                if "error" in step:
                    fix = "STAGECLAW_BASE_IMAGE names another Debian or Ubuntu image to build on."
                    raise SandboxError(f"The sandbox image could not be built: {step['error']}\n{log}\n{fix}")
            self._built = True

    def _create(self, job: Job) -> str:
        scratch = f"size={SCRATCH_BYTES},mode=1777,exec"
        host = self._api.create_host_config(
            mounts=[Mount(m.target, str(m.source.resolve()), "bind", read_only=not m.writable) for m in job.mounts],
            tmpfs={} if any(mount.target == "/tmp" for mount in job.mounts) else {"/tmp": scratch},
            read_only=True,
            network_mode="none",
            cap_drop=["ALL"],
            security_opt=["no-new-privileges"],
            mem_limit=job.caps.memory_bytes,
            memswap_limit=job.caps.memory_bytes,
            pids_limit=job.caps.processes + 2,
            log_config=LogConfig(type="none"),
        )
        created = self._api.create_container(
            self.image,
            entrypoint=["bash", "-c", f"{limits(job.caps)}; {_LIFELINE}", "bash"],
            command=list(job.command),
            environment=variables(job, FAKETIME),
            use_config_proxy=False,
            working_dir=job.cwd,
            user=self._user,
            hostname="computer",
            stdin_open=True,
            labels={OWNER: f"{_machine()} {os.getpid()}"},
            host_config=host,
        )
        return str(created["Id"])

    def _follow(self, container: str, job: Job) -> JobResult:
        output = Output(job.caps)

        def kill() -> None:
            with suppress(DockerException, OSError):  # it has just ended by itself
                self._api.kill(container)

        def time_out() -> None:
            output.timed_out = True
            kill()

        timer = threading.Timer(job.caps.seconds, time_out)
        timer.daemon = True
        streams = {"stdin": 1, "stdout": 1, "stderr": 1, "stream": 1}
        with closing(self._api.attach_socket(container, streams)) as connection:
            self._api.start(container)
            timer.start()
            try:
                for stream, data in frames_iter(connection, tty=False):
                    stopped = output.stopped_for
                    output.add(stream, data)
                    if output.stopped_for and not stopped:
                        threading.Thread(target=kill, daemon=True).start()
                code = self._api.wait(container, timeout=job.caps.seconds + 120)["StatusCode"]
            finally:
                timer.cancel()
        if code and self._api.inspect_container(container)["State"]["OOMKilled"]:
            output.stopped_for = too_much_memory(job.caps)
        return output.result(code)
