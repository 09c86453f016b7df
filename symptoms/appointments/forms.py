from typing import Any

from django import forms
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from symptoms.appointments import selectors, services
from symptoms.appointments.models import MAX_QUESTION_LENGTH, Appointment, Question
from symptoms.form_pages import ServiceForm, day_field


class AppointmentForm(ServiceForm):
    title = forms.CharField(label=_("Who with"), max_length=120, help_text=_("Such as Cardiology, or Dr Okafor."))
    on = day_field(_("Day"))
    time = forms.TimeField(
        label=_("Time, if you know it"), required=False, widget=forms.TimeInput({"type": "time"}, "%H:%M")
    )

    def __init__(self, data: Any, *, owner: User, appointment: Appointment | None) -> None:
        super().__init__(data, initial=forms.model_to_dict(appointment) if appointment else None)
        self.owner, self.appointment = owner, appointment

    def save(self) -> str:
        if self.appointment:
            services.change_appointment(appointment=self.appointment, **self.cleaned_data)
        else:
            services.add_appointment(owner=self.owner, **self.cleaned_data)
        return _("Saved %(title)s.") % self.cleaned_data


class AppointmentChoice(forms.ModelChoiceField):
    def label_from_instance(self, appointment: Any) -> str:
        return f"{appointment.title}, {date_format(appointment.on, 'j F Y')}"


class QuestionForm(ServiceForm):
    text = forms.CharField(label=_("Question"), max_length=MAX_QUESTION_LENGTH, widget=forms.Textarea({"rows": 3}))

    def __init__(self, data: Any, *, owner: User, question: Question | None) -> None:
        super().__init__(data, initial=forms.model_to_dict(question) if question else None)
        self.owner, self.question = owner, question
        choices = selectors.upcoming(owner)
        if question and question.appointment_id:
            choices |= owner.appointments.filter(pk=question.appointment_id)
        self.fields["appointment"] = AppointmentChoice(
            choices, label=_("For"), required=False, empty_label=_("The next appointment")
        )

    def save(self) -> str:
        text = self.cleaned_data["text"]
        appointment = self.cleaned_data["appointment"] or selectors.next_appointment(self.owner)
        if self.question:
            services.change_question(question=self.question, text=text, appointment=appointment)
        else:
            services.add_question(owner=self.owner, text=text, appointment=appointment)
        return str(_("Question saved."))
