"""A task's `language`, from its file to its search, its verdict and its findings."""

import pytest

from stageclaw.agents.view import view_of
from stageclaw.env.computer import build
from stageclaw.errors import InputError
from stageclaw.validation.gates import grounded
from stageclaw.validation.trial import Trial
from tests.support.tasks import ask, judge, make_episode, make_task, step


def due(quote, **keys):
    """A task whose mail states 3 April in the given words."""
    return {
        "world": {"mail": [{"label": "bill", "from": "hv@haus.example", "subject": "Miete", "body": quote}]},
        "truth": {"due": {"type": "date", "value": "2026-04-03", "evidence": [{"in": "bill", "quote": quote}]}},
        "checks": [{"name": "Noted", "created": "note", "fields": {"body": {"mentions_date": "${due}"}}}],
        "solution": [[step("mail_read", id="${bill}"), step("notes_write", title="Miete", body="${due}")]],
    } | keys


def test_a_date_passes_in_the_tasks_language():
    steps = [step("notes_write", title="Miete", body="Fällig am 3. Mai, nein: am 3.4.")]
    assert judge(steps, **due("am 3.4.", language="de")).passed
    assert not judge(steps, **due("am 3.4.")).passed


@pytest.mark.parametrize(
    ("quote", "tag"),
    [
        ("fällig am 3. März", "de"),
        ("le 3 avril", "fr"),
        ("el 3 de enero", "es"),
        ("3 aprile", "it"),
        ("um 15 Uhr", "de"),
    ],
)
def test_evidence_that_the_checks_cannot_read_is_a_finding(quote, tag):
    def gate(**keys):
        return grounded.check(Trial(build(make_task(**due(quote, **keys))), None))

    assert [finding.fix for finding in gate(format=2, apps=["mail", "notes"]).findings] == [f"Set `language: {tag}`."]
    assert (gate().status, len(gate().warnings)) == ("passed", 1)
    assert gate(language=tag).warnings == []


@pytest.mark.parametrize("quote", ["3 out of 4", "the 2 set menus", "by 3 April", "lasts 3 hours"])
def test_english_evidence_is_no_finding(quote):
    assert grounded.check(Trial(build(make_task(**due(quote))), None)).warnings == []


@pytest.mark.parametrize("keys", [{}, {"format": 2, "apps": ["mail", "notes"]}])
@pytest.mark.parametrize(
    ("language", "body", "query"),
    [
        ("de", "Herr Müller", "Mueller"),
        ("de", "Herr Mueller", "„Müller“"),
        ("de", "Schloßstraße", "schlossstrasse"),
        ("fr", "une assurance à Noël", "l’assurance « noel »"),
        ("es", "la reunión", "¿reunion"),
        ("pt", "a inscrição", "inscricao"),
    ],
)
def test_search_takes_the_languages_spellings(language, body, query, keys):
    world = {"mail": [{"from": "a@x.example", "body": body}, {"from": "a@x.example", "body": "Miller"}]}
    assert ask(make_episode(language=language, world=world, **keys), "mail_search", query=query)["total"] == 1


def test_the_language_reaches_the_agent_and_must_be_a_known_tag():
    assert view_of(build(make_task(language="pt_br"))) == view_of(build(make_task(language="pt-BR")))
    assert view_of(build(make_task(language="de"))) != view_of(build(make_task()))
    with pytest.raises(InputError, match="'German' is not a language tag"):
        make_task(language="German")
