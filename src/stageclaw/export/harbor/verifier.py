"""Runs in the verifier's container: judges the trace, and writes Harbor's reward."""

import json
from pathlib import Path

from stageclaw.env.computer import build
from stageclaw.env.trace import Trace
from stageclaw.export.harbor import places
from stageclaw.export.harbor.container import Container
from stageclaw.grading.grade import verify
from stageclaw.task.load import load_task
from stageclaw.textfile import write_whole


def main() -> None:
    computer = build(load_task(Path(places.TASK)))
    trace = Trace.model_validate_json(Path(places.TRACE).read_bytes())
    rewards = {"reward": 0.0, "score": 0.0}
    # Harbor keeps only the last step's reward. An earlier verdict would put the answers in the logs for nothing.
    if len(trace.turns) == len(computer.task.turns):
        verdict = verify(computer, trace, Container())
        write_whole(Path(places.REWARDS, "verdict.json"), verdict.model_dump_json(indent=1))
        rewards = {"reward": float(verdict.passed), "score": verdict.score / 100}
    write_whole(Path(places.REWARDS, "reward.json"), json.dumps(rewards))


if __name__ == "__main__":
    main()
