"""The patient's first three questions."""

from uuid import UUID

from django.urls import reverse
from django.utils.translation import gettext as _

from symptoms.appointments.models import Appointment, Question
from symptoms.appointments.selectors import next_appointment, questions_for
from symptoms.summary.choices import Part
from symptoms.summary.page import Figure, Line, Section
from symptoms.summary.record import Record
from symptoms.summary.topics import Topic, lines_of
from symptoms.viewing import Journal

MOST_QUESTIONS = 3


def appointment(journal: Journal, appointment_id: UUID | None) -> Appointment | None:
    """No grant includes appointments."""
    return (
        journal.patient.appointments.filter(pk=appointment_id).first() if appointment_id and not journal.share else None
    )


def asked(journal: Journal, appointment_id: UUID | None) -> list[Question]:
    """A reader sees those for the next appointment, if they were written on a shared day and words are shared."""
    patient = journal.patient
    if not journal.share:
        return questions_for(patient, appointment(journal, appointment_id))
    questions = questions_for(patient, next_appointment(patient)) if journal.words else []
    return [question for question in questions if journal.covers(question.created_at.astimezone(journal.zone).date())]


def section(record: Record) -> Section:
    journal, omissions = record.journal, record.omissions
    questions = asked(journal, record.appointment_id)
    kept = [
        Figure(question.text)
        for question in questions
        if not omissions.has(Part.QUESTION, question.pk) and not record.gives_away(question.text)
    ]
    if not kept:
        return Section(lines=lines_of([Topic(_("Questions"), [], shared=journal.words, partial=bool(questions))]))
    url = "" if journal.share else reverse("appointments")
    return Section(numbered=Line("", kept[:MOST_QUESTIONS], len(kept[MOST_QUESTIONS:]), url))
