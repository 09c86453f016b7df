"""Writes the invented patient's journal, and all that a visit needs, through the ordinary services."""

from datetime import datetime, time, timedelta
from uuid import uuid4

from django.utils import timezone

from accounts.models import User
from accounts.sharing import services as sharing
from accounts.sharing.models import Relation
from juno.demo import story
from symptoms.alerts.services import record_alert
from symptoms.appointments.services import add_appointment, add_question
from symptoms.language.reports import Kind
from symptoms.language.requests.regimens import Regimen
from symptoms.medicines.services import change_course, start_course
from symptoms.models import Source
from symptoms.services import log_entries
from symptoms.standing import services as standing
from symptoms.standing.protocol import Ending, Method, Reading

LAST_VISIT, NEXT_VISIT = story.MIDODRINE_RAISED, -6  # days ago
QUESTIONS = (
    "Could the faint in the kitchen be related to the higher dose of midodrine?",
    "Would compression tights help?",
    "How can I manage the shopping without crashing two days later?",
)
LYING = ((5, 74, 112, 70), (6, 72, 110, 70))  # minute, pulse and pressure
STANDING_PULSES = (94, 101, 104, 108, 107, 111, 110, 113, 112, 114)
STANDING_WORDS = {4: "108, a bit lightheaded.", 8: "113, and my legs feel heavy."}


def fill_journal(*, patient: User, clinician: User) -> None:
    now = timezone.localtime(timezone=patient.zone)
    log_entries(owner=patient, reports=story.reports(now), source=Source.VOICE)
    record_alert(owner=patient, at=_ago(now, story.FAINTED, time(11, 15)), concern="faint", source_key="demo")
    _medicines(patient, now)
    _appointments(patient, now)
    _stand_test(patient, now)
    _share(patient, clinician, now)


def _ago(now: datetime, days: int, at: time = time(10)) -> datetime:
    return datetime.combine(now.date() - timedelta(days), at, now.tzinfo)


def _medicines(patient: User, now: datetime) -> None:
    days = (story.PROPRANOLOL_STOPPED, story.MIDODRINE_STARTED, story.MIDODRINE_RAISED)
    stopped, started, raised = (_ago(now, day).date() for day in days)
    start_course(
        owner=patient, regimen=Regimen(name="fludrocortisone", value=100, unit="mcg", times_a_day=1, parts=("morning",))
    )
    start_course(owner=patient, regimen=Regimen(name="sumatriptan", value=50, unit="mg", as_needed=True))
    start_course(owner=patient, regimen=Regimen(name="propranolol", value=10, unit="mg", times_a_day=2), until=stopped)
    midodrine = start_course(
        owner=patient, regimen=Regimen(name="midodrine", value=2.5, unit="mg", times_a_day=3), on=started
    )
    change_course(course=midodrine, regimen=Regimen(name="midodrine", value=5, unit="mg", times_a_day=3), on=raised)


def _appointments(patient: User, now: datetime) -> None:
    for days in (LAST_VISIT, NEXT_VISIT):
        visit = add_appointment(
            owner=patient, title="Dr Example, POTS clinic", on=_ago(now, days).date(), time=time(10)
        )
    for text in QUESTIONS:
        add_question(owner=patient, text=text, appointment=visit)


def _stand_test(patient: User, now: datetime) -> None:
    test = standing.start_test(owner=patient, test_id=uuid4(), method=Method.LEAN, at=_ago(now, story.STOOD))
    readings = [Reading(False, *reading) for reading in LYING] + [
        Reading(True, minute, pulse, 110 - minute // 2, 72 + minute // 3, STANDING_WORDS.get(minute, ""))
        for minute, pulse in enumerate(STANDING_PULSES, start=1)
    ]
    for reading in readings:
        standing.record_reading(owner=patient, test_id=test.pk, reading=reading)
    standing.end_test(owner=patient, test_id=test.pk, ending=Ending.COMPLETED)


def _share(patient: User, clinician: User, now: datetime) -> None:
    share, _secret = sharing.invite(
        patient=patient,
        relation=Relation.CLINICIAN,
        label="Dr Example",
        patient_name="Sam Sample (invented)",
        kinds=[kind.value for kind in Kind],
        words=True,
        expires_at=now + timedelta(days=90),
    )
    sharing.accept(share=share, reader=clinician)
    sharing.mark_visit(share=share, day=_ago(now, LAST_VISIT).date())
