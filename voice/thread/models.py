import uuid

from django.conf import settings
from django.db import models
from django.utils import timezone
from pydantic import TypeAdapter

from voice.thread.outcomes import Outcome, Question

OUTCOME = TypeAdapter(Outcome)
QUESTION: TypeAdapter[Question | None] = TypeAdapter(Question | None)


class Speaker(models.TextChoices):
    PATIENT = "patient"
    JUNO = "juno"


class Mode(models.TextChoices):
    JOURNAL = "journal"
    REHEARSAL = "rehearsal"


class Decider(models.TextChoices):
    LOCAL = "local"
    HOSTED = "hosted"
    FALLBACK = "fallback"  # the local decider, standing in for a hosted one that failed


class Call(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="calls")
    mode = models.CharField(max_length=16, choices=Mode, default=Mode.JOURNAL)
    # Raised by each connection that takes the microphone. Only the latest may write.
    epoch = models.PositiveIntegerField(default=0)
    connected = models.BooleanField(default=False)  # stays set if that connection's server dies
    started_at = models.DateTimeField(default=timezone.now)
    active_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    # The safety question or guidance that is on screen, so that a reload shows it again.
    safety_level = models.CharField(max_length=16, default="none")
    safety_concern = models.CharField(max_length=40, blank=True)
    stand_test_json = models.JSONField(null=True, blank=True)  # one that is under way
    working_memory_json = models.JSONField(default=dict, blank=True)  # the conductor's picture of the call
    voice_profile = models.ForeignKey("voices.VoiceProfile", models.SET_NULL, null=True, blank=True, related_name="+")
    voice_json = models.JSONField(default=dict, blank=True)  # the profile as it then was, since it may be edited
    adaptation_json = models.JSONField(default=dict, blank=True)

    class Meta:
        indexes = [models.Index(fields=["owner", "-started_at"])]

    def __str__(self) -> str:
        return f"Call {self.pk}"

    @property
    def group(self) -> str:
        """The channel-layer group of its connections."""
        return f"call.{self.pk}"


UNDECIDED = models.Q(speaker=Speaker.PATIENT, decided_revision__lt=models.F("revision"))


class Turn(models.Model):
    """What the patient said or typed, or as much of Juno's reply as was played. A message has no call."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="turns")
    call = models.ForeignKey(Call, models.CASCADE, null=True, blank=True, related_name="turns")
    key = models.CharField(max_length=100)  # its id on the socket
    sequence = models.PositiveIntegerField()  # counts all of one patient's turns
    speaker = models.CharField(max_length=16, choices=Speaker)
    text = models.TextField()
    typed = models.BooleanField(default=False)
    pressed = models.BooleanField(default=False)  # a button, whose label is the text
    about_the_voice = models.BooleanField(default=False)  # only "slow down" or the like, which later turns look past
    spoken_at = models.DateTimeField()
    updated_at = models.DateTimeField(auto_now=True)

    revision = models.PositiveIntegerField(default=1)
    decided_revision = models.PositiveIntegerField(default=0)
    decided_by = models.CharField(max_length=16, choices=Decider, blank=True)
    # When a worker began to ask the hosted decider about it. That happens once for each revision.
    asked_at = models.DateTimeField(null=True, blank=True)
    asked_revision = models.PositiveIntegerField(default=0)
    failures = models.PositiveSmallIntegerField(default=0)
    outcome_json = models.JSONField(default=dict, blank=True)
    question_json = models.JSONField(null=True, blank=True)
    safety_level = models.CharField(max_length=16, default="none")
    safety_concern = models.CharField(max_length=40, blank=True)

    class Meta:
        ordering = ["sequence"]
        indexes = [
            models.Index(fields=["call", "sequence"]),
            models.Index(fields=["owner", "sequence"], name="turn_undecided", condition=UNDECIDED),
            models.Index(fields=["spoken_at"], name="turn_safety_check", condition=models.Q(safety_level="check")),
        ]
        constraints = [
            models.UniqueConstraint(fields=["owner", "sequence"], name="turn_sequence_per_owner"),
            models.UniqueConstraint(fields=["call", "key"], name="turn_key_per_call"),
            models.UniqueConstraint(fields=["owner", "key"], condition=models.Q(call=None), name="message_key"),
        ]

    def __str__(self) -> str:
        return f"Turn {self.pk}"

    @property
    def outcome(self) -> Outcome:
        return OUTCOME.validate_python(self.outcome_json)

    @property
    def question(self) -> Question | None:
        return QUESTION.validate_python(self.question_json)
