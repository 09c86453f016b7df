"""Lets a chat model improvise the doctor's lines, with the phrasebook behind it."""

import asyncio
import json
import logging
import re
from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from contextlib import aclosing
from time import monotonic

from openai.types.chat import ChatCompletionMessageParam

from voice.assistant.redaction import for_a_model
from voice.calls.rehearsal.cues import Cue, Purpose, Spoken
from voice.calls.rehearsal.scene import Role, Scene
from voice.calls.rehearsal.script.data import data
from voice.calls.rehearsal.script.guard import is_in_role
from voice.calls.rehearsal.script.wording import Script
from voice.engines.chat import records
from voice.engines.chat.adapter import Adapter, Stopped, Usage
from voice.engines.chat.attempt import MOST_CHARACTERS
from voice.engines.chat.errors import Unusable
from voice.engines.chat.guard import MEDICINE
from voice.engines.chat.records import Record, Result
from voice.engines.endpoints import Access, classify
from voice.engines.speech.pronunciation import sentences

logger = logging.getLogger(__name__)

READ_WAIT = 0.5  # seconds
USAGE_WAIT = 0.2  # seconds, for the count of tokens that follows a reply
LEAD_SECONDS = 0.75  # a model gets this much longer than in a call, as the lead is playing meanwhile
MOST_LINES = 16
LINE_CHARACTERS = 600
LONGEST_REPLY = 280  # characters

_THOUGHTS = re.compile(r"\s*<think>.*?</think>", re.DOTALL)


class ChatDoctor:
    def __init__(
        self,
        scene: Scene,
        script: Script,
        access: Callable[[], Awaitable[Access]],
        keep: Callable[[Record], Awaitable[None]],
    ) -> None:
        """`access` is read afresh before each request, since consent can be withdrawn at any time.

        `keep` is given a record of each request, with no words in it.
        """
        self._scene, self._script, self._access, self._keep = scene, script, access, keep
        self._keeping: set[asyncio.Task[None]] = set()
        self._adapter = Adapter()

    async def lines_for(self, cue: Cue, history: Sequence[Spoken]) -> AsyncGenerator[str]:
        """Sentences, for any cue. The first is always the phrasebook's, so that no hand-over waits for a model."""
        planned = sentences(self._script.line_for(cue))
        if not planned:
            return
        lead, *rest = planned
        yield lead
        if cue.purpose == Purpose.ANSWER and cue.attempt == 1:
            rest = await self._improvise(cue, history, lead) or rest
        for sentence in rest:
            yield sentence
        if cue.purpose == Purpose.OPEN and (endpoint := (await self._allowed()).chat_primary):
            self._adapter.prepare(endpoint)  # or the first answer's time would go on that

    async def close(self) -> None:
        await asyncio.gather(*self._keeping)
        await self._adapter.close()

    async def _improvise(self, cue: Cue, history: Sequence[Spoken], lead: str) -> list[str]:
        messages = _messages(self._scene, cue, history, lead)
        for role in (records.Role.PRIMARY, records.Role.FALLBACK):
            access = await self._allowed()
            if not (access.chat_primary or access.chat_fallback):
                break
            if endpoint := access.chat_primary if role == records.Role.PRIMARY else access.chat_fallback:
                record, seconds = Record(role=role, endpoint=endpoint), access.first_words_seconds + LEAD_SECONDS
                if reply := await self._attempt(record, messages, lead=lead, seconds=seconds):
                    return reply
        return []

    async def _attempt(
        self, record: Record, messages: list[ChatCompletionMessageParam], *, lead: str, seconds: float
    ) -> list[str]:
        began, reply = monotonic(), []
        try:
            text = await self._complete(record, messages, seconds)
            reply = _checked(text, lead=lead, heard=str(messages[-1]["content"]))
            record.result = Result.COMPLETED
        except Unusable as unusable:
            record.result, record.reason = Result.REJECTED, unusable.code
        except Exception as error:
            record.result = Result.LATE if isinstance(error, TimeoutError) else Result.FAILED
            record.fault = classify(error)
            record.reason = record.fault.code
        finally:
            record.result = record.result or Result.INTERRUPTED
            record.completed_ms = round((monotonic() - began) * 1000)
            keeping = asyncio.create_task(self._note(record))  # the line doesn't wait for the database
            self._keeping.add(keeping)
            keeping.add_done_callback(self._keeping.discard)
        return reply

    async def _complete(self, record: Record, messages: list[ChatCompletionMessageParam], seconds: float) -> str:
        text, whole = "", False
        try:
            events = self._adapter.stream(record.endpoint, messages)
            async with asyncio.timeout(seconds) as deadline, aclosing(events):
                async for event in events:
                    if isinstance(event, Usage):
                        record.input_tokens, record.output_tokens = event.prompt_tokens, event.completion_tokens
                    elif isinstance(event, Stopped) and not whole:
                        whole = True
                        deadline.reschedule(asyncio.get_running_loop().time() + USAGE_WAIT)
                    elif isinstance(event, str) and not whole:
                        text += event
                    if len(text) > MOST_CHARACTERS:
                        raise Unusable("too_long")
            raise ConnectionError  # unless the model stopped first, its stream was cut
        except Exception:
            if whole:
                return text
            raise

    async def _allowed(self) -> Access:
        try:
            return await asyncio.wait_for(self._access(), READ_WAIT)
        except Exception:
            logger.exception("Could not read which models may play the doctor, so the phrasebook does")
            return Access()

    async def _note(self, record: Record) -> None:
        try:
            await self._keep(record)
        except Exception:
            logger.exception("Could not record a request to the doctor's model")


def _messages(scene: Scene, cue: Cue, history: Sequence[Spoken], lead: str) -> list[ChatCompletionMessageParam]:
    """Asides, hints and saved questions stay out: the doctor knows only what was said to it."""
    parts, heard = data("parts"), [line for line in history if not line.aside and line.role != Role.JUNO][-MOST_LINES:]
    told = {
        "conversation": [{"speaker": line.role, "text": _bounded(line.text)} for line in heard],
        "patient_said": _bounded(cue.words),
        "already_said": lead,
        "ask_about": parts["aims"][cue.beat.topic] if cue.beat else "whether there is anything else",
    }
    return [
        {"role": "system", "content": f"{scene.doctor.prompt}\n\n{parts['chat']}"},
        {"role": "user", "content": json.dumps(told, ensure_ascii=False)},
    ]


def _bounded(text: str) -> str:
    return for_a_model(text, limit=LINE_CHARACTERS)


def _checked(reply: str, *, lead: str, heard: str) -> list[str]:
    """All of a reply is checked before any is spoken, so the doctor never breaks off."""
    text = " ".join(_THOUGHTS.sub("", reply).split()).removeprefix(lead).strip()
    if len(text) > LONGEST_REPLY:
        raise Unusable("too_long")
    if "?" not in text:
        raise Unusable("no_question")  # the patient wouldn't know that it was their turn
    if not text.isprintable() or not all(map(is_in_role, sentences(text))):
        raise Unusable("out_of_role")
    if any(found[1] not in heard.lower() for found in MEDICINE.finditer(text.lower())):
        raise Unusable("medicine")
    return sentences(text)
