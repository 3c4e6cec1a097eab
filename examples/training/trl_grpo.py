"""GRPO on a family, with TRL's `environment_factory`: `python trl_grpo.py MODEL FAMILY`. It needs `trl` and a GPU."""

import json
import sys
from typing import Any

import stageclaw


class Computer:
    """TRL makes one for each rollout, calls `reset` with a row of data, and offers the other methods as tools."""

    def reset(self, family: str, seed: int, **_: Any) -> str:
        self._episode = episode = stageclaw.start(family, seed=seed)
        self._over = False
        tools = "\n".join(json.dumps(tool["function"]) for tool in episode.tools)
        return f"{episode.system_prompt}\n\nCall these with use_tool:\n{tools}\n\nThe user says:\n{episode.prompt}"

    def use_tool(self, name: str, arguments: dict[str, Any]) -> str:
        """Use one of the computer's tools.

        Args:
            name: The tool's name.
            arguments: Its arguments.
        """
        return "The task is over." if self._over else json.dumps(self._episode.call(name, arguments))

    def tell_user(self, message: str) -> str:
        """Ask the user a question, or report that the work is done. Gives what the user says next.

        Args:
            message: What to say.
        """
        reply = None if self._over else self._episode.next(message)
        self._over = reply is None
        return reply or "The task is over."


def reward(environments: list[Computer], **_: Any) -> list[float]:
    return [computer._episode.finish().reward for computer in environments]


if __name__ == "__main__":
    from datasets import Dataset
    from trl import GRPOTrainer

    model, family = sys.argv[1:]
    prompt = [{"role": "user", "content": ""}]  # TRL appends what `reset` returns
    rows = [{"prompt": prompt, "family": family, "seed": seed} for seed in stageclaw.train_seeds(10_000)]
    data = Dataset.from_list(rows)
    GRPOTrainer(model=model, train_dataset=data, reward_funcs=reward, environment_factory=Computer).train()
