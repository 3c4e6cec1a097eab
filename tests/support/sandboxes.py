"""A sandbox for a test, tried first: a Docker that answers may still be unable to build its image or see a folder."""

from functools import cache

from stageclaw.errors import InputError
from stageclaw.sandbox.choose import mount_problem, open_sandbox


@cache
def _problem(name):
    try:
        return mount_problem(open_sandbox(name))
    except InputError as error:
        return str(error)


def working(name, require):
    require(not _problem(name), f"{name} ({' '.join((_problem(name) or '').split())})")
    return open_sandbox(name)
