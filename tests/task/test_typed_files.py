"""Tasks, params and hints as people save them."""

import pytest

from stageclaw.errors import InputError
from stageclaw.task.load import load_task, parse_task
from stageclaw.task.references import resolve
from stageclaw.workspace.hints import read_hints
from stageclaw.workspace.layout import Workspace
from tests.support.tasks import EXAMPLE

TASK = EXAMPLE.read_text(encoding="utf-8")
PARAMS = "trials: 2\nagents:\n  süd: {script: idle}\n"
HINTS = "taxes: Find Zoë's receipts\nTaxes: file them, by 5 May\n"
SAVED = {
    "bom": lambda text: text.encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "utf-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-be"),
    "comments and blank lines": lambda text: f"\n# Mine\n\n{text}\n\n# The end".encode(),
}


def workspace(folder, save=str.encode, params=PARAMS, hints=HINTS):
    (folder / "tasks").mkdir(parents=True)
    (folder / "params.yaml").write_bytes(save(params))
    (folder / "tasks" / "hints.txt").write_bytes(save(hints))
    return Workspace(folder)


@pytest.mark.parametrize("way", SAVED)
def test_each_way_of_saving_gives_the_clean_files_result(tmp_path, way):
    clean, saved = workspace(tmp_path / "clean"), workspace(tmp_path / "saved", SAVED[way])
    assert (saved.settings, read_hints(saved)) == (clean.settings, read_hints(clean))
    (tmp_path / "task.yaml").write_bytes(SAVED[way](TASK))
    assert load_task(tmp_path).model_dump() == load_task(EXAMPLE).model_dump()


@pytest.mark.parametrize("bullet", ["- ", "* ", "• ", "1. ", "  2) ", "- [ ] "])
def test_hints_may_be_a_list(tmp_path, bullet):
    listed = "".join(f"{bullet}{line}  # soon\n" for line in HINTS.splitlines())
    assert read_hints(workspace(tmp_path / "listed", hints=listed)) == read_hints(workspace(tmp_path / "clean"))


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"params": "trails: 2"}, r"params.yaml:1 .*Did you mean `trials`"),
        ({"params": "agents:\n\tidle: {script: idle}"}, "params.yaml:2.*not tabs"),
        ({"params": "tasks: [taxs]"}, "`taxs` matches no task. Did you mean `taxes`"),
        ({"params": "```yaml\ntrials: 2\n```"}, "Markdown fence"),
        ({"params": "trials:\u00a02\ntasks: [a]"}, "params.yaml:1: A no-break space"),
        ({"params": "format: 2"}, "Upgrade StageClaw"),
        ({"hints": "a: One\na: Two"}, "hints.txt:2.*already used on line 1"),
        ({"save": lambda text: text.encode("cp1252")}, "Save the file as UTF-8"),
    ],
)
def test_a_mistake_names_its_place_and_its_fix(tmp_path, keys, words):
    with pytest.raises(InputError, match=words):
        read_hints(workspace(tmp_path, **keys))


@pytest.mark.parametrize("scalar", ["14:30", "no", "0123", "1e3", "null", "2026-03-09"])
def test_a_scalar_in_a_text_field_stays_as_typed(scalar):
    assert parse_task(TASK.replace("subject: Porto", f"subject: {scalar}")).world.mail[2].subject == scalar


def test_references_keep_their_type_alone_and_can_be_escaped():
    assert resolve(["${n}", "${n} or $${n}"], {"n": 5}) == [5, "5 or ${n}"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a: " + "[" * 100 + "]" * 100, "levels deep"),
        (
            "a: &a [x, x]\n"
            + "".join(f"{'a' * (n + 1)}: &{'a' * (n + 1)} [*{'a' * n}, *{'a' * n}]\n" for n in range(1, 40)),
            "too large",
        ),
        ("#" * 5_000_001, "limit of 5 MB"),
        (TASK + "now: 2026-03-10\n", "given twice"),
    ],
    ids=["deep", "aliases", "huge", "repeated key"],
)
def test_a_task_file_past_the_limits_is_refused(tmp_path, text, words):
    (tmp_path / "task.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=words):
        load_task(tmp_path)
