"""A scripted model on loopback, in the OpenAI, Anthropic and Gemini wire formats. No real model is behind it.

    with ModelServer(solver(computer)) as server:
        agents = {"mine": server.agent("anthropic")}

Like the providers, it refuses a history that is not well formed.
"""

import json
import sys
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count

from stageclaw.env.script import last_said, resolved
from tests.support.streams import events

FORMATS = ("openai", "anthropic", "gemini")
_serial = count(1)


@dataclass(frozen=True)
class Tokens:
    """Each token is counted under one kind only."""

    plain: int = 1000
    output: int = 100
    cached: int = 0
    cache_write: int = 0
    reasoning: int = 0


@dataclass(frozen=True)
class Say:
    """A reply. A call is (tool, arguments) or (tool, arguments, id); arguments given as text are sent as they are."""

    text: str | None = None
    calls: list | None = None
    tokens: Tokens | None = Tokens()
    signature: str | None = None  # sends signed thinking
    cut_off: bool = False


@dataclass(frozen=True)
class Fail:
    status: int
    message: str = "Scripted failure."
    headers: dict = field(default_factory=dict)
    code: str | None = None


@dataclass(frozen=True)
class Raw:
    """A body sent as it is, or as its events where a stream is asked for. None closes the connection instead."""

    body: dict | str | None
    status: int = 200


@dataclass(frozen=True)
class Request:
    format: str
    model: str
    key: str
    body: dict
    history: list  # for each message of the model's so far, whether it called a tool
    prompt: str  # the first thing that the user said
    streamed: bool = False

    @property
    def step(self):
        """How many replies the conversation holds."""
        return len(self.history)


class OpenAI:
    @staticmethod
    def read(body):
        messages, waiting, seen = body["messages"], set(), set()
        for message in messages:
            if message["role"] == "tool":
                _demand(message["tool_call_id"] in waiting, "A tool message must answer a preceding tool call.")
                waiting.remove(message["tool_call_id"])
                continue
            _demand(not waiting, "Each tool call must be followed by a tool message.")
            _demand(message.get("tool_calls") != [], "Invalid 'tool_calls': empty array.")
            _demand(message.get("content") is not None or message.get("tool_calls"), "Invalid 'content': got null.")
            for call in message.get("tool_calls") or ():
                _demand(call["id"] not in seen, "Duplicate value for 'tool_call_id'.")
                _demand(_is_object(call["function"]["arguments"]), "Invalid tool call arguments.")
                seen.add(call["id"])
                waiting.add(call["id"])
        _demand(not waiting, "Each tool call must be followed by a tool message.")
        prompt = next((m["content"] for m in messages if m["role"] == "user"), "")
        return [bool(m.get("tool_calls")) for m in messages if m["role"] == "assistant"], _text(prompt)

    @staticmethod
    def reply(say, model):
        message = {"role": "assistant", "content": say.text, "refusal": None}
        if say.calls is not None:
            message["tool_calls"] = [
                {"id": id, "type": "function", "function": {"name": name, "arguments": _as_text(arguments)}}
                for name, arguments, id in _with_ids(say.calls, "call_")
            ]
        if say.signature:
            message["reasoning_content"] = say.signature
        finish = "length" if say.cut_off else "tool_calls" if say.calls else "stop"
        body = {"id": f"chatcmpl-{next(_serial)}", "object": "chat.completion", "created": 1, "model": model}
        body["choices"] = [{"index": 0, "message": message, "finish_reason": finish}]
        if t := say.tokens:
            given, made = t.plain + t.cached + t.cache_write, t.output + t.reasoning
            body["usage"] = {
                "prompt_tokens": given,
                "completion_tokens": made,
                "total_tokens": given + made,
                "prompt_tokens_details": {"cached_tokens": t.cached},
                "completion_tokens_details": {"reasoning_tokens": t.reasoning},
            }
        return body

    @staticmethod
    def error(fail):
        kind = "invalid_request_error" if fail.status < 500 else "server_error"
        return {"error": {"message": fail.message, "type": fail.code or kind, "param": None, "code": fail.code}}


class Responses:
    """OpenAI's other API, to which LiteLLM sends its newer models when they are to reason and call tools."""

    error = OpenAI.error

    @staticmethod
    def read(body):
        history, waiting, speaking = [], set(), False
        for item in body["input"]:
            kind = item.get("type", "message")
            own = kind in ("reasoning", "function_call") or item.get("role") == "assistant"
            history += [False] * (own and not speaking)
            speaking = own
            if kind == "function_call":
                history[-1] = True
                waiting.add(item["call_id"])
            elif kind == "function_call_output":
                _demand(item["call_id"] in waiting, "No tool call found for function call output.")
                waiting.remove(item["call_id"])
        _demand(not waiting, "No tool output found for function call.")
        return history, _text(next(item["content"] for item in body["input"] if item.get("role") == "user"))

    @staticmethod
    def reply(say, model):
        output, done = [], {"status": "completed"}
        if say.signature:
            output.append({"type": "reasoning", "id": "rs_1", "summary": [], "encrypted_content": say.signature})
        if say.text:
            content = [{"type": "output_text", "text": say.text, "annotations": []}]
            output.append({"type": "message", "id": "msg_1", "role": "assistant", "content": content, **done})
        for name, arguments, id in _with_ids(say.calls, "call_"):
            call = {"call_id": id, "name": name, "arguments": _as_text(arguments)}
            output.append({"type": "function_call", "id": f"fc_{id}", **call, **done})
        body = {"id": f"resp_{next(_serial)}", "object": "response", "created_at": 1, "model": model, **done}
        usage = OpenAI.reply(say, model).get("usage", {})
        usage = {name.replace("prompt", "input").replace("completion", "output"): n for name, n in usage.items()}
        return body | {"output": output, "usage": usage or None, "parallel_tool_calls": True, "tools": []}


class Anthropic:
    @staticmethod
    def read(body):
        _demand("max_tokens" in body, "max_tokens: Field required")
        _demand(json.dumps(body).count('"cache_control"') <= 4, "A maximum of 4 blocks with cache_control.")
        history, waiting, seen = [], [], []
        for message in body["messages"]:
            blocks = message["content"]
            blocks = [{"type": "text", "text": blocks}] if isinstance(blocks, str) else blocks
            _demand(blocks, "All messages must have non-empty content.")
            _demand(all(b["text"].strip() for b in blocks if b["type"] == "text"), "Text blocks must be non-empty.")
            results = [block["tool_use_id"] for block in blocks if block["type"] == "tool_result"]
            _demand(sorted(results) == sorted(waiting), "Each tool_use must have one tool_result right after it.")
            uses = [block for block in blocks if block["type"] == "tool_use"]
            _demand(all(isinstance(use["input"], dict) for use in uses), "tool_use.input: should be a dictionary.")
            waiting = [use["id"] for use in uses]
            seen += waiting
            if message["role"] == "assistant":
                history.append(bool(uses))
        _demand(len(seen) == len(set(seen)), "tool_use ids must be unique.")
        return history, _text(body["messages"][0]["content"])

    @staticmethod
    def reply(say, model):
        content = [{"type": "thinking", "thinking": "Let me see.", "signature": say.signature}] if say.signature else []
        content += [{"type": "text", "text": say.text}] if say.text else []
        for name, arguments, id in _with_ids(say.calls, "toolu_"):
            content.append({"type": "tool_use", "id": id, "name": name, "input": arguments})
        stop = "max_tokens" if say.cut_off else "tool_use" if say.calls else "end_turn"
        body = {"id": f"msg_{next(_serial)}", "type": "message", "role": "assistant", "model": model}
        body |= {"content": content, "stop_reason": stop, "stop_sequence": None}
        t = say.tokens or Tokens(0, 0)
        body["usage"] = {
            "input_tokens": t.plain,
            "cache_creation_input_tokens": t.cache_write,
            "cache_read_input_tokens": t.cached,
            "output_tokens": t.output + t.reasoning,
        }
        return body

    @staticmethod
    def error(fail):
        kinds = {401: "authentication", 403: "permission", 404: "not_found", 429: "rate_limit", 529: "overloaded"}
        kind = kinds.get(fail.status, "invalid_request" if fail.status < 500 else "api")
        return {"type": "error", "error": {"type": f"{kind}_error", "message": fail.message}}


class Gemini:
    @staticmethod
    def read(body):
        history, waiting = [], 0
        for content in body["contents"]:
            parts = [{name.replace("_", "").lower() for name in part} for part in content["parts"]]
            _demand(parts, "contents.parts must not be empty.")
            answers = sum("functionresponse" in part for part in parts)
            _demand(answers == waiting, "The number of function response parts must equal that of the call parts.")
            waiting = sum("functioncall" in part for part in parts)
            if content["role"] == "model":
                history.append(bool(waiting))
        return history, _text(body["contents"][0]["parts"])

    @staticmethod
    def reply(say, model):
        parts = [{"text": say.text}] if say.text else []
        parts += [{"functionCall": {"name": name, "args": arguments}} for name, arguments, *_ in say.calls or ()]
        if say.signature:
            parts[-len(say.calls or "1")]["thoughtSignature"] = say.signature
        content = {"role": "model", **({"parts": parts} if parts else {})}
        candidate = {"content": content, "finishReason": "MAX_TOKENS" if say.cut_off else "STOP", "index": 0}
        body = {"candidates": [candidate], "modelVersion": model, "responseId": f"r{next(_serial)}"}
        t = say.tokens or Tokens(0, 0)
        given = t.plain + t.cached + t.cache_write
        body["usageMetadata"] = {
            "promptTokenCount": given,
            "cachedContentTokenCount": t.cached,
            "candidatesTokenCount": t.output,
            "thoughtsTokenCount": t.reasoning,
            "totalTokenCount": given + t.output + t.reasoning,
        }
        return body

    @staticmethod
    def error(fail):
        names = {400: "INVALID_ARGUMENT", 403: "PERMISSION_DENIED", 404: "NOT_FOUND", 429: "RESOURCE_EXHAUSTED"}
        return {
            "error": {"code": fail.status, "message": fail.message, "status": names.get(fail.status, "UNAVAILABLE")}
        }


class Bedrock:
    """Its Converse API, for scripts that answer with a Raw."""

    @staticmethod
    def read(body):
        own = [message["content"] for message in body["messages"] if message["role"] == "assistant"]
        return [any("toolUse" in block for block in blocks) for blocks in own], _text(body["messages"][0]["content"])


class Ollama:
    """Its own chat API, for scripts that answer with a Raw."""

    @staticmethod
    def read(body):
        prompt = next(message["content"] for message in body["messages"] if message["role"] == "user")
        return [bool(m.get("tool_calls")) for m in body["messages"] if m["role"] == "assistant"], prompt


_ROUTES = {
    "/completions": OpenAI,
    "/responses": Responses,
    "/messages": Anthropic,
    "enerateContent": Gemini,
    "/converse": Bedrock,
    "/api/chat": Ollama,
}


class _Refused(Exception):
    pass


def _demand(holds, message):
    if not holds:
        raise _Refused(message)


def _is_object(text):
    try:
        return isinstance(json.loads(text), dict)
    except ValueError:
        return False


def _text(content):
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)


def _as_text(arguments):
    return arguments if isinstance(arguments, str) else json.dumps(arguments)


def _with_ids(calls, prefix):
    return [(*call, f"{prefix}{next(_serial)}")[:3] for call in calls or ()]


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    wbufsize = -1

    def do_POST(self):
        length = int(self.headers["content-length"])
        if len(data := self.rfile.read(length)) < length:
            return  # the client was killed
        body, path = json.loads(data), self.path.partition("?")[0]
        wire = next((wire for end, wire in _ROUTES.items() if path.endswith(end)), None)
        if wire is None or (wire is Responses and not self.server.responses):
            self._send(404, OpenAI.error(Fail(404, "Not Found")), {})
            return
        format, model = wire.__name__.lower(), body.get("model") or path.rpartition("/")[2].partition(":")[0]
        key = self.headers["x-api-key"] or self.headers["x-goog-api-key"] or self.headers["authorization"] or ""
        streamed = bool(body.get("stream")) or ":stream" in path
        if streamed and self.server.streams == "refuses":
            self._send(400, wire.error(Fail(400, "Streaming is not supported.")), {})
            return
        try:
            request = Request(format, model, key.removeprefix("Bearer "), body, *wire.read(body), streamed)
            answer = self.server.answer(request)
        except _Refused as refusal:
            self.server.refusals.append(str(refusal))
            answer = Fail(400, str(refusal))
        if isinstance(answer, Fail):
            self._send(answer.status, wire.error(answer), answer.headers)
            return
        raw = Raw(wire.reply(answer, model)) if isinstance(answer, Say) else answer
        if raw.body is None:
            self.close_connection = True
        elif streamed and self.server.streams != "ignores" and raw.status == 200 and isinstance(raw.body, dict):
            self._stream(events(format, raw.body, body))
        else:
            self._send(raw.status, raw.body, {})

    def _stream(self, pieces):
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.send_header("transfer-encoding", "chunked")
        self.end_headers()
        for piece in pieces:
            self.wfile.write(b"%x\r\n%b\r\n" % (len(piece), piece))
            self.wfile.flush()
            self.server.after_event(piece)
        self.wfile.write(b"0\r\n\r\n")

    def _send(self, status, body, headers):
        data = _as_text(body).encode()
        self.send_response(status)
        for name, value in {"content-type": "application/json", "content-length": len(data), **headers}.items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass


class ModelServer(ThreadingHTTPServer):
    """`script(request)` gives a Say, a Fail, a Raw or plain text. It has a thread of its own, so it may wait.

    `streams` is what it does when asked for a stream: sends, refuses or ignores. `responses` serves that API.
    """

    request_queue_size = 1024

    def __init__(self, script, keep=True, streams="sends", responses=True):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.streams, self.responses, self.after_event = streams, responses, lambda _: None
        self.script, self.url = script, f"http://127.0.0.1:{self.server_port}"
        self.requests, self.refusals = [], []
        self.replies = self.in_flight = self.peak = 0  # replies are those with status 200
        self._keep, self._counting = keep, threading.Lock()

    def agent(self, format="openai", model="scripted", **settings):
        """Its entry under `agents`, `author` or `reviewer`. It needs no key."""
        base = self.url + {"openai": "/v1", "anthropic": "", "gemini": "/v1beta"}[format]
        return {"model": f"{format}/{model}", "api_base": base, **settings}

    def answer(self, request):
        with self._counting:
            self.requests += [request] * self._keep
            self.in_flight += 1
            self.peak = max(self.peak, self.in_flight)
        answer = None
        try:
            answer = self.script(request)
        finally:
            with self._counting:
                self.in_flight -= 1
                self.replies += isinstance(answer, Say | str)
        return Say(answer) if isinstance(answer, str) else answer

    def handle_error(self, request, client_address):
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


def in_order(*answers):
    """A script that gives each conversation these answers one by one, and then says that it is done."""
    return lambda request: answers[request.step] if request.step < len(answers) else Say("Done.")


def solution_replies(computer):
    """A task's solution as a model would play it, a call to a reply. `all_pages` reads the first page only."""
    replies = []
    for steps in resolved(computer.task.solution, computer.names()):
        replies += [*(Say(calls=[(step.tool, step.args)]) for step in steps if step.tool), Say(last_said(steps))]
    return replies


def solver(*computers):
    """A script that plays the solution of whichever of these tasks it is asked."""
    scripts = {computer.task.turns[0].prompt.strip(): in_order(*solution_replies(computer)) for computer in computers}
    return lambda request: next(s for prompt, s in scripts.items() if prompt in request.prompt)(request)
