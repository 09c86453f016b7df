"""What Juno remembers, and past calls. They are the patient's alone: no share opens them."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.access import SignedInRequest, patient_required
from voice.memory import forgetting, listings, services
from voice.memory.forms import FactForm, RetentionForm, SwitchForm
from voice.thread.models import Mode, Speaker, Turn

LATEST_CALLS = 3


@patient_required
@require_safe
def memory(request: SignedInRequest) -> HttpResponse:
    choices = services.memory_of(request.user)
    page = Paginator(listings.current_facts(request.user), listings.FACTS_A_PAGE).get_page(request.GET.get("page"))
    context = {
        "memory": choices,
        "page": page,
        "groups": listings.by_kind(request.user, list(page)),
        "calls": [listings.listed_call(call) for call in listings.past_calls(request.user)[:LATEST_CALLS]],
        "form": RetentionForm(initial={"retention": choices.retention}),
    }
    return render(request, "memory/memory.html", context)


@patient_required
@require_POST
def switch(request: SignedInRequest) -> HttpResponse:
    form = SwitchForm(request.POST)
    if form.is_valid():
        retention = services.memory_of(request.user).retention
        services.choose(owner=request.user, enabled=form.cleaned_data["memory"] == "on", retention=retention)
    else:
        messages.error(request, _("Nothing changed. Memory is either on or off."))
    return redirect("memory")


@patient_required
@require_POST
def keep_transcripts(request: SignedInRequest) -> HttpResponse:
    form = RetentionForm(request.POST)
    if form.is_valid():
        enabled = services.memory_of(request.user).enabled
        services.choose(owner=request.user, enabled=enabled, retention=form.cleaned_data["retention"])
        messages.success(request, _("Saved."))
    else:
        messages.error(request, _("Nothing changed. Choose one of the times in the list."))
    return redirect("memory")


@patient_required
@require_http_methods(["GET", "HEAD", "POST"])
def forget_everything(request: SignedInRequest) -> HttpResponse:
    if request.method != "POST":
        return render(request, "memory/forget_everything.html")
    forgetting.forget_everything(owner=request.user)
    messages.success(request, _("Juno has forgotten everything. Your journal hasn’t changed."))
    return redirect("memory")


@patient_required
@require_http_methods(["GET", "HEAD", "POST"])
def correct_fact(request: SignedInRequest, pk: str) -> HttpResponse:
    fact = get_object_or_404(request.user.facts, pk=pk)
    form = FactForm(request.POST if request.method == "POST" else None, initial={"text": fact.text})
    if form.is_valid() and not fact.current:
        form.add_error(None, _("Something you said later has replaced this. Go back, and correct that instead."))
    if not form.is_valid():
        return render(request, "memory/correct.html", {"fact": fact, "form": form})
    if form.has_changed():
        services.correct_fact(fact=fact, text=form.cleaned_data["text"])
        messages.success(request, _("Corrected."))
    return redirect("memory")


@patient_required
@require_POST
def forget_fact(request: SignedInRequest, pk: str) -> HttpResponse:
    forgetting.forget_fact(fact=get_object_or_404(request.user.facts, pk=pk))
    messages.success(request, _("Forgotten."))
    return redirect("memory")


@patient_required
@require_safe
def past_calls(request: SignedInRequest) -> HttpResponse:
    page = Paginator(listings.past_calls(request.user), listings.CALLS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "memory/calls.html", {"page": page, "calls": [listings.listed_call(call) for call in page]})


@patient_required
@require_safe
def transcript(request: SignedInRequest, pk: str) -> HttpResponse:
    call = get_object_or_404(request.user.calls, pk=pk, mode=Mode.JOURNAL)
    page = Paginator(listings.transcript_of(call), listings.TURNS_A_PAGE).get_page(request.GET.get("page"))
    context = {"listed": listings.listed_call(call), "page": page, "lines": listings.lines_of(call, list(page))}
    return render(request, "memory/transcript.html", context)


@patient_required
@require_POST
def forget_call(request: SignedInRequest, pk: str) -> HttpResponse:
    forgetting.forget_call(call=get_object_or_404(request.user.calls, pk=pk))
    messages.success(request, _("The transcript is deleted. Your journal hasn’t changed."))
    return redirect("past_calls")


@patient_required
@require_safe
def show_turn(request: SignedInRequest, pk: str) -> HttpResponse:
    return _to_its_place(get_object_or_404(request.user.turns, pk=pk))


@patient_required
@require_POST
def forget_turn(request: SignedInRequest, pk: str) -> HttpResponse:
    turn = get_object_or_404(request.user.turns.exclude(call=None), pk=pk, speaker=Speaker.PATIENT)
    forgetting.forget_turn(turn=turn)
    return _to_its_place(turn)


def _to_its_place(turn: Turn) -> HttpResponse:
    if turn.call is None:
        raise Http404
    page = listings.page_with(turn, turn.call)
    return redirect(reverse("transcript", args=[turn.call_id], query={"page": page}, fragment=f"turn-{turn.pk}"))
