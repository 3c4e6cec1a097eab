"""`stageclaw mcp`, through the official client."""

import asyncio
import json
import subprocess
import sys

import httpx2
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client

import stageclaw
from stageclaw.cli.main import main
from stageclaw.env.directory import open_episode, start_episode
from stageclaw.env.play import Environment
from stageclaw.env.script import resolved
from tests.support.tasks import EXAMPLE

SLIPS = [("mail_reed", {}), ("mail_read", {"id": "none"}), ("mail_read", {"idd": 1})]


def test_the_official_client_plays_two_turns_as_the_built_in_loop_would(example, tmp_path, capsys):
    start_episode(EXAMPLE, tmp_path, "none")
    twin = Environment(example)

    async def play():
        server = StdioServerParameters(command=sys.executable, args=["-m", "stageclaw", "mcp", str(tmp_path)])
        async with Client(server) as client:
            listed = (await client.list_tools()).tools
            shown = [{"name": t.name, "description": t.description, "parameters": t.input_schema} for t in listed]
            assert shown == [schema["function"] for schema in twin.schemas]
            assert {t.name: t.annotations.read_only_hint for t in listed}.items() >= {
                "mail_read": True,
                "mail_send": False,
            }.items()
            for steps in resolved(example.task.solution, example.names()):
                for name, arguments in [*SLIPS, *((step.tool, step.args) for step in steps if step.tool)]:
                    result, expected = await client.call_tool(name, arguments), twin.call(name, arguments)
                    assert (result.content[0].text, result.is_error) == (expected.reply, expected.outcome != "ok")
                assert main(["episode", "next", str(tmp_path), "--say", "Done."]) == 0
                twin.end_turn("Done.")
            late = await client.call_tool("mail_folders", {})
            assert (late.is_error, json.loads(late.content[0].text)) == (True, {"error": "This episode is over."})

    asyncio.run(play())
    with open_episode(tmp_path) as episode:
        recorded = [call.model_dump(exclude={"seconds"}) for call in episode.calls]
    assert recorded == [call.model_dump(exclude={"seconds"}) for call in twin.calls]
    capsys.readouterr()
    assert main(["episode", "finish", str(tmp_path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out).items() >= {"passed": True, "score": 100}.items()


def test_a_folder_without_an_episode_is_refused(tmp_path):
    done = subprocess.run([sys.executable, "-m", "stageclaw", "mcp", str(tmp_path)], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (2, "")
    assert "stageclaw episode start" in done.stderr


def test_a_python_episode_serves_its_tools(example):
    async def play(server, steps):
        http = httpx2.AsyncClient(headers=server.headers, trust_env=False)
        async with http, Client(streamable_http_client(server.url, http_client=http)) as client:
            for step in steps:
                await client.call_tool(step.tool, step.args)

    episode = stageclaw.start(EXAMPLE, sandbox="none")
    with episode.serve_mcp() as server:
        for steps in resolved(example.task.solution, example.names()):
            asyncio.run(play(server, [step for step in steps if step.tool]))
            episode.next("Done.")
    assert episode.finish().passed
