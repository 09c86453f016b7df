"""Makes a scene from one patient's journal and saved questions."""

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.appointments.models import Appointment
from symptoms.appointments.selectors import next_appointment, questions_for
from voice.calls.manner.casting import voice_of
from voice.calls.rehearsal.scene import Beat, Manner, Role, Scene, Topic
from voice.calls.rehearsal.script.evidence import Evidence
from voice.calls.rehearsal.script.parts import doctors_part, junos_part

MOST_QUESTIONS = 5  # from the top of the patient's list: an appointment has room for no more


def build_scene(patient: User, *, appointment: Appointment | None = None, manner: Manner = Manner.KIND) -> Scene:
    """With no appointment, the questions are those that the next one would get."""
    if appointment and appointment.owner_id != patient.pk:
        raise PermissionDenied
    voice = voice_of(patient)
    next_step = Beat(key="next_step", topic=Topic.NEXT_STEP, owner=Role.DOCTOR, label=_("A next step"))
    return Scene(
        manner=manner,
        title=appointment.title if appointment else "",
        juno=junos_part(voice),
        doctor=doctors_part(manner, beside=voice),
        beats=(*_story(Evidence(patient)), *_questions(patient, appointment or next_appointment(patient)), next_step),
    )


def _story(evidence: Evidence) -> list[Beat]:
    """The problem's first term is the main problem."""
    problems = evidence.problems()
    medicines, tried = evidence.medicines()
    return [
        _beat(Topic.PROBLEM, _("The main problem"), evidence.burden(problems[0]) if problems else "", problems),
        _beat(Topic.DURATION, _("How long it has gone on"), evidence.onset(problems[0]) if problems else ""),
        _beat(Topic.EFFECT, _("Its effect on daily life"), evidence.effect()),
        _beat(Topic.MEDICINES, _("Medicines you’ve tried"), tried, medicines),
    ]


def _questions(patient: User, appointment: Appointment | None) -> list[Beat]:
    texts = list(dict.fromkeys(question.text for question in questions_for(patient, appointment)))
    return [
        _beat(Topic.QUESTION, text, f"You wanted to ask: {_as_a_sentence(text)}", (text,), key=f"question-{number}")
        for number, text in enumerate(texts[:MOST_QUESTIONS], start=1)
    ] or [_beat(Topic.QUESTION, _("Any questions you have"), "")]


def _beat(topic: Topic, label: str, hint: str, terms: tuple[str, ...] = (), *, key: str = "") -> Beat:
    return Beat(key=key or topic.value, topic=topic, owner=Role.PATIENT, label=label, hint=hint, terms=terms)


def _as_a_sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."
