"""Reads a patient's appointments and questions. Questions are their own words: check `Journal.words` to share them."""

from datetime import date

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from symptoms.appointments.models import Appointment, Question


def upcoming(patient: User, today: date | None = None) -> QuerySet[Appointment]:
    """Soonest first. An appointment is upcoming for the whole of its day."""
    return patient.appointments.filter(on__gte=today or timezone.localdate(timezone=patient.zone))


def past(patient: User) -> QuerySet[Appointment]:
    """Latest first."""
    return patient.appointments.filter(on__lt=timezone.localdate(timezone=patient.zone)).reverse()


def next_appointment(patient: User) -> Appointment | None:
    return upcoming(patient).first()


def last_appointment(patient: User) -> Appointment | None:
    return past(patient).first()


def questions_for(patient: User, appointment: Appointment | None) -> list[Question]:
    """In the patient's order. With None, those that are waiting for an appointment, which the next one shows too."""
    wanted = Q(appointment=appointment)
    if appointment and appointment == next_appointment(patient):
        wanted |= Q(appointment=None)
    return list(patient.questions.filter(wanted))
