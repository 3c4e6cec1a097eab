"""A pinned family's certificate, which spares a run its gates for as long as nothing that they depend on changes.

They play thousands of variants. The instances that a run uses are still validated one by one.
"""

from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from stageclaw.filenames import CERTIFICATE_FILE, FAMILY_FILE, REVIEW_FILE, SECOND_SOLVER_FILE
from stageclaw.grading.version import GRADING_VERSION
from stageclaw.store.digest import digest
from stageclaw.textfile import read_text
from stageclaw.validation.certificate import GATES_VERSION, Certificate
from stageclaw.workspace.settings import Settings


def subject_of(folder: Path) -> str:
    """All that a family's certificate depends on, but for the minimums of difficulty."""
    files = (folder / name for name in (FAMILY_FILE, SECOND_SOLVER_FILE, REVIEW_FILE))
    return digest(GATES_VERSION, GRADING_VERSION, folder.name, [file.exists() and read_text(file) for file in files])


def kept_certificate(folder: Path, settings: Settings) -> Certificate | None:
    with suppress(OSError, ValidationError):
        kept = Certificate.model_validate_json((folder / CERTIFICATE_FILE).read_bytes())
        # A reviewer who is set now has yet to run the gates that were skipped then.
        complete = "skipped" not in kept.gates.values() or not settings.reviewer.is_set
        hard_enough = all(kept.minimums.get(name, 0) >= least for name, least in settings.difficulty)
        if kept.valid and kept.subject == subject_of(folder) and complete and hard_enough:
            return kept
    return None
