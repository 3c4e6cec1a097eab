"""Runs a family's code, in a process of its own: `python -m stageclaw.families.worker FOLDER`.

FOLDER holds `job.json` and the sources. Each result is one line of JSON on standard output.
"""

import json
import os
import random
import signal
import sys
import traceback
from collections.abc import Callable
from datetime import date, datetime
from decimal import Decimal
from functools import partial
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn

from stageclaw.families.assemble import Data, assemble

CPU_SECONDS = 10  # for one instance
MAX_CHARACTERS = 4_000_000  # of one instance
_OUTSIDE = ("socket.", "subprocess.", "os.system", "os.exec", "os.fork", "os.posix_spawn", "os.remove", "ctypes.")


class Stopped(BaseException):
    """Not an Exception, so that a family's `except Exception` does not swallow it."""


def _plain(value: Any) -> Any:
    if isinstance(value, datetime):
        return value.isoformat(timespec="minutes")
    if isinstance(value, date | Decimal):
        return value.isoformat() if isinstance(value, date) else float(value)
    raise TypeError(f"a {type(value).__name__} is not JSON data")


def _as_json(value: Any, source: str) -> str:
    if not isinstance(value, dict):
        raise TypeError(f"{source} returned a {type(value).__name__}, and must return a dict")
    if len(text := json.dumps(value, default=_plain, allow_nan=False)) > MAX_CHARACTERS:
        raise Stopped(f"{source} returned over {MAX_CHARACTERS:,} characters.")
    return text


def _load(code: CodeType) -> Any:
    """Anew for each instance, so that none depends on those before it."""
    module = sys.modules["family"] = ModuleType("family")
    exec(code, module.__dict__)
    return module


def describe(code: CodeType) -> Data:
    family = _load(code)
    docs = {name: getattr(family, name).__doc__ or "" for name in ("draw", "solve", "write")}
    return {"rules": family.RULES, "sizes": family.SIZES, "facts_doc": docs["draw"], "answer_doc": docs["solve"]}


def instance(code: CodeType, seed: int, size: int, doing: list[str]) -> Data:
    family = _load(code)
    facts = _as_json(family.draw(random.Random(seed), size), "draw()")

    def solve(*off: str) -> str:
        doing[:] = [f" with the rule `{rule}` off" for rule in off]
        return _as_json(family.solve(json.loads(facts), frozenset(off)), "solve()")

    def write(answer: str, *off: str) -> Data:
        doing[:] = [f" with the answer that `solve` gives when the rule `{rule}` is off" for rule in off]
        return dict(json.loads(_as_json(family.write(json.loads(facts), json.loads(answer)), "write()")))

    answer = solve()
    task = write(answer)
    if missing := [key for key in ("world", "turns", "checks", "solution") if key not in task]:
        raise Stopped(f"What write() returns has no `{missing[0]}`.")
    others = {rule: other for rule in family.RULES if json.loads(other := solve(rule)) != json.loads(answer)}
    overlooking = {rule: write(other, rule) for rule, other in others.items()}
    doing[:] = [" while its task was read, so `truth`, `rules`, `checks` or `solution` has the wrong shape"]
    unstated = [rule for rule in others if not task.get("rules", {}).get(rule)]
    task = assemble(task, overlooking, family.RULES, seed)
    made = {"facts": json.loads(facts), "answer": json.loads(answer), "task": task}
    return made | {"active": list(others), "unstated": unstated}


def second_answer(code: CodeType, facts: Data) -> Data:
    return {"answer": json.loads(_as_json(_load(code).solve(facts), "solve()"))}


def _stop_loop(*_: object) -> NoReturn:
    raise Stopped(f"This was still running after {CPU_SECONDS} seconds: a loop does not end.")


def _watch(event: str, arguments: tuple[Any, ...]) -> None:
    """Names a reach outside for the author. What contains it is the sandbox."""
    if event == "open":
        path, writes = str(arguments[0]), arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if writes or not (path.endswith((".py", ".pyc")) or "zoneinfo" in path or "tzdata" in path):
            raise Stopped(f"The code opens {path[:100]!r}, but a family may use no file.")
    elif event.startswith(_OUTSIDE):
        raise Stopped(f"The code calls {event}, but a family may not reach outside.")


def _guarded(work: Callable[[], Data], name: str, doing: list[str]) -> Data:
    signal.setitimer(signal.ITIMER_PROF, CPU_SECONDS, 1)
    try:
        return work()
    except BaseException as error:
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == name]
        said = str(error) if isinstance(error, Stopped) else f"{type(error).__name__}: {str(error)[:300]}."
        if isinstance(error, SyntaxError):
            lines = [error.lineno or 1]
        return {"error": said, "lines": lines[-3:], "doing": "".join(doing)}
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)


def main(folder: Path) -> None:
    job = json.loads((folder / "job.json").read_bytes())
    name, doing = job["name"], list[str]()
    results = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
    signal.signal(signal.SIGPROF, _stop_loop)
    sys.addaudithook(_watch)
    compiled: list[CodeType] = []

    def one(item: Any) -> Data:
        doing.clear()
        compiled[:] = compiled or [compile(job["source"], name, "exec")]
        if job["do"] == "instance":
            return instance(compiled[0], item[0], item[1], doing)
        made = describe(compiled[0]) if job["do"] == "describe" else second_answer(compiled[0], item)
        return dict(json.loads(_as_json(made, name)))

    for item in job["items"]:
        result = _guarded(partial(one, item), name, doing)
        print(json.dumps(result), file=results, flush=True)
        if "error" in result:
            break


if __name__ == "__main__":
    main(Path(sys.argv[1]))
