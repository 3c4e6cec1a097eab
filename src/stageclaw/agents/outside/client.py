"""`stageclaw-tool`: an episode's tools, for an agent that has only a shell.

    stageclaw-tool                  list the tools and their arguments
    stageclaw-tool NAME ['JSON']    call one, and print its JSON reply; - reads the JSON from standard input
    stageclaw-tool --stdio          be an MCP server on standard input and output

The exit code is 0 for a good reply, 1 for a tool's error, and 2 if there was no reply.
"""

# This file runs as a script for every call, so it imports only the quick parts of the standard library.
import json
import os
import sys
from base64 import b64encode
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from typing import Any
from urllib.parse import urlsplit


def _routing(body: bytes) -> dict[str, str]:
    """From its version of 2026-07-28 on, MCP over HTTP repeats in headers what a message says."""
    try:
        message = json.loads(body)
        params = message["params"]
        version = params["_meta"]["io.modelcontextprotocol/protocolVersion"]
        headers = {"MCP-Protocol-Version": version, "Mcp-Method": message["method"]}
    except (ValueError, LookupError, TypeError):
        return {}
    if isinstance(name := params.get("name", params.get("uri")), str):
        headers["Mcp-Name"] = f"=?base64?{b64encode(name.encode(errors='replace')).decode()}?="
    return headers


def _post(body: bytes) -> bytes:
    url = urlsplit(os.environ["STAGECLAW_MCP_URL"])
    headers = {
        "Authorization": f"Bearer {os.environ['STAGECLAW_TOKEN']}",
        "Content-Type": "application/json",
        "Accept": "application/json, text/event-stream",
        **_routing(body),
    }
    with closing(HTTPConnection(url.netloc)) as connection:
        connection.request("POST", url.path, body, headers)
        return connection.getresponse().read()


def _ask(method: str, params: dict[str, Any]) -> Any:
    answer = json.loads(_post(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}).encode()))
    if "error" in answer:
        raise ValueError(answer["error"]["message"])
    return answer["result"]


def _relay() -> int:
    for line in filter(bytes.strip, sys.stdin.buffer):
        if answer := _post(line):  # a notification has none
            sys.stdout.buffer.write(answer + b"\n")
            sys.stdout.buffer.flush()
    return 0


def _list() -> int:
    for tool in _ask("tools/list", {})["tools"]:
        print(f"{tool['name']}: {tool['description']}\n  {json.dumps(tool['inputSchema'], ensure_ascii=False)}")
    return 0


def _call(name: str, arguments: str = "{}") -> int:
    text = (sys.stdin.buffer.read() if arguments == "-" else os.fsencode(arguments)).decode(errors="replace")
    # Sent as the text that it is, so that broken JSON reaches the episode and is counted.
    result = _ask("tools/call", {"name": name, "_meta": {"stageclaw/arguments": text}})
    print(result["content"][0]["text"])
    return int(result.get("isError", False))


def main(words: list[str]) -> int:
    try:
        if words == ["--stdio"]:
            return _relay()
        if len(words) > 2 or (words and words[0].startswith("-")):
            print(__doc__)
            return 0 if words[0] in ("-h", "--help") else 2
        return _call(*words) if words else _list()
    except BrokenPipeError:
        return 0
    except (OSError, HTTPException, ValueError) as error:
        print(f"stageclaw-tool: the episode gave no reply: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
