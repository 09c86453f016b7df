from datetime import date
from typing import Any, cast

from django.db.models import QuerySet

from accounts.models import User
from accounts.sharing.models import Share
from symptoms.appointments.selectors import last_appointment, next_appointment
from symptoms.summary.choices import MOST_DAYS, USUAL_DAYS, Choices, Omissions, Period
from symptoms.summary.models import LeftOut, State, SummaryPdf, unexpired
from symptoms.summary.page import Summary
from symptoms.viewing import Journal


def usual_period(journal: Journal, until: date | None = None) -> Period:
    """Since the last appointment. A reader isn't told of those, so theirs is since the visit that they marked."""
    until = journal.clamp(date.min, min(until or journal.today, journal.today))[1]
    if journal.share:
        visit = journal.share.visited_on
    else:
        visit = appointment.on if (appointment := last_appointment(journal.patient)) else None
    days = min((until - visit).days + 1, MOST_DAYS) if visit and visit < until else USUAL_DAYS
    return Period(*journal.clamp(Period.ending(until, days).since, until))


def usual_choices(journal: Journal) -> Choices:
    """What a summary covers when nobody says otherwise."""
    if journal.share:
        return Choices(usual_period(journal))
    appointment = next_appointment(journal.patient)
    keys = LeftOut.objects.filter(owner=journal.patient).values_list("keys", flat=True).first()
    return Choices(usual_period(journal), appointment.pk if appointment else None, Omissions(frozenset(keys or ())))


def reader_of(journal: Journal) -> User:
    return cast(User, journal.share.reader) if journal.share else journal.patient


def pdfs(journal: Journal) -> QuerySet[SummaryPdf]:
    """Those that this reader asked for under this grant, newest first, without their files."""
    return reader_of(journal).summary_pdfs.filter(unexpired(), share=journal.share).defer("content")


def latest_pdf(journal: Journal, choices: Choices) -> SummaryPdf | None:
    """Only one with these very choices, so that nobody prints what they have since left out."""
    return next((pdf for pdf in pdfs(journal) if choices_of(pdf) == choices), None)


def is_outdated(pdf: SummaryPdf, summary: Summary) -> bool:
    """One that isn't made yet will show the journal as it is by then."""
    return pdf.state == State.READY and pdf.digest != summary.digest


def shows_what_is_left_out(pdf: SummaryPdf, journal: Journal) -> bool:
    """Whether the patient has left out anything more since it was asked for."""
    return not usual_choices(journal).omissions.keys <= set(pdf.left_out)


def journal_of(pdf: SummaryPdf) -> Journal | None:
    """None once its share has ended."""
    if pdf.share_id is None:
        return Journal(pdf.requester)
    share = Share.objects.standing().filter(pk=pdf.share_id, reader=pdf.requester).first()
    return Journal(share.patient, share) if share else None


def frozen(choices: Choices) -> dict[str, Any]:
    return vars(choices.period) | {"appointment_id": choices.appointment_id, "left_out": sorted(choices.omissions.keys)}


def choices_of(pdf: SummaryPdf) -> Choices:
    return Choices(Period(pdf.since, pdf.until), pdf.appointment_id, Omissions(frozenset(pdf.left_out)))
