"""Episodes a second on one core, with a fresh seed each time: `python -m benchmarks.episodes [FAMILY] [COUNT]`.

Each episode is written, built, played by the task's own solution and graded. CPU time includes the sandbox's.
"""

import os
import sys

import psutil

import stageclaw
from stageclaw.agents.scripted import scripts_of
from stageclaw.env.script import play


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def main(family: str = "choir-fees", count: str = "10000") -> None:
    seeds, memory, started = stageclaw.train_seeds(int(count)), [], cpu_seconds()
    for number, seed in enumerate(seeds, 1):
        episode = stageclaw.start(family, seed=seed)
        play(episode._played, scripts_of(episode._played.computer, "reference")[0])
        assert episode.finish().reward == 1, seed
        if number % max(len(seeds) // 10, 1) == 0:
            memory.append(psutil.Process().memory_info().rss / 1e6)
            rate = number / (cpu_seconds() - started)
            print(f"{number:>7,} episodes: {rate:.1f} for each second of CPU, {memory[-1]:.0f} MB", flush=True)
    print(f"Memory at the end is {memory[-1] / memory[0]:.2f} times that after the first tenth.")


if __name__ == "__main__":
    main(*sys.argv[1:])
