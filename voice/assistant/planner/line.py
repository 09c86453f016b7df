"""The line to a chat model, from a worker's thread. Every request is checked for consent, timed and recorded."""

import asyncio
from collections.abc import AsyncGenerator, Callable
from contextlib import suppress
from time import monotonic
from typing import Any
from uuid import uuid4

from openai.types.chat import ChatCompletionFunctionToolParam

from accounts.models import User
from voice.assistant.models import Job
from voice.assistant.planner.response import Response
from voice.assistant.planner.toolbox import Call
from voice.engines.chat.adapter import Adapter, Event
from voice.engines.chat.errors import Unusable
from voice.engines.chat.records import Record, Result, Role
from voice.engines.endpoints import Endpoint, classify
from voice.providers.access import access_for
from voice.providers.attempts import record_attempt
from voice.providers.faults import record_fault
from voice.providers.models import Purpose

REQUEST_SECONDS, PLAN_SECONDS = 6.0, 15.0


class LineDown(Exception):
    """The model failed, was late or unusable, or may no longer be asked."""


def endpoints_for(owner: User) -> dict[Role, Endpoint]:
    """In the order to try them. The shadow is never asked: it would need results of its own."""
    access = access_for(owner)
    chain = {Role.PRIMARY: access.chat_primary, Role.FALLBACK: access.chat_fallback}
    return {role: endpoint for role, endpoint in chain.items() if endpoint}


class Line:
    """Its event loop runs only while it waits for the model, so the caller can use the database in between."""

    def __init__(self, job: Job) -> None:
        self._job, self._adapter = job, Adapter()
        self._runner = asyncio.Runner(loop_factory=asyncio.new_event_loop)
        self._plan_id, self._requests = uuid4().hex[:8], 0
        self._ends_at = monotonic() + PLAN_SECONDS

    def ask(
        self,
        role: Role,
        endpoint: Endpoint,
        *,
        messages: list[Any],
        tools: list[ChatCompletionFunctionToolParam],
        hear: Callable[[str], bool],
        vet: Callable[[list[Call]], None],
    ) -> list[Call]:
        """`hear` gets each whole sentence, and says if it passed it on. It and `vet` may raise Unusable."""
        if endpoints_for(self._job.owner).get(role) != endpoint or monotonic() >= self._ends_at:
            raise LineDown
        response = Response(Record(role=role, endpoint=endpoint), hear)
        events = self._adapter.stream(endpoint, messages, tools)
        deadline = min(self._ends_at, monotonic() + REQUEST_SECONDS)
        try:
            while event := self._next(events, deadline, response):
                response.take(event)
            vet(response.calls)
            response.end(Result.COMPLETED)
        except Unusable as error:
            response.end(Result.REJECTED, error.code)
            raise LineDown from None
        finally:
            self._runner.run(_close(events))
            self._keep(response)
        return response.calls

    def close(self) -> None:
        with self._runner:
            self._runner.run(self._adapter.close())

    def _next(self, events: AsyncGenerator[Event], deadline: float, response: Response) -> Event | None:
        try:
            event = self._runner.run(_within(events, deadline - monotonic()))
            if event is None and not response.stopped:
                raise ConnectionError
        except Unusable:
            raise
        except Exception as error:
            if response.stopped:
                return None  # only its usage is lost
            fault = response.record.fault = classify(error)
            response.end(Result.LATE if isinstance(error, TimeoutError) else Result.FAILED, fault.code)
            raise LineDown from None
        return event

    def _keep(self, response: Response) -> None:
        record, job = response.record, self._job
        if record.result is None:  # the job was cancelled, or its own work failed
            response.end(Result.INTERRUPTED)
        if fault := record.fault:
            provider, model = record.endpoint.provider, record.endpoint.model
            record_fault(provider=provider, purpose=Purpose.CHAT, model=model, code=fault.code, fatal=fault.fatal)
        self._requests += 1
        request_id = f"plan:{self._plan_id}:{self._requests}"
        record_attempt(owner=job.owner, turn_id=job.turn_id, request_id=request_id, record=record)


async def _within(events: AsyncGenerator[Event], seconds: float) -> Event | None:
    async with asyncio.timeout(seconds):
        return await anext(events, None)


async def _close(events: AsyncGenerator[Event]) -> None:
    with suppress(Exception):
        await events.aclose()
