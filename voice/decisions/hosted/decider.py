"""One turn's visit to the hosted decider. Whatever goes wrong there, the local reading stands."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from django.conf import settings

from accounts.models import User
from accounts.services import OPENAI
from symptoms.language.reports import Reading
from voice.decisions.hosted import lease
from voice.decisions.hosted.client import Proposal, ask_decisions, ask_for_entries
from voice.decisions.hosted.merging import kinds_to_extract, merge
from voice.decisions.hosted.prompts import Case
from voice.decisions.hosted.verdict import Verdict, raised
from voice.engines.endpoints import Access, classify
from voice.providers.access import agreed_providers, decider_access_for
from voice.providers.faults import record_fault
from voice.providers.models import Purpose
from voice.thread.models import Decider, Turn

logger = logging.getLogger(__name__)
Result = TypeVar("Result")


@dataclass(frozen=True)
class Decision:
    reading: Reading
    by: Decider
    verdict: Verdict = field(default_factory=Verdict)


def may_be_consulted(owner: User) -> bool:
    """Enough to rule it out for most patients. Whether anything is sent is for `decider_access_for` to say."""
    return bool(settings.OPENAI_API_KEY) and OPENAI in agreed_providers(owner)


def consult(turn: Turn, case: Case) -> Decision:
    """Call it with the turn's lease, and outside any transaction."""
    access = decider_access_for(turn.owner)
    if access.openai is None:
        return Decision(case.local, Decider.LOCAL)
    with lease.chance_to_ask(turn) as granted:
        deadline = time.monotonic() + lease.TIMEOUT
        verdict = _send(ask_decisions, case, access, deadline) if granted else None
        if verdict is None:
            return Decision(case.local, Decider.FALLBACK)
        proposals: list[Proposal] | None = []
        if case.text and kinds_to_extract(case, verdict):
            alarm = raised(verdict.danger, above=turn.safety_level).level == "emergency"  # guidance can't wait
            proposals = None if alarm else _send(ask_for_entries, case, decider_access_for(turn.owner), deadline)
    if proposals is None:
        return Decision(case.local, Decider.FALLBACK, verdict)
    return Decision(merge(case, verdict, proposals), Decider.HOSTED, verdict)


def _send(request: Callable[..., Result], case: Case, access: Access, deadline: float) -> Result | None:
    """None if it failed, or if consent or time has run out. `access` must have just been read."""
    seconds = deadline - time.monotonic()
    if access.openai is None or seconds <= 0:
        return None
    try:
        return request(case, access.openai, person=access.safety_identifier, seconds=seconds)
    except Exception as error:
        fault = classify(error)
    logger.warning("The hosted decider failed: %s", fault.code)
    record_fault(provider=access.openai.provider, purpose=Purpose.DECISIONS, code=fault.code, fatal=fault.fatal)
    return None
