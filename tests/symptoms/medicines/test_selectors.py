from datetime import UTC, date, datetime

import pytest

from accounts.sharing.models import Share
from symptoms import terms
from symptoms.language.requests.regimens import Regimen
from symptoms.medicines import selectors, services
from symptoms.viewing import Journal

EVER = (date.min, date.max)


def day(number):
    return date(2026, 3, number)


def midodrine(value):
    return Regimen(name="midodrine", value=value, unit="mg", times_a_day=3)


@pytest.fixture
def history(patient):
    course = services.start_course(owner=patient, regimen=midodrine(2.5), on=day(1))
    for value in (50, 5):  # the first is a slip, put right the same day
        course = services.change_course(course=course, regimen=midodrine(value), on=day(10))
    services.stop_course(course=course, on=day(20))


def test_the_history_has_one_event_for_each_day_that_left_a_medicine_different(patient, history):
    assert [(event.day.day, event.what, event.label) for event in selectors.events(Journal(patient), *EVER)] == [
        (1, "started", "Started midodrine, 2.5 mg, three times a day"),
        (10, "changed", "Changed midodrine to 5 mg, three times a day"),
        (20, "stopped", "Stopped midodrine"),
    ]
    assert [[c.value for c in selectors.current(Journal(patient), day(n))] for n in (9, 10, 20)] == [[2.5], [5], []]
    assert selectors.events(Journal(patient), day(20), day(1)) == []


def test_a_reader_learns_nothing_of_days_or_kinds_outside_the_grant(patient, history):
    narrow = Journal(patient, Share(kinds=["medication"], since=day(12), until=day(15)))
    [course] = selectors.current(narrow, day(12))
    assert (course.value, course.started_on, course.stopped_on) == (5, None, None)
    assert selectors.events(narrow, *EVER) == selectors.current(narrow, day(5)) == []
    other = Journal(patient, Share(kinds=["symptom"]))
    assert selectors.events(other, *EVER) == selectors.current(other, day(12)) == []


def test_doses_are_counted_on_the_patients_days_and_silence_is_not_a_miss(patient, log):
    for hour, values in ((3, {}), (13, {}), (20, {}), (21, {"present": False}), (22, {"habitual": True})):
        log("midodrine", kind="medication", at=datetime(2026, 3, 8, hour, tzinfo=UTC), **values)
    [used] = selectors.usage(Journal(patient), *EVER)
    assert (used.doses, used.missed, used.dates) == (3, 1, {day(7), day(8)})


def test_rescue_days_count_a_class_once_a_day_and_survive_a_rename(patient, log):
    for name, days in (
        ("sumatriptan", range(1, 9)),
        ("rizatriptan", range(7, 11)),
        ("ibuprofen", [1]),
        ("midodrine", [1]),
    ):
        for number in days:
            log(name, kind="medication", at=datetime(2026, 3, number, 17, tzinfo=UTC))
    services.start_course(owner=patient, regimen=Regimen(name="diazepam", as_needed=True))
    terms.rename(owner=patient, kind="medication", old="sumatriptan", new="Imigran")
    terms.rename(owner=patient, kind="medication", old="diazepam", new="Valium")

    uses = selectors.rescue_days(Journal(patient), *EVER)
    assert [(use.days, use.threshold) for use in uses] == [(10, 10), (1, 15)]
    assert selectors.rescue_names(Journal(patient)) & {"Imigran", "Valium", "midodrine"} == {"Imigran", "Valium"}
