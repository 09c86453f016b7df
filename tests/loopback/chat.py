"""Streaming Chat Completions. Each model answers from a list of steps that the test gives it."""

import asyncio
import json
import threading
from collections import defaultdict
from dataclasses import dataclass

from aiohttp import web

from tests.loopback.server import KEY

FIELDS = {"model", "messages", "stream", "stream_options", "reasoning_effort", "store", "tools"}
EFFORTS = {"none", "minimal", "low", "medium", "high"}
PROMPT_TOKENS, COMPLETION_TOKENS = 700, 12

DROP = object()  # the connection breaks
HANG = object()  # nothing more comes
END = object()  # the response ends in good order, with no finish reason or usage


@dataclass(frozen=True)
class Refuse:
    status: int
    code: str | None = None


class Calls:
    """Tool calls, each a name and its arguments, which arrive in two pieces."""

    def __init__(self, *calls):
        self._calls = calls

    def chunks(self):
        for index, (name, arguments) in enumerate(self._calls):
            text = arguments if isinstance(arguments, str) else json.dumps(arguments)
            first = {"id": f"call_{index}", "type": "function", "function": {"name": name, "arguments": text[:5]}}
            yield delta(tool_calls=[{"index": index} | first])
            yield delta(tool_calls=[{"index": index, "function": {"arguments": text[5:]}}])


@dataclass(frozen=True)
class Request:
    headers: dict
    body: dict

    @property
    def data(self):
        return json.loads(self.body["messages"][-1]["content"])


class Chat:
    """A step is text, a dict for a whole chunk, bytes for the wire, a `threading.Event` to wait for, or a marker."""

    def __init__(self, *, key=KEY):
        self.routes = [web.post("/v1/chat/completions", self._complete)]
        self.requests = []
        self.violations = []
        self.asked, self.answered, self.abandoned = (defaultdict(threading.Event) for _ in range(3))
        self._key, self._steps = key, {}

    def answers(self, model, *steps):
        self._steps[model] = [steps]

    def answers_in_turn(self, model, *responses):
        """Each is a list of steps, for one request. The last serves all that come after."""
        self._steps[model] = list(responses)

    @property
    def models_asked(self):
        return [request.body["model"] for request in self.requests]

    async def _complete(self, request):
        body = await request.json()
        self.requests.append(Request({name.lower(): value for name, value in request.headers.items()}, body))
        if self._key and request.headers.get("Authorization") != f"Bearer {self._key}":
            return _error(Refuse(401, "invalid_api_key"))
        if broken := [rule for rule, kept in _rules(request, body).items() if not kept]:
            self.violations += broken
            return _error(Refuse(400, "invalid_value"))
        model = body["model"]
        self.asked[model].set()
        responses = self._steps.get(model, [[Refuse(404, "model_not_found")]])
        steps = responses.pop(0) if len(responses) > 1 else responses[0]
        if steps and isinstance(steps[0], Refuse):
            return _error(steps[0])
        try:
            return await self._stream(request, body, steps)
        except (asyncio.CancelledError, ConnectionError):
            self.abandoned[model].set()
            raise

    async def _stream(self, request, body, steps):
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
        await response.prepare(request)
        await response.write(_event(delta(role="assistant", content="")))
        for step in steps:
            if step is DROP:
                request.transport.abort()
            if step is DROP or step is END:
                return response
            await _perform(step, response)
        called = any(isinstance(step, Calls) for step in steps)
        await response.write(_event(delta(finish_reason="tool_calls" if called else "stop")))
        if body.get("stream_options", {}).get("include_usage"):
            usage = {"prompt_tokens": PROMPT_TOKENS, "completion_tokens": COMPLETION_TOKENS}
            await response.write(_event({"choices": [], "usage": usage}))
        await response.write(b"data: [DONE]\n\n")
        self.answered[body["model"]].set()
        return response


def delta(finish_reason=None, **fields):
    return {"choices": [{"index": 0, "delta": fields, "finish_reason": finish_reason}]}


async def _perform(step, response):
    if step is HANG:
        await asyncio.Future()
    elif isinstance(step, threading.Event):
        while not step.is_set():
            await asyncio.sleep(0.005)
    elif isinstance(step, Calls):
        for chunk in step.chunks():
            await response.write(_event(chunk))
    elif isinstance(step, bytes):
        await response.write(step)
    else:
        await response.write(_event(delta(content=step) if isinstance(step, str) else step))


def _rules(request, body):
    every = body.get("messages", [])
    called = [call["id"] for message in every for call in message.get("tool_calls", ())]
    answered = [message.get("tool_call_id") for message in every if message.get("role") == "tool"]
    messages = [message for message in every if message.get("role") != "tool" and "tool_calls" not in message]
    roles = [message.get("role") for message in messages]
    return {
        "no query string": not request.query_string,
        "known fields": body.keys() <= FIELDS,
        "a model": isinstance(body.get("model"), str),
        "streamed": body.get("stream") is True,
        "not stored": not body.get("store"),
        "a known effort": body.get("reasoning_effort", "none") in EFFORTS,
        "text in every message": all(isinstance(each.get("content"), str) and each["content"] for each in messages),
        "a result for each call": called == answered,
        "tools that take an object": all(
            tool["type"] == "function" and tool["function"]["parameters"]["type"] == "object"
            for tool in body.get("tools", ())
        ),
        "roles that alternate": roles == ["system", *["user", "assistant"] * (len(roles) // 2 - 1), "user"],
    }


def _event(chunk):
    return f"data: {json.dumps({'id': 'chatcmpl-1', 'object': 'chat.completion.chunk'} | chunk)}\n\n".encode()


def _error(refusal):
    error = {"message": "Refused.", "type": "invalid_request_error", "param": None, "code": refusal.code}
    return web.json_response({"error": error}, status=refusal.status, headers={"Retry-After": "0"})
