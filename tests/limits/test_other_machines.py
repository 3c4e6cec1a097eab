"""What a Mac does differently, as far as Linux can play it."""

import os
from dataclasses import replace

import pytest

from stageclaw.apps.base.tree import FOLDER, Blob
from stageclaw.env import disk
from stageclaw.sandbox.choose import mount_problem
from tests.support.sandboxes import working


class CaseBlind:
    """Stands in for `os` on a file system that keeps a name's case but ignores it."""

    def __getattr__(self, function):
        real = getattr(os, function)
        if function not in ("open", "stat", "mkdir", "rmdir", "unlink"):
            return real

        def call(name, *arguments, dir_fd=None, **options):
            if dir_fd is not None:
                name = next((known for known in os.listdir(dir_fd) if known.casefold() == name.casefold()), name)
            return real(name, *arguments, dir_fd=dir_fd, **options)

        return call


@pytest.mark.parametrize("system", [os, CaseBlind()], ids=["case counts", "case is ignored"])
def test_names_that_differ_only_in_case_are_both_kept(tmp_path, monkeypatch, system):
    monkeypatch.setattr(disk, "os", system)
    first = {"home/": FOLDER, "outside/": FOLDER, "home/Docs/": FOLDER, "home/Docs/Report.txt": Blob(b"old", 1)}
    twins = {"home/Docs/report.txt": Blob(b"new", 1), "home/docs/": FOLDER, "home/docs/Report.txt": Blob(b"third", 1)}
    edited = {path: blob for path, blob in (first | twins).items() if path != "home/Docs/Report.txt"}
    edited["home/Docs/report.txt"] = Blob(b"newer", 1)
    before = {}
    for tree in (first, first | twins, edited, first):
        disk.Mirror(tmp_path).write(before, tree)
        assert disk.Mirror(tmp_path).scan() == tree
        before = tree


def test_a_sandbox_that_is_not_shown_the_temporary_folder_is_found_out(tmp_path, require):
    sandbox = working("bubblewrap", require)

    class SeesAnEmptyFolder:
        """As Docker does in a virtual machine that does not share that folder."""

        def run(self, job):
            return sandbox.run(replace(job, mounts=[replace(mount, source=tmp_path) for mount in job.mounts]))

    assert "export TMPDIR=" in mount_problem(SeesAnEmptyFolder())
