from datetime import date, timedelta
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest, patient_required
from symptoms.form_pages import form_page, posted
from symptoms.language.reports import Kind
from symptoms.language.vocabulary import known_names
from symptoms.medicines import forms, selectors, services
from symptoms.medicines.models import Course
from symptoms.viewing import Journal


@patient_required
@require_safe
def medicines(request: SignedInRequest) -> HttpResponse:
    journal, courses = Journal(request.user), list(request.user.courses.all())
    since, until = journal.today - timedelta(days=selectors.MONTH - 1), journal.today
    ongoing = [course for course in courses if course.stopped_on is None]
    context = {
        "groups": [
            (_("Regular"), [course for course in ongoing if not course.as_needed]),
            (_("As needed"), [course for course in ongoing if course.as_needed]),
        ],
        "ongoing": ongoing,
        "usage": selectors.usage(journal, since, until),
        "rescue": selectors.rescue_days(journal, since, until),
        "events": selectors.events(journal, date.min, until)[::-1],
        "past": sorted((c for c in courses if c.stopped_on), key=lambda c: c.stopped_on or until, reverse=True),
        "since": since,
        "until": until,
    }
    return render(request, "medicines/medicines.html", context)


@patient_required
def add(request: SignedInRequest) -> HttpResponse:
    form = forms.StartForm(posted(request), owner=request.user)
    return form_page(request, form, "medicines/add.html", then="medicines", names=known_names(Kind.MEDICATION))


@patient_required
def change(request: SignedInRequest, pk: UUID) -> HttpResponse:
    form = forms.ChangeForm(posted(request), owner=request.user, course=_course(request, pk))
    return form_page(request, form, "medicines/change.html", then="medicines", course=_course(request, pk))


@patient_required
def stop(request: SignedInRequest, pk: UUID) -> HttpResponse:
    form = forms.StopForm(posted(request), course=_course(request, pk))
    return form_page(request, form, "medicines/stop.html", then="medicines", course=_course(request, pk))


@patient_required
def fix(request: SignedInRequest, pk: UUID) -> HttpResponse:
    form = forms.FixForm(posted(request), owner=request.user, course=_course(request, pk))
    return form_page(request, form, "medicines/fix.html", then="medicines", course=_course(request, pk))


@patient_required
@require_POST
def remove(request: SignedInRequest, pk: UUID) -> HttpResponse:
    course = _course(request, pk)
    services.remove_course(course=course)
    messages.success(request, _("Removed that record of %s. Your logged doses haven’t changed.") % course.name)
    return redirect("medicines")


def _course(request: SignedInRequest, pk: UUID) -> Course:
    """A form gets a copy of its own, which a refused edit may leave half changed."""
    return get_object_or_404(request.user.courses, pk=pk)
