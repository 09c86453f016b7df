from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from accounts.access import admin_required
from symptoms.form_pages import posted
from voice.studies.models import Round, State, Study
from voice.studies.setup import drafting, selectors, services
from voice.studies.setup.forms import TargetForm
from voice.studies.setup.pages import listeners_link, reach, refusals
from voice.studies.setup.questionnaire import questionnaire_of, usual_questionnaire
from voice.studies.setup.study_forms import NewStudyForm, StudyForm
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.selectors import default_profile
from voice.thread.voices.services import starter_profiles

PAGE_SIZE = 25


@admin_required
@require_safe
def index(request: HttpRequest) -> HttpResponse:
    page = Paginator(selectors.studies_with_rounds(), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "studies/setup/studies.html", {"page": page})


@admin_required
@require_safe
def show(request: HttpRequest, pk: UUID) -> HttpResponse:
    study = get_object_or_404(selectors.studies_with_rounds(), pk=pk)
    context = {"study": study, "latest": list(study.rounds.all())[-1], "link": listeners_link(request, study)}
    return render(request, "studies/setup/study.html", context)


@admin_required
def add(request: HttpRequest) -> HttpResponse:
    control = default_profile()
    starters = [profile for profile in starter_profiles() if profile != control]
    form = NewStudyForm(posted(request), start=usual_questionnaire(), profiles=starters)
    form.fields["profiles"].widget.choices = [(one.pk, str(one)) for one in VoiceProfile.objects.exclude(pk=control.pk)]
    if form.is_valid():
        with refusals(request, form):
            chosen = {name: form.cleaned_data[name] for name in ("key", "profiles", "target")}
            study = drafting.create_study(questionnaire=form.questionnaire, **chosen)
            return redirect("round", study.rounds.get(number=1).pk)
    sent = form.cleaned_data if form.is_bound else {}
    listeners = sent.get("target", Round().target)
    context = {"reach": reach(listeners=listeners, candidates=len(sent.get("profiles", starters)))}
    return render(request, "studies/setup/add.html", {"form": form, "control": control, **context})


@admin_required
@require_safe
def show_reach(request: HttpRequest) -> HttpResponse:
    """What a target can detect, while it is typed. The voices are those ticked, or else those of a round."""
    form, context = TargetForm(request.GET), {}
    if form.is_valid():
        candidates = len(request.GET.getlist("profiles"))
        context["reach"] = reach(listeners=form.cleaned_data["target"], candidates=candidates)
    return render(request, "studies/setup/reach.html", context)


@admin_required
def edit(request: HttpRequest, pk: UUID) -> HttpResponse:
    study = get_object_or_404(Study, pk=pk)
    if study.state != State.DRAFT and request.method != "POST":
        return redirect("study", pk)
    form = StudyForm(posted(request), start=questionnaire_of(study))
    if form.is_valid():
        with refusals(request, form):
            drafting.edit_study(study=study, questionnaire=form.questionnaire)
            messages.success(request, _("Saved."))
            return redirect("study", pk)
    return render(request, "studies/setup/edit.html", {"form": form, "study": study})


@admin_required
@require_POST
def close(request: HttpRequest, pk: UUID) -> HttpResponse:
    with refusals(request):
        services.close_study(study=get_object_or_404(Study, pk=pk))
        messages.success(request, _("The study is closed."))
    return redirect("study", pk)


@admin_required
@require_POST
def delete(request: HttpRequest, pk: UUID) -> HttpResponse:
    with refusals(request):
        if study := Study.objects.filter(pk=pk).first():  # a second click finds it gone
            drafting.delete_study(study=study)
        messages.success(request, _("The draft is deleted. Its voices are still under Voices."))
        return redirect("studies")
    return redirect("study", pk)
