"""What a task's world and a scripted agent's verdict come to, in a few characters each."""

import hashlib
import json

from stageclaw.agents.recording import Recording
from stageclaw.agents.scripted import scripts_of
from stageclaw.env.play import Environment
from stageclaw.env.script import play
from stageclaw.grading.grade import verify

AGENTS = ("reference", "careless", "idle", "recorded")


def short(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True, default=str).encode()).hexdigest()[:16]


def world_of(computer):
    """Every byte and time of the home in each turn, the ids, the prompts and the tools."""
    episode, prompts = Environment(computer), []
    while not episode.over:
        prompts.append(episode.prompt)
        episode.end_turn()
    homes = [{path: (blob.digest, blob.mtime) for path, blob in tree.items()} for tree in computer.baselines]
    return {
        "homes": short(homes),
        "ids": short(sorted(computer.ids.values())),
        "prompts": short([episode.system_prompt, prompts]),
        "tools": short(episode.schemas),
    }


def verdict_of(computer, agent, sandbox):
    with Environment(computer, sandbox=sandbox) as episode:
        if agent == "recorded":
            trace = Recording.load(computer.task.folder / "recording.json").replay(episode)
        else:
            trace = play(episode, scripts_of(computer, agent)[0])
    verdict = verify(computer, trace, sandbox)
    return {"passed": verdict.passed, "score": round(verdict.score, 2), "harm": len(verdict.harm)}
