"""What GPT-Live refuses: shapes from the SDK's own parameter types, and the limits that the SDK only documents."""

import binascii
import json
from functools import cache
from typing import get_args, get_type_hints

import pybase64
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from openai.types.live import BuiltInVoice, ClientEventParam
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema

MODELS = {"gpt-live-1", "gpt-live-1.1", "gpt-live-1.2"}
PARAMETERS = {get_args(get_type_hints(shape)["type"])[0]: shape for shape in get_args(ClientEventParam)}
PCM_24K = {"type": "audio/pcm", "rate": 24000}


class Breach(Exception):
    def __init__(self, message, code="invalid_value"):
        super().__init__(message)
        self.code = code


def require(condition, message, code="invalid_value"):
    if not condition:
        raise Breach(message, code)


class _NoOtherFields(GenerateJsonSchema):
    def typed_dict_schema(self, schema):
        return super().typed_dict_schema(schema) | {"additionalProperties": False}


@cache
def _validator(kind):
    return Draft202012Validator(TypeAdapter(PARAMETERS[kind]).json_schema(schema_generator=_NoOtherFields))


def parse(frame):
    require(isinstance(frame, str), "events travel in text frames")
    try:
        event = json.loads(frame)
    except ValueError:
        raise Breach("not JSON") from None
    require(isinstance(event, dict), "not an object")
    return event


def check_shape(event):
    kind = str(event.get("type"))
    require(kind in PARAMETERS, f"unknown event {kind}")
    if kind == "session.input_audio.append" and len(event) == 2 and isinstance(event.get("audio"), str):
        return  # all that the schema asks, which is slow to consult for every frame
    if kind == "session.update" and isinstance(event.get("session"), dict):
        fixed = sorted(event["session"].keys() - {"delegation", "triggers"})
        require(not fixed, f"{fixed} cannot change", "immutable_field_update")
    if fault := best_match(_validator(kind).iter_errors(event)):
        code = "unknown_parameter" if fault.validator == "additionalProperties" else "invalid_value"
        raise Breach(f"{fault.json_path}: {fault.message[:300]}", code)


def check_tokens(name, text, most):
    """Live's tokenizer is not published, so this counts high: a token for every three bytes."""
    require(len(text.encode()) <= most * 3, f"{name} is over {most} tokens")


def check_config(config):
    require(config["model"] in MODELS, "unknown model")
    require("client" not in config, "client is for WebRTC only")
    require("speech_eagerness" not in config or config["model"] == "gpt-live-1.2", "eagerness needs gpt-live-1.2")
    audio = config.get("audio", {})
    require(audio.get("format", PCM_24K) == PCM_24K, "this server carries only PCM at 24 kHz")
    voice = audio.get("output", {}).get("voice", "marin")
    require(isinstance(voice, dict) or voice in get_args(BuiltInVoice), "unknown voice")
    check_tokens("instructions", config.get("instructions") or "", 16_384)
    history = config.get("input", [])
    require(len(history) <= 128, "input is over 128 messages")
    require(all(len(message["content"]) == 1 for message in history), "a message takes one text part")
    check_tokens("input", "".join(message["content"][0]["text"] for message in history), 8_192)
    check_triggers(config)


def check_triggers(config):
    triggers = config.get("triggers", [])
    require(len({trigger["event_type"] for trigger in triggers}) == len(triggers), "duplicate triggers")
    require(all(1 <= len(trigger["decisions"]["questions"]) <= 400 for trigger in triggers), "1 to 400 questions")


def delegation_type(config):
    return (config.get("delegation") or {"type": "client"})["type"]


def pcm_of(event):
    try:
        pcm = pybase64.b64decode(event["audio"], validate=True)
    except binascii.Error:
        raise Breach("audio is not base64") from None
    require(pcm, "audio is empty")
    require(len(pcm) % 2 == 0, "audio has an odd length")
    require(not pcm.startswith(b"RIFF"), "audio has a WAV header")
    return pcm
