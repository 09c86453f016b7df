"""The JSON on the call socket, both ways. docs/socket.md describes it."""

import json
from dataclasses import asdict
from enum import IntEnum
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

from symptoms.standing.protocol import Method
from voice.calls import effects, events, limits
from voice.calls.standing.guide import Progress
from voice.decisions import safety

Message = dict[str, Any]


class Close(IntEnum):
    ENDED = 1000
    OUT_OF_DATE = 4205  # something was forgotten, and a new connection starts without it
    TRY_AGAIN = 4500
    RESTARTING = 4503
    SIGNED_OUT = 4401
    TOO_OFTEN = 4408
    TAKEN_OVER = 4409
    ALREADY_ENDED = 4410
    TOO_MANY_WATCHERS = 4429


class BadFrame(Exception):
    """Its message is for the sender, and never quotes what was sent."""

    def __init__(self, message: str, key: str | None = None) -> None:
        super().__init__(message)
        self.key = key


class _Incoming(BaseModel):
    model_config = ConfigDict(strict=True, allow_inf_nan=False)


class _Text(_Incoming):
    type: Literal["text"]
    id: str = Field(min_length=1, max_length=100, pattern=r"^[^\x00]*$")
    text: str


class _Played(_Incoming):
    type: Literal["played"]
    ms: float = Field(ge=0, le=1e10)


class _Switch(_Incoming):
    type: Literal["sound", "hold"]
    on: bool


class _StandTest(_Incoming):
    type: Literal["stand_test"]
    method: Method = Method.ACTIVE


class _Button(_Incoming):
    type: Literal["stop", "end"]


_INCOMING: TypeAdapter[_Text | _Played | _Switch | _StandTest | _Button] = TypeAdapter(
    Annotated[_Text | _Played | _Switch | _StandTest | _Button, Field(discriminator="type")]
)
_FAULTS = {
    "union_tag_invalid": "'type' must be text, played, stop, end, sound, hold or stand_test",
    "union_tag_not_found": "'type' is missing",
}


def read_text_frame(frame: str) -> events.ClientEvent:
    if len(frame) > limits.MAX_TEXT_FRAME_CHARACTERS:
        raise BadFrame(f"That frame is too large: a text frame holds {limits.MAX_TEXT_FRAME_CHARACTERS:,} characters.")
    try:
        message = _INCOMING.validate_json(frame)
    except ValidationError as error:
        causes = (": ".join([*map(str, e["loc"][1:]), _FAULTS.get(e["type"], e["msg"])]) for e in error.errors())
        raise BadFrame(f"That message can't be read. {'; '.join(causes)}.") from None
    match message:
        case _Text(id=key, text=text):
            if not (text := text.replace("\0", "").strip()):
                raise BadFrame("That message's text is empty.", key)
            return events.Typed(key, text)
        case _Played(ms=ms):
            return events.Played(ms)
        case _StandTest(method=method):
            return events.StandTestWanted(method)
        case _Switch(type=switch, on=on):
            return events.SoundSwitched(on) if switch == "sound" else events.FloorHeld(on)
    return events.StopPressed() if message.type == "stop" else events.HungUp()


def check_audio_frame(frame: bytes) -> None:
    if len(frame) > limits.MAX_AUDIO_FRAME_BYTES:
        raise BadFrame(f"That audio frame is too large: the limit is {limits.MAX_AUDIO_FRAME_BYTES:,} bytes.")
    if len(frame) % 2:
        raise BadFrame("That audio frame has an odd length: PCM16 takes two bytes a sample.")


def frame_for(effect: effects.PageEffect, country: str) -> Message | bytes:
    match effect:
        case effects.Play(pcm):
            return pcm
        case effects.ClearAudio():
            return {"type": "clear"}
        case effects.ShowActivity(activity):
            return {"type": "state", "state": activity}
        case effects.Caption(key, speaker, text, final):
            return caption(key, speaker, text, final=final)
        case effects.Acknowledge(key):
            return {"type": "received", "id": key}
        case effects.ShowSafety(assessment):
            return {"type": "safety", **safety_notice(assessment, country)}
        case effects.ShowEngine(provider):
            return {"type": "engine", "engine": "live" if provider else "local", "provider": provider}
        case effects.ShowError(message, key):
            return error(message, key)


def encode(value: Any) -> str:
    """As ASCII, so its length is its size in bytes."""
    return json.dumps(value)


def caption(key: str, speaker: str, text: str, *, final: bool) -> Message:
    return {"type": "transcript", "id": key, "speaker": speaker, "text": text, "final": final}


def error(message: str, key: str | None = None) -> Message:
    return {"type": "error", "message": message} | ({"id": key} if key else {})


def no_room() -> Message:
    message = "Juno has too many calls to listen or speak just now. You can type, or try your voice again in a minute."
    return error(message) | {"code": "no_room"}


def stand_test(progress: Progress) -> Message:
    test_id = progress.test_id if progress.readings else None
    return {
        "type": "stand_test",
        "id": test_id,
        "phase": progress.phase,
        "minute": progress.minute,
        "ending": progress.ending,
    }


def safety_notice(assessment: safety.Assessment, country: str) -> Message:
    text, lines = "", safety.emergency_lines(country)
    if assessment.level == safety.Level.CHECK:
        text = safety.check_question(assessment.concern)
    elif assessment.level == safety.Level.EMERGENCY:
        guidance = safety.guidance(assessment.concern, country)
        text, lines = guidance.text, guidance.lines
    return {"level": assessment.level, "text": text, "lines": [asdict(line) for line in lines]}
