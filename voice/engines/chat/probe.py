"""Tries an endpoint as a call would, with invented words."""

from datetime import UTC, datetime

from voice.engines.chat.adapter import Adapter
from voice.engines.chat.attempt import Attempt
from voice.engines.chat.records import Role
from voice.engines.chat.script import Script
from voice.engines.endpoints import Access, Endpoint

PROBE_WAIT = 20.0  # a self-hosted server may have to load its model


async def probe_chat(endpoint: Endpoint) -> str:
    """Says what it saw. Raises what `classify` understands, or `Unusable` if the answer couldn't be spoken."""
    script = Script(
        convey="The latest I have is headache at 6 yesterday.",
        patient_said="When was my last headache?",
        now=datetime.now(UTC),
    )
    adapter = Adapter()
    try:
        await adapter.prepare(endpoint)
        characters = Access.speakable_characters
        attempt = Attempt(adapter, endpoint, script, role=Role.PRIMARY, characters=characters, seconds=PROBE_WAIT)
        record = await attempt.finished()
    finally:
        await adapter.close()
    if attempt.error:
        raise attempt.error
    said = " ".join([piece async for piece in attempt.pieces()])
    usage = f"{record.input_tokens} tokens in" if record.input_tokens else "no usage reported"
    return f'{endpoint.model} said "{said}" (speakable after {record.speakable_ms} ms, {usage})'
