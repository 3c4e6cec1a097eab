"""A scripted `author.command` and `reviewer.command`. Its first family contradicts a stated rule."""

import json
import sys
from pathlib import Path

PARAMS = {"difficulty": {"evidence": 1}}
SECOND_SOLVER = """
def solve(facts):
    shares = {"adult": 1, "junior": 0.5}
    return {"owed": {m["name"]: facts["fee"] * shares[m["kind"]] for m in facts["members"] if m["kind"] in shares}}
"""
RIGHT, WRONG = 'facts["fee"] // 2', 'facts["fee"] // 4'
BRIEF = {
    "person": {"name": "Mara Lind", "role": "Treasurer", "place": "Leeds", "timezone": "Europe/London"},
    "situation": "Fees are due.",
    "requests": ["Make reminders."],
    "apps": ["notes", "reminders"],
    "facts": [{"fact": "The fee", "where": "A note"}],
    "traps": ["Juniors"],
    "outcome": "A reminder for each debtor.",
    "rules": ["Juniors pay half."],
    "varies": "The members.",
}


def reply(request):
    if request.startswith("You plan"):
        return "brief", json.dumps(BRIEF)
    if request.startswith("A program writes"):
        return "solver", f"```python{SECOND_SOLVER}```"
    if "It did not pass the gates" in request:
        return "repair", f"<<<<<<< OLD\n{WRONG}\n=======\n{RIGHT}\n>>>>>>> NEW\n"
    if request.startswith("You write"):
        source = Path(__file__).with_name("late_fees.py").read_text(encoding="utf-8")
        return "family", f"Here it is.\n```python\n{source.replace(RIGHT, WRONG)}```"
    if "You are now its reviewer" in request:
        return "review", json.dumps({"faults": [], "summary": "Scripted."})
    return "play", json.dumps({"say": "Done."})


if __name__ == "__main__":
    name, text = reply(sys.stdin.read())
    with Path("asked.txt").open("a") as log:
        print(name, file=log)
    print(text)
