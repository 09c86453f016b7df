"""One review, from reading calls to judging proposals. It runs in a child process, away from any call's audio."""

import logging
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import asdict
from datetime import timedelta
from functools import partial
from uuid import UUID

from django.db import transaction
from django.db.models import Q

from voice.calls.manner.adaptation import Adaptation
from voice.calls.tracing.models import trace_of
from voice.studies.experiments.layers import INSTALLATION, layer_of
from voice.studies.experiments.models import Participation
from voice.studies.review import services
from voice.studies.review.adviser import advice_on
from voice.studies.review.findings import findings_in
from voice.studies.review.models import CONSENTED, Proposal, ReadCall, Replay, Review
from voice.studies.review.recordings import recording_of, settings_of
from voice.studies.review.replay.player import Recording, replay
from voice.studies.review.rules import Idea, ideas_for
from voice.studies.review.sight import Sight, sights_of
from voice.studies.review.troubles import troubles_in
from voice.studies.scoring.models import Score
from voice.studies.scoring.reward import Weights, reward
from voice.studies.scoring.selectors import current_weights
from voice.thread.call_settings import CallSettings
from voice.thread.models import Call, Speaker

logger = logging.getLogger(__name__)

LOOKS_BACK = timedelta(days=28)
MOST_READ, MOST_READ_EACH = 2000, 30  # in all, and of one patient's
LOW_SHARE = 1 / 3
MOST_REPLAYED, MOST_REPLAYED_EACH = 30, 2  # of the low-scoring calls, and again of the others
MOST_BY_RULE = 5


def review_calls(review_id: UUID) -> None:
    review = Review.objects.get(pk=review_id)
    _read(review)
    if proposals := _propose(review):
        visible = [proposal for proposal in proposals if sights_of(proposal.settings) != {Sight.BLIND}]
        weights = current_weights()
        for call_id in _to_replay(review) if visible else ():
            _derive_from(call_id, partial(_replays, proposals=visible, weights=weights))
        services.judge(proposals=proposals)


def _read(review: Review) -> None:
    recent = Score.objects.filter(CONSENTED, call__started_at__gte=review.created_at - LOOKS_BACK)
    newest_first = recent.order_by("-call__started_at").values_list("call", "call__owner")
    scores = recent.filter(call__in=_spread(list(newest_first), MOST_READ, MOST_READ_EACH))
    rewards = dict(scores.order_by("reward").values_list("call", "reward"))
    if not rewards:
        return
    low_up_to = list(rewards.values())[int((len(rewards) - 1) * LOW_SHARE)]
    for call_id, earned in rewards.items():
        _derive_from(call_id, partial(_reading, review=review, low=earned <= low_up_to))


def _reading(call: Call, *, review: Review, low: bool) -> list[ReadCall]:
    outcomes = (turn.outcome for turn in call.turns.filter(speaker=Speaker.PATIENT))
    requests = Adaptation.from_json(call.adaptation_json).requests
    troubles = troubles_in(call.score.measures, trace_of(call), outcomes, requests)
    return [ReadCall(review=review, call=call, low=low, troubles_json=troubles)]


def _propose(review: Review) -> list[Proposal]:
    findings = findings_in(review.read_calls.all())
    if not findings or not findings.recurring:
        return []
    defaults = layer_of(INSTALLATION)
    advice = advice_on(review, defaults)
    Review.objects.filter(pk=review.pk).update(asked=advice.asked, invalid_ideas=advice.invalid)
    answered_lately = Q(changed_at__gte=review.created_at - LOOKS_BACK) & ~Q(state=Proposal.State.DROPPED)
    earlier = Proposal.objects.filter(Q(state=Proposal.State.WAITING) | answered_lately)
    known = {defaults, *(proposal.settings.over(defaults) for proposal in earlier)}
    by_rule = list(ideas_for((finding.trouble for finding in findings.recurring), defaults))
    ideas = [*_new(by_rule, defaults, known)[:MOST_BY_RULE], *_new(advice.ideas, defaults, known)]
    return [
        review.proposals.create(
            name=idea.name, hypothesis=idea.hypothesis, origin=idea.origin, settings_json=idea.settings.as_json()
        )
        for idea in ideas
    ]


def _new(ideas: Sequence[Idea], defaults: CallSettings, known: set[CallSettings]) -> list[Idea]:
    """Adds them to `known`."""
    new = []
    for idea in ideas:
        if (settings := idea.settings.over(defaults)) not in known:
            known.add(settings)
            new.append(idea)
    return new


def _to_replay(review: Review) -> list[UUID]:
    """Some calls that went well too, or a proposal could spoil those unnoticed."""
    calls = review.read_calls.order_by("-call__started_at").values_list("call", "call__owner")
    sides = (list(calls.filter(low=low)) for low in (True, False))
    return [call_id for side in sides for call_id in _spread(side, MOST_REPLAYED, MOST_REPLAYED_EACH)]


def _spread(calls: list[tuple[UUID, int]], most: int, most_each: int) -> list[UUID]:
    """So that a patient who calls often doesn't speak for everyone."""
    taken: Counter[int] = Counter()
    chosen = []
    for call_id, patient in calls:
        taken[patient] += 1
        if taken[patient] <= most_each:
            chosen.append(call_id)
    return chosen[:most]


def _replays(call: Call, *, proposals: list[Proposal], weights: Weights) -> list[Replay]:
    if not (recording := recording_of(call)):
        return []
    own = _scored(recording, settings_of(call, CallSettings()), weights)
    proposed = {each: _scored(recording, settings_of(call, each.settings), weights) for each in proposals}
    return [Replay(proposal=each, call=call, own_json=own, proposed_json=new) for each, new in proposed.items()]


def _scored(recording: Recording, settings: CallSettings, weights: Weights) -> dict[str, float]:
    measures = replay(recording, settings)
    counted = {name: float(value) for name, value in asdict(measures).items() if value is not None}
    return counted | {"reward": reward(measures, weights)}


def _derive_from(call_id: UUID, derive: Callable[[Call], Sequence[ReadCall | Replay]]) -> None:
    """Consent is checked before the call is read, and again before anything about it is kept."""
    consented = Score.objects.filter(CONSENTED, call=call_id)
    if not (score := consented.select_related("call__owner").first()):
        return
    try:
        rows = derive(score.call)
    except Exception:
        logger.exception("Could not review call %s", call_id)
        return
    with transaction.atomic():
        # With this lock, a withdrawal comes either before the check, or after the rows that it must delete.
        if Participation.objects.select_for_update().filter(owner=score.call.owner).first() and consented.exists():
            for row in rows:
                row.save()
