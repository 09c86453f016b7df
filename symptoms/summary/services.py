import logging
from collections.abc import Iterable
from datetime import date, datetime, timedelta
from uuid import UUID, uuid4

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Q
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts.locks import lock_person
from accounts.models import User
from symptoms.appointments.models import Appointment
from symptoms.summary import selectors
from symptoms.summary.build import build_summary
from symptoms.summary.choices import Choices
from symptoms.summary.models import LeftOut, Opening, State, SummaryPdf, unexpired
from symptoms.summary.pdf import MOST_SECONDS, language, render_pdf
from symptoms.viewing import Journal

MOST_UNFINISHED, MOST_KEPT, MOST_ATTEMPTS = 3, 20, 3
UNFINISHED = (State.WAITING, State.WORKING)
LOST_AFTER = timedelta(seconds=10)  # its message, while it waits
ABANDONED_AFTER = timedelta(seconds=MOST_SECONDS + 10)  # by its worker

logger = logging.getLogger(__name__)


def leave_out(*, patient: User, keys: Iterable[str]) -> None:
    LeftOut.objects.update_or_create(owner=patient, defaults={"keys": sorted(keys)})


@transaction.atomic
def write_opening(*, patient: User, appointment: Appointment | None, text: str, counts_from: date) -> Opening:
    """It replaces that appointment's, and any that was waiting for one. An edit may keep their figures."""
    lock_person(patient)
    earlier = patient.openings.filter(Q(appointment=appointment) | Q(appointment=None))
    counts_from = min([counts_from, *earlier.values_list("counts_from", flat=True)])
    opening = Opening(owner=patient, appointment=appointment, text=" ".join(text.split()), counts_from=counts_from)
    opening.full_clean()
    earlier.delete()
    opening.save()
    return opening


def remove_opening(*, opening: Opening) -> None:
    opening.delete()


@transaction.atomic
def request_pdf(
    *, journal: Journal, choices: Choices, paper: str, key: str, kept_until: datetime | None = None
) -> SummaryPdf:
    """Freezes the choices and queues the job. Asking again with the same key gives the same job."""
    requester = selectors.reader_of(journal)
    lock_person(requester)
    if known := requester.summary_pdfs.defer("content").filter(key=key).first():
        return known
    _check_room(requester)
    finished = requester.summary_pdfs.exclude(state__in=UNFINISHED)
    dearest_first = finished.order_by(F("kept_until").desc(nulls_last=True), "-created_at").values_list("pk", flat=True)
    room = MOST_KEPT - 1 - requester.summary_pdfs.filter(state__in=UNFINISHED).count()
    finished.filter(pk__in=list(dearest_first[room:])).delete()
    pdf = requester.summary_pdfs.create(
        share=journal.share,
        key=key,
        paper=paper,
        language=language(),
        kept_until=kept_until,
        **selectors.frozen(choices),
    )
    _enqueue(pdf.pk)
    return pdf


@transaction.atomic
def retry_pdf(*, pdf: SummaryPdf) -> None:
    lock_person(pdf.requester)
    if (failed := SummaryPdf.objects.filter(pk=pdf.pk, state=State.FAILED)).exists():
        _check_room(pdf.requester)
        failed.update(state=State.WAITING, attempts=0, changed_at=timezone.now())
        _enqueue(pdf.pk)


def withdraw_pdf(*, requester: User, key: str) -> None:
    """A worker that has already begun finds no row to store its file in."""
    requester.summary_pdfs.filter(key=key).delete()


def make_pdf(*, pdf_id: UUID) -> None:
    """However often this is called, one attempt stores its file. No transaction is open while it works."""
    claim = uuid4()
    waiting = SummaryPdf.objects.filter(pk=pdf_id, state=State.WAITING)
    waiting.update(state=State.WORKING, claim=claim, attempts=F("attempts") + 1, changed_at=timezone.now())
    mine = SummaryPdf.objects.filter(pk=pdf_id, state=State.WORKING, claim=claim)
    if not (pdf := mine.first()):
        return
    if not (journal := selectors.journal_of(pdf)):
        mine.delete()
        return
    try:
        with translation.override(pdf.language), timezone.override(journal.zone):
            summary = build_summary(journal, selectors.choices_of(pdf))
            content = render_pdf(summary, pdf.paper)
    except Exception:
        logger.exception("Could not make a summary's PDF")
        mine.update(state=State.FAILED, changed_at=timezone.now())
    else:
        mine.update(state=State.READY, content=content, digest=summary.digest, changed_at=timezone.now())


def sweep_pdfs() -> None:
    """Erases old files, and sends again what a crash lost. A job that keeps dying with its worker is failed."""
    now, pdfs = timezone.now(), SummaryPdf.objects
    pdfs.filter(pk__in=list(pdfs.exclude(unexpired()).values_list("pk", flat=True))).delete()
    for state, patience in ((State.WAITING, LOST_AFTER), (State.WORKING, ABANDONED_AFTER)):
        stale = pdfs.filter(state=state, changed_at__lte=now - patience)
        for pk, attempts in list(stale.values_list("pk", "attempts")):
            again = attempts < MOST_ATTEMPTS
            if stale.filter(pk=pk).update(state=State.WAITING if again else State.FAILED, changed_at=now) and again:
                _enqueue(pk)


def _check_room(requester: User) -> None:
    if requester.summary_pdfs.filter(state__in=UNFINISHED).count() >= MOST_UNFINISHED:
        message = _("%(count)d PDFs are already being made for you. Try again when one is ready.")
        raise ValidationError(message % {"count": MOST_UNFINISHED})


def _enqueue(pdf_id: UUID) -> None:
    from symptoms.summary import tasks  # they call this module

    # Robust, because the sweeper sends whatever the broker refuses now.
    transaction.on_commit(lambda: tasks.make_pdf.delay(str(pdf_id)), robust=True)
