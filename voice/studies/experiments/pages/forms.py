from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from voice.studies.experiments.layers import INSTALLATION
from voice.studies.experiments.models import CALL_KINDS, Experiment, Variant
from voice.studies.experiments.services import MOST_PATIENTS
from voice.studies.experiments.trials.ready import ReadyTrial
from voice.thread.voices.models import VoiceProfile

KINDS = {INSTALLATION: _("All calls"), **CALL_KINDS}


def _patients(**options: Any) -> forms.IntegerField:
    return forms.IntegerField(label=_("Patients in all"), min_value=1, max_value=MOST_PATIENTS, **options)


class SizeForm(forms.Form):
    """The part of a new experiment that decides what a trial can detect."""

    outcome = forms.ChoiceField(
        label=_("Judge it by"),
        choices=Experiment.Outcome.choices,
        initial=Experiment.Outcome.REWARD,
        help_text=_("The reward is a call’s score: a complete journal for little effort. Length never counts."),
    )
    planned_patients = _patients(required=False, initial=150)
    variants = forms.ModelMultipleChoiceField(
        Variant.objects.all(),
        label=_("Variants to try"),
        widget=forms.CheckboxSelectMultiple,
        error_messages={"required": _("Choose at least one variant.")},
    )


class ExperimentForm(SizeForm):
    name = forms.CharField(label=_("Name"), max_length=100, help_text=_("The question that it should answer."))
    method = forms.ChoiceField(choices=Experiment.Method.choices, initial=Experiment.Method.TRIAL)
    kind = forms.ChoiceField(label=_("Which calls"), choices=KINDS, required=False)
    admits_proposals = forms.BooleanField(
        label=_("Let Juno add its own proposals"),
        required=False,
        help_text=_("Those that do well in the offline review start with a small share, without waiting for you."),
    )

    def clean(self) -> dict[str, Any]:
        """The page hides the other method's field, but still sends it."""
        if self.cleaned_data.get("method") == Experiment.Method.BANDIT:
            self.errors.pop("planned_patients", None)
            return self.cleaned_data | {"planned_patients": None}
        return self.cleaned_data | {"admits_proposals": False}


class ReadyTrialForm(forms.Form):
    voice = forms.ModelChoiceField(VoiceProfile.objects.all(), label=_("Voice to try"), empty_label=_("Choose a voice"))
    planned_patients = _patients()

    def __init__(self, data: Any, *, trial: ReadyTrial) -> None:
        super().__init__(data, initial={"planned_patients": trial.patients})
        if not trial.needs_voice:
            del self.fields["voice"]


class LateVariantForm(forms.Form):
    small_share = forms.BooleanField(label=_("Start it with a small share"), required=False)

    def __init__(self, data: Any, *, among: QuerySet[Variant]) -> None:
        super().__init__(data)
        self.fields["variant"] = forms.ModelChoiceField(among, label=_("Variant"), empty_label=None)


class PromotionForm(forms.Form):
    kind = forms.ChoiceField(choices=KINDS, required=False)


def valid(form: forms.Form) -> dict[str, Any]:
    """For a form of ready-made choices, which has no page of its own to show an error on."""
    if not form.is_valid():
        raise forms.ValidationError(_("That choice is no longer there. Choose again."))
    return form.cleaned_data
