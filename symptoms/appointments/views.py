from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import SignedInRequest, patient_required
from symptoms.appointments import selectors, services
from symptoms.appointments.forms import AppointmentForm, QuestionForm
from symptoms.appointments.models import MAX_QUESTION_LENGTH
from symptoms.form_pages import form_page, posted


@patient_required
@require_safe
def appointments(request: SignedInRequest) -> HttpResponse:
    context = {
        "upcoming": selectors.upcoming(request.user).prefetch_related("questions"),
        "past": selectors.past(request.user).prefetch_related("questions"),
        "waiting": selectors.questions_for(request.user, None),
        "longest": MAX_QUESTION_LENGTH,
    }
    return render(request, "appointments/appointments.html", context)


@patient_required
def edit_appointment(request: SignedInRequest, pk: UUID | None = None) -> HttpResponse:
    appointment = get_object_or_404(request.user.appointments, pk=pk) if pk else None
    form = AppointmentForm(posted(request), owner=request.user, appointment=appointment)
    return form_page(request, form, "appointments/appointment.html", then="appointments", pk=pk)


@patient_required
@require_POST
def remove_appointment(request: SignedInRequest, pk: UUID) -> HttpResponse:
    appointment = get_object_or_404(request.user.appointments, pk=pk)
    services.remove_appointment(appointment=appointment)
    messages.success(request, _("Removed %s.") % appointment.title)
    return redirect("appointments")


@patient_required
def edit_question(request: SignedInRequest, pk: UUID | None = None) -> HttpResponse:
    question = get_object_or_404(request.user.questions, pk=pk) if pk else None
    form = QuestionForm(posted(request), owner=request.user, question=question)
    return form_page(request, form, "appointments/question.html", then="appointments", pk=pk)


@patient_required
@require_POST
def move_question(request: SignedInRequest, pk: UUID) -> HttpResponse:
    services.move_question(
        question=get_object_or_404(request.user.questions, pk=pk), by=-1 if "up" in request.POST else 1
    )
    return redirect(f"{reverse('appointments')}#question-{pk}")


@patient_required
@require_POST
def remove_question(request: SignedInRequest, pk: UUID) -> HttpResponse:
    question = get_object_or_404(request.user.questions, pk=pk)
    services.remove_question(question=question)
    messages.success(request, _("Removed “%s”.") % question.text)
    return redirect("appointments")
