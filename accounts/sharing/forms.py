from datetime import date, timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.http import HttpRequest
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.forms import SignupForm
from accounts.models import User
from accounts.sharing import services
from accounts.sharing.models import READER_ROLES, Relation, Share

# The kinds of entry, each with what goes with it. Notes are nothing but words, so they go with those.
KINDS = {
    "symptom": _("Symptoms and safety alerts"),
    "medication": _("Medicines"),
    "vital": _("Readings and stand tests"),
    "sleep": _("Sleep"),
    "activity": _("Activity"),
    "food": _("Food and drink"),
    "mood": _("Mood"),
}
LASTS = {7: _("A week"), 30: _("A month"), 91: _("Three months"), 365: _("A year")}
RELATIONS = {
    Relation.CLINICIAN.value: _("A clinician, who can read"),
    Relation.CARER.value: _("A carer, who can also add entries"),
}


def _optional_day(label: Any) -> forms.DateField:
    within = [MinValueValidator(date(1900, 1, 1)), MaxValueValidator(date(2999, 12, 31))]
    return forms.DateField(label=label, required=False, validators=within, widget=forms.DateInput({"type": "date"}))


class InviteForm(forms.Form):
    relation = forms.ChoiceField(
        label=_("Who is it for?"), choices=RELATIONS, initial=Relation.CLINICIAN, widget=forms.RadioSelect
    )
    label = forms.CharField(label=_("Their name"), max_length=60, help_text=_("Only you see this."))
    patient_name = forms.CharField(label=_("Your name"), max_length=60, help_text=_("As they will see it."))
    lasts = forms.TypedChoiceField(label=_("Stop sharing after"), choices=LASTS, coerce=int, initial=91)
    words = forms.BooleanField(
        label=_("Include my own words and notes"),
        required=False,
        help_text=_("Your sentences are shown whole, so one may mention something that you left out."),
    )
    kinds = forms.MultipleChoiceField(
        label=_("Kinds of entry"),
        choices=KINDS,
        initial=[kind for kind in KINDS if kind != "mood"],
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one kind of entry.")},
    )
    since = _optional_day(_("First day"))
    until = _optional_day(_("Last day"))

    def save(self, patient: User) -> tuple[Share, str] | None:
        """Returns None when something is wrong, which `errors` then names."""
        if not self.is_valid():
            return None
        chosen = dict(self.cleaned_data)
        chosen["expires_at"] = timezone.now() + timedelta(days=chosen.pop("lasts"))
        if chosen["words"]:
            chosen["kinds"] = [*chosen["kinds"], "note"]
        try:
            return services.invite(patient=patient, **chosen)
        except ValidationError as refusal:
            self.add_error(None, refusal)
            return None


class LinkForm(forms.Form):
    patient_name = InviteForm.base_fields["patient_name"]

    def save(self, share: Share) -> str | None:
        """Returns the secret, or None when something is wrong, which `errors` then names."""
        if not self.is_valid():
            return None
        try:
            return services.make_link(share=share, **self.cleaned_data)
        except ValidationError as refusal:
            self.add_error(None, refusal)
            return None


class ReaderSignupForm(SignupForm):
    """Makes an account with no journal of its own, and accepts the invitation with it."""

    def __init__(self, *args: Any, share: Share, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.share = share
        self.fields["timezone"].help_text = ""
        self.fields["country"].required = False
        self.fields["country"].widget = forms.HiddenInput()

    def custom_signup(self, request: HttpRequest, user: User) -> None:
        super().custom_signup(request, user)
        user.role = READER_ROLES[self.share.relation][0]
        user.save(update_fields=["role"])
        services.accept(share=self.share, reader=user)
