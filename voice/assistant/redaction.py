"""Makes a value fit to hand to a model: no secrets, no binary data, and a bounded size, with any cut marked."""

import json
import re
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from itertools import islice
from typing import Any

from pydantic import BaseModel

SECRET, BINARY, CUT = "[secret removed]", "[binary removed]", "[cut]"
MOST_DEPTH = 12

_SECRET_NAME = re.compile(
    r"secret|passw(or)?d|passphrase|token|credential|authori[sz]ation|cookie|digest|p256dh"
    r"|(api|private|access)[ _-]?key|^(key|auth|endpoint)$",
    re.IGNORECASE,
)
# Every repeat here is bounded or tried once a word, so that a long hostile note costs no more than a long kind one.
_REMOVALS = [
    (re.compile(pattern, re.IGNORECASE | re.DOTALL), replacement)
    for pattern, replacement in (
        (r"-----BEGIN [A-Z ]{0,30}KEY-----.*?(-----END [A-Z ]{0,30}KEY-----|$)", SECRET),
        (r"\bdata:[\w/+.;=-]{0,100};base64,[\w+/=-]*", BINARY),
        (r"(?<![\w+/-])(?=[a-z+/_-]*\d)[a-z0-9+/_-]{120,}={0,2}", BINARY),
        (r"(?<=://)[^\s/@]{1,200}@", f"{SECRET}@"),
        (r"(\bhttps?://[^\s?#]{1,300}[?#]|/#)[^\s\"]+", rf"\1{SECRET}"),
        (r"\b(bearer|token) (?=[\w.~+/-]*\d)[\w.~+/=-]{12,}", rf"\1 {SECRET}"),
        (r"\b((?:password|passphrase|passcode|api[ _-]?key)(?: is |\"? ?[:=] ?))\"?[^\s\"]+", rf"\1{SECRET}"),
        (r"\b((?:secret|token)\"? ?[:=] ?)\"?[^\s\"]+", rf"\1{SECRET}"),
        (r"\bsk-[\w-]{8,}|\bAIza[\w-]{20,}|\beyJ[\w-]{8,}\.[\w.-]{8,}", SECRET),
        (r"(?<![a-z0-9])(?=[a-z]*\d)[a-z0-9]{24,}", SECRET),
    )
]
_UNPRINTABLE = re.compile(  # controls, lone surrogates, and characters that hide or reorder text
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\U000e0000-\U000e007f]"
)


def for_a_model(value: Any, *, limit: int) -> str:
    """At most `limit` characters. Text stays text; anything else becomes JSON, which a cut leaves unclosed."""
    safe = _safe(value, limit=limit, depth=MOST_DEPTH)
    text = safe if isinstance(safe, str) else json.dumps(safe, ensure_ascii=False, separators=(",", ":"))
    return text if len(text) <= limit else _cut(text, limit)


def _safe(value: Any, *, limit: int, depth: int) -> Any:
    if isinstance(value, BaseModel):
        value = value.model_dump()
    elif is_dataclass(value) and not isinstance(value, type):
        value = {field.name: getattr(value, field.name) for field in fields(value) if field.repr}
    match value:
        case None | bool() | int() | float():
            return value
        case bytes() | bytearray() | memoryview():
            return BINARY
        case Mapping() | list() | tuple() | set() | frozenset() if depth == 0:
            return CUT
        case Mapping():
            return {
                _clean(str(name)): SECRET
                if _SECRET_NAME.search(str(name))
                else _safe(item, limit=limit, depth=depth - 1)
                for name, item in islice(value.items(), limit)
            }
        case list() | tuple() | set() | frozenset():
            return [_safe(item, limit=limit, depth=depth - 1) for item in islice(value, limit)]
    return _clean(str(value))


def _clean(text: str) -> str:
    text = _UNPRINTABLE.sub("", text)
    for pattern, replacement in _REMOVALS:
        text = pattern.sub(replacement, text)
    return text


def _cut(text: str, limit: int) -> str:
    """Never inside a word or a number: half of "125 mg" is another dose."""
    room = max(0, limit - len(CUT) - 1)
    end = room
    while end and re.match(r"[\w.]", text[end]) and re.match(r"[\w.]", text[end - 1]):
        end -= 1
    return f"{text[:end].rstrip()} {CUT}".lstrip()[:limit]
