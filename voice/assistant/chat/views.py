"""The Chat page. It works as a plain form; with JavaScript it sends through the API, and asks here what is new."""

from http import HTTPStatus
from typing import Any
from uuid import UUID, uuid4

from django import forms
from django.http import HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import SignedInRequest, patient_required
from voice.assistant.chat import services
from voice.assistant.chat.showing import page_of, work_of
from voice.assistant.jobs import approving, cancelling
from voice.decisions.safety import emergency_lines
from voice.memory.forgetting import forget_turn
from voice.thread.attachments import cleaning
from voice.thread.models import Speaker


class PlaceForm(forms.Form):
    before = forms.IntegerField(min_value=1, max_value=2**31 - 1)


class SentForm(forms.Form):
    id = forms.UUIDField()


@patient_required
@require_http_methods(["GET", "HEAD", "POST"])
def chat(request: SignedInRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    sent, text = SentForm(request.POST), request.POST.get("text", "")
    message_id = str(sent.cleaned_data["id"]) if sent.is_valid() else ""
    try:
        services.send_message(owner=request.user, text=text, file=request.FILES.get("file"), message_id=message_id)
    except services.Refused as refusal:
        return _page(request, status=refusal.status, refusal=refusal, draft=text)
    return redirect("chat")


@patient_required
@require_safe
def lines(request: SignedInRequest) -> HttpResponse:
    page, work = page_of(request.user, before=_before(request.GET)), work_of(request.user)
    if request.GET.get("version") == page.version + work.version:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "chat/latest.html", {"page": page, "work": work})


@patient_required
@require_safe
def work(request: SignedInRequest) -> HttpResponse:
    """For the Talk page."""
    found = work_of(request.user, with_links=True)
    if request.GET.get("version") == found.version:
        return HttpResponse(status=HTTPStatus.NO_CONTENT)
    return render(request, "chat/work.html", {"work": found})


@patient_required
@require_POST
def seen(request: SignedInRequest) -> HttpResponse:
    before = _before(request.POST)
    if before is None:
        return HttpResponseBadRequest()
    services.mark_seen(owner=request.user, up_to=before - 1)
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


@patient_required
@require_POST
def answer_approval(request: SignedInRequest, pk: UUID) -> HttpResponse:
    approval, answer = get_object_or_404(request.user.approvals, pk=pk), request.POST.get("answer")
    if answer not in ("yes", "no"):
        return HttpResponseBadRequest()
    approving.answer_approval(owner=request.user, approval_id=approval.pk, yes=answer == "yes")
    return _pressed(request)


@patient_required
@require_POST
def cancel_job(request: SignedInRequest, pk: UUID) -> HttpResponse:
    cancelling.cancel_job(owner=request.user, job_id=get_object_or_404(request.user.jobs, pk=pk).pk)
    return _pressed(request)


@patient_required
@require_http_methods(["GET", "HEAD", "POST"])
def forget_message(request: SignedInRequest, pk: UUID) -> HttpResponse:
    turn = get_object_or_404(request.user.turns, pk=pk, call=None, speaker=Speaker.PATIENT)
    if request.method != "POST":
        return render(request, "chat/forget.html", {"turn": turn})
    forget_turn(turn=turn)
    return redirect("chat")


def _pressed(request: SignedInRequest) -> HttpResponse:
    return HttpResponse(status=HTTPStatus.NO_CONTENT) if "HX-Request" in request.headers else redirect("chat")


def _before(asked: Any) -> int | None:
    form = PlaceForm(asked)
    return form.cleaned_data["before"] if form.is_valid() else None


def _page(request: SignedInRequest, *, status: int = 200, **context: Any) -> HttpResponse:
    before = _before(request.GET)
    context |= {
        "page": page_of(request.user, before=before),
        "work": work_of(request.user),
        "looking_back": before is not None,
        "lines": emergency_lines(request.user.country_code),
        "message_id": uuid4(),
        "most_bytes": cleaning.MOST_BYTES,
        "too_large": cleaning.too_large(),
    }
    return render(request, "chat/chat.html", context, status=status)
