"""What the patient wants to say first."""

from uuid import UUID

from symptoms.appointments.models import Appointment
from symptoms.appointments.selectors import next_appointment
from symptoms.language.reports import Kind
from symptoms.summary import wording
from symptoms.summary.models import Opening
from symptoms.summary.page import Figure, Line, Section
from symptoms.summary.record import Record
from symptoms.summary.sections.questions import appointment
from symptoms.viewing import Journal


def written(journal: Journal, appointment_id: UUID | None) -> Opening | None:
    """A reader sees the next appointment's, if words are shared, and so is every day that its figures count."""
    if not journal.patient.openings.exists():
        return None
    if not journal.share:
        return _for_visit(journal, appointment(journal, appointment_id))
    if not (journal.words and journal.allows(Kind.SYMPTOM)):
        return None
    opening = _for_visit(journal, next_appointment(journal.patient))
    return opening if opening and journal.covers(opening.counts_from) and journal.covers(opening.written_on) else None


def section(record: Record) -> Section:
    opening = written(record.journal, record.appointment_id)
    if not opening or record.gives_away(opening.text):
        return Section()
    return Section(lines=[Line(wording.full_date(opening.written_on), [Figure(f"“{opening.text}”")])])


def _for_visit(journal: Journal, visit: Appointment | None) -> Opening | None:
    """One written with no appointment in sight is for the first that follows it, and no later one."""
    openings = journal.patient.openings
    if visit and (own := openings.filter(appointment=visit).first()):
        return own
    if not (waiting := openings.filter(appointment=None).first()):
        return None
    first = journal.patient.appointments.filter(on__gte=waiting.written_on).first()
    return waiting if first == visit else None
