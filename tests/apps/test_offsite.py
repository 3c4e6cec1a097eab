"""A task that uses chat, invitations, free/busy and bookings together."""

from pathlib import Path

from stageclaw.validation.run import run_gates


def test_it_passes_every_gate():
    certificate = run_gates(Path(__file__).with_name("offsite.yaml"))
    assert certificate.findings == [] and certificate.valid
