"""Streams from any server that speaks OpenAI's Chat Completions protocol."""

import asyncio
import os
from collections.abc import AsyncGenerator, Sequence
from dataclasses import dataclass
from typing import Any, cast

from openai import AsyncOpenAI, DefaultAsyncHttpxClient, Omit, omit
from openai.types.chat import ChatCompletionFunctionToolParam, ChatCompletionMessageParam
from pydantic import BaseModel, Field

from voice.engines.chat.errors import Unusable
from voice.engines.endpoints import Endpoint

NO_KEY = "none"  # given no key at all, the SDK would take OpenAI's from the environment


class Usage(BaseModel):
    prompt_tokens: int | None = Field(None, ge=0, lt=2**31)
    completion_tokens: int | None = Field(None, ge=0, lt=2**31)


class _Function(BaseModel):
    name: str | None = None
    arguments: str | None = None


class CallPiece(BaseModel):
    """Part of a tool call."""

    index: int | None = None
    id: str | None = None
    function: _Function | None = None
    extra_content: dict[str, Any] | None = None  # Gemini's signature, which it wants back


class _Delta(BaseModel):
    content: str | None = None
    refusal: str | None = None
    tool_calls: list[CallPiece] | None = None


class _Choice(BaseModel):
    delta: _Delta | None = None
    finish_reason: str | None = None


class _Chunk(BaseModel):
    """The SDK checks nothing in a chunk, and servers differ in what they leave out."""

    choices: list[_Choice] | None = None
    usage: Usage | None = None


@dataclass(frozen=True)
class Stopped:
    """The model has said all that it meant to. Only its usage may follow."""


Event = str | CallPiece | Stopped | Usage


class Adapter:
    """Keeps a client for each endpoint, so that later replies find a connection open."""

    def __init__(self) -> None:
        self._clients: dict[Endpoint, asyncio.Task[AsyncOpenAI]] = {}

    def prepare(self, endpoint: Endpoint) -> asyncio.Task[AsyncOpenAI]:
        """Sends nothing. Loading certificates and the SDK's modules would hold up every call's audio."""
        if endpoint not in self._clients:
            self._clients[endpoint] = asyncio.create_task(asyncio.to_thread(_client, endpoint))
        return self._clients[endpoint]

    async def stream(
        self,
        endpoint: Endpoint,
        messages: list[ChatCompletionMessageParam],
        tools: Sequence[ChatCompletionFunctionToolParam] = (),
    ) -> AsyncGenerator[Event]:
        client = await asyncio.shield(self.prepare(endpoint))
        # No temperature or token limit: servers disagree on both, and reasoning would use the limit up.
        chunks = await client.chat.completions.create(
            model=endpoint.model,
            messages=messages,
            tools=tools or omit,
            stream=True,
            stream_options={"include_usage": True},
            reasoning_effort=cast(Any, endpoint.reasoning_effort or omit),
            store=False if _is_openai(endpoint) else omit,  # Gemini refuses the field
            extra_headers=_headers(endpoint),
        )
        async with chunks:
            async for chunk in chunks:
                for event in _events(_Chunk.model_validate(chunk, from_attributes=True), may_call=bool(tools)):
                    yield event

    async def close(self) -> None:
        for client in await asyncio.gather(*self._clients.values(), return_exceptions=True):
            if isinstance(client, AsyncOpenAI):
                await client.close()


def _client(endpoint: Endpoint) -> AsyncOpenAI:
    client = AsyncOpenAI(
        base_url=endpoint.base_url,
        api_key=endpoint.api_key or NO_KEY,
        max_retries=0,
        http_client=DefaultAsyncHttpxClient(follow_redirects=False),  # the patient agreed to this host alone
    )
    _ = client.chat.completions  # imported on first use
    return client


def _is_openai(endpoint: Endpoint) -> bool:
    return endpoint.provider in ("openai", "shadow:openai")


def _headers(endpoint: Endpoint) -> dict[str, str | Omit]:
    """What the SDK finds in the environment is meant for OpenAI, and nobody else."""
    if _is_openai(endpoint):
        return {}
    custom = [line.partition(":")[0].strip() for line in os.environ.get("OPENAI_CUSTOM_HEADERS", "").splitlines()]
    withheld: dict[str, str | Omit] = dict.fromkeys(["OpenAI-Organization", "OpenAI-Project", *custom], omit)
    return withheld | {"Authorization": f"Bearer {endpoint.api_key or NO_KEY}"}


def _events(chunk: _Chunk, *, may_call: bool) -> list[Event]:
    choice = chunk.choices[0] if chunk.choices else _Choice()
    delta = choice.delta or _Delta()
    if delta.refusal or choice.finish_reason == "content_filter":
        raise Unusable("refusal")
    if choice.finish_reason not in (None, "", "stop") and not (may_call and choice.finish_reason == "tool_calls"):
        raise Unusable("cut_short")
    events = (delta.content, *(delta.tool_calls or ()), choice.finish_reason and Stopped(), chunk.usage)
    return [event for event in events if event]
