"""What a job is given and how its output is kept, the same in both sandboxes."""

from stageclaw.sandbox.base import Caps, Job, JobResult

LIBRARIES = ("openpyxl", "python-docx", "pypdf", "reportlab", "python-dateutil", "icalendar", "tzdata")
PYTHON_HOME = "/opt/python"
FAKETIME = "/opt/libfaketime.so.1"
SCRATCH_BYTES = 256_000_000  # of /tmp, which is memory
FILE_BYTES = 1_000_000_000
FLOOD_BYTES = 200_000_000  # a job that has printed this much is stopped
KILLED = 137
# libfaketime 0.9.10 fails the system call behind `time.sleep`. Python runs this line of a .pth file as it starts.
SLEEP_FIX = "import time; time.sleep = staticmethod(lambda s: __import__('select').select([], [], [], s) and None)"


def variables(job: Job, faketime: str | None) -> dict[str, str]:
    """The job's whole environment. `faketime` is the path of that library inside the sandbox."""
    given = {
        "PATH": f"{PYTHON_HOME}/bin:/usr/bin:/bin:/usr/sbin:/sbin",
        "HOME": job.cwd,
        "USER": "user",
        "LANG": "C.UTF-8",
        "TZ": str(job.now.tzinfo),
        # Either would leave something in the home, or in its order, that the command did not ask for.
        "PYTHONDONTWRITEBYTECODE": "1",
        "PYTHONHASHSEED": "0",
    }
    if faketime is None:
        return given
    return given | {
        "LD_PRELOAD": faketime,
        "FAKETIME": str(int(job.now.timestamp())),
        "FAKETIME_FMT": "%s",
        "FAKETIME_DONT_FAKE_MONOTONIC": "1",
        "NO_FAKE_STAT": "1",
    }


def limits(caps: Caps) -> str:
    """Shell words that cap each process, so that one large allocation fails with a message of its own."""
    return f"ulimit -c 0 -d {caps.memory_bytes // 1024} -f {FILE_BYTES // 1024} 2>/dev/null"


class Output:
    """Keeps the start of a job's stdout (stream 1) and stderr (stream 2), and why the job was stopped, if it was."""

    def __init__(self, caps: Caps) -> None:
        self.stopped_for: str | None = None
        self.timed_out = False
        self._cap = caps.output_bytes
        self._kept = {1: bytearray(), 2: bytearray()}
        self._seen = 0

    def add(self, stream: int, data: bytes) -> None:
        kept = self._kept[stream]
        kept += data[: self._cap + 1 - len(kept)]
        self._seen += len(data)
        if self._seen > FLOOD_BYTES:
            self.stopped_for = f"printing over {FLOOD_BYTES // 10**6} MB"

    def result(self, exit_code: int) -> JobResult:
        # Bytes that are not UTF-8 grow as they are replaced, so the cut is made afterwards.
        whole = [kept.decode(errors="replace").encode() for kept in self._kept.values()]
        stdout, stderr = (text[: self._cap].decode(errors="ignore") for text in whole)
        if self.stopped_for:
            stderr += f"\nThe command was stopped for {self.stopped_for}.\n"
        return JobResult(
            KILLED if self.timed_out or self.stopped_for else exit_code,
            stdout,
            stderr,
            self.timed_out,
            any(len(text) > self._cap for text in whole),
        )


def too_much_memory(caps: Caps) -> str:
    return f"using over {caps.memory_bytes // 10**6} MB of memory"
