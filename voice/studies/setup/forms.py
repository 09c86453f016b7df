from typing import Any

from django import forms
from django.core.validators import URLValidator
from django.utils.translation import gettext_lazy as _

from voice.studies.models import MOST_LISTENERS, Round
from voice.studies.setup.drafting import INVITATIONS_AT_ONCE
from voice.thread.voices.models import VoiceProfile


class VoicesField(forms.ModelMultipleChoiceField):
    widget = forms.CheckboxSelectMultiple
    default_error_messages = {"required": _("Choose at least one voice.")}

    def __init__(self, **options: Any) -> None:
        super().__init__(VoiceProfile.objects.all(), **options)


def target_field(**options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=_("Listeners wanted"), min_value=2, max_value=MOST_LISTENERS, **options)


def panel_link_field(**options: Any) -> forms.CharField:
    web_address = URLValidator(["http", "https"], message=_("Give a whole address, starting https:// or http://."))
    return forms.CharField(max_length=500, required=False, widget=forms.URLInput, validators=[web_address], **options)


class TargetForm(forms.Form):
    target = target_field()


class AddVoicesForm(forms.Form):
    profiles = VoicesField(label=_("Voices to add"))

    def __init__(self, data: Any, *, round: Round) -> None:
        super().__init__(data)
        # Only what is offered is narrowed, so that sending the form twice is no error.
        others = VoiceProfile.objects.exclude(candidacies__round=round)
        self.offered = self.fields["profiles"].widget.choices = [(profile.pk, str(profile)) for profile in others]


class RecruitingForm(forms.Form):
    by_invitation = forms.BooleanField(label=_("Only people with an invitation may take part"), required=False)
    panel_parameter = forms.SlugField(
        label=_("Name of the panel’s id in the link"),
        max_length=40,
        required=False,
        help_text=_("For Prolific, PROLIFIC_PID. Each id can answer once in a round, and is in the results’ CSV."),
        error_messages={"invalid": _("Give only the name, such as PROLIFIC_PID: letters, digits, _ and -.")},
    )
    completion_link = panel_link_field(
        label=_("Completion link"),
        help_text=_("Shown to listeners when they finish, so that the panel can pay them. {id} becomes their id."),
    )
    screened_out_link = panel_link_field(
        label=_("Link for those screened out"),
        help_text=_("Shown to those whom a screening question or the final turns away. {id} becomes their id."),
    )


class InvitationsForm(forms.Form):
    count = forms.IntegerField(label=_("How many to make"), min_value=1, max_value=INVITATIONS_AT_ONCE, initial=50)
    before = forms.IntegerField(widget=forms.HiddenInput, min_value=0)  # how many the page showed
