"""What a pass over the workspace came to, in words and as an exit code."""

from stageclaw.display import counted
from stageclaw.runtime.progress import say
from stageclaw.stages.rollout.plan import RolloutSpec, recording_file
from stageclaw.stages.session import Session
from stageclaw.stages.status import certificate_of

_FINDINGS_SHOWN = 3


def tell_rejections(session: Session) -> bool:
    """Say which of the chosen tasks were not let in, and why. True if all are valid."""
    ws, all_valid = session.ws, True
    for id in session.task_ids(chosen=True):
        certificate = certificate_of(ws, id)
        all_valid &= bool(certificate and certificate.valid)
        if certificate and certificate.status == "rejected":
            say(f"Rejected {id}:")
            for finding in certificate.findings[:_FINDINGS_SHOWN]:
                say("  " + " ".join(f"[{finding.gate}] {finding.place}: {finding.message} {finding.fix}".split()))
            if (more := len(certificate.findings) - _FINDINGS_SHOWN) > 0:
                say(f"  and {counted(more, 'more finding')} in {ws.shown(ws.rejected / id / 'certificate.json')}")
    return all_valid


def _has_nothing_to_replay(session: Session, spec: RolloutSpec) -> bool:
    is_replay = session.ws.settings.agents[spec.agent].script == "recorded"
    return is_replay and not recording_file(session.ws, spec.task, spec.task_file).exists()


def all_scored(session: Session) -> bool:
    """A user's own task has no recording, and a run is not incomplete for that."""
    collection = session.collection()
    unscored = (spec for spec in session.chosen_specs if collection.status(spec)[0] != "scored")
    return all(_has_nothing_to_replay(session, spec) for spec in unscored)
