import re
from datetime import UTC, date, datetime, time
from typing import Any

from django import forms
from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils import timezone
from django.utils.dates import WEEKDAYS_ABBR
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from symptoms.form_pages import ServiceForm, day_field
from symptoms.form_text import read_time
from symptoms.language.reports import Kind
from symptoms.models import MAX_NAME_LENGTH
from symptoms.reminders import models, services, wording
from symptoms.reminders.models import About, Preferences, Reminder
from symptoms.reminders.schedule import Schedule
from symptoms.reminders.supply import supply_of
from symptoms.terms import journal_name, own_terms

REPEATS = ("weekdays", "on", "every_days")
FIELDS: dict[str, tuple[str, ...]] = {
    About.DOSE: ("medicine", "times", *REPEATS),
    About.REFILL: ("medicine", "doses_left", "warn_days", "times"),
    About.APPOINTMENT: ("times",),
    About.CHECK_IN: ("times", "weekdays"),
    About.OTHER: ("text", "times", *REPEATS),
}
# A refill or an appointment reminder that was set by voice for one day.
ONE_DAY_FIELDS: dict[str, tuple[str, ...]] = {
    About.REFILL: ("medicine", "times", "on"),
    About.APPOINTMENT: ("text", "times", "on"),
    About.CHECK_IN: ("times", "on"),
}


def read_clock(text: str) -> time:
    try:
        return read_time(text, day=date(2000, 1, 1), now=datetime(2000, 1, 2, tzinfo=UTC))[0].time()
    except ValidationError:
        raise ValidationError(_("“%s” isn’t a clear time. Try “8 am”, “8:30 pm” or “20:30”.") % text.strip()) from None


def medicine_name(owner: User, words: str) -> str:
    name = journal_name(kind=Kind.MEDICATION, words=words, terms=own_terms(owner))
    listed = {each.lower(): each for each in owner.courses.values_list("name", flat=True)}
    return listed.get(words.lower()) or listed.get(name.lower(), name)


class ClockField(forms.CharField):
    def clean(self, value: Any) -> time | None:
        text = super().clean(value)
        return read_clock(text) if text else None


class ReminderForm(ServiceForm):
    medicine = forms.CharField(
        label=_("Medicine"),
        max_length=MAX_NAME_LENGTH,
        widget=forms.TextInput({"list": "medicine-names", "autocapitalize": "none"}),
    )
    text = forms.CharField(label=_("Remind me to"), max_length=models.MAX_TEXT_LENGTH)
    doses_left = forms.FloatField(
        label=_("Doses left now"),
        min_value=0,
        max_value=models.MOST_DOSES_LEFT,
        help_text=_("If you take two tablets at a time, 60 tablets are 30 doses."),
    )
    warn_days = forms.IntegerField(label=_("Days of warning"), min_value=1, max_value=models.MOST_DAYS_OF_WARNING)
    times = forms.CharField(label=_("At"), max_length=160, help_text=_("One time or several, such as 8 am, 8:30 pm."))
    weekdays = forms.TypedMultipleChoiceField(
        label=_("Only on these days"),
        choices=list(WEEKDAYS_ABBR.items()),
        coerce=int,
        required=False,
        widget=forms.CheckboxSelectMultiple,
        help_text=_("Leave them all empty for every day."),
    )
    on = day_field(_("Or on one day"), required=False)
    every_days = forms.IntegerField(
        label=_("And then every so many days"),
        required=False,
        min_value=2,
        max_value=models.MOST_DAYS_APART,
        help_text=_("2 is every other day, and 14 is every two weeks."),
    )

    def __init__(self, data: Any, *, reminder: Reminder) -> None:
        self.reminder, self.about = reminder, About(reminder.about)
        self.is_new = reminder._state.adding
        usual = [services.USUAL_TIMES[self.about]] if self.about in services.USUAL_TIMES else []
        initial = {name: getattr(reminder, name) for name in ("medicine", "text", "warn_days", "weekdays", "on")} | {
            "times": ", ".join(map(wording.clock, reminder.schedule.times or usual)),
            "every_days": reminder.every_days if reminder.every_days > 1 else None,
            "doses_left": supply_of(reminder, timezone.now()).doses if reminder.counted_at else None,
        }
        super().__init__(data, initial=initial)
        shown = ONE_DAY_FIELDS.get(self.about, FIELDS[self.about]) if reminder.on else FIELDS[self.about]
        self.fields = {name: self.fields[name] for name in shown}
        if reminder.follows_appointments or reminder.follows_supply:
            self.fields["times"].help_text = ""
        if reminder.follows_appointments:
            self.fields["times"].label = _("The day before, at")
        elif self.about == About.APPOINTMENT:
            self.fields["text"].required = False

    @property
    def essentials(self) -> list[forms.BoundField]:
        return [field for field in self if field.name not in REPEATS]

    @property
    def repeats(self) -> list[forms.BoundField]:
        return [field for field in self if field.name in REPEATS]

    @property
    def repeats_matter(self) -> bool:
        return any(field.value() for field in self.repeats)

    def clean_medicine(self) -> str:
        return medicine_name(self.reminder.owner, self.cleaned_data["medicine"])

    def clean_times(self) -> tuple[time, ...]:
        times = tuple(map(read_clock, filter(str.strip, re.split(r"[,;&]|\band\b", self.cleaned_data["times"]))))
        if len(times) > 1 and (self.reminder.follows_appointments or self.reminder.follows_supply):
            raise ValidationError(_("Give just one time."))
        return times

    def save(self) -> str:
        said = self.cleaned_data
        if said.get("weekdays") and (said.get("on") or said.get("every_days")):
            raise ValidationError(_("Choose days of the week or a date, but not both."))
        schedule = Schedule(
            times=said["times"],
            weekdays=tuple(said.get("weekdays", ())),
            on=said.get("on"),
            every_days=said.get("every_days") or 1,
        )
        wish = services.Wish(
            about=self.about,
            schedule=schedule,
            medicine=said.get("medicine", ""),
            text=said.get("text", ""),
            doses_left=said["doses_left"] if "doses_left" in self.changed_data else None,
            warn_days=said.get("warn_days"),
        )
        if self.is_new:
            saved = services.set_reminder(owner=self.reminder.owner, wish=wish)
        else:
            saved = services.change_reminder(reminder=self.reminder, wish=wish)
        words = {"subject": wording.subject(saved), "timing": wording.timing(saved, timezone.localdate())}
        return _("Saved: %(subject)s, %(timing)s.") % words


class PreferencesForm(ServiceForm):
    quiet_from = ClockField(label=_("Quiet from"), required=False, max_length=20)
    quiet_until = ClockField(
        label=_("Quiet until"),
        required=False,
        max_length=20,
        help_text=_("Such as 10 pm and 9 am. What falls due meanwhile waits in the app."),
    )
    pause_on_crash = forms.BooleanField(label=_("Pause for the rest of the day when I log a crash"), required=False)
    doses_always = forms.BooleanField(label=_("Send doses even in quiet hours and pauses"), required=False)
    show_names = forms.BooleanField(
        label=_("Name medicines and appointments in notifications"),
        required=False,
        help_text=_("Anyone who sees your lock screen or your email could read them."),
    )
    by_email = forms.BooleanField(label=_("Send reminders by email too"), required=False)

    def __init__(self, data: Any, *, preferences: Preferences) -> None:
        values = {name: getattr(preferences, name) for name in self.base_fields}
        super().__init__(data, initial=values | {k: wording.clock(v) for k, v in values.items() if isinstance(v, time)})
        self.owner = preferences.owner
        if not settings.EMAIL_URL:
            del self.fields["by_email"]

    def save(self) -> str:
        services.set_preferences(owner=self.owner, **self.cleaned_data)
        return str(_("Saved how reminders reach you."))
