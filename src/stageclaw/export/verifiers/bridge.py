"""Episodes over HTTP on loopback, for a trainer that cannot share our environment: `verifiers` pins another `mcp`.

It prints its address and token as one line of JSON, and ends when its standard input does.
"""

import json
import secrets
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from stageclaw import api
from stageclaw.agents.scripted import scripts_of
from stageclaw.env.script import play
from stageclaw.errors import InputError

Data = dict[str, Any]


class Episodes:
    """Each public method is a route."""

    def __init__(self) -> None:
        self._open: dict[str, tuple[api.Episode, threading.Lock]] = {}

    def seeds(self, count: int) -> Data:
        return {"seeds": api.train_seeds(count)}

    def start(self, family: str, seed: int, size: int | None, grader: Data | None = None) -> Data:
        episode, id = api.start(family, seed=seed, size=size, grader=grader), secrets.token_hex(8)
        self._open[id] = episode, threading.Lock()
        tools = [tool["function"] for tool in episode.tools]
        return {"id": id, "system_prompt": episode.system_prompt, "prompt": episode.prompt, "tools": tools}

    def call(self, id: str, tool: str, arguments: Data) -> Data:
        episode, lock = self._open[id]
        with lock:
            return episode.call(tool, arguments)

    def next(self, id: str, say: str) -> Data:
        episode, lock = self._open[id]
        with lock:
            return {"prompt": episode.next(say)}

    def solve(self, id: str) -> Data:
        """Play the task's own solution."""
        played = self._open[id][0]._played
        play(played, scripts_of(played.computer, "reference")[0])
        return {}

    def finish(self, id: str) -> Data:
        verdict = self._open[id][0].finish()
        return verdict.model_dump(mode="json", exclude={"changes"}) | {"reward": verdict.reward}

    def close(self, id: str) -> Data:
        if found := self._open.pop(id, None):
            found[0].__exit__()
        return {}


def _handler(token: str) -> type[BaseHTTPRequestHandler]:
    episodes = Episodes()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self) -> None:
            body, route = self.rfile.read(int(self.headers.get("Content-Length", 0))), self.path.lstrip("/_")
            if not secrets.compare_digest(self.headers.get("Authorization", "").encode(), f"Bearer {token}".encode()):
                return self._send(401, "This needs the token.")
            try:
                self._send(200, json.dumps(getattr(episodes, route)(**json.loads(body))))
            except (InputError, api.GraderError) as error:
                self._send(400, str(error))

        def _send(self, status: int, text: str) -> None:
            self.send_response(status)
            self.end_headers()
            self.wfile.write(text.encode())

        def log_message(self, *_: Any) -> None:
            pass

    return Handler


class _Server(ThreadingHTTPServer):
    request_queue_size = 1024


if __name__ == "__main__":
    server = _Server(("127.0.0.1", 0), _handler(token := secrets.token_urlsafe()))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    print(json.dumps({"url": f"http://127.0.0.1:{server.server_port}", "token": token}), flush=True)
    sys.stdin.read()
