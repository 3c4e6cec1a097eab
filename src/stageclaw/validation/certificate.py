"""What validation says of one task."""

from typing import Literal

from pydantic import AliasChoices, BaseModel, Field

# Raise it with any change that can give a task another certificate. Every workspace then validates again.
GATES_VERSION = 2

GateStatus = Literal["passed", "failed", "skipped"]


class Finding(BaseModel, serialize_by_alias=True):
    gate: str
    place: str
    message: str
    fix: str = Field(validation_alias=AliasChoices("mend", "fix"), serialization_alias="mend")


class GateResult(BaseModel):
    """One gate's outcome. `counts` says what was tried, such as {"tried": 61, "caught": 61}."""

    status: GateStatus
    findings: list[Finding] = []
    warnings: list[Finding] = []
    counts: dict[str, int] = {}
    note: str = ""  # why it was skipped, or how it was run


class Certificate(BaseModel):
    format: Literal[1] = 1
    id: str
    status: Literal["valid", "rejected", "not_run"]
    valid: bool
    gates: dict[str, GateStatus]
    findings: list[Finding] = []
    warnings: list[Finding] = []  # findings that do not reject a task of its format
    counts: dict[str, dict[str, int]] = {}
    notes: dict[str, str] = {}
    apps: list[str] = []
    skills: list[str] = []
    repairs: int = 0
    subject: str = ""  # of a family: a digest of what was validated, and by which version of the gates
    minimums: dict[str, int] = {}  # of a family: the `difficulty` that it met
    fingerprint: str = ""  # shared by tasks that differ only in their id or their names

    @classmethod
    def of(cls, id: str, results: dict[str, GateResult], apps: list[str], skills: list[str]) -> "Certificate":
        gates = {name: result.status for name, result in results.items()}
        unproven = any(status == "skipped" for name, status in gates.items() if name not in ("review", "second_solver"))
        status: Literal["valid", "rejected", "not_run"]
        status = "rejected" if "failed" in gates.values() else "not_run" if unproven else "valid"
        return cls(
            id=id,
            status=status,
            valid=status == "valid",
            gates=gates,
            findings=[finding for result in results.values() for finding in result.findings],
            warnings=[warning for result in results.values() for warning in result.warnings],
            counts={name: result.counts for name, result in results.items() if result.counts},
            notes={name: result.note for name, result in results.items() if result.note},
            apps=apps,
            skills=skills,
        )
