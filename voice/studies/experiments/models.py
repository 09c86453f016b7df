import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from voice.thread.call_settings import CallKind, CallSettings
from voice.thread.models import Call

CALL_KINDS = {
    CallKind.FIRST.value: _("First calls"),
    CallKind.USUAL.value: _("Usual calls"),
    CallKind.CRASH_DAY.value: _("Calls on a crash day"),
}


class HasSettings(models.Model):
    settings_json = models.JSONField(default=dict, blank=True)

    class Meta:
        abstract = True

    @property
    def settings(self) -> CallSettings:
        return CallSettings.model_validate(self.settings_json)


class Participation(models.Model):
    """What a patient has agreed to. Each is asked for separately, and no row means no to all."""

    owner = models.OneToOneField(settings.AUTH_USER_MODEL, models.CASCADE, related_name="participation")
    takes_part = models.BooleanField(default=False)  # may be given a variant
    reviewed = models.BooleanField(default=False)  # software may read their turns; a provider needs its consent too
    turns_read = models.BooleanField(default=False)  # an admin may read their turns in blind pairs
    changed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Participation {self.pk}"


class Variant(HasSettings):
    """Never changed once saved: an edit is a new version."""

    class Origin(models.TextChoices):
        ADMIN = "admin", _("Written by an admin")
        RULE = "rule", _("Proposed by a rule")
        MODEL = "model", _("Proposed by a language model")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(_("name"), max_length=60)
    hypothesis = models.CharField(_("what it should improve"), max_length=400, blank=True)
    origin = models.CharField(max_length=8, choices=Origin, default=Origin.ADMIN)
    parent = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="children")
    version = models.PositiveSmallIntegerField(default=1)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["name", "version"]

    def __str__(self) -> str:
        return self.name if self.version == 1 else f"{self.name} {self.version}"


class Layer(HasSettings):
    """The defaults for a kind of call, or with no kind for the installation. The latest that stands is in force."""

    kind = models.CharField(max_length=16, choices=CALL_KINDS, blank=True)
    variant = models.ForeignKey(Variant, models.PROTECT, null=True, blank=True, related_name="promotions")
    # A layer holds no voice. There is one default voice, which a listening study can replace too.
    voice_promotion = models.ForeignKey("voices.Promotion", models.SET_NULL, null=True, blank=True, related_name="+")
    at = models.DateTimeField(default=timezone.now)
    undone_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Layer {self.pk}"


class Experiment(models.Model):
    class Method(models.TextChoices):
        TRIAL = "trial", _("Fixed trial")
        BANDIT = "bandit", _("Bandit")

    class State(models.TextChoices):
        DRAFT = "draft", _("Draft")
        RUNNING = "running", _("Running")
        STOPPED = "stopped", _("Stopped")
        FINISHED = "finished", _("Finished")

    class Outcome(models.TextChoices):
        REWARD = "reward", _("The reward")
        RETURNED = "returned", _("Coming back the next day")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(_("name"), max_length=100)
    method = models.CharField(_("method"), max_length=8, choices=Method, default=Method.TRIAL)
    kind = models.CharField(_("calls"), max_length=16, choices=CALL_KINDS, blank=True)  # blank for all
    outcome = models.CharField(_("outcome"), max_length=16, choices=Outcome, default=Outcome.REWARD)
    planned_patients = models.PositiveIntegerField(_("patients"), null=True, blank=True)  # for a trial
    admits_proposals = models.BooleanField(_("start good proposals with a small share"), default=False)
    state = models.CharField(max_length=8, choices=State, default=State.DRAFT, db_index=True)
    created_at = models.DateTimeField(default=timezone.now)
    started_at = models.DateTimeField(null=True, blank=True)
    ended_at = models.DateTimeField(null=True, blank=True)
    # A finished trial's totals by arm, kept so that a late rating or a deleted call can't change its verdict.
    totals_json = models.JSONField(null=True, blank=True, editable=False)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.name


class Arm(models.Model):
    """A variant's place in an experiment. The arm with no variant is the control, which gets the defaults."""

    class State(models.TextChoices):
        ACTIVE = "active", _("Active")
        PAUSED = "paused", _("Paused")
        RETIRED = "retired", _("Retired")

    experiment = models.ForeignKey(Experiment, models.CASCADE, related_name="arms")
    variant = models.ForeignKey(Variant, models.PROTECT, null=True, blank=True, related_name="arms")
    state = models.CharField(max_length=8, choices=State, default=State.ACTIVE)
    reason = models.CharField(max_length=200, blank=True)  # why it isn't active
    share = models.FloatField(default=0)  # of the next draws. Worked out in the background, so that a draw is quick
    starts_small = models.BooleanField(default=False)  # until its first results are in
    added_at = models.DateTimeField(default=timezone.now)
    resumed_at = models.DateTimeField(null=True, blank=True)  # the guardrails look no further back

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(fields=["experiment", "variant"], name="variant_once_per_experiment"),
            models.UniqueConstraint(fields=["experiment"], condition=Q(variant=None), name="one_control"),
        ]

    def __str__(self) -> str:
        return str(self.variant or _("Current defaults"))


class Allocation(models.Model):
    """An arm's share from one moment on."""

    arm = models.ForeignKey(Arm, models.CASCADE, related_name="allocations")
    share = models.FloatField()
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Allocation {self.pk}"


class Enrolment(models.Model):
    """A patient's own arm, which they keep from call to call."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="enrolments")
    experiment = models.ForeignKey(Experiment, models.CASCADE, related_name="enrolments")
    arm = models.ForeignKey(Arm, models.CASCADE, related_name="enrolments")
    probability = models.FloatField()  # that this arm had when it was drawn
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "experiment"], name="enrolled_once")]

    def __str__(self) -> str:
        return f"Enrolment {self.pk}"


class Assignment(HasSettings):
    """The settings that a call was given, all layers merged. It has no arm if it is in no experiment."""

    call = models.OneToOneField(Call, models.CASCADE, related_name="assignment")
    kind = models.CharField(max_length=16, choices=CALL_KINDS)
    arm = models.ForeignKey(Arm, models.SET_NULL, null=True, blank=True, related_name="assignments")
    probability = models.FloatField(null=True, blank=True)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Assignment {self.pk}"
