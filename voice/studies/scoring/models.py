from dataclasses import fields

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from voice.studies.scoring.measures import Measures
from voice.studies.scoring.reward import Weights
from voice.thread.models import Call, Turn

LONGEST_QUESTION = 200


class Weighting(models.Model):
    """The reward's weights from one moment on."""

    weights_json = models.JSONField(default=dict)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"Weighting {self.pk}"

    @property
    def weights(self) -> Weights:
        return Weights(**self.weights_json)


class Rating(models.Model):
    class Value(models.IntegerChoices):
        HARD = -1, _("Hard work")
        FINE = 0, _("Fine")
        EASY = 1, _("Easy")

    call = models.OneToOneField(Call, models.CASCADE, related_name="rating")
    value = models.SmallIntegerField(choices=Value)
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Rating {self.pk}"


class Score(models.Model):
    call = models.OneToOneField(Call, models.CASCADE, related_name="score")
    entries_saved = models.PositiveIntegerField(default=0)
    entries_corrected = models.PositiveIntegerField(default=0)
    talked_over = models.PositiveIntegerField(default=0)
    repeats = models.PositiveIntegerField(default=0)
    longest_silence = models.FloatField(default=0)
    abandoned = models.BooleanField(default=False)
    errors = models.PositiveIntegerField(default=0)
    rating = models.SmallIntegerField(null=True, blank=True)
    reward = models.FloatField()  # from 0 to 1
    weighting = models.ForeignKey(Weighting, models.PROTECT, null=True, blank=True, related_name="+")  # or the defaults
    # Whether the patient called on their next day. For every call it is unknown until that day is over, since an
    # early yes beside a late no would flatter whichever variant is newest.
    returned = models.BooleanField(null=True, blank=True)
    scored_at = models.DateTimeField(default=timezone.now, db_index=True)
    # Of the requests that put the admin's questions to Decisions.
    times_asked = models.PositiveSmallIntegerField(default=0)
    asked_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Score {self.pk}"

    @property
    def measures(self) -> Measures:
        return Measures(**{field.name: getattr(self, field.name) for field in fields(Measures)})


class Question(models.Model):
    """An admin's yes-or-no question about a call. Never reworded, since its answers would then mean two things."""

    text = models.CharField(_("question"), max_length=LONGEST_QUESTION)
    created_at = models.DateTimeField(default=timezone.now)
    retired_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.text


class Judgement(models.Model):
    """A model's answer to a question. It is no part of the reward, which must mean the same for every patient."""

    call = models.ForeignKey(Call, models.CASCADE, related_name="judgements")
    # The patient's first, so that forgetting the call takes the judgement with it.
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="+")
    question = models.ForeignKey(Question, models.CASCADE, related_name="judgements")
    probability = models.FloatField(null=True, blank=True)  # of a yes; None if the model refused
    model = models.CharField(max_length=100)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["call", "question"], name="judged_once")]

    def __str__(self) -> str:
        return f"Judgement {self.pk}"
