"""Listening studies. Nothing here links to a patient, so answers can't be joined to a journal."""

import secrets
import uuid

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from voice.thread.voices.models import VoiceProfile, between

LOWEST, HIGHEST = 1, 7  # of every scale
MOST_LISTENERS = 10_000
LINE_LENGTH, COMMENT_LENGTH = 300, 1000


def new_token() -> str:
    return secrets.token_urlsafe(16)


class State(models.TextChoices):
    DRAFT = "draft", _("Draft")
    OPEN = "open", _("Open")
    CLOSED = "closed", _("Closed")


class Study(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    title = models.CharField(_("title"), max_length=120)
    consent = models.TextField(_("consent text"), max_length=6000)
    state = models.CharField(max_length=8, choices=State, default=State.DRAFT)
    token = models.CharField(max_length=32, default=new_token, unique=True)  # in the listeners' link
    by_invitation = models.BooleanField(_("only people with an invitation may take part"), default=False)
    panel_parameter = models.SlugField(_("name of the panel’s id in the link"), max_length=40, blank=True)
    completion_link = models.URLField(_("completion link"), max_length=500, blank=True)
    screened_out_link = models.URLField(_("link for those screened out"), max_length=500, blank=True)
    results_token = models.CharField(max_length=32, blank=True)  # set while the totals are public
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return self.title


class Part(models.Model):
    """Of a study's questionnaire. These are fixed once it opens, so that its rounds can be compared."""

    study = models.ForeignKey(Study, models.CASCADE, related_name="%(class)ss")

    class Meta:
        abstract = True
        ordering = ["pk"]


class Line(Part):
    text = models.CharField(_("line"), max_length=LINE_LENGTH)

    def __str__(self) -> str:
        return self.text


class Question(Part):
    """A yes-or-no screening question."""

    text = models.CharField(_("question"), max_length=200)
    admits = models.BooleanField(_("answer that admits"), null=True, blank=True)  # None admits either

    def __str__(self) -> str:
        return self.text


class Scale(Part):
    """A study's first scale is its main outcome."""

    name = models.CharField(_("scale"), max_length=40)
    low = models.CharField(_("lowest"), max_length=40)
    high = models.CharField(_("highest"), max_length=40)
    middle_is_best = models.BooleanField(_("the middle is best"), default=False)

    def __str__(self) -> str:
        return self.name


class Tag(Part):
    text = models.CharField(_("tag"), max_length=60)

    def __str__(self) -> str:
        return self.text


class Round(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    study = models.ForeignKey(Study, models.CASCADE, related_name="rounds")
    number = models.PositiveSmallIntegerField()
    final = models.BooleanField(default=False)  # admits only listeners who took no earlier part
    state = models.CharField(max_length=8, choices=State, default=State.DRAFT)
    target = models.PositiveIntegerField(_("listeners wanted"), default=60, validators=between(2, MOST_LISTENERS))
    opened_at = models.DateTimeField(null=True, blank=True)
    closed_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["study", "number"], name="round_number_per_study"),
            models.UniqueConstraint(fields=["study"], condition=~models.Q(state="closed"), name="one_round_at_a_time"),
        ]

    def __str__(self) -> str:
        return str(_("Final round") if self.final else _("Round %d") % self.number)


class Candidate(models.Model):
    round = models.ForeignKey(Round, models.CASCADE, related_name="candidates")
    profile = models.ForeignKey(VoiceProfile, models.PROTECT, related_name="candidacies")
    control = models.BooleanField(default=False)
    # Its place in the round before, whose ratings and comments guide a rewrite.
    earlier = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")
    kept = models.BooleanField(default=False)  # it led that round, so it isn't up for rewriting

    class Meta:
        ordering = ["-control", "pk"]
        constraints = [models.UniqueConstraint(fields=["round", "profile"], name="profile_once_per_round")]

    def __str__(self) -> str:
        return f"Candidate {self.pk}"


class Clip(models.Model):
    """One line in one voice, for a study or a preview. It is also the job that renders it."""

    class State(models.TextChoices):
        WAITING = "waiting"
        WORKING = "working"
        READY = "ready"
        FAILED = "failed"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    profile = models.ForeignKey(VoiceProfile, models.CASCADE, related_name="clips")
    text = models.CharField(max_length=LINE_LENGTH)
    state = models.CharField(max_length=8, choices=State, default=State.WAITING, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    claim = models.UUIDField(null=True, blank=True)
    changed_at = models.DateTimeField(default=timezone.now)
    failure = models.CharField(max_length=600, blank=True)
    wav = models.BinaryField(default=b"")
    seconds = models.FloatField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["profile", "text"], name="one_clip_per_line")]

    def __str__(self) -> str:
        return f"Clip {self.pk}"


class Invitation(models.Model):
    study = models.ForeignKey(Study, models.CASCADE, related_name="invitations")
    code = models.CharField(max_length=32, default=new_token, unique=True)

    def __str__(self) -> str:
        return f"Invitation {self.pk}"


class Listener(models.Model):
    """One person's part in one round. Only the answers of those who finished are counted."""

    class Stage(models.TextChoices):
        SCREENING = "screening"
        SCREENED_OUT = "screened_out"
        LISTENING = "listening"
        FINISHED = "finished"
        WITHDRAWN = "withdrawn"

    round = models.ForeignKey(Round, models.CASCADE, related_name="listeners")
    token = models.CharField(max_length=32, default=new_token, unique=True)  # in their own link, to come back by
    browser = models.CharField(max_length=64, db_index=True)  # a digest, which differs from study to study
    invitation = models.ForeignKey(Invitation, models.CASCADE, null=True, blank=True, related_name="listeners")
    panel_id = models.CharField(max_length=100, blank=True)
    stage = models.CharField(max_length=16, choices=Stage, default=Stage.SCREENING)
    screening = models.JSONField(default=dict, blank=True)  # True or False, by question id
    order = models.JSONField(default=list, blank=True)  # candidate ids, as they are presented
    played = models.JSONField(default=dict, blank=True)  # when each voice was first sent to them, by candidate id
    favourite = models.ForeignKey(Candidate, models.CASCADE, null=True, blank=True, related_name="+")
    least_favourite = models.ForeignKey(Candidate, models.CASCADE, null=True, blank=True, related_name="+")
    when_exhausted = models.ForeignKey(Candidate, models.CASCADE, null=True, blank=True, related_name="+")
    consented_at = models.DateTimeField(default=timezone.now)
    finished_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["round", "browser"], name="one_response_per_browser"),
            models.UniqueConstraint(fields=["round", "invitation"], name="one_response_per_invitation"),
            models.UniqueConstraint(
                fields=["round", "panel_id"], condition=~models.Q(panel_id=""), name="one_response_per_panel_id"
            ),
        ]

    def __str__(self) -> str:
        return f"Listener {self.pk}"


class Rating(models.Model):
    listener = models.ForeignKey(Listener, models.CASCADE, related_name="ratings")
    candidate = models.ForeignKey(Candidate, models.CASCADE, related_name="ratings")
    scores = models.JSONField()  # by scale id
    tags = models.JSONField(default=list, blank=True)  # ids
    comment = models.TextField(max_length=COMMENT_LENGTH, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["listener", "candidate"], name="one_rating_per_voice")]

    def __str__(self) -> str:
        return f"Rating {self.pk}"
