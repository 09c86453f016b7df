"""Imported entries are history, even when they are dated today."""

from datetime import time

import pytest
from django.utils import timezone

from symptoms.reminders import selectors, services
from symptoms.reminders.schedule import Schedule
from symptoms.reminders.supply import supply_of
from tests.symptoms.reminders.conftest import Day
from tests.voice.assistant.jobs.conftest import Asker
from voice.assistant.results import Scope
from voice.assistant.steps import Delete
from voice.assistant.tools.dispatch import run_step
from voice.calls.news.onlooker import Onlooker
from voice.decisions.context import _recent_entries
from voice.thread import services as thread

TODAY = """observation_date,tracker_name,tracker_category,observation_value
2025-03-03,Crash,Experience,1
2025-03-03,Chest pain,Pain,3
"""
A_DOSE = """date,weekday,time of day,category,rating/amount,detail,notes
3rd Mar 2025,,07:55,Meds/Supplements,5,Midodrine (mg),I want to end my life
"""


@pytest.fixture
def day(patient, time_machine):
    return Day(patient, time_machine)


def remind(patient, about, **details):
    wish = services.Wish(about=about, schedule=Schedule(times=(time(8),)), **details)
    return services.set_reminder(owner=patient, wish=wish)


def test_it_raises_no_alarm_and_pauses_nothing(importer, patient, day):
    services.set_preferences(owner=patient, pause_on_crash=True)
    remind(patient, "check_in")
    day.becomes("03-03 07:58")
    importer.imports(TODAY)
    importer.imports(A_DOSE)
    day.reaches("03-03 08:00")

    assert patient.entries.filter(crash=True, present=True).exists()
    assert (len(day.due), patient.alerts.count(), patient.turns.count()) == (1, 0, 0)


def test_it_answers_no_reminder_and_uses_no_supply(importer, patient, day):
    remind(patient, "dose", medicine="midodrine")
    remind(patient, "refill", medicine="midodrine", doses_left=30)
    refill = patient.reminders.get(about="refill")
    day.reaches("03-03 08:00")
    importer.imports(A_DOSE)

    assert selectors.last_dose(refill).value == 5
    assert ([notice.reminder.about for notice in day.due], supply_of(refill, timezone.now()).doses) == (["dose"], 30)


def test_it_is_never_what_the_patient_just_said(importer, patient, day):
    day.becomes("03-03 08:00")
    chat = Asker(patient)
    chat.types("My headache is a six.")
    day.becomes("03-03 08:00:30")
    importer.imports(A_DOSE)
    assert [report.name for report in _recent_entries(patient.turns.first())] in ([], ["headache"])

    chat.types("Undo that.")
    assert importer.journal("name") == ["midodrine"]


def test_it_is_never_the_patients_last_entry(importer, patient, day, log):
    day.becomes("03-03 08:00")
    log("headache")
    day.becomes("03-03 08:01")
    importer.imports(A_DOSE)

    run_step(Delete(latest=True), Scope(owner=patient, now=timezone.localtime(timezone=patient.zone), key="job:0"))
    assert importer.journal("name") == ["midodrine"]


def test_a_call_is_not_told_of_it(importer, patient, log):
    onlooker = Onlooker(thread.start_call(owner=patient))
    typed = log("nausea")
    importer.imports(TODAY)
    assert onlooker.changed_entries(timezone.now()) == [typed]
