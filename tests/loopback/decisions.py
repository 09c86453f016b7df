"""A strict stand-in for /v1/decisions, and for /v1/responses with structured output."""

import asyncio
import json
import threading
from functools import cache

from aiohttp import web
from openai.types.decision_create_params import DecisionCreateParams
from openai.types.responses.response_create_params import ResponseCreateParamsNonStreaming
from pydantic import TypeAdapter
from pydantic_core import SchemaValidator

from tests.loopback.server import KEY

MODEL = "gpt-6-luna"
ERRORS = {
    "bad_key": (401, "invalid_api_key"),
    "quota": (429, "insufficient_quota"),
    "rate_limit": (429, "rate_limit_exceeded"),
    "server_error": (500, None),
    "unavailable": (503, None),
}
USAGE = {
    "input_tokens": 210,
    "input_tokens_details": {"cached_tokens": 0, "cache_write_tokens": 0},
    "output_tokens": 0,
    "output_tokens_details": {"reasoning_tokens": 0},
    "total_tokens": 210,
}


class Route:
    """One endpoint: the bodies that it was sent, and what goes wrong with the next."""

    def __init__(self, params, check, answer, rejected):
        self.requests = []
        self.arrived = threading.Event()
        self.delay = 0  # seconds; lowering it lets waiting requests go
        self.fault = None  # a key of ERRORS, or "drop"
        self.body = None  # sent in place of the answer: text as it is, anything else as JSON
        self._validator, self._check, self._answer, self._rejected = _validator(params), check, answer, rejected

    async def handle(self, request):
        body = await request.json()
        self.requests.append(body)
        self.arrived.set()
        if request.headers.get("Authorization") != f"Bearer {KEY}":
            return _error(*ERRORS["bad_key"])
        try:
            self._validator.validate_python(body, extra="forbid")
            assert body["model"] == MODEL and not request.query_string
            assert len(body.get("safety_identifier") or "") <= 64
            self._check(body)
        except (ValueError, AssertionError, KeyError) as error:
            self._rejected.append(repr(error))
            return _error(400, "invalid_value")
        clock = asyncio.get_running_loop().time
        began = clock()
        while clock() - began < self.delay:
            await asyncio.sleep(0.01)
        if self.fault == "drop":
            request.transport.abort()
            return web.Response()
        if self.fault:
            return _error(*ERRORS[self.fault])
        reply = self._answer(body) if self.body is None else self.body
        return web.json_response(text=reply if isinstance(reply, str) else json.dumps(reply))


class FakeDecider:
    """`answers` holds a probability or a choice for each question by name; any other question is refused.

    A history question goes by the name of its entry. `entries` is the structured output: a list, raw text, or None for
    a refusal. `rejected` collects the requests that broke the contract.
    """

    def __init__(self, entries=(), **answers):
        self.answers, self.entries, self.rejected = answers, entries, []
        self.decisions = Route(DecisionCreateParams, _check_decision, self._decide, self.rejected)
        self.responses = Route(ResponseCreateParamsNonStreaming, _check_response, self._respond, self.rejected)
        self.routes = [
            web.post("/v1/decisions", self.decisions.handle),
            web.post("/v1/responses", self.responses.handle),
        ]

    def _decide(self, body):
        entries = {entry["id"]: entry["name"] for record in _records(body) for entry in record.get("history", [])}
        answers = [answer(q, self.answers.get(entries.get(q["name"], q["name"]))) for q in body["questions"]]
        return {"model": MODEL, "answers": answers, "usage": USAGE}

    def _respond(self, body):
        if self.entries is None:
            part = {"type": "refusal", "refusal": "I can't help with that."}
        else:
            text = self.entries if isinstance(self.entries, str) else json.dumps({"entries": self.entries})
            part = {"type": "output_text", "text": text, "annotations": []}
        message = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]}
        return {
            "id": "resp_1",
            "object": "response",
            "created_at": 0,
            "model": MODEL,
            "status": "completed",
            "output": [message],
            "parallel_tool_calls": False,
            "tool_choice": "none",
            "tools": [],
            "usage": USAGE,
        }


def proposal(kind, said, quote, **values):
    """One item of `entries`."""
    blank = {"usual_name": said, "same_as": None, "present": True, "severity": None, "value": None}
    return {"kind": kind, "said": said, "quote": quote} | blank | values


def answer(question, given):
    named = {"name": question["name"], "type": "refusal" if given is None else question["type"]}
    if given is None:
        return named
    if question["type"] == "predicate":
        return named | {"probability": given}
    spread = [{"value": c["value"], "probability": float(c["value"] == given)} for c in question["choices"]]
    return named | {"choice": given, "confidence": 0.9, "probabilities": spread}


def _records(body):
    contents = [] if isinstance(body["input"], str) else [message["content"] for message in body["input"]]
    return [part["data"] for parts in contents if isinstance(parts, list) for part in parts if "data" in part]


def _check_decision(body):
    assert 1 <= len(body["questions"]) <= 400
    assert len({question["name"] for question in body["questions"]}) == len(body["questions"])
    for question in body["questions"]:
        if question["type"] == "choice":
            assert 2 <= len({choice["value"] for choice in question["choices"]}) == len(question["choices"]) <= 255
        elif question["type"] == "score":
            assert 2 <= len(question["levels"]) <= 10
    for record in _records(body):
        depths = [depth for depth, _ in _walk(record)]
        assert len(depths) <= 10_000 and max(depths) <= 32
        assert len(json.dumps(record, separators=(",", ":"), ensure_ascii=False).encode()) <= 256 * 1024


def _check_response(body):
    form = body["text"]["format"]
    assert body["store"] is False and not body.get("stream")
    assert form["type"] == "json_schema" and form["strict"] and form["schema"]["type"] == "object"
    for _, node in _walk(form["schema"]):
        if isinstance(node, dict) and node.get("type") == "object":
            assert node["additionalProperties"] is False and set(node["required"]) == set(node["properties"])


def _walk(value, depth=0):
    yield depth, value
    for child in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _walk(child, depth + 1)


@cache
def _validator(params):
    return SchemaValidator(_with_lists(TypeAdapter(params).core_schema))


def _with_lists(schema):
    """The SDK declares iterables, whose items pydantic checks only when they are read."""
    if isinstance(schema, list):
        return [_with_lists(item) for item in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: _with_lists(value) for key, value in schema.items()}
    return copy | {"type": "list"} if copy.get("type") == "generator" else copy


def _error(status, code):
    error = {"message": "Injected by the test.", "type": "invalid_request_error", "code": code, "param": None}
    return web.json_response({"error": error}, status=status)
