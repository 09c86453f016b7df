"""The page for renaming and merging. Names are health data, so they travel only in POST bodies."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST

from accounts.access import SignedInRequest, patient_required
from symptoms import terms
from symptoms.models import KIND_LABELS, MAX_NAME_LENGTH


class NameForm(forms.Form):
    kind = forms.ChoiceField(choices=KIND_LABELS)
    old = forms.CharField(max_length=MAX_NAME_LENGTH, strip=False)


class RenameForm(NameForm):
    new = forms.CharField(max_length=MAX_NAME_LENGTH)


@patient_required
@require_http_methods(["GET", "HEAD", "POST"])
def names(request: SignedInRequest) -> HttpResponse:
    if request.method == "POST":
        return _rename(request)
    in_use = terms.names_in_use(request.user)
    groups = [(kind, label, [row for row in in_use if row["kind"] == kind]) for kind, label in KIND_LABELS.items()]
    remembered = [term for term in terms.own_terms(request.user) if term.words != term.name.lower()]
    context = {"groups": [group for group in groups if group[2]], "remembered": remembered, "longest": MAX_NAME_LENGTH}
    return render(request, "names/names.html", context)


@patient_required
@require_POST
def forget(request: SignedInRequest) -> HttpResponse:
    form = NameForm(request.POST)
    if form.is_valid():
        terms.forget_term(owner=request.user, kind=form.cleaned_data["kind"], words=form.cleaned_data["old"])
        messages.success(request, _("Forgotten. Your entries haven’t changed."))
    return redirect("names")


def _rename(request: SignedInRequest) -> HttpResponse:
    form = RenameForm(request.POST)
    if not form.is_valid():
        messages.error(request, _("Nothing was renamed. A name needs 1 to %d characters.") % MAX_NAME_LENGTH)
        return redirect("names")
    change: dict[str, Any] = form.cleaned_data
    entries = request.user.entries.filter(kind=change["kind"])
    if not entries.filter(name=change["old"]).exists():
        messages.error(request, _("Nothing was renamed. No entry is called “%(old)s” any more.") % change)
        return redirect("names")
    target = terms.existing_name(request.user, change["kind"], change["new"], besides=change["old"])
    if "merge" not in request.POST and entries.filter(name=target).exists():
        return render(request, "names/merge.html", change | {"new": target})
    name = terms.rename(owner=request.user, **change)
    messages.success(request, _("“%(old)s” is now “%(new)s”.") % (change | {"new": name}))
    return redirect("names")
