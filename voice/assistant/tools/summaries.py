"""Asks for the visit summary's PDF, and says when it is ready."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta
from hashlib import sha256

from django.urls import reverse
from django.utils.translation import gettext as _

from symptoms.appointments.models import Appointment
from symptoms.appointments.selectors import upcoming
from symptoms.summary import selectors, services
from symptoms.summary.choices import MOST_DAYS, Period
from symptoms.summary.forms import query_of
from symptoms.summary.models import State, SummaryPdf
from symptoms.summary.pdf import usual_paper
from symptoms.viewing import Journal
from voice.assistant.results import Ambiguous, Answer, Link, Result, Scope, Started, ToolFailed
from voice.assistant.steps import Days, Gap, Summary
from voice.assistant.tools.chore_wording import days_said, name_said
from voice.assistant.tools.journal.wording import day_name
from voice.decisions.errands.visits import clues_in, likeness

KEPT_AFTER_THE_VISIT, KEPT_AT_MOST = timedelta(days=7), timedelta(days=60)
MOST_CHOICES = 4


def summary(step: Summary, scope: Scope) -> Result:
    if pdf := scope.owner.summary_pdfs.defer("content").filter(key=_key(scope)).first():
        return _progress(pdf, step, scope)
    meant = _appointments(step, scope)
    if len(meant) > 1:
        return _which(meant[:MOST_CHOICES], step)
    appointment, journal = next(iter(meant), None), Journal(scope.owner)
    choices = replace(
        selectors.usual_choices(journal),
        period=_period(step.period, journal),
        appointment_id=appointment.pk if appointment else None,
    )
    pdf = services.request_pdf(
        journal=journal,
        choices=choices,
        paper=usual_paper(scope.owner),
        key=_key(scope),
        kept_until=_kept_until(appointment.on if appointment else step.on, scope),
    )
    return _progress(pdf, step, scope)


def stop_summary(step: Summary, scope: Scope) -> None:
    services.withdraw_pdf(requester=scope.owner, key=_key(scope))


def _key(scope: Scope) -> str:
    return f"assistant:{sha256(scope.key.encode()).hexdigest()}"


def _appointments(step: Summary, scope: Scope) -> list[Appointment]:
    """Those that fit best, on the soonest day that any does."""
    today = scope.now.date()
    found = [each for each in upcoming(scope.owner, today) if step.on in (None, each.on)]
    if exact := [each for each in found if name_said(each.title).casefold() == step.with_whom.casefold()]:
        found = exact
    elif clues := clues_in(step.with_whom):
        if best := max((likeness(each, clues, today) for each in found), default=0):
            found = [each for each in found if likeness(each, clues, today) == best]
        elif step.on is None:
            return []  # another doctor's questions would be worse than none
    soonest = [each for each in found if each.on == found[0].on]
    if step.on is None and not step.with_whom:
        return soonest[:1]
    return list({name_said(each.title).casefold(): each for each in reversed(soonest)}.values())[::-1]


def _which(appointments: list[Appointment], step: Summary) -> Ambiguous:
    titles = tuple(name_said(each.title) for each in appointments)
    return Ambiguous(
        question=f"Is that for {', '.join(titles[:-1])}, or {titles[-1]}?",
        gap=Gap(step=step.model_copy(update={"on": appointments[0].on}), field="with_whom", choices=titles),
    )


def _period(days: Days, journal: Journal) -> Period:
    if days.since and days.since > journal.today:
        raise ToolFailed("Those days haven't happened yet, so I haven't made a summary.")
    if days.until and days.until.year < 1900:
        raise ToolFailed("Your journal doesn't go back that far, so I haven't made a summary.")
    usual = selectors.usual_period(journal, days.until)
    period = Period(days.since or usual.since, usual.until)
    if not period:
        raise ToolFailed("The last day is before the first, so I haven't made a summary.")
    if len(period) > MOST_DAYS:
        raise ToolFailed("A summary covers two years at most. Ask me again with a later first day.")
    return period


def _kept_until(visit: date | None, scope: Scope) -> datetime:
    today = scope.now.date()
    ahead = max(visit or today, today) - today
    return datetime.combine(today + min(ahead + KEPT_AFTER_THE_VISIT, KEPT_AT_MOST), time.max, scope.owner.zone)


def _progress(pdf: SummaryPdf, step: Summary, scope: Scope) -> Result:
    if pdf.state == State.FAILED:
        raise ToolFailed("I couldn't make the PDF. You can still read and print the summary on its page, under Care.")
    today = scope.now.date()
    appointment = scope.owner.appointments.filter(pk=pdf.appointment_id).first() if pdf.appointment_id else None
    meant_for = f" for {name_said(appointment.title)} {_on(appointment.on, today)}" if appointment else ""
    if pdf.state != State.READY:
        return Started(text=f"I'm making your summary{meant_for}. It will wait in the chat, even if you leave.")
    said = [f"Your summary{meant_for} is ready in the chat.", f"It covers {days_said(pdf.since, pdf.until, today)}."]
    if not appointment and (step.on or clues_in(step.with_whom)):
        said.append("I didn't find that appointment on your list, so it doesn't name one.")
    kept = day_name((pdf.kept_until or pdf.created_at).astimezone(scope.owner.zone).date(), today)
    page = query_of(replace(selectors.choices_of(pdf), appointment_id=appointment.pk if appointment else None))
    links = (
        Link(_("Download the PDF (kept until %(day)s)") % {"day": kept}, reverse("summary_pdf", args=[pdf.pk])),
        Link(_("Read it, or leave things out"), f"{reverse('summary')}?{page}"),
    )
    return Answer(text=" ".join(said), links=links)


def _on(day: date, today: date) -> str:
    """With its date, as the answer may be read or heard days later."""
    return f"on {day:%A}, {day_name(day, today)}"
