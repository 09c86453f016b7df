from typing import Any

from django import forms
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from symptoms.form_pages import ServiceForm, day_field
from symptoms.form_text import Amount, read_amount
from symptoms.language.reports import Kind
from symptoms.language.requests.regimens import Regimen
from symptoms.medicines import services, wording
from symptoms.medicines.models import Course
from symptoms.models import MAX_NAME_LENGTH
from symptoms.terms import journal_name, own_terms

_FREQUENCIES = [
    *(Regimen(name="", times_a_day=times) for times in range(1, 7)),
    Regimen(name="", as_needed=True),
    *(Regimen(name="", every_days=days) for days in wording.EVERY_LABELS),
]


def _key(regimen: Regimen) -> str:
    if regimen.as_needed:
        return "as-needed"
    return f"every-{regimen.every_days}" if regimen.every_days > 1 else str(regimen.times_a_day or "")


class RegimenForm(ServiceForm):
    name = forms.CharField(
        label=_("Medicine"),
        max_length=MAX_NAME_LENGTH,
        widget=forms.TextInput({"list": "medicine-names", "autocapitalize": "none"}),
    )
    dose = forms.CharField(
        label=_("Each dose"), max_length=40, required=False, help_text=_("Such as 5 mg, or 2 puffs.")
    )
    often = forms.ChoiceField(label=_("How often"), required=False)
    parts = forms.MultipleChoiceField(
        label=_("When"),
        choices=wording.PART_LABELS,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("So that Juno knows what “I took my morning meds” means."),
    )

    def __init__(self, data: Any, *, owner: User, course: Course | None = None) -> None:
        course = course or Course(owner=owner)
        now = course.regimen
        initial = {"name": now.name, "dose": wording.dose(now), "often": _key(now), "parts": now.parts}
        dates = {"started_on": course.started_on, "stopped_on": course.stopped_on, "on": timezone.localdate()}
        super().__init__(data, initial=initial | dates)
        self.owner, self.course = owner, course
        self._frequencies = {_key(each): each for each in [Regimen(name=""), *_FREQUENCIES, now]}
        choices = [(key, wording.frequency(each) or _("not sure")) for key, each in self._frequencies.items()]
        self.fields["often"] = forms.ChoiceField(label=self.fields["often"].label, required=False, choices=choices)

    def clean_name(self) -> str:
        words = self.cleaned_data["name"]
        if words == self.course.name:
            return words
        name = journal_name(kind=Kind.MEDICATION, words=words, terms=own_terms(self.owner))
        return self.owner.courses.filter(name__iexact=name).values_list("name", flat=True).first() or name

    def clean_dose(self) -> Amount:
        if self.cleaned_data["dose"] == self.initial["dose"]:
            return Amount(self.course.value, self.course.unit)
        return read_amount(self.cleaned_data["dose"], kind=Kind.MEDICATION)

    @property
    def regimen(self) -> Regimen:
        said = self.cleaned_data
        often = self._frequencies[said["often"]]
        parts = () if often.as_needed else tuple(part for part in wording.PART_LABELS if part in said["parts"])
        return Regimen(
            name=said.get("name", self.course.name),
            value=said["dose"].value,
            unit=said["dose"].unit or (self.course.unit if said["dose"].value else ""),
            as_needed=often.as_needed,
            every_days=often.every_days,
            times_a_day=(often.times_a_day or len(parts) or None) if often.daily else None,
            parts=parts,
        )


class StartForm(RegimenForm):
    started_on = day_field(_("Started on"), required=False, help_text=_("Leave it empty if it was long ago."))

    def save(self) -> str:
        course = services.start_course(owner=self.owner, regimen=self.regimen, on=self.cleaned_data["started_on"])
        return _("Added %s.") % course.name


class ChangeForm(RegimenForm):
    name = None  # type: ignore[assignment]
    on = day_field(_("Changed on"))

    def save(self) -> str:
        services.change_course(course=self.course, regimen=self.regimen, on=self.cleaned_data["on"])
        return _("Changed %s. The earlier dose stays in its history.") % self.course.name


class FixForm(StartForm):
    stopped_on = day_field(_("Stopped on"), required=False, help_text=_("Leave it empty if you still take this dose."))

    def save(self) -> str:
        days = self.cleaned_data
        services.correct_course(
            course=self.course, regimen=self.regimen, on=days["started_on"], until=days["stopped_on"]
        )
        return _("Corrected %s.") % self.course.name


class StopForm(ServiceForm):
    on = day_field(_("Stopped on"), initial=timezone.localdate)

    def __init__(self, data: Any, *, course: Course) -> None:
        super().__init__(data)
        self.course = course

    def save(self) -> str:
        services.stop_course(course=self.course, on=self.cleaned_data["on"])
        return _("Stopped %s. It stays in your history.") % self.course.name
