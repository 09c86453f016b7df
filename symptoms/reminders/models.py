import uuid
from datetime import date, time

from django.conf import settings
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _

from symptoms.appointments.models import Appointment
from symptoms.models import MAX_NAME_LENGTH, Entry
from symptoms.reminders.schedule import Schedule
from symptoms.validators import validate_finite, validate_text

MAX_TEXT_LENGTH = 200
MOST_DOSES_LEFT = 10_000
MOST_DAYS_APART = 366
MOST_DAYS_OF_WARNING = 60


class About(models.TextChoices):
    DOSE = "dose", _("Dose")
    REFILL = "refill", _("Refill")
    APPOINTMENT = "appointment", _("Appointments")
    CHECK_IN = "check_in", _("Check-in")
    OTHER = "other", _("Something else")


class Reminder(models.Model):
    """With no day of its own, a refill goes by the supply, and an appointment reminder by the appointments."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reminders")
    about = models.CharField(max_length=16, choices=About)
    # By name, as in its entries, so that it outlasts a change of dose.
    medicine = models.CharField(max_length=MAX_NAME_LENGTH, blank=True, validators=[validate_text])
    text = models.CharField(max_length=MAX_TEXT_LENGTH, blank=True, validators=[validate_text])

    times = models.JSONField(default=list)
    weekdays = models.JSONField(default=list, blank=True)
    on = models.DateField(null=True, blank=True, validators=[MaxValueValidator(date(2199, 12, 31))])
    every_days = models.PositiveSmallIntegerField(
        default=1, validators=[MinValueValidator(1), MaxValueValidator(MOST_DAYS_APART)]
    )

    doses_left = models.FloatField(
        null=True, blank=True, validators=[validate_finite, MinValueValidator(0), MaxValueValidator(MOST_DOSES_LEFT)]
    )
    counted_at = models.DateTimeField(null=True, blank=True)
    warn_days = models.PositiveSmallIntegerField(
        default=7, validators=[MinValueValidator(1), MaxValueValidator(MOST_DAYS_OF_WARNING)]
    )

    since = models.DateTimeField()  # nothing earlier is asked about
    check_at = models.DateTimeField(db_index=True)  # when the sweep next looks at it
    paused_until = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["medicine", "about", "on", "since"]

    def __str__(self) -> str:
        return f"Reminder {self.pk}"

    @property
    def schedule(self) -> Schedule:
        times = tuple(map(time.fromisoformat, self.times))
        return Schedule(times=times, weekdays=tuple(self.weekdays), on=self.on, every_days=self.every_days)

    @property
    def follows_supply(self) -> bool:
        return self.about == About.REFILL and self.on is None

    @property
    def follows_appointments(self) -> bool:
        return self.about == About.APPOINTMENT and self.on is None


class Notice(models.Model):
    """One time that a reminder fell due."""

    class State(models.TextChoices):
        OPEN = "open"
        DONE = "done"
        SKIPPED = "skipped"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices")
    reminder = models.ForeignKey(Reminder, models.CASCADE, related_name="notices")
    appointment = models.ForeignKey(Appointment, models.CASCADE, null=True, related_name="+")
    key = models.CharField(max_length=80)
    due_at = models.DateTimeField(db_index=True)
    expires_at = models.DateTimeField()

    state = models.CharField(max_length=8, choices=State, default=State.OPEN)
    snoozed_until = models.DateTimeField(null=True)
    answered_at = models.DateTimeField(null=True)
    entry = models.ForeignKey(Entry, models.SET_NULL, null=True, related_name="+")  # that answering it logged

    send_at = models.DateTimeField(null=True, db_index=True)  # None when there is nothing more to send
    attempts = models.PositiveSmallIntegerField(default=0)

    class Meta:
        ordering = ["due_at", "reminder__medicine", "id"]
        constraints = [models.UniqueConstraint(fields=["reminder", "key"], name="one_notice_per_slot")]

    def __str__(self) -> str:
        return f"Notice {self.pk}"


class Preferences(models.Model):
    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+")
    quiet_from = models.TimeField(null=True, blank=True)
    quiet_until = models.TimeField(null=True, blank=True)
    paused_until = models.DateTimeField(null=True, blank=True)
    resumed_at = models.DateTimeField(null=True, blank=True)  # a crash logged before this pauses nothing
    pause_on_crash = models.BooleanField(default=False)
    doses_always = models.BooleanField(default=False)
    show_names = models.BooleanField(default=False)
    by_email = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Reminder preferences {self.pk}"
