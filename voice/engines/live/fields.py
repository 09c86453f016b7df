"""Reads the fields of the service's events, trusting none."""

import pybase64

from voice.engines.live.session import Event


def decoded(audio: str) -> bytes:
    try:
        pcm = pybase64.b64decode(audio, validate=True)
    except ValueError:
        return b""
    return b"" if len(pcm) % 2 else pcm


def second_in(event: Event, field: str, clock: float) -> float:
    ms = event.get(field)
    return ms / 1000 if isinstance(ms, int | float) and 0 <= ms <= 1000 * (clock + 60) else clock


def storable(text: str) -> str:
    return text.replace("\0", "").encode(errors="ignore").decode()
