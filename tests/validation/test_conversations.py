"""`strict` tries an idle reply in chat, in a conversation that the task has no business with."""

import pytest

from stageclaw.env.computer import build
from stageclaw.validation.run import gates_of
from tests.support.tasks import make_task, step


@pytest.mark.parametrize(("allowed", "status"), [({"channel": "team"}, "passed"), ({}, "failed")])
def test_an_allow_entry_for_chat_must_name_its_conversation(allowed, status):
    said = {"from": "ann@x.example", "date": "2026-03-06T10:00", "text": "Hi"}
    task = make_task(
        format=2,
        apps=["chat", "notes"],
        world={"chat": [said | {"label": name, "channel": name} for name in ("team", "board")]},
        checks=[{"name": "Noted", "created": "note", "fields": {"title": "Hi"}}],
        allow=[{"created": "message", "fields": allowed}],
        solution=[[step("chat_list"), step("notes_write", title="Hi")]],
    )
    result = gates_of(build(task), None, only=["strict"])["strict"]
    assert result.status == status and all("idle reply" in finding.message for finding in result.findings)
