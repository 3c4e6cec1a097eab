"""`stageclaw new`."""

import argparse
import re
import sys
from typing import TYPE_CHECKING

from stageclaw.cli.validate import skipped_gates
from stageclaw.display import printable, printable_lines
from stageclaw.errors import InputError
from stageclaw.filenames import (
    PARAMS_FILE,
)
from stageclaw.textfile import read_text, well_formed, write_whole

if TYPE_CHECKING:
    from stageclaw.validation.certificate import Certificate
    from stageclaw.workspace.hints import Hint
    from stageclaw.workspace.layout import Workspace


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "hint",
        metavar="HINT",
        type=well_formed,
        help='one line, optionally as "id: hint"; it is added to tasks/hints.txt',
    )
    makes = parser.add_mutually_exclusive_group()
    for name, what in (("family", "a family of tasks"), ("task", "a single task")):
        told = f"make {what}, whatever `author.makes` says"
        makes.add_argument(f"--{name}", dest="makes", action="store_const", const=name, help=told)


def run(args: argparse.Namespace) -> int:
    from stageclaw.llm.errors import ProviderError, SettingsError
    from stageclaw.llm.keys import key_problem
    from stageclaw.store.archive import pack
    from stageclaw.store.lock import hold
    from stageclaw.workspace.layout import Workspace

    ws = Workspace.here()
    if not ws.settings.author.is_set:
        raise InputError("params.yaml (author)", "No author is set.", "Set `author.model` or `author.command`.")
    problems = (key_problem(getattr(ws.settings, role), f"params.yaml ({role})") for role in ("author", "reviewer"))
    if found := [problem for problem in problems if problem]:
        raise InputError.of(found)
    with hold(ws):
        hint = _listed(ws, " ".join(args.hint.split()), args.makes)
        try:
            certificate = _make(ws, hint)
        except SettingsError as error:
            raise InputError(PARAMS_FILE, str(error), "") from None
        except ProviderError as error:
            print(printable(f"error: {error} Run this again to go on; finished calls are kept."), file=sys.stderr)
            return 1
        finally:
            pack(ws)
    _tell(ws, hint, certificate)
    return 0 if certificate.valid else 1


def _listed(ws: "Workspace", line: str, makes: str | None) -> "Hint":
    """The hint, added to the hints file unless it is there, so that the next run keeps its task."""
    from stageclaw.workspace.hints import all_hints

    known = all_hints(ws)
    for hint in known:
        if line and line.casefold() in (hint.text.casefold(), f"{hint.id}: {hint.text}".casefold()):
            if makes and hint.is_family != (makes == "family"):
                fix = f"End its line with `[{makes}]`, or give this one another id and wording."
                raise InputError(ws.shown(ws.hints), f"`{hint.id}` is listed already, and makes no {makes}.", fix)
            return hint
    saved = ws.hints.read_bytes() if ws.hints.exists() else b""
    before = re.sub(r"(?<=[^\n])\Z", "\n", read_text(ws.hints)) if saved else ""
    mark = f" [{makes}]" if line and makes not in (None, ws.settings.author.makes) else ""
    write_whole(ws.hints, f"{before}{line}{mark}\n")
    try:
        added = [hint for hint in all_hints(ws) if hint not in known]
        if not added:
            raise InputError(repr(line), "This is no hint.", "Say in one line what the assistant is to do.")
    except InputError:
        write_whole(ws.hints, saved)
        raise
    return added[0]


def _make(ws: "Workspace", hint: "Hint") -> "Certificate":
    from stageclaw.concurrency import wait_for
    from stageclaw.stages.expand.stage import Expand
    from stageclaw.stages.session import Session
    from stageclaw.stages.status import certificate_of
    from stageclaw.stages.synthesize.stage import Synthesize
    from stageclaw.stages.validate.stage import Validate

    session = Session(ws)
    writing = f"writing the {'family' if hint.is_family else 'task'}"
    for stage, doing in ((Expand, "writing the brief"), (Synthesize, writing), (Validate, "validating")):
        print(f"{hint.id}: {doing}", file=sys.stderr)
        wait_for(stage(session).run(hint))
    certificate = certificate_of(ws, hint.id)
    assert certificate
    return certificate


def _tell(ws: "Workspace", hint: "Hint", certificate: "Certificate") -> None:
    id, repairs = certificate.id, f"{certificate.repairs} repair{'' if certificate.repairs == 1 else 's'}"
    if certificate.status == "rejected":
        print(f"Rejected after {repairs}: {ws.shown(ws.rejected / id / hint.file)}")
        print(printable_lines(f"  [{f.gate}] {f.place}: {f.message} {f.fix}" for f in certificate.findings))
    elif certificate.valid:
        print(f"Valid after {repairs}: {ws.shown(ws.valid_tasks / id / hint.file)}")
        for line in skipped_gates(certificate):
            print(line)
        print(f"Read it, then keep it with `stageclaw pin {id}`.")
    else:
        print(f"Not proven: {' '.join(dict.fromkeys(certificate.notes.values()))} See `stageclaw doctor`.")
