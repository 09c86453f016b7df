from typing import Any, cast

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from symptoms.appointments.forms import AppointmentChoice
from symptoms.appointments.models import Appointment
from symptoms.appointments.selectors import upcoming
from voice.calls.rehearsal.scene import Manner

MANNERS = {
    Manner.KIND: (_("Kind"), _("Has time, and listens.")),
    Manner.RUSHED: (_("Rushed"), _("Running late, and wants it short.")),
    Manner.SCEPTICAL: (_("Sceptical"), _("Needs convincing. This can be tiring.")),
}


class SceneForm(forms.Form):
    appointment = AppointmentChoice(
        Appointment.objects.none(),
        required=False,
        label=_("Which appointment?"),
        empty_label=_("No particular one"),
        error_messages={"invalid_choice": _("That appointment is past, or has been removed. Choose again.")},
    )
    manner = forms.TypedChoiceField(
        choices=[(manner.value, label) for manner, (label, _about) in MANNERS.items()],
        coerce=Manner,
        initial=Manner.KIND.value,
        label=_("What is the doctor like?"),
        widget=forms.RadioSelect,
        error_messages=dict.fromkeys(["required", "invalid_choice"], _("Choose kind, rushed or sceptical.")),
    )

    def __init__(self, *args: Any, patient: User, **options: Any) -> None:
        super().__init__(*args, **options)
        appointments = upcoming(patient)
        cast(AppointmentChoice, self.fields["appointment"]).queryset = appointments
        soonest = self.fields["appointment"].initial = appointments.first()
        self.has_appointments = soonest is not None

    def manners(self) -> list[tuple[Any, Any]]:
        """Each radio button, with what that doctor is like."""
        return list(zip(self["manner"], (about for _label, about in MANNERS.values()), strict=True))
