"""The life of a study's rounds. A refusal is a ValidationError, worded for the admin."""

from collections.abc import Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from voice.studies.clips.services import request_clips, retry_clip
from voice.studies.models import Candidate, Clip, Round, State, Study
from voice.studies.results.selectors import finishers, leaders
from voice.studies.setup.selectors import Lineup
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.selectors import default_profile


def lock(study: Study) -> None:
    """Changes to one study take turns, and each sees what the last one did."""
    study.refresh_from_db(from_queryset=Study.objects.select_for_update(no_key=True))


def lock_round(round: Round) -> None:
    lock(round.study)
    round.refresh_from_db(fields=["state", "target", "opened_at", "closed_at"])


def lock_draft(round: Round) -> None:
    lock_round(round)
    if round.state != State.DRAFT:
        raise ValidationError(_("This round has opened, so its voices can’t change."))


def request_round_clips(round: Round) -> list[Clip]:
    texts = [line.text for line in round.study.lines.all()]
    profiles = VoiceProfile.objects.filter(candidacies__round=round)
    return [clip for profile in profiles for clip in request_clips(profile=profile, texts=texts)]


@transaction.atomic
def repair_round(*, round: Round) -> None:
    """Makes the current voice the control, and asks again for each clip that failed or was dropped."""
    lock_draft(round)
    _seat_control(round)
    for clip in request_round_clips(round):
        retry_clip(clip=clip)


@transaction.atomic
def set_target(*, round: Round, target: int) -> None:
    lock_round(round)
    if round.state == State.CLOSED:
        raise ValidationError(_("This round has closed."))
    round.target = target
    round.save(update_fields=["target"])


@transaction.atomic
def open_round(*, round: Round) -> None:
    """Opening the first round opens the study."""
    lock_round(round)
    if round.state == State.OPEN:
        return
    if round.state == State.CLOSED:
        raise ValidationError(_("A closed round can’t open again. Start the next one instead."))
    # An edit of a profile drops its clips, so none may come between the check and the opening.
    list(VoiceProfile.objects.select_for_update(no_key=True).filter(pk__in=round.candidates.values("profile")))
    if obstacles := Lineup(round).obstacles:
        raise ValidationError([_("The round can’t open yet."), *obstacles])
    round.state, round.opened_at = State.OPEN, timezone.now()
    round.save(update_fields=["state", "opened_at"])
    _set_state(round.study, State.OPEN)


@transaction.atomic
def close_round(*, round: Round) -> None:
    """Closing the final closes the study."""
    lock_round(round)
    if round.state == State.DRAFT:
        raise ValidationError(_("This round hasn’t opened yet."))
    if round.state == State.OPEN:
        round.state, round.closed_at = State.CLOSED, timezone.now()
        round.save(update_fields=["state", "closed_at"])
    if round.final:
        _set_state(round.study, State.CLOSED)


@transaction.atomic
def next_round(*, round: Round, keep: Sequence[Candidate], final: bool = False) -> Round:
    """Closes a round and drafts the one after it. Asked twice, it gives the same one.

    The voices that are not kept come along to be rewritten, except into a final.
    """
    close_round(round=round)
    study = round.study
    if following := study.rounds.filter(number=round.number + 1).first():
        return following
    if study.state == State.CLOSED:
        raise ValidationError(_("This study is over, so it can’t have another round."))
    if final and not keep:
        raise ValidationError(_("Nobody has finished this round, so there are no leaders to put in a final."))

    following = study.rounds.create(number=round.number + 1, final=final, target=round.target)
    for earlier in sorted(round.candidates.filter(control=False), key=lambda candidate: candidate not in keep):
        if earlier in keep or not final:
            following.candidates.create(profile=earlier.profile, earlier=earlier, kept=earlier in keep)
    _seat_control(following)
    request_round_clips(following)
    return following


@transaction.atomic
def advance(*, round: Round, final: bool = False) -> Round:
    """The next round, with this one's leaders kept. It closes first, so that no late answer changes who they are."""
    close_round(round=round)
    return next_round(round=round, keep=leaders(round) if finishers(round).exists() else [], final=final)


@transaction.atomic
def discard_round(*, round: Round) -> None:
    """The round before it can then be followed afresh. Rewritten profiles stay among the voices."""
    lock_round(round)
    if round.state != State.DRAFT or round.number == 1:
        raise ValidationError(_("Only a draft that follows another round can be discarded."))
    round.delete()


@transaction.atomic
def close_study(*, study: Study) -> None:
    """Ends it without a final. An open round closes, and a draft is discarded."""
    lock(study)
    if study.state == State.DRAFT:
        raise ValidationError(_("This study hasn’t opened yet."))
    study.rounds.filter(state=State.DRAFT).delete()
    for round in study.rounds.filter(state=State.OPEN):
        close_round(round=round)
    _set_state(study, State.CLOSED)


def _seat_control(round: Round) -> None:
    """A candidate that has since been promoted becomes the control, as no voice is heard twice."""
    current = default_profile()
    round.candidates.filter(control=True).exclude(profile=current).delete()
    round.candidates.update_or_create(profile=current, defaults={"control": True, "kept": False})


def _set_state(study: Study, state: State) -> None:
    study.state = state
    study.save(update_fields=["state"])
