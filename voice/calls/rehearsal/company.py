"""Puts a rehearsal's troupe together, and gives it its view of the database."""

import random
from functools import partial

from voice.calls.database import in_database
from voice.calls.engines import CallRecords
from voice.calls.rehearsal.live.troupe import LiveTroupe
from voice.calls.rehearsal.local_troupe import LocalTroupe
from voice.calls.rehearsal.script.chat import ChatDoctor
from voice.calls.rehearsal.script.wording import Script
from voice.calls.rehearsal.services import record_doctors_attempt
from voice.calls.rehearsal.snapshot import Standing
from voice.calls.rehearsal.troupe import Report
from voice.calls.rehearsal.warming import warm_up_the_rest
from voice.engines.chat.records import Record
from voice.engines.speech.models import speech_models
from voice.providers.access import access_for
from voice.thread.models import Call


def troupe_for(call: Call, standing: Standing, *, aloud: bool, report: Report) -> LiveTroupe:
    """Like a call's engine, it is the local one, with GPT-Live on top for as long as that is allowed."""
    scene, delivery = standing.scene, standing.casting.adaptation.delivery
    warm_up_the_rest()
    script = Script(scene, random.Random())
    doctor = ChatDoctor(scene, script, partial(in_database, access_for, call.owner), partial(_keep_attempt, call))
    local = partial(
        LocalTroupe,
        speech_models(),
        scene,
        script,
        doctor=doctor,
        history=standing.lines,
        voice=standing.casting.voice,
        volume=delivery.volume,
    )
    return LiveTroupe(
        local, scene, standing.access, CallRecords(call), report, standing.lines, delivery=delivery, aloud=aloud
    )


async def _keep_attempt(call: Call, record: Record) -> None:
    await in_database(record_doctors_attempt, call, record)
