"""Loading a voice or the judge stalls a scene that is under way, so it starts while the patient is still choosing."""

import logging
from functools import cache
from threading import Thread

from accounts.models import User
from voice.calls.manner import casting
from voice.calls.rehearsal.judging import local as judge
from voice.calls.rehearsal.script import facts
from voice.calls.rehearsal.script.parts import doctors_local_voice
from voice.engines.speech.voices import local_voices

logger = logging.getLogger(__name__)


def warm_up(patient: User) -> None:
    """Returns at once."""
    casting.warm_up(patient)
    local_voices().load(doctors_local_voice(beside=casting.voice_of(patient)))
    warm_up_the_rest()


@cache
def warm_up_the_rest() -> None:
    """All but the voices, once in a process."""
    facts.warm_up()
    Thread(target=_warm_up_the_judge, name="warm the judge", daemon=True).start()


def _warm_up_the_judge() -> None:
    try:
        judge.warm_up()
    except Exception:
        logger.exception("Could not load the judge's models")
