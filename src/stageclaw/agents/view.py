"""What an agent can see of a task, as digests. Checks, truth and labels are no part of it."""

from typing import TYPE_CHECKING

from pydantic import BaseModel

from stageclaw.store.digest import digest

if TYPE_CHECKING:
    from stageclaw.env.computer import Computer


class View(BaseModel):
    world: str
    prompts: str
    tools: str

    @classmethod
    def of(cls, computer: "Computer", with_shell: bool = True) -> "View":
        from stageclaw.apps.registry import TOOLS_VERSION
        from stageclaw.env.play import system_prompt, tool_schemas, user_prompt

        task = computer.task
        turns = range(1, len(task.turns) + 1)
        return cls(
            world=digest(computer.world_digest, task.clock(0).now.isoformat()),
            prompts=digest(system_prompt(task), [(user_prompt(task, n), task.clock(n).now.isoformat()) for n in turns]),
            tools=digest(TOOLS_VERSION, tool_schemas(with_shell)),
        )
