"""The steps as a model is offered them, and its calls as steps."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any, get_args

from openai.types.chat import ChatCompletionFunctionToolParam
from pydantic import ValidationError

from voice.assistant.steps import STEP, Shape, Step

SHAPES: tuple[type[Shape], ...] = get_args(get_args(Step)[0])
MOST_FAULTS_NAMED = 4
_UNWANTED = ("title", "$defs", "discriminator", "default", "additionalProperties")


class BadCall(ValueError):
    """Its message tells the model what to put right."""


@dataclass
class Call:
    id: str
    name: str = ""
    arguments: str = ""
    extra_content: dict[str, Any] | None = None

    def step(self) -> Step:
        try:
            arguments = json.loads(self.arguments or "{}")
        except (ValueError, RecursionError):
            arguments = None
        if not isinstance(arguments, dict):
            raise BadCall("The arguments must be a JSON object.")
        try:
            return STEP.validate_python(_given(arguments) | {"tool": self.name})
        except ValidationError as error:
            faults = [f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()]
            raise BadCall("; ".join(faults[:MOST_FAULTS_NAMED])) from None

    def repeated(self) -> dict[str, Any]:
        """As it is sent back to the model that made it."""
        function = {"name": self.name, "arguments": self.arguments or "{}"}
        signed = {"extra_content": self.extra_content} if self.extra_content else {}
        return {"id": self.id, "type": "function", "function": function} | signed


def offered(shapes: Iterable[type[Shape]]) -> list[ChatCompletionFunctionToolParam]:
    return [_tool(shape) for shape in shapes]


def described(step: Step) -> dict[str, Any]:
    """Briefly, with only what differs from the defaults."""
    return {"tool": step.tool} | _tagged(step, step.model_dump(mode="json", exclude_defaults=True))


def _tagged(step: Step, values: dict[str, Any]) -> dict[str, Any]:
    periods = {name: {"period": getattr(step, name).period} for name in ("period", "other") if name in values}
    return values | {name: tag | values[name] for name, tag in periods.items()}


def _given(arguments: dict[str, Any]) -> dict[str, Any]:
    """Models write null for what they mean to leave out."""
    return {
        name: {key: item for key, item in value.items() if item is not None} if isinstance(value, dict) else value
        for name, value in arguments.items()
        if value is not None
    }


@cache
def _tool(shape: type[Shape]) -> ChatCompletionFunctionToolParam:
    whole = shape.model_json_schema()
    schema = _plain(whole, whole.get("$defs", {}))
    name = schema["properties"].pop("tool")["enum"][0]
    return {
        "type": "function",
        "function": {"name": name, "description": schema.pop("description"), "parameters": schema},
    }


def _plain(schema: dict[str, Any], definitions: dict[str, Any]) -> dict[str, Any]:
    """With no references, `oneOf`, `const` or null, which not every server takes."""
    if "$ref" in schema:
        return _plain(definitions[schema["$ref"].rpartition("/")[2]], definitions)
    plain = {key: value for key, value in schema.items() if key not in _UNWANTED}
    if options := plain.pop("anyOf", None) or plain.pop("oneOf", None):
        options = [_plain(option, definitions) for option in options if option.get("type") != "null"]
        return options[0] if len(options) == 1 else {"anyOf": options}
    if "const" in plain:
        plain["enum"] = [plain.pop("const")]
    if plain.get("format") == "time":  # which would call for an offset
        del plain["format"]
    if "items" in plain:
        plain["items"] = _plain(plain["items"], definitions)
    if "properties" in plain:
        plain["properties"] = {name: _plain(each, definitions) for name, each in plain["properties"].items()}
        if "enum" in plain["properties"].get("period", {}):  # it tells the kinds of period apart
            plain["required"] = ["period"]
    return plain
