"""Writes to appointments and their questions. Bad values raise ValidationError, and write nothing."""

import datetime
import uuid

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.appointments.models import Appointment, Question
from symptoms.appointments.selectors import next_appointment, past

MOST_APPOINTMENTS = 2_000
MOST_QUESTIONS = 50  # for one appointment


@transaction.atomic
def add_appointment(*, owner: User, title: str, on: datetime.date, time: datetime.time | None = None) -> Appointment:
    if owner.appointments.count() >= MOST_APPOINTMENTS:
        raise ValidationError(_("Juno keeps up to %d appointments. Remove an old one first.") % MOST_APPOINTMENTS)
    return change_appointment(appointment=Appointment(owner=owner), title=title, on=on, time=time)


@transaction.atomic
def change_appointment(
    *, appointment: Appointment, title: str, on: datetime.date, time: datetime.time | None
) -> Appointment:
    """The next appointment takes the questions that were waiting for one."""
    appointment.title, appointment.on, appointment.time = title, on, time
    appointment.full_clean(exclude=["owner"])
    appointment.save()
    _place_waiting_questions(appointment.owner)
    return appointment


@transaction.atomic
def remove_appointment(*, appointment: Appointment) -> None:
    """The questions of one that is still to come pass to the next. Those of a past one go with it."""
    owner = appointment.owner
    if past(owner).filter(pk=appointment.pk).exists():
        appointment.questions.all().delete()
    appointment.delete()
    _place_waiting_questions(owner)


def add_question(*, owner: User, text: str, appointment: Appointment | None = None, question_id: str = "") -> Question:
    question = Question(id=question_id or uuid.uuid4(), owner=owner)
    return change_question(question=question, text=text, appointment=appointment)


def change_question(*, question: Question, text: str, appointment: Appointment | None) -> Question:
    """One that is new to an appointment goes last."""
    if question._state.adding or appointment != question.appointment:
        others = question.owner.questions.filter(appointment=appointment)
        if others.count() >= MOST_QUESTIONS:
            raise ValidationError(_("An appointment holds up to %d questions.") % MOST_QUESTIONS)
        question.position = question.owner.questions.aggregate(last=Max("position", default=0))["last"] + 1
    question.text, question.appointment = " ".join(text.split()), appointment
    question.full_clean(exclude=["owner", "appointment"])
    question.save()
    return question


def move_question(*, question: Question, by: int) -> None:
    """Up the list for a negative number, and no further than its ends."""
    questions = list(question.owner.questions.filter(appointment=question.appointment))
    index = questions.index(question)
    questions.insert(max(0, index + by), questions.pop(index))
    for position, each in enumerate(questions):
        each.position = position
    Question.objects.bulk_update(questions, ["position"])


def remove_question(*, question: Question) -> None:
    question.delete()


def _place_waiting_questions(owner: User) -> None:
    owner.questions.filter(appointment=None).update(appointment=next_appointment(owner))
