"""Runs as root in the agent's container: serves the tools, and keeps the trace where the agent cannot touch it."""

import asyncio
from pathlib import Path
from typing import Any

from stageclaw.agents.outside.endpoint import serving
from stageclaw.agents.outside.tool_server import tool_server
from stageclaw.env.computer import build
from stageclaw.env.play import Environment
from stageclaw.env.trace import Call, Trace
from stageclaw.export.harbor import places
from stageclaw.export.harbor.container import Container, hand_over
from stageclaw.task.load import load_task
from stageclaw.textfile import write_whole


async def main() -> None:
    episode = Environment(build(load_task(Path(places.TASK))), sandbox=Container(), directory=Path(places.COMPUTER))
    hand_over(episode.home)
    one_at_a_time = asyncio.Lock()

    async def play(name: str, arguments: Any) -> Call | str:
        async with one_at_a_time:
            if episode.over:
                return "This episode is over."
            call = await asyncio.to_thread(episode.call, name, arguments)
            if call.patch:
                hand_over(episode.home)
            return call

    async def end_turn(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        said = (await reader.read()).decode(errors="replace").strip()
        async with one_at_a_time:
            episode.next_turn(said)  # Harbor has no way to bring a reply
            hand_over(episode.home)
            write_whole(Path(places.TRACE), Trace(calls=episode.calls, turns=episode.ended).model_dump_json())
        writer.write(b"ended")
        writer.close()

    async with (
        serving(tool_server(episode, play)) as endpoint,
        await asyncio.start_unix_server(end_turn, places.CONTROL) as control,
    ):
        endpoint.install_client(Path(places.CLIENT_FOLDER))
        await control.serve_forever()


if __name__ == "__main__":
    asyncio.run(main())
