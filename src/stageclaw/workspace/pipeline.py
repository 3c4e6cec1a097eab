"""Whether a workspace's `dvc.yaml` declares all that this release writes."""

import shlex

import yaml

from stageclaw.errors import InputError
from stageclaw.textfile import read_text
from stageclaw.workspace.layout import Workspace


def pipeline_advice(ws: Workspace) -> str | None:
    """How to update a `dvc.yaml` that declares no metrics. Such a file still runs."""
    file = ws.root / "dvc.yaml"
    try:
        pipeline = yaml.safe_load(read_text(file))
    except (InputError, yaml.YAMLError):
        return "dvc.yaml cannot be read. Run `dvc status` to see why."
    match pipeline:
        case {"metrics": _} | {"stages": {"analyze": {"metrics": _}}}:
            return None
    root = shlex.quote(ws.shown(ws.root))
    return (
        "dvc.yaml works, but declares no metrics or plots, so `dvc metrics show` prints nothing. To update it, move it "
        f"away and run `stageclaw init {root}`, copy over any stage of your own, and run `dvc repro`. "
        "Nothing is paid for again."
    )
