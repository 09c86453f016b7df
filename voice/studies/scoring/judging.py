"""Has Decisions answer the admin's questions about scored calls, for patients who agreed to review and to OpenAI."""

import logging
from datetime import datetime, timedelta
from time import monotonic

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.models import Consent
from accounts.services import OPENAI
from voice.engines.endpoints import classify
from voice.providers.access import access_for
from voice.providers.faults import record_fault
from voice.providers.models import Purpose
from voice.studies.experiments.models import Participation
from voice.studies.scoring.asking import ask_about
from voice.studies.scoring.counting import Said
from voice.studies.scoring.models import Judgement, Score
from voice.studies.scoring.selectors import open_questions
from voice.thread.models import Speaker, Turn

logger = logging.getLogger(__name__)

WITHIN = timedelta(days=1)  # of being scored, so that a new question or consent sends no backlog
MOST_TRIES, RETRY_AFTER = 3, timedelta(minutes=10)
LONGEST_RUN = 20.0  # seconds, as other jobs share the queue


def judge_waiting(now: datetime) -> int:
    """Returns how many calls were judged."""
    questions = dict(open_questions().values_list("pk", "text"))
    if not questions:
        return 0
    judged, stop_at = 0, monotonic() + LONGEST_RUN
    for pk in list(_waiting(now).values_list("pk", flat=True)):
        if monotonic() > stop_at:
            break
        # Consent is read again for each, since it can go while an earlier call is being judged.
        if score := _waiting(now).filter(pk=pk).select_related("call__owner").first():
            judged += _judge(score, questions, now)
    return judged


def _waiting(now: datetime) -> QuerySet[Score]:
    return Score.objects.filter(
        Q(asked_at=None) | Q(asked_at__lte=now - RETRY_AFTER),
        Exists(Consent.objects.filter(user=OuterRef("call__owner"), provider=OPENAI, withdrawn_at=None)),
        Exists(Turn.objects.filter(call=OuterRef("call"), speaker=Speaker.PATIENT).exclude(text="")),
        ~Exists(Judgement.objects.filter(call=OuterRef("call"))),
        scored_at__gt=now - WITHIN,
        times_asked__lt=MOST_TRIES,
        call__owner__participation__reviewed=True,
        call__owner__erasing_at=None,
    ).order_by("pk")


def _judge(score: Score, questions: dict[int, str], now: datetime) -> bool:
    access = access_for(score.call.owner)
    unclaimed = Score.objects.filter(pk=score.pk, times_asked=score.times_asked)
    if not (endpoint := access.openai) or not unclaimed.update(times_asked=F("times_asked") + 1, asked_at=now):
        return False
    said = [Said(turn.speaker == Speaker.PATIENT, turn.text) for turn in score.call.turns.exclude(text="")]
    try:
        answers = ask_about(said, questions, endpoint, person=access.safety_identifier)
    except Exception as error:
        fault = classify(error)
        logger.warning("Decisions could not judge a call: %s", fault.code)
        # Never fatal: that would take Decisions away from calls, on account of an admin's question.
        record_fault(provider=endpoint.provider, purpose=Purpose.DECISIONS, code=fault.code, fatal=False)
        return False
    return _keep(score, answers, model=endpoint.model)


@transaction.atomic
def _keep(score: Score, answers: dict[int, float | None], *, model: str) -> bool:
    """Unless the patient has withdrawn, or forgotten the call, while the model was at work."""
    agreed = Participation.objects.select_for_update().filter(owner=score.call.owner, reviewed=True).first()
    turn = score.call.turns.filter(speaker=Speaker.PATIENT).first()
    if not (agreed and turn):
        return False
    judgements = [
        Judgement(call=score.call, turn=turn, question_id=pk, probability=probability, model=model)
        for pk, probability in answers.items()
    ]
    Judgement.objects.bulk_create(judgements, ignore_conflicts=True)
    return True
