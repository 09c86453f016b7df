from django import forms
from django.utils.translation import gettext_lazy as _

from voice.studies.review.selectors import running_bandits


class ApprovalForm(forms.Form):
    experiment = forms.ModelChoiceField(
        running_bandits(),
        required=False,
        error_messages={"invalid_choice": _("That bandit is no longer running, so nothing was approved.")},
    )
