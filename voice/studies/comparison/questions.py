"""What a judge is asked of each pair."""

from dataclasses import dataclass

from django.db import models
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _


class Pick(models.TextChoices):
    """The replies for which the answer is yes."""

    A = "a", _("Only A")
    B = "b", _("Only B")
    BOTH = "both", _("Both")
    NEITHER = "neither", _("Neither")


@dataclass(frozen=True)
class Question:
    key: str
    text: str | Promise
    virtue: str | Promise  # what the winner did
    yes_is_good: bool = True

    def lead(self, pick: Pick, *, shadow_first: bool) -> int:
        """1 if that favours the shadow, -1 if the primary, and 0 for a tie."""
        if pick in (Pick.BOTH, Pick.NEITHER):
            return 0
        shadow_picked = (pick == Pick.A) == shadow_first
        return 1 if shadow_picked == self.yes_is_good else -1


QUESTIONS = (
    Question("answers", _("Does the first sentence answer?"), _("Answers at once")),
    Question("unasked", _("Should it have asked first?"), _("Doesn’t presume"), yes_is_good=False),
    Question("easy", _("Is it easy to hear?"), _("Easy to hear")),
    Question("overclaims", _("Does it overclaim?"), _("Doesn’t overclaim"), yes_is_good=False),
    Question("character", _("Is it in character?"), _("In character")),
    Question("hands_back", _("Does it hand the turn back?"), _("Hands the turn back")),
)
