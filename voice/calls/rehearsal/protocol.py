"""The JSON that only a rehearsal's socket carries. docs/socket.md describes it."""

from collections.abc import Iterable

from django.urls import reverse

from voice.calls.protocol import Message
from voice.calls.rehearsal.scene import Role
from voice.thread.models import Call


def floor(role: Role, *, paused: bool) -> Message:
    return {"type": "floor", "speaker": role, "paused": paused}


def beats(covered: Iterable[str]) -> Message:
    return {"type": "beats", "covered": list(covered)}


def scene_ended(call: Call, ending: str) -> Message:
    return {"type": "scene_ended", "ending": ending, "debrief_path": reverse("rehearsal-debrief", args=[call.pk])}
