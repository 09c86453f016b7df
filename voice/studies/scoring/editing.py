"""What an admin may change about scoring. A refusal is a ValidationError."""

from dataclasses import asdict

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from symptoms.validators import validate_text
from voice.studies.scoring import selectors
from voice.studies.scoring.models import Question, Weighting
from voice.studies.scoring.reward import Weights

HEAVIEST = 100
MOST_QUESTIONS = 10


@transaction.atomic
def set_weights(*, weights: Weights) -> None:
    """For calls scored from now on. Earlier rewards stand, so that no result is rewritten."""
    points = asdict(weights)
    if not all(isinstance(each, int) and 0 <= each <= HEAVIEST for each in points.values()):
        raise ValidationError(_("Each weight must be a whole number from 0 to %d.") % HEAVIEST)
    if not any(points.values()):
        raise ValidationError(_("At least one weight must be above 0."))
    if weights == selectors.current_weights():
        return
    if experiment := selectors.experiments_on_the_reward().first():
        message = _("“%s” is comparing rewards, so the weights can’t change until it has stopped or finished.")
        raise ValidationError(message % experiment)
    Weighting.objects.create(weights_json=points)


@transaction.atomic
def add_question(*, text: str) -> Question:
    validate_text(text)
    question = Question(text=" ".join(text.split()))
    question.full_clean()
    if selectors.open_questions().filter(text__iexact=question.text).exists():
        raise ValidationError(_("That question is already being asked."))
    if selectors.open_questions().count() >= MOST_QUESTIONS:
        raise ValidationError(_("At most %d questions can be asked at once. Retire one first.") % MOST_QUESTIONS)
    question.save()
    return question


def retire_question(*, question: Question) -> None:
    """Its answers stay."""
    selectors.open_questions().filter(pk=question.pk).update(retired_at=timezone.now())
