"""From a hint to a family, its instances and a report, in one `dvc repro`. The author and the reviewer are scripted."""

import json
import sys

from stageclaw.sandbox.choose import open_sandbox
from tests.families import scripted_writer
from tests.support.bench import Bench


def test_one_repro_takes_a_hint_to_a_report_on_its_family(tmp_path, require):
    require(open_sandbox("auto"), "a sandbox")
    writer = {"command": [sys.executable, scripted_writer.__file__]}
    agents = {name: {"script": name} for name in ("reference", "careless")}
    with Bench.made(
        tmp_path / "bench", author=writer | {"makes": "family"}, reviewer=writer, agents=agents, run={}
    ) as bench:
        bench.ws.hints.write_text("fees: Remind the members who owe a fee\n")
        bench.call("dvc", "repro")
        assert bench.sql("SELECT agent, family, instances, pass_rate FROM family_results ORDER BY agent") == [
            ("careless", "fees", 2, 0),
            ("reference", "fees", 2, 1),
        ]
    assert (bench.root / "asked.txt").read_text().split() == ["brief", "family", "solver", "repair", "play", "review"]
    assert json.loads((bench.ws.metrics / "families" / "reference.scripted.json").read_bytes())["pass_rate"] == 1
    assert "2 instances of 1 family" in (bench.ws.report / "index.html").read_text(encoding="utf-8")
