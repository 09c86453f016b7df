from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.access import SignedInRequest, patient_required
from voice.studies.experiments.patients.selectors import CONSENTS, consents_of, may_ask_for_rating, rating_of
from voice.studies.experiments.patients.services import set_participation
from voice.studies.scoring.models import Rating
from voice.studies.scoring.services import rate_call
from voice.studies.small_groups import SMALLEST_GROUP
from voice.thread.models import Mode

EVERYTHING = "all"


class AnswerForm(forms.Form):
    """Each consent is given by itself. Only a withdrawal can cover them all."""

    agree = forms.ChoiceField(choices=[(name, name) for name in CONSENTS], required=False)
    withdraw = forms.ChoiceField(choices=[(name, name) for name in (*CONSENTS, EVERYTHING)], required=False)

    def clean(self) -> None:
        if bool(self.cleaned_data.get("agree")) == bool(self.cleaned_data.get("withdraw")):
            raise ValidationError(_("Give one answer."))


class RatingForm(forms.Form):
    value = forms.TypedChoiceField(choices=Rating.Value.choices, coerce=int)


@patient_required
@require_http_methods(["GET", "HEAD", "POST"])
def taking_part(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        _answer(request)
        return redirect("taking_part")
    context = {"consents": consents_of(request.user), "smallest_group": SMALLEST_GROUP}
    return render(request, "studies/experiments/patients/taking_part.html", context)


@patient_required
@require_http_methods(["GET", "HEAD", "POST"])
def call_rating(request: SignedInRequest, call_id: UUID) -> HttpResponse:
    """The question under an ended call, or nothing if it shouldn't be asked."""
    call = get_object_or_404(request.user.calls, pk=call_id, mode=Mode.JOURNAL)
    if not may_ask_for_rating(call):
        return HttpResponse()
    if request.method == "POST":
        form = RatingForm(request.POST)
        if not form.is_valid():
            return HttpResponseBadRequest(_("A rating is -1, 0 or 1."))
        rate_call(owner=request.user, call_id=call.pk, value=form.cleaned_data["value"])
    context = {"call": call, "chosen": rating_of(call), "choices": Rating.Value.choices[::-1]}
    return render(request, "studies/experiments/patients/rating.html", context)


def _answer(request: SignedInRequest) -> None:
    form = AnswerForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("That answer wasn’t complete, so nothing has changed. Please choose again."))
    elif agreed := form.cleaned_data["agree"]:
        set_participation(owner=request.user, **{agreed: True})
        messages.success(request, _("Thank you. You can withdraw here at any time."))
    else:
        chosen = form.cleaned_data["withdraw"]
        set_participation(owner=request.user, **dict.fromkeys(CONSENTS if chosen == EVERYTHING else [chosen], False))
        messages.success(request, _("Withdrawn. Your journal is unchanged."))
