"""A listener's writes. Each may be sent twice, or twice at once, and counts once."""

from collections.abc import Mapping, Sequence

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from voice.studies.listening import admission, selectors
from voice.studies.listening.arrival import Arrival, digest
from voice.studies.listening.ordering import next_order
from voice.studies.models import Candidate, Listener, Round, State
from voice.thread.voices.services import freeze

Stage = Listener.Stage


@transaction.atomic
def join(*, arrival: Arrival) -> Listener:
    """Records consent, or gives the part that they already have. Raises RefusedError."""
    list(arrival.study.rounds.filter(state=State.OPEN).select_for_update(no_key=True))
    if listener := admission.part_under_way(arrival):
        return listener
    listener = admission.round_for(arrival).listeners.create(
        browser=arrival.browser, invitation=arrival.invitation, panel_id=arrival.panel_id
    )
    if not arrival.study.questions.exists():
        screen(listener=listener, answers={})
    return listener


@transaction.atomic
def screen(*, listener: Listener, answers: Mapping[int, bool]) -> None:
    """The first answers stand, so that nobody can try again until they are let in."""
    if not _still_at(listener, Stage.SCREENING):
        return
    round = listener.round
    if all(question.admits in (None, answers.get(question.pk)) for question in round.study.questions.all()):
        listener.screening = {str(pk): answer for pk, answer in answers.items()}
        voices = list(round.candidates.values_list("pk", flat=True))
        listener.stage, listener.order = Stage.LISTENING, list(next_order(voices, taken=selectors.orders_taken(round)))
    else:
        listener.stage = Stage.SCREENED_OUT  # nothing would use their answers, so none is kept
    listener.save()


def note_playing(*, listener: Listener, candidate: Candidate) -> None:
    if str(candidate.pk) in listener.played:
        return  # a player asks for one recording in several pieces
    with transaction.atomic():
        if _still_at(listener, Stage.LISTENING):
            listener.played.setdefault(str(candidate.pk), timezone.now().timestamp())
            listener.save(update_fields=["played"])


@transaction.atomic
def rate(
    *, listener: Listener, candidate: Candidate, scores: Mapping[int, int], tags: Sequence[int], comment: str
) -> None:
    """Until they finish, rating a voice again replaces their answer."""
    if not _still_at(listener, Stage.LISTENING):
        return
    if not selectors.has_heard(listener, candidate):
        raise ValidationError(_("Play this voice to its end first. Your answers are still below."))
    values = {"scores": {str(pk): score for pk, score in scores.items()}, "tags": sorted(set(tags)), "comment": comment}
    listener.ratings.update_or_create(candidate=candidate, defaults=values)
    freeze([candidate.profile])


@transaction.atomic
def finish(*, listener: Listener, favourite: Candidate, least_favourite: Candidate, when_exhausted: Candidate) -> None:
    """Someone who has begun may finish even if the round has filled meanwhile: their effort is not thrown away."""
    if not _still_at(listener, Stage.LISTENING):
        return
    if listener.ratings.count() < len(listener.order):
        raise ValidationError(_("Rate every voice first."))
    if favourite == least_favourite:
        raise ValidationError(_("Your favourite and your least favourite are the same voice. Change one of them."))
    listener.favourite, listener.least_favourite, listener.when_exhausted = favourite, least_favourite, when_exhausted
    listener.stage, listener.finished_at = Stage.FINISHED, timezone.now()
    listener.save()


@transaction.atomic
def withdraw(*, listener: Listener) -> None:
    """Erases every answer, at any time. What is left only stops a second response."""
    _lock(listener)
    if listener.stage == Stage.WITHDRAWN:
        return
    listener.ratings.all().delete()
    listener.stage, listener.finished_at = Stage.WITHDRAWN, None
    listener.screening, listener.order, listener.played = {}, [], {}
    listener.favourite = listener.least_favourite = listener.when_exhausted = None
    listener.panel_id = listener.panel_id and digest(listener.round.study, listener.panel_id)
    listener.save()


def _lock(listener: Listener) -> None:
    """Writes to one round take turns, with each other and with its closing."""
    round = Round.objects.select_for_update(no_key=True).get(pk=listener.round_id)
    listener.refresh_from_db()
    listener.round = round


def _still_at(listener: Listener, stage: Listener.Stage) -> bool:
    _lock(listener)
    return admission.is_at(listener, stage)
