"""From a hint to a pinned task, with a scripted author and reviewer behind real LiteLLM."""

import json
import sys
from pathlib import Path

import pytest

from stageclaw.cli.main import main
from stageclaw.stages.expand.angle import draw_angle
from stageclaw.workspace.hints import read_hints
from stageclaw.workspace.layout import Workspace
from tests.support.model_server import ModelServer, Say

SOUND = (Path(__file__).parents[1] / "validation" / "sound.yaml").read_text(encoding="utf-8")
LAX = SOUND.replace("recipients: [rui@club.example], ", "")
FIX = "<<<<<<< OLD\nfields: {attachments:\n=======\nfields: {recipients: [rui@club.example], attachments:\n>>>>>>> NEW"
BRIEF = """Here is the plan.
person: {name: Ines Duarte, role: Treasurer, place: Lisbon, timezone: Europe/Lisbon}
situation: A club dinner.
requests: [Book it.]
apps: [mail]
facts: [{fact: The date, where: A mail}]
traps: [The old date]
outcome: It is booked.
I hope that helps!"""


def fenced(text):
    return f"Certainly.\n```yaml\n{text}```\nAnything else?"


def replying(*replies):
    queue = list(replies)
    return ModelServer(lambda request: queue.pop(0))


@pytest.fixture
def new(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(**settings):
        (tmp_path / "params.yaml").write_text(json.dumps(settings))
        return main(["new", "dinner: Book the club dinner"])

    return run


def certificate(place):
    return json.loads(Path(f"data/{place}/dinner/certificate.json").read_text())


def test_a_hint_becomes_a_pinned_task_and_no_call_is_made_twice(new):
    with replying(BRIEF, fenced(SOUND)) as server:
        assert [new(author=server.agent()) for _ in range(2)] == [0, 0]
    assert server.replies == 2 and certificate("tasks")["repairs"] == 0
    assert "mail_save_attachment(id" in server.requests[1].prompt and "A club dinner." in server.requests[1].prompt
    assert main(["pin", "dinner"]) == 0
    assert sorted(file.name for file in Path("tasks/dinner").iterdir()) == ["brief.yaml", "task.yaml"]
    assert main(["validate", "dinner"]) == 0


def test_a_reply_that_is_cut_off_is_continued(new):
    at = SOUND.index("checks:")
    with replying(BRIEF, Say(f"```yaml\n{SOUND[: at + 3]}", cut_off=True), f"{SOUND[at:]}```") as server:
        assert new(author=server.agent()) == 0


def test_findings_go_back_to_the_author_and_the_draft_stays(new):
    with replying(BRIEF, LAX, FIX) as server:
        assert new(author=server.agent()) == 0
    assert "[strict]" in server.requests[2].prompt and certificate("tasks")["repairs"] == 1
    assert "recipients: [rui" not in Path("data/drafts/dinner/task.yaml").read_text()


@pytest.mark.parametrize("cut", ["  - {name: Saved", "    traps: [{value"])
def test_a_repair_that_asks_less_is_refused(new, cut):
    weaker = "".join(line for line in SOUND.splitlines(keepends=True) if not line.startswith(cut))
    with replying(BRIEF, LAX, fenced(weaker), fenced(weaker)) as server:
        assert new(author=server.agent(max_repairs=2)) == 1
    assert "was refused" in server.requests[3].prompt
    assert {finding["gate"] for finding in certificate("rejected")["findings"]} == {"strict", "repair"}
    assert not Path("data/tasks/dinner").exists() and main(["pin", "dinner"]) == 2


def test_any_program_can_be_the_author(new):
    Path("replies.json").write_text(json.dumps([BRIEF, SOUND]))
    program = "import json, sys; print(json.load(open('replies.json'))['# The gates' in sys.stdin.read()])"
    assert new(author={"command": [sys.executable, "-c", program]}) == 0


@pytest.mark.parametrize(
    ("faults", "status"), [([], "passed"), ([{"problem": "Either day will do.", "mend": "Say which."}], "failed")]
)
def test_the_reviewer_plays_blind_and_only_a_fault_counts(new, faults, status):
    attempt = json.dumps({"calls": [{"tool": "notes_search", "args": {}}]}), json.dumps({"say": "I give up."})
    with replying(BRIEF, SOUND) as author, replying(*attempt, json.dumps({"faults": faults})) as reviewer:
        assert new(author=author.agent(max_repairs=0), reviewer=reviewer.agent()) == len(faults)
    blind, shown = (json.dumps(request.body) for request in reviewer.requests[1:])
    assert "Dinner plan" in blind and "1250" not in blind and "1250" in shown
    result = certificate("rejected" if faults else "tasks")
    assert (result["gates"]["review"], result["counts"]["review"]["solved_blind"]) == (status, 0)


def test_a_kept_review_holds_only_for_the_task_that_was_reviewed(new, capsys):
    with replying(BRIEF, SOUND) as author, replying('{"say": "No."}', '{"faults": []}') as reviewer:
        assert new(author=author.agent(), reviewer=reviewer.agent()) == main(["pin", "dinner"]) == 0
    Path("params.yaml").write_text("{}")
    task, statuses = Path("tasks/dinner/task.yaml"), []
    for edit in ("# A comment\n", "skills: [sums]\n", "allow: [{created: note}]\n"):
        task.write_text(task.read_text() + edit)
        capsys.readouterr()
        main(["validate", "dinner", "--json"])
        statuses.append(json.loads(capsys.readouterr().out)["gates"]["review"])
    assert statuses == ["passed", "passed", "skipped"]


def test_without_an_author_the_setting_is_named(new, capsys):
    assert new() == 2 and "`author.model`" in capsys.readouterr().err


def test_variants_of_a_hint_differ_in_place_person_and_difficulty(tmp_path):
    (tmp_path / "tasks").mkdir()
    (tmp_path / "tasks" / "hints.txt").write_text("dinner: Book the club dinner\n")
    (tmp_path / "params.yaml").write_text("author: {variants: 3}")
    hints = read_hints(Workspace(tmp_path))
    assert [hint.id for hint in hints] == ["dinner", "dinner-v2", "dinner-v3"]
    angles = [draw_angle(hint.text, hint.variant) for hint in hints]
    assert all(len({getattr(angle, part) for angle in angles}) == 3 for part in ("place", "person", "difficulties"))
