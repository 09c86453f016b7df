from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.access import SignedInRequest, patient_required
from voice.providers import consent, usage
from voice.providers.models import Limits


class AnswerForm(forms.Form):
    provider = forms.CharField()
    answer = forms.ChoiceField(choices=[("agree", "agree"), ("withdraw", "withdraw")])


@patient_required
@require_http_methods(["GET", "HEAD", "POST"])
def hosted(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        _answer(request)
        return redirect("hosted")
    context = {
        "choices": consent.choices_for(request.user),
        "minutes_used": int(usage.seconds_today(request.user) // 60),
        "daily_minutes": usage.daily_minutes(request.user, Limits.current()),
    }
    return render(request, "providers/hosted.html", context)


def _answer(request: SignedInRequest) -> None:
    form = AnswerForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("That answer wasn’t complete, so nothing has changed. Please choose again."))
    elif form.cleaned_data["answer"] == "withdraw":
        consent.withdraw(user=request.user, provider=form.cleaned_data["provider"])
        messages.success(request, _("Withdrawn. Juno has stopped sending, in any open call too."))
    else:
        try:
            consent.agree(user=request.user, provider=form.cleaned_data["provider"])
        except consent.NotOffered:
            messages.error(request, _("That service has changed since you opened this page. Please read it again."))
        else:
            messages.success(request, _("Agreed. You can withdraw here at any time."))
