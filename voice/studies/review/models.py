"""A review stores no totals. They are worked out from its rows about calls, so a patient who withdraws leaves them."""

import uuid

from django.db import models
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from voice.studies.experiments.models import HasSettings, Variant
from voice.thread.models import Call

# For any row with a `call`.
CONSENTED = Q(call__owner__participation__reviewed=True, call__owner__erasing_at=None)


class Review(models.Model):
    class State(models.TextChoices):
        WAITING = "waiting"
        RUNNING = "running"
        DONE = "done"
        FAILED = "failed"

    class Asked(models.TextChoices):
        """What came of asking a language model for proposals."""

        NO_KEY = "no_key", _("Proposals came from the rules alone, as there is no working OpenAI key.")
        TOO_FEW = "too_few", _("No language model was asked: nothing recurs among the patients who agreed to OpenAI.")
        FAILED = "failed", _("The language model gave no usable answer, so proposals came from the rules alone.")
        ANSWERED = "answered", _("A language model was asked too. It was sent totals, and nobody’s words.")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    state = models.CharField(max_length=8, choices=State, default=State.WAITING)
    under_way = models.BooleanField(null=True, unique=True)  # null once it is over, so there is one at a time
    asked = models.CharField(max_length=8, choices=Asked, blank=True)
    invalid_ideas = models.PositiveSmallIntegerField(default=0)  # of the language model's
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-created_at"]

    def __str__(self) -> str:
        return f"Review {self.pk}"


class ReadCall(models.Model):
    review = models.ForeignKey(Review, models.CASCADE, related_name="read_calls")
    call = models.ForeignKey(Call, models.CASCADE, related_name="+")
    low = models.BooleanField()  # among the lowest scores
    troubles_json = models.JSONField(default=list)

    def __str__(self) -> str:
        return f"Read call {self.pk}"


class Proposal(HasSettings):
    class State(models.TextChoices):
        UNTRIED = "untried", _("Being replayed")
        WAITING = "waiting", _("Waiting for approval")
        APPROVED = "approved", _("Approved")
        ADMITTED = "admitted", _("Started by itself")
        DECLINED = "declined", _("Declined")
        DROPPED = "dropped", _("Dropped")

    class Verdict(models.TextChoices):
        BETTER = "better", _("It scored better in replay.")
        UNCERTAIN = "uncertain", _("It scored better in replay, but by no more than chance could explain.")
        HARMLESS = "harmless", _("It did no harm in replay. Any gain lies in how patients would react.")
        UNSEEN = "unseen", _("A replay can’t see what it changes, so nothing is known for it or against it.")
        NO_GAIN = "no_gain", _("It scored no better in replay.")
        WORSE = "worse", _("It scored worse in replay.")
        LOSES_ENTRIES = "loses_entries", _("It saved fewer entries in replay.")
        TOO_FEW = "too_few", _("Too few patients’ calls could be replayed.")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    review = models.ForeignKey(Review, models.CASCADE, related_name="proposals")
    name = models.CharField(max_length=60)
    hypothesis = models.CharField(max_length=400)
    origin = models.CharField(max_length=8, choices=Variant.Origin)
    state = models.CharField(max_length=8, choices=State, default=State.UNTRIED)
    verdict = models.CharField(max_length=16, choices=Verdict, blank=True)
    variant = models.ForeignKey(Variant, models.SET_NULL, null=True, blank=True, related_name="+")
    changed_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["-changed_at"]

    def __str__(self) -> str:
        return self.name


class Replay(models.Model):
    """One call, replayed under its own settings and under a proposal's."""

    proposal = models.ForeignKey(Proposal, models.CASCADE, related_name="replays")
    call = models.ForeignKey(Call, models.CASCADE, related_name="+")
    own_json = models.JSONField(default=dict)  # the measures, and the reward
    proposed_json = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"Replay {self.pk}"
