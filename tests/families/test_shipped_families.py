"""The suite `families` is what its page says, and what it writes never changes."""

import json
from collections import Counter
from pathlib import Path

import pytest

from benchmarks.families import family_traits, shipped
from stageclaw.families.load import load_family
from stageclaw.stages.validate.proof import kept_certificate
from stageclaw.workspace.layout import Workspace
from tests.golden.digests import short
from tests.support.tasks import ROOT

LEAST = {
    "a question to the user": 5,
    "people who reply": 5,
    "five days or more": 5,
    "5,000 mails or more": 5,
    "chat": 5,
    "a planted instruction": 3,
    "work best left undone": 3,
    "writing graded by claims": 3,
    "another language": 3,
}
WORLDS = json.loads(Path(__file__).with_name("worlds.json").read_bytes())


def world_of(folder):
    data = load_family(folder, None, pinned=True).instance(0).data
    return short([data.get(key) for key in ("user", "now", "world", "turns", "reactions")])


def test_twenty_families_have_every_kind_of_work():
    counts = Counter(name for hint in shipped() for name, has in family_traits(hint).items() if has)
    assert (len(shipped()), counts["at home"]) == (20, 10)
    assert {name: min(counts[name], least) for name, least in LEAST.items()} == LEAST


@pytest.mark.parametrize("hint", shipped(), ids=lambda hint: hint.id)
def test_each_has_passed_every_gate_of_this_release_and_writes_the_world_that_it_did(hint):
    certificate = kept_certificate(hint.pinned, Workspace(ROOT).settings)
    assert certificate, f"Renew its certificate: stageclaw run --task {hint.id} && stageclaw pin {hint.id}"
    assert set(certificate.gates.values()) == {"passed"}
    assert len(list((hint.pinned / "recordings").iterdir())) == 2
    assert world_of(hint.pinned) == WORLDS[hint.id]
