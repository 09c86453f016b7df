"""What a connection reads from the database: the rehearsal as it stands."""

from dataclasses import dataclass

from voice.calls import budget, protocol
from voice.calls.forgetting import Forgetting
from voice.calls.keyboard import REMEMBERED_KEYS
from voice.calls.manner.casting import Casting, usual_casting
from voice.calls.rehearsal import protocol as messages
from voice.calls.rehearsal.cues import Spoken
from voice.calls.rehearsal.models import Rehearsal
from voice.calls.rehearsal.scene import Role, Scene
from voice.calls.snapshot import SHOWN_TURNS, safety_of
from voice.decisions.safety import Level
from voice.engines.endpoints import Access
from voice.providers.access import access_for
from voice.thread.models import Call
from voice.thread.services import CallEnded

LATEST_LINES = 40


@dataclass(frozen=True)
class Standing:
    snapshot: protocol.Message
    scene: Scene
    covered: dict[str, str]
    paused: bool
    lines: list[Spoken]  # the latest, oldest first
    patients_keys: list[str]
    access: Access
    casting: Casting
    forgetting: Forgetting


def standing_of(call: Call) -> Standing:
    forgetting = Forgetting(call)
    rehearsal = _rehearsal_of(call)
    lines = _latest_lines(rehearsal)
    return Standing(
        snapshot=_snapshot_of(rehearsal, lines),
        scene=rehearsal.scene,
        covered=rehearsal.covered_json,
        paused=rehearsal.paused,
        lines=lines,
        patients_keys=_patients_keys(rehearsal, REMEMBERED_KEYS),
        access=access_for(call.owner),
        casting=usual_casting(call.owner),
        forgetting=forgetting,
    )


class RehearsalView:
    """What one watcher has been shown."""

    def __init__(self, call: Call) -> None:
        self._call, self._forgetting = call, Forgetting(call)
        rehearsal = _rehearsal_of(call)
        lines = _latest_lines(rehearsal)
        self.snapshot, self._shown = _snapshot_of(rehearsal, lines), _messages_for(rehearsal, lines)
        self.over = False

    def news(self) -> list[protocol.Message]:
        forgotten = self._forgetting.has_happened()
        rehearsal = _rehearsal_of(self._call)
        lines = _latest_lines(rehearsal)
        before, self._shown = self._shown, _messages_for(rehearsal, lines)
        news = [message for message in self._shown if message not in before]
        if forgotten:
            news.append({"type": "forgotten", "turns": [_line_json(line) for line in lines[-SHOWN_TURNS:]]})
        self.over = rehearsal.call.ended_at is not None
        return [*news, messages.scene_ended(self._call, rehearsal.ending)] if self.over else news


def _rehearsal_of(call: Call) -> Rehearsal:
    if rehearsal := Rehearsal.objects.filter(call=call).select_related("call__owner").first():
        return rehearsal
    raise CallEnded  # the patient has deleted it


def _snapshot_of(rehearsal: Rehearsal, lines: list[Spoken]) -> protocol.Message:
    call, scene = rehearsal.call, rehearsal.scene
    head = {
        "type": "snapshot",
        "call": {"id": str(call.pk), "mode": call.mode},
        "safety": safety_of(call) if call.safety_level != Level.NONE else None,
    }
    stage = {
        "title": scene.title,
        "manner": scene.manner,
        "paused": rehearsal.paused,
        "floor": Role.PATIENT,  # no voice is speaking yet on a new connection
        "beats": [
            {"key": beat.key, "label": beat.label, "covered": beat.key in rehearsal.covered_json}
            for beat in scene.beats
        ],
    }
    answered, turns = _patients_keys(rehearsal, SHOWN_TURNS), [_line_json(line) for line in lines]
    return budget.fitted(head, working_memory={}, answered=answered, turns=turns, entries=[]) | {"rehearsal": stage}


def _messages_for(rehearsal: Rehearsal, lines: list[Spoken]) -> list[protocol.Message]:
    return [
        *(protocol.caption(line.key, line.role, line.text, final=True) for line in lines),
        messages.beats(rehearsal.covered_json),
        {"type": "safety", **safety_of(rehearsal.call)},
    ]


def _latest_lines(rehearsal: Rehearsal) -> list[Spoken]:
    return [line.spoken for line in rehearsal.lines.exclude(text="").reverse()[:LATEST_LINES]][::-1]


def _patients_keys(rehearsal: Rehearsal, most: int) -> list[str]:
    return list(rehearsal.lines.filter(role=Role.PATIENT).reverse().values_list("key", flat=True)[:most])[::-1]


def _line_json(line: Spoken) -> protocol.Message:
    return {"id": line.key, "speaker": line.role, "text": line.text}
