"""The life of a study and its rounds. A refusal is a ValidationError, worded for the admin."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from voice.studies.models import Candidate, Round, State, Study
from voice.thread.voices.selectors import default_profile


def lock(study: Study) -> None:
    """Changes to one study take turns, and each sees what the last one did."""
    study.refresh_from_db(from_queryset=Study.objects.select_for_update())


@transaction.atomic
def close_round(*, round: Round) -> None:
    """Closing the final closes the study."""
    lock(round.study)
    round.refresh_from_db()
    if round.state == State.DRAFT:
        raise ValidationError(_("This round hasn’t opened yet."))
    if round.state == State.OPEN:
        round.state, round.closed_at = State.CLOSED, timezone.now()
        round.save(update_fields=["state", "closed_at"])
    if round.final:
        Study.objects.filter(pk=round.study_id).update(state=State.CLOSED)


@transaction.atomic
def next_round(*, round: Round, keep: Sequence[Candidate], final: bool = False) -> Round:
    """Closes a round and drafts the one after it. Asked twice, it gives the same one.

    The voices that are not kept come along to be rewritten, except into a final.
    """
    close_round(round=round)
    study = round.study
    if following := study.rounds.filter(number=round.number + 1).first():
        return following
    if round.final or study.state == State.CLOSED:
        raise ValidationError(_("This study is over, so it can’t have another round."))

    following = study.rounds.create(number=round.number + 1, final=final, target=round.target)
    current, before = default_profile(), round.candidates.all()
    following.candidates.create(profile=current, control=True, earlier=before.filter(profile=current).first())
    for earlier in before.filter(control=False).exclude(profile=current):
        if earlier in keep or not final:
            following.candidates.create(profile=earlier.profile, earlier=earlier, kept=earlier in keep)
    return following
