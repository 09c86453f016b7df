"""Finds the appointment that a spoken question is for, and saves the question."""

import re
from datetime import date, timedelta

from accounts.models import User
from symptoms.appointments import services
from symptoms.appointments.models import Appointment
from symptoms.appointments.selectors import upcoming
from symptoms.language.requests.shapes import QuestionRequest
from voice.thread.outcomes import VisitQuestion

STEM = 5  # letters: "cardiologist" finds "Cardiology"
_VAGUE = re.compile(
    r"\b(?:my|the|our|next|at|for|in|on|to|with|during|when|i|see|time|appointment|visit|doctors?|doc|dr|s)\b"
)


def save_question(owner: User, request: QuestionRequest, today: date) -> VisitQuestion | None:
    """None if that appointment already has it. Raises ValidationError if it is too long, or one too many."""
    appointments = list(upcoming(owner, today))
    clues = clues_in(request.meant_for)
    named = max(appointments, key=lambda each: likeness(each, clues, today), default=None)
    text = request.text
    if clues and not (named and likeness(named, clues, today)) and request.meant_for not in text:
        text = f"{text} ({request.meant_for})"  # so that it can be moved when that appointment is made
    if owner.questions.filter(appointment=named, text__iexact=text).exists():
        return None
    question = services.add_question(owner=owner, text=text, appointment=named)
    return VisitQuestion(
        question_id=str(question.pk),
        text=question.text,
        appointment=named.title if named else "",
        on=named.on if named else None,
    )


def remove_question(owner: User, question: VisitQuestion) -> bool:
    if found := owner.questions.filter(pk=question.question_id).first():
        services.remove_question(question=found)
    return found is not None


def restore_question(owner: User, question: VisitQuestion) -> None:
    appointment = owner.appointments.filter(title=question.appointment, on=question.on or date.min).first()
    services.add_question(owner=owner, text=question.text, appointment=appointment, question_id=question.question_id)


def clues_in(words: str) -> list[str]:
    """The words that could tell one appointment from another."""
    return re.findall(r"\w+", _VAGUE.sub("", words.lower()))


def likeness(appointment: Appointment, clues: list[str], today: date) -> int:
    day = f"{appointment.on:%A} {'tomorrow' if appointment.on == today + timedelta(days=1) else ''}"
    stems = {word[:STEM] for word in re.findall(r"\w+", f"{appointment.title} {day}".lower())}
    return sum(clue[:STEM] in stems for clue in clues)
