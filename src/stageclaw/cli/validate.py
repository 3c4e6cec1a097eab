"""`stageclaw validate`."""

import argparse
import json
import sys
from typing import TYPE_CHECKING

from stageclaw.display import printable_lines
from stageclaw.errors import InputError

if TYPE_CHECKING:
    from stageclaw.validation.certificate import Certificate


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="a task file or a family.py, its folder, or its id")
    parser.add_argument("--json", action="store_true", help="print each certificate as one line of JSON")


def run(args: argparse.Namespace) -> int:
    from stageclaw.grading.grader import grader_of
    from stageclaw.llm.errors import ProviderError, SettingsError
    from stageclaw.sandbox.choose import open_sandbox
    from stageclaw.stages.validate.certify import certify
    from stageclaw.validation.duplicates import originals
    from stageclaw.workspace.find import family_file, find_task, is_pinned, workspace_or_defaults

    ws, files = workspace_or_defaults(), [family_file(name) or find_task(name) for name in args.files]
    sandbox, grader, code = open_sandbox(ws.settings.run.sandbox), grader_of(ws), 0
    fingerprints = []
    for file in files:
        try:
            certificate = certify(ws, file, sandbox, grader, pinned=is_pinned(ws, file))
        except (ProviderError, SettingsError) as error:
            roles = [role for role in ("reviewer", "grader") if getattr(ws.settings, role).is_set]
            raise InputError(f"params.yaml ({' or '.join(roles)})", str(error), "Fix that, or unset it.") from None
        text = json.dumps(certificate.model_dump(), ensure_ascii=False) if args.json else as_text(certificate)
        print(text, flush=True)
        code = max(code, int(not certificate.valid))
        fingerprints.append((certificate.id, certificate.fingerprint))
    for id, original in originals(fingerprints):
        print(printable_lines([f"{id} duplicates {original}: they differ only in id or names."]), file=sys.stderr)
    return code


def as_text(certificate: "Certificate") -> str:
    strict, fair = certificate.counts.get("strict"), certificate.counts.get("fair")
    lines = [f"{certificate.id}: {certificate.status.replace('_', ' ')}"]
    if strict and fair:
        lines[0] += f" ({strict['caught']} of {strict['tried']} wrong variants caught,"
        lines[0] += f" {fair['passed']} of {fair['tried']} equivalent ones accepted)"
    lines += [f"  [{f.gate}] {f.place}: {f.message} {f.fix}" for f in certificate.findings]
    lines += [f"  Warning [{f.gate}] {f.place}: {f.message} {f.fix}" for f in certificate.warnings]
    notes = {gate: certificate.notes.get(gate) for gate in ("strict", "fair") if certificate.gates[gate] != "skipped"}
    lines += [f"  Note [{gate}]: {note}" for gate, note in notes.items() if note]
    return printable_lines([*lines, *(f"  {line}" for line in skipped_gates(certificate))])


def skipped_gates(certificate: "Certificate") -> list[str]:
    skipped: dict[str, list[str]] = {}
    for gate in (gate for gate, status in certificate.gates.items() if status == "skipped"):
        skipped.setdefault(certificate.notes.get(gate, ""), []).append(gate)
    return [f"Skipped {', '.join(gates)}. {note}" for note, gates in skipped.items()]
