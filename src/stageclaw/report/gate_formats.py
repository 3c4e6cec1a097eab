"""The gate's result for a terminal, a pull request and a CI server."""

from xml.etree import ElementTree

from stageclaw.display import counted, printable, printable_lines
from stageclaw.report.database import Row
from stageclaw.report.gate import FIGURES, GateReport, figure_of
from stageclaw.report.terminal import markdown_text

_LISTED = 10


def _headline(report: GateReport) -> str:
    return f"Gate {'passed' if report.passed else 'failed'} for {report.agent}"


def _figures(report: GateReport) -> str:
    figures = (f"{figure.title.lower()} {figure.show(figure_of(figure, report.scored))}" for figure in FIGURES.values())
    return f"{counted(len(report.scored), 'scored rollout')}: {', '.join(figures)}."


def _name(row: Row) -> str:
    return row["task"] if row["trial"] == 1 else f"{row['task']}, trial {row['trial']}"


def _failed(report: GateReport) -> list[str]:
    lines = [f"{_name(row)}: {row['why']}" for row in report.scored if not row["passed"]]
    return lines[:_LISTED] + [f"and {len(lines) - _LISTED:,} more"] * (len(lines) > _LISTED)


def as_text(report: GateReport) -> str:
    lines = [f"{'ok' if r.met else 'FAILED':<7}{r.name}: {r.found} (wanted: {r.wanted})" for r in report.requirements]
    if failed := _failed(report):
        lines += ["", "Not passed:", *(f"  {line}" for line in failed)]
    lines += ["", *[_figures(report)] * bool(report.scored), *(f"WARNING: {line}" for line in report.warnings)]
    return printable_lines([*lines, f"{_headline(report)}."])


def as_markdown(report: GateReport) -> str:
    lines = [f"### {'✅' if report.passed else '❌'} {markdown_text(_headline(report))}", ""]
    for warning in report.warnings:
        lines += ["> [!WARNING]", f"> {markdown_text(warning)}", ""]
    lines += ["| | Requirement | Wanted | Found |", "| --- | --- | --- | --- |"]
    for r in report.requirements:
        lines.append(f"| {'✅' if r.met else '❌'} | {' | '.join(map(markdown_text, (r.name, r.wanted, r.found)))} |")
    lines += ["", markdown_text(_figures(report))] * bool(report.scored)
    if failed := _failed(report):
        lines += ["", "Not passed:", "", *(f"- {markdown_text(line)}" for line in failed)]
    return "\n".join(lines)


def _xml_text(text: str) -> str:
    return printable(text).replace("\ufffe", "").replace("\uffff", "")


def as_junit(report: GateReport) -> bytes:
    """One suite for the requirements, and one with a case for each rollout."""
    requirements = [
        (r.name, None if r.met else "failure", f"Wanted: {r.wanted}. Found: {r.found}", 0) for r in report.requirements
    ]
    rollouts = [
        (_name(row), None if row.get("passed") else "failure" if row["status"] == "scored" else "error",
         row.get("why") or row["detail"] or "", row.get("seconds") or 0)
        for row in report.rollouts
    ]  # fmt: skip
    root = ElementTree.Element("testsuites", name="stageclaw")
    for part, cases in (("gate", requirements), ("tasks", rollouts)):
        title, faults = _xml_text(f"{report.agent}.{part}"), [case[1] for case in cases]
        counts = {"tests": len(cases), "failures": faults.count("failure"), "errors": faults.count("error")}
        suite = ElementTree.SubElement(root, "testsuite", {name: str(n) for name, n in counts.items()}, name=title)
        for name, fault, message, seconds in cases:
            case = ElementTree.SubElement(suite, "testcase", name=name, classname=title, time=f"{seconds:.3f}")
            if fault:
                ElementTree.SubElement(case, fault, message=_xml_text(message))
    ElementTree.indent(root)
    return bytes(ElementTree.tostring(root, encoding="utf-8", xml_declaration=True))
