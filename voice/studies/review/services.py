"""Starting and closing reviews, and what becomes of their proposals."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from voice.studies.experiments import services as experiments
from voice.studies.experiments.models import Experiment
from voice.studies.review.evidence import POOR, evidence_for, may_start_by_itself, verdict_on
from voice.studies.review.models import CONSENTED, Proposal, ReadCall, Replay, Review
from voice.studies.review.selectors import running_bandits
from voice.studies.scoring.models import Score

logger = logging.getLogger(__name__)

EVERY = timedelta(days=1)
MOST_SECONDS = 3600
LOST_AFTER = timedelta(seconds=2 * MOST_SECONDS)


def request_review() -> Review:
    """Or the one that is already under way."""
    return Review.objects.get_or_create(under_way=True)[0]


def due_review(now: datetime) -> Review | None:
    """One that waits to be run. There is a new one each day, if a consenting patient's call has been scored since."""
    for lost in Review.objects.filter(state=Review.State.RUNNING, created_at__lt=now - LOST_AFTER):
        close_review(review_id=lost.pk, finished=False)
    latest, scores = Review.objects.first(), Score.objects.filter(CONSENTED)
    news = scores.filter(scored_at__gt=latest.created_at) if latest else scores
    if (latest is None or latest.created_at <= now - EVERY) and news.exists():
        request_review()
    return Review.objects.filter(state=Review.State.WAITING).first()


def claim_review(*, review_id: UUID) -> bool:
    waiting = Review.objects.filter(pk=review_id, state=Review.State.WAITING)
    return bool(waiting.update(state=Review.State.RUNNING, created_at=timezone.now()))


@transaction.atomic
def close_review(*, review_id: UUID, finished: bool) -> None:
    """Only the latest findings are shown, so nothing about a call is kept for an earlier review's."""
    state = Review.State.DONE if finished else Review.State.FAILED
    if not Review.objects.filter(pk=review_id, under_way=True).update(state=state, under_way=None):
        return
    Proposal.objects.filter(review=review_id, state=Proposal.State.UNTRIED).delete()
    if finished:
        ReadCall.objects.exclude(review=review_id).delete()
        Proposal.objects.filter(state=Proposal.State.DROPPED).exclude(review=review_id).delete()
        Replay.objects.exclude(proposal__review=review_id).exclude(proposal__state=Proposal.State.WAITING).delete()
    else:
        ReadCall.objects.filter(review=review_id).delete()


def judge(*, proposals: list[Proposal]) -> None:
    """Drops the poor ones. Of the rest, the best may start by itself: only one, as each takes calls from the others."""
    eligible = []
    for proposal in proposals:
        evidence = evidence_for(proposal)
        proposal.verdict = verdict = verdict_on(proposal.settings, evidence)
        _move(proposal, Proposal.State.DROPPED if verdict in POOR else Proposal.State.WAITING)
        if evidence and may_start_by_itself(proposal.settings, verdict):
            eligible.append((evidence.gain.value, proposal))
    if eligible:
        _admit(max(eligible, key=lambda pair: pair[0])[1])


@transaction.atomic
def approve(*, proposal: Proposal, experiment: Experiment | None, by_itself: bool = False) -> Proposal:
    """Makes it a variant, and with a bandit, starts it there on a small share."""
    proposal = _waiting(proposal)
    proposal.variant = experiments.save_variant(
        name=proposal.name, settings=proposal.settings, hypothesis=proposal.hypothesis, origin=proposal.origin
    )
    if experiment:
        experiments.add_variant(experiment=experiment, variant=proposal.variant, small_share=True)
    _move(proposal, Proposal.State.ADMITTED if by_itself else Proposal.State.APPROVED)
    return proposal


@transaction.atomic
def decline(*, proposal: Proposal) -> None:
    _move(_waiting(proposal), Proposal.State.DECLINED)


def _admit(proposal: Proposal) -> None:
    for experiment in running_bandits().filter(admits_proposals=True):
        try:
            approve(proposal=proposal, experiment=experiment, by_itself=True)
        except ValidationError:
            logger.info("Experiment %s could not take proposal %s", experiment.pk, proposal.pk)
        else:
            return


def _waiting(proposal: Proposal) -> Proposal:
    if waiting := Proposal.objects.select_for_update().filter(pk=proposal.pk, state=Proposal.State.WAITING).first():
        return waiting
    raise ValidationError(_("That proposal is no longer waiting for approval."))


def _move(proposal: Proposal, state: Proposal.State) -> None:
    proposal.state, proposal.changed_at = state, timezone.now()
    proposal.save()
