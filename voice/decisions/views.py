"""What a call has changed besides entries, for the Talk page."""

from django import forms
from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.access import SignedInRequest, patient_required
from symptoms.medicines.wording import describe
from voice.thread.models import Speaker
from voice.thread.outcomes import Deed, VisitQuestion

LATEST_TURNS = 40


class CallForm(forms.Form):
    call = forms.UUIDField()


@patient_required
@require_safe
def errands(request: SignedInRequest) -> HttpResponse:
    form = CallForm(request.GET)
    turns = request.user.turns.filter(call=form.cleaned_data["call"]) if form.is_valid() else request.user.turns.none()
    groups = []
    for turn in turns.filter(speaker=Speaker.PATIENT).reverse()[:LATEST_TURNS]:
        found = turn.outcome.errands
        if cards := [_card(deed, undone=deed in found.undone) for deed in (*found.undone, *found.done)]:
            groups.append((turn.key, cards))
    return render(request, "talk/errands.html", {"groups": groups})


def _card(deed: Deed, *, undone: bool) -> dict[str, object]:
    if isinstance(deed, VisitQuestion):
        return {"question": deed, "undone": undone}
    before, after = (describe(regimen) if regimen else "" for regimen in (deed.before, deed.after))
    return {"change": deed, "before": before, "after": after, "undone": undone}
