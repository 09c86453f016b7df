"""Has the primary and the shadow answer the invented conversations, a few at a time, so a restart loses little."""

import asyncio
from datetime import timedelta
from time import monotonic

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from voice.engines.chat.adapter import Adapter
from voice.engines.chat.attempt import Attempt
from voice.engines.chat.probe import PROBE_WAIT
from voice.engines.chat.records import Record, Result, Role
from voice.engines.endpoints import Endpoint
from voice.providers.attempts import stored_values
from voice.providers.causes import explain
from voice.providers.models import Limits
from voice.studies.comparison.contenders import configured_endpoints
from voice.studies.comparison.conversations import conversations
from voice.studies.comparison.models import Pair, Run

SLICE_SECONDS = 8.0  # other jobs wait on the same queue
CLAIM_LASTS = timedelta(minutes=3)


def request_run() -> Run:
    """Or the one that is already under way."""
    configured_endpoints()
    return Run.objects.get_or_create(under_way=True)[0]


def continue_run() -> None:
    run, now = Run.objects.filter(under_way=True).first(), timezone.now()
    if run is None:
        return
    row = Run.objects.filter(pk=run.pk)
    if not row.filter(under_way=True, claimed_until__lte=now).update(claimed_until=now + CLAIM_LASTS):
        return
    try:
        _answer_some(run)
    except ValidationError as error:
        row.update(under_way=None, failure=" ".join(error.messages))
    except Exception:  # trying again would pay for the same requests without end
        row.update(under_way=None, failure=_("The server’s log has the cause."))
        raise
    else:
        row.update(under_way=True if unanswered(run) else None, claimed_until=timezone.now())


def unanswered(run: Run) -> list[str]:
    answered = set(run.samples.values_list("conversation", flat=True))
    return [key for key in conversations() if key not in answered]


def _answer_some(run: Run) -> None:
    endpoints = dict(zip((Role.PRIMARY, Role.SHADOW), configured_endpoints(), strict=True))
    answers = asyncio.run(_ask(unanswered(run), endpoints, Limits.current().speakable_characters))
    for key, records in answers.items():
        for record in records:
            if record.fault and record.fault.fatal:  # a wrong key says nothing about the model
                raise ValidationError(f"{record.endpoint.model}: {explain(record.fault.code)}")
        _keep(run, key, records)


async def _ask(keys: list[str], endpoints: dict[Role, Endpoint], characters: int) -> dict[str, list[Record]]:
    """Both at once, as in a call, but with the same long deadline: a slow answer is still worth judging."""
    adapter, answers = Adapter(), {}
    try:
        await asyncio.gather(*map(adapter.prepare, endpoints.values()))
        until = monotonic() + SLICE_SECONDS
        for key in keys:
            attempts = [
                Attempt(adapter, endpoint, conversations()[key], role=role, characters=characters, seconds=PROBE_WAIT)
                for role, endpoint in endpoints.items()
            ]
            answers[key] = records = [await attempt.finished() for attempt in attempts]
            if monotonic() >= until or any(record.fault and record.fault.fatal for record in records):
                break
    finally:
        await adapter.close()
    return answers


@transaction.atomic
def _keep(run: Run, key: str, records: list[Record]) -> None:
    primary, shadow = (run.samples.create(conversation=key, **stored_values(record)) for record in records)
    if primary.result == shadow.result == Result.COMPLETED:
        Pair.objects.create(primary_sample=primary, shadow_sample=shadow)
