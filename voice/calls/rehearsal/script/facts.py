"""Answers a question to Juno from the journal, in the middle of a scene. It only reads."""

import re
from functools import cache
from threading import Thread

from accounts.models import User
from symptoms.language.reports import Context, Kind
from voice.assistant import warming
from voice.assistant.language.reader import read_request
from voice.assistant.results import Ambiguous, Answer, Scope, ToolFailed
from voice.assistant.steps import Count, Days, Frozen, Last, Step, Subject
from voice.assistant.tools.dispatch import READERS, run_step
from voice.calls.rehearsal.scene import Scene, Topic
from voice.calls.rehearsal.script import noticing
from voice.calls.rehearsal.script.evidence import Evidence
from voice.decisions.context import terms_with_medicines

MOST_STEPS = 2
LONGEST_NAME = 80  # that a step can hold
NOT_NOW = "I can't change anything during a practice. Ask me again afterwards."
NOT_THERE = "Your journal doesn't say. Your best guess will do."
NO_QUESTIONS = "You have no questions saved for this one. Ask whatever is on your mind."

_ADDRESS = re.compile(r"\b((hey|ok|okay|sorry|um) )?juno\b[,.]?", re.IGNORECASE)
_HOW_LONG = re.compile(r"\bhow long have I (had|been (having|getting))\b", re.IGNORECASE)
_NOTHING_MORE = r"( (again|exactly|please|roughly|so far))*$"


@cache
def warm_up() -> None:
    """Once in a process: a cold look-up takes about half a second."""
    Thread(target=warming.warm_up, name="warm look-ups", daemon=True).start()


def look_up(patient: User, words: str, scene: Scene) -> str:
    """Empty if the words ask for no fact. "It" and "that" mean the main problem."""
    question = _ADDRESS.sub("", words)
    if topic := noticing.sign("fact", question, ending=_NOTHING_MORE):
        hints = " ".join(beat.hint for beat in scene.beats if beat.topic == topic and beat.hint)
        return _one_lead_in(hints) or (NO_QUESTIONS if topic == Topic.QUESTION else NOT_THERE)
    if noticing.sign("help", question):
        return ""
    evidence = Evidence(patient)
    steps = _steps(_HOW_LONG.sub("when did I first have", question), evidence.scope, scene)
    if not all(isinstance(step, READERS) for step in steps):
        return NOT_NOW
    return " ".join(_onset(step, evidence) or _answer(step, evidence.scope) for step in steps[:MOST_STEPS])


def _one_lead_in(hints: str) -> str:
    return hints.replace(" You wanted to ask:", " And:")


def _steps(question: str, scope: Scope, scene: Scene) -> tuple[Step, ...]:
    problems = [name for beat in scene.beats if beat.topic == Topic.PROBLEM for name in beat.terms]
    frozen = Frozen(
        previous=tuple(Count(subject=Subject(kind=Kind.SYMPTOM, name=name[:LONGEST_NAME])) for name in problems[:1]),
        medicines=tuple(scope.owner.courses.order_by("name").values_list("name", flat=True).distinct()),
    )
    context = Context(now=scope.now, own_terms=terms_with_medicines(scope.owner))
    request = read_request(question, context=context, frozen=frozen)
    return request.steps if request else ()


def _onset(step: Step, evidence: Evidence) -> str:
    """A doctor wants to know how long ago a symptom began, rather than what its first entry says."""
    if not (isinstance(step, Last) and step.first and step.period == Days()):
        return ""
    is_plain = step.subject == Subject(kind=Kind.SYMPTOM, name=step.subject.name)
    return evidence.onset(step.subject.name) if is_plain else ""


def _answer(step: Step, scope: Scope) -> str:
    try:
        result = run_step(step, scope)
    except ToolFailed as failure:
        return str(failure)
    if isinstance(result, Ambiguous):  # a bare answer would go to the doctor
        return f"{result.question} Ask me the whole question again, with that in it."
    return result.text if isinstance(result, Answer) else ""
