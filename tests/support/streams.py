"""A whole reply of each wire format, as the events that its provider would stream."""

import json


def _pieces(text):
    return [text[at : at + 16] for at in range(0, len(text), 16)]


def openai(body, request):
    head = {name: body.get(name) for name in ("id", "created", "model")} | {"object": "chat.completion.chunk"}
    for choice in body["choices"]:
        message = dict(choice["message"])
        calls, text = message.pop("tool_calls", None) or (), message.pop("content") or ""
        deltas = [message | {"content": ""}, *({"content": piece} for piece in _pieces(text))]
        for index, call in enumerate(calls):
            function = call["function"]
            deltas.append({"tool_calls": [call | {"index": index, "function": function | {"arguments": ""}}]})
            for piece in _pieces(function["arguments"]):
                deltas.append({"tool_calls": [{"index": index, "function": {"arguments": piece}}]})
        yield from (head | {"choices": [{"index": 0, "delta": delta, "finish_reason": None}]} for delta in deltas)
        yield head | {"choices": [{"index": 0, "delta": {}, "finish_reason": choice["finish_reason"]}]}
    if "usage" in body and request.get("stream_options", {}).get("include_usage"):
        yield head | {"choices": [], "usage": body["usage"]}
    yield "[DONE]"


def anthropic(body, request):
    usage = body["usage"]
    opening = body | {"content": [], "stop_reason": None, "usage": usage | {"output_tokens": 1}}
    yield {"type": "message_start", "message": opening}
    for index, block in enumerate(body["content"]):
        if block["type"] == "tool_use":
            empty = {"input": {}}
            deltas = [{"type": "input_json_delta", "partial_json": p} for p in _pieces(json.dumps(block["input"]))]
        elif block["type"] == "thinking":
            empty = {"thinking": "", "signature": ""}
            deltas = [{"type": f"{name}_delta", name: block[name]} for name in empty]
        else:
            empty, deltas = {"text": ""}, [{"type": "text_delta", "text": piece} for piece in _pieces(block["text"])]
        yield {"type": "content_block_start", "index": index, "content_block": block | empty}
        yield from ({"type": "content_block_delta", "index": index, "delta": delta} for delta in deltas)
        yield {"type": "content_block_stop", "index": index}
    yield {"type": "message_delta", "delta": {"stop_reason": body["stop_reason"]}, "usage": usage}
    yield {"type": "message_stop"}


def gemini(body, request):
    yield body


def responses(body, request):
    yield {"type": "response.created", "response": body | {"status": "in_progress", "output": [], "usage": None}}
    for index, item in enumerate(body["output"]):
        at = {"output_index": index, "item_id": item["id"]}
        empty = {"function_call": {"arguments": ""}, "message": {"content": []}}.get(item["type"], {})
        yield {"type": "response.output_item.added", "output_index": index, "item": item | empty}
        for piece in _pieces(item.get("arguments", "")):
            yield {"type": "response.function_call_arguments.delta", "delta": piece, **at}
        for piece in _pieces("".join(part["text"] for part in item.get("content", ()))):
            yield {"type": "response.output_text.delta", "content_index": 0, "delta": piece, **at}
        yield {"type": "response.output_item.done", "output_index": index, "item": item}
    yield {"type": f"response.{body['status']}", "response": body}


def events(format, body, request):
    """Each event, as the bytes on the wire."""
    for event in globals()[format](body, request):
        name = f"event: {event['type']}\n" if "type" in event and isinstance(event, dict) else ""
        yield f"{name}data: {event if isinstance(event, str) else json.dumps(event)}\n\n".encode()
