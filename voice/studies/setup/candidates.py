"""Changes to the voices of a round that has not opened."""

from collections.abc import Iterable
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from voice.studies.models import Candidate, Round
from voice.studies.setup.selectors import is_rewritable, most_voices
from voice.studies.setup.services import lock_draft, request_round_clips
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.services import revise_profile


@transaction.atomic
def add_candidates(*, round: Round, profiles: Iterable[VoiceProfile]) -> None:
    """All or none. One that was in the round before, or whose parent was, gets its ratings back to rewrite by."""
    lock_draft(round)
    before = Candidate.objects.filter(round__study=round.study, round__number=round.number - 1)
    for profile in profiles:
        earlier = before.filter(Q(profile=profile) | Q(profile__children=profile)).order_by("pk").last()
        round.candidates.get_or_create(profile=profile, defaults={"earlier": earlier})
    if (count := round.candidates.count()) > most_voices(round):
        wording = _("That makes %(count)d voices, counting the current one. This round can have %(most)d.")
        raise ValidationError(wording % {"count": count, "most": most_voices(round)})
    request_round_clips(round)


@transaction.atomic
def remove_candidate(*, candidate: Candidate) -> None:
    lock_draft(candidate.round)
    if candidate.control:
        raise ValidationError(_("The current voice stays, because the others are compared with it."))
    candidate.delete()


@transaction.atomic
def rewrite_candidate(*, candidate: Candidate, changes: dict[str, Any]) -> VoiceProfile:
    """The version that listeners rated stays as it was, in its own round."""
    round = candidate.round
    lock_draft(round)
    candidate.refresh_from_db(fields=["profile", "control"])
    if not is_rewritable(candidate):
        raise ValidationError(_("Only a voice that didn’t lead the round before can be rewritten."))
    profile = revise_profile(profile=candidate.profile, changes=changes)
    if round.candidates.filter(profile=profile).exclude(pk=candidate.pk).exists():
        raise ValidationError(_("That is the same as %s, which is already in this round.") % profile)
    candidate.profile = profile
    candidate.save(update_fields=["profile"])
    request_round_clips(round)
    return profile
