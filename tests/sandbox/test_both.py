"""What both sandboxes promise."""

import json
import os
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from stageclaw.env.trace import Outcome
from stageclaw.grading.grade import verify
from stageclaw.sandbox.base import Caps, Job, Mount, SandboxError
from tests.support.processes import new_mark, running, until
from tests.support.tasks import EXAMPLE, ask, make_episode

NOW = datetime(2026, 3, 9, 8, 30, tzinfo=ZoneInfo("Europe/Berlin"))


@pytest.fixture
def episode(sandbox):
    with make_episode(sandbox=sandbox) as episode:
        yield episode


@pytest.fixture
def run(sandbox, tmp_path):
    """Runs a script with `tmp_path` as its home."""

    def run(script, **caps):
        return sandbox.run(
            Job(["bash", "-c", script], [Mount(tmp_path, "/home/user", True)], "/home/user", NOW, Caps(**caps))
        )

    return run


def shell(episode, command):
    reply = ask(episode, "shell", command=command)
    assert reply["exit_code"] == 0, reply
    return reply["stdout"]


def containers(sandbox, pid):
    """The containers that a process made, running or not."""
    if sandbox.name != "docker":
        return []
    import docker

    found = docker.from_env().api.containers(all=True, filters={"label": "stageclaw.owner"})
    return [one for one in found if one["Labels"]["stageclaw.owner"].endswith(f" {pid}")]


def test_the_shell_and_the_tools_share_the_home(episode):
    ask(episode, "files_write", path="Documents/costs.xlsx", rows=[["item", "cost"], ["desk", 120], ["lamp", 35]])
    program = (
        "import openpyxl as x; print(sum(r[1].value for r in x.load_workbook('Documents/costs.xlsx').active[2:3]))"
    )
    shell(episode, f'python3 -c "{program}" > Documents/total.txt')
    assert "155" in json.dumps(ask(episode, "files_read", path="Documents/total.txt"))
    written = (episode.home / "Documents/total.txt").stat()
    assert (written.st_uid, written.st_mtime) == (os.getuid(), NOW.timestamp())


def test_work_done_in_the_shell_earns_the_verdict(episode):
    shell(episode, "echo Hi > Notes/Hello.md")
    assert verify(episode.computer, episode.stop()).passed


def test_it_has_the_libraries_and_tools_that_it_promises(run):
    libraries = "openpyxl, docx, pypdf, reportlab.pdfgen.canvas, icalendar, dateutil"
    result = run(f"python3 -c 'import {libraries}' && type zip unzip awk sed grep")
    assert (result.exit_code, result.stderr) == (0, "")


def test_clock_and_zone_are_the_tasks_in_each_turn(sandbox):
    turns = [{"prompt": "One."}, {"prompt": "Two.", "now": "2026-07-01T12:00"}]
    program = "import datetime as d, time; time.sleep(0.01); print(d.datetime.now().astimezone().isoformat())"
    script = f'sleep 0.01; date -Iseconds; python3 -c "{program}"'
    with make_episode(sandbox=sandbox, turns=turns, solution=[[], []]) as episode:
        assert shell(episode, script).split() == ["2026-03-09T08:30:00+01:00"] * 2
        episode.end_turn()
        assert shell(episode, script).split() == ["2026-07-01T12:00:00+02:00"] * 2


def test_there_is_no_network(run):
    with socket.create_server(("127.0.0.1", 0)) as server:
        port = server.getsockname()[1]
        socket.create_connection(("127.0.0.1", port)).close()  # it does answer from outside
        server.accept()[0].close()
        result = run(
            f"tail -n +3 /proc/net/route; cut -s -d: -f1 /proc/net/dev; echo hello > /dev/tcp/127.0.0.1/{port}"
        )
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert "refused" in result.stderr
    assert "lo" in result.stdout.split()
    assert run("tail -n +2 /proc/net/route").stdout == ""


def test_no_variable_of_the_host_is_seen(run, monkeypatch):
    monkeypatch.setenv("SOME_API_KEY", mark := new_mark())
    seen = run("env; cat /proc/[0-9]*/environ /proc/[0-9]*/cmdline").stdout
    assert "TZ=Europe/Berlin" in seen
    assert mark not in seen


def test_the_task_the_outside_and_other_rollouts_are_out_of_reach(sandbox, tmp_path):
    first = make_episode(tmp_path / "first", sandbox)
    second = make_episode(tmp_path / "second", sandbox)
    shell(second, "echo mine > Documents/mine.txt; echo mine > /tmp/mine.txt")
    paths = [EXAMPLE, second.home / "Documents/mine.txt", tmp_path / "first/outside", "../outside", "/tmp/mine.txt"]
    script = f"for path in Documents {' '.join(map(str, paths))}; do test -e $path && echo $path; done"
    assert shell(first, f"{script}; python3 -c 'import stageclaw' 2>/dev/null || echo none").split() == [
        "Documents",
        "none",
    ]


def test_only_the_home_and_scratch_can_be_written(sandbox, tmp_path):
    script = "for folder in /tmp /given /usr/bin /opt /etc /; do test -w $folder && echo $folder; done; touch /given/x"
    result = sandbox.run(Job(["bash", "-c", script], [Mount(tmp_path, "/given")], "/tmp", NOW))
    assert result.stdout.split() == ["/tmp"]
    assert not any(tmp_path.iterdir())


def test_exit_code_and_both_streams_come_back(run):
    result = run(r"cat; printf 'caf\xc3\xa9 \xff'; echo oh >&2; exit 3")
    assert (result.exit_code, result.stdout, result.stderr) == (3, "café \ufffd", "oh\n")
    assert not (result.timed_out or result.truncated)


def test_a_late_writer_never_writes(sandbox, run, tmp_path):
    mark = new_mark()
    writer = "until test -e go; do sleep 0.05; done; touch late"
    result = run(f"trap '' TERM; setsid bash -c '{writer}' {mark} & exec >&- 2>&-; {writer}", seconds=0.5)
    (tmp_path / "go").touch()
    assert result.timed_out
    assert not running(mark)
    assert not containers(sandbox, os.getpid())
    assert not (tmp_path / "late").exists()


def test_what_a_command_leaves_in_the_background_ends_with_it(run):
    mark = new_mark()
    result = run(f"setsid bash -c 'touch up; sleep 300; :' {mark} & until test -e up; do sleep 0.01; done")
    assert (result.exit_code, result.timed_out) == (0, False)
    assert not running(mark)


def test_memory_is_capped_for_one_process_and_for_their_sum(run):
    hold = "python3 -c 'import time; held = b\"x\" * {}; time.sleep({})'"
    assert run(hold.format(30_000_000, 0), memory_bytes=100_000_000).exit_code == 0
    assert "MemoryError" in run(hold.format(200_000_000, 0), memory_bytes=100_000_000).stderr
    several = run(f"for n in 1 2 3 4; do {hold.format(50_000_000, 300)} & done; wait -n", memory_bytes=100_000_000)
    assert "100 MB of memory" in several.stderr
    assert not several.timed_out


def test_processes_are_capped(run):
    program = "import subprocess as s; [s.Popen(['sleep', '300']) for _ in range({})]; s.run(['sleep', '{}'])"
    assert run(f'python3 -c "{program.format(8, 0)}"', processes=16).exit_code == 0
    result = run(f'python3 -c "{program.format(60, 300)}"', processes=16)
    assert "over 16 processes" in result.stderr or "temporarily unavailable" in result.stderr
    assert not result.timed_out


def test_output_is_capped_and_an_endless_flood_is_stopped(run):
    result = run("yes é | head -c 100000; touch finished", output_bytes=1000)
    assert (result.exit_code, result.truncated, result.stdout) == (0, True, "é\n" * 333)
    flood = run("yes")
    assert "stopped for printing" in flood.stderr
    assert len(flood.stdout) == Caps().output_bytes


def test_a_link_a_pipe_and_a_giant_harm_no_tool_and_no_verdict(episode, tmp_path):
    (secret := tmp_path / "secret.txt").write_text(mark := new_mark())
    shell(
        episode,
        f"ln -s {secret} Documents/link.txt; ln -s {tmp_path} Documents/folder; mkfifo Documents/pipe.txt;"
        "truncate -s 900M Documents/giant.txt",
    )
    for path in ("link.txt", "folder/secret.txt", "pipe.txt", "giant.txt"):
        assert episode.call("files_read", {"path": f"Documents/{path}"}).outcome is Outcome.REJECTED
    for path in ("link.txt", "folder/secret.txt", "folder/new.txt"):
        episode.call("files_write", {"path": f"Documents/{path}", "text": "changed"})
    assert episode.call("files_list", {"path": "Documents"}).outcome is Outcome.OK
    ask(episode, "notes_write", title="Hello", body="Hi")
    trace = episode.stop()
    assert [check.passed for check in verify(episode.computer, trace).checks] == [True]
    assert mark not in trace.model_dump_json()
    assert [path.read_text() for path in tmp_path.iterdir()] == [mark]


def test_a_program_check_runs_in_it(sandbox):
    program = "def verify(before, after, truth):\n    assert (after / 'home/Documents/a.txt').read_text() == 'a'\n"
    checks = [{"name": "It is there", "program": program, "touches": [{"created": "file"}]}]
    with make_episode(sandbox=sandbox, checks=checks) as episode:
        assert not verify(episode.computer, episode.fork().stop(), sandbox).passed
        shell(episode, "printf a > Documents/a.txt")
        assert verify(episode.computer, episode.stop(), sandbox).passed


def test_jobs_run_side_by_side(run):
    script = "touch {0}; until test -e 0 -a -e 1 -a -e 2; do sleep 0.01; done; echo {0}"
    with ThreadPoolExecutor(3) as pool:
        assert [result.stdout for result in pool.map(run, map(script.format, range(3)))] == ["0\n", "1\n", "2\n"]


def test_a_sandbox_that_cannot_start_is_our_error_and_not_the_commands(sandbox, tmp_path):
    with pytest.raises(SandboxError):
        sandbox.run(Job(["true"], [Mount(tmp_path / "missing", "/given")], "/tmp", NOW))
    assert not containers(sandbox, os.getpid())


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL], ids=["ctrl-c", "kill"])
def test_nothing_is_left_after_the_harness_is_stopped(sandbox, tmp_path, how):
    mark = new_mark()
    opening = f"from stageclaw.sandbox.choose import open_sandbox; sandbox = open_sandbox({sandbox.name!r})"
    program = f"""{opening}
import datetime, pathlib, signal, zoneinfo
from stageclaw.sandbox.base import Job, Mount
signal.signal(signal.SIGINT, signal.default_int_handler)
command = ["bash", "-c", "setsid bash -c 'touch up; sleep 300; :' {mark} & sleep 300"]
now = datetime.datetime.now(zoneinfo.ZoneInfo("UTC"))
sandbox.run(Job(command, [Mount(pathlib.Path.cwd(), "/home/user", True)], "/home/user", now))
"""
    with subprocess.Popen([sys.executable, "-c", program], cwd=tmp_path, stderr=subprocess.DEVNULL) as harness:
        until((tmp_path / "up").exists, "the command to start")
        harness.send_signal(how)
    until(lambda: not running(mark), "the command to end")
    if how == signal.SIGKILL:
        subprocess.run([sys.executable, "-c", opening], check=True)  # the next run
    until(lambda: not containers(sandbox, harness.pid), "the container to go")
