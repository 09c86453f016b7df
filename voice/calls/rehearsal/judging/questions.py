"""The same questions put to Decisions, and what its answers come to."""

from collections.abc import Iterable, Mapping
from typing import Any

from openai.types.live.decision_question_param import Predicate
from pydantic import BaseModel

from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.judging.files import load
from voice.calls.rehearsal.scene import Role, Scene, Topic

_TEXTS = load("questions.yaml")
_THRESHOLDS = {name: float(value) for name, value in load("thresholds.yaml")["hosted"].items()}
_COVERS = "covers_"


def for_decisions(scene: Scene) -> list[Predicate]:
    """Fixed texts only. A saved question is the patient's own words, so its beat is left to the local judge."""
    asked = _TEXTS["floor"] | {
        _COVERS + beat.key: _TEXTS["topics"][beat.topic]
        for beat in scene.beats
        if beat.owner is Role.PATIENT and not (beat.topic is Topic.QUESTION and beat.terms)
    }
    return [
        {"type": "predicate", "name": name, "instructions": f"{_TEXTS['setting']} {text}"}
        for name, text in asked.items()
    ]


def judgement_from(answers: Iterable[BaseModel | Mapping[str, Any]], fallback: Judgement) -> Judgement:
    """`fallback` is the local judgement of the same words. It stands wherever an answer is refused or unsure."""
    likely = _probabilities(answers)

    def says_yes(name: str) -> bool:
        return likely.get(name, 0) >= _THRESHOLDS.get(name, _THRESHOLDS["covers"])

    def weighed(name: str, local: bool) -> bool:
        return says_yes(name) or (local and likely.get(name, 1) > _THRESHOLDS["overrules_below"])

    # No answer takes away a stop, distress or a call for Juno.
    distress = fallback.distress or says_yes("distress")
    to_juno = fallback.to_juno or (says_yes("to_juno") and likely["to_juno"] >= likely.get("to_the_room", 0))
    to_the_room = weighed("to_the_room", fallback.to_the_room) and not to_juno
    wants_to_end = fallback.wants_to_end or says_yes("wants_to_end")
    stop = fallback.stop or (says_yes("stop") and not wants_to_end)
    halted = stop or distress or wants_to_end
    covers = {name.removeprefix(_COVERS) for name in likely if name.startswith(_COVERS) and says_yes(name)}
    return Judgement(
        to_juno=to_juno,
        to_the_room=to_the_room,
        distress=distress,
        stop=stop,
        wants_to_end=wants_to_end,
        wants_to_go_on=weighed("wants_to_go_on", fallback.wants_to_go_on) and not halted,
        covers=frozenset() if halted or to_juno or to_the_room else fallback.covers | covers,
    )


def _probabilities(answers: Iterable[BaseModel | Mapping[str, Any]]) -> dict[str, float]:
    """Of the well-formed answers, whether they come as the SDK's objects or as the socket's JSON."""
    likely = {}
    for answer in answers:
        fields = dict(answer) if isinstance(answer, BaseModel | Mapping) else {}
        name, probability = fields.get("name"), fields.get("probability")
        if isinstance(name, str) and isinstance(probability, int | float) and 0 <= probability <= 1:
            likely[name] = float(probability)
    return likely
