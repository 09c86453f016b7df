"""Invented journals: an ordinary busy one, and one with too much of everything."""

import random
from datetime import datetime, time, timedelta

from django.utils import timezone

from symptoms.models import Entry

SYMPTOMS = {"fatigue": 0.9, "dizziness": 0.6, "brain fog": 0.5, "migraine": 0.35, "nausea": 0.3, "knee pain": 0.1}


def day_of(patient, ago):
    return timezone.localdate(timezone=patient.zone) - timedelta(ago)


def moment(patient, ago, hour=0):
    return datetime.combine(day_of(patient, ago), time(hour, 30), patient.zone)


def entry(patient, ago, name, kind="symptom", hour=0, **values):
    return Entry(owner=patient, kind=kind, name=name, at=moment(patient, ago, hour), source="form", **values)


def course(patient, name, value, started=None, stopped=None, **values):
    days = {field: ago and day_of(patient, ago) for field, ago in (("started_on", started), ("stopped_on", stopped))}
    patient.courses.create(name=name, value=value, unit="mg", **days, **values)


def stand_test(patient, ago, pulses=(96, 104, 108, 106, 110, 109, 107, 108, 111, 105), ending="completed"):
    test = patient.stand_tests.create(method="lean", started_at=moment(patient, ago, 9), ending=ending)
    for minute, pulse in ((4, 73), (5, 71)):
        test.readings.create(standing=False, minute=minute, pulse=pulse, systolic=112, diastolic=72)
    for minute, pulse in enumerate(pulses, 1):
        test.readings.create(standing=True, minute=minute, pulse=pulse, systolic=106, diastolic=70)


def busy(patient, seed=1):
    dice, entries = random.Random(seed), []
    for ago in range(1, 200):
        if dice.random() < 0.12 or 40 <= ago < 46:
            continue
        for name, chance in SYMPTOMS.items():
            for hour in dice.sample([0, 9, 23], dice.choice([1, 1, 2])) if dice.random() < chance else []:
                rated = name != "nausea" and (name != "brain fog" or dice.random() < 0.8)
                rating = {"severity": dice.randint(2, 6) + 3 * (ago > 60)} if rated else {"original_value": "mild"}
                entries.append(entry(patient, ago, name, hour=hour, **rating))
        extras = [
            (0.3, "sumatriptan", "medication", {}),
            (0.08, "rizatriptan", "medication", {}),
            (0.15, "ibuprofen", "medication", {}),
            (0.05, "ondansetron", "medication", {}),
            (0.05, "midodrine", "medication", {"present": False}),
            (0.05, "sumatriptan", "medication", {"habitual": True}),
            (0.2, "dizziness", "symptom", {"present": False}),
            (0.4, "time upright", "activity", {"value": dice.randint(2, 5), "unit": "h"}),
            (0.2, "time upright", "activity", {"value": 45, "unit": "min"}),
            (0.04, "near fainting", "symptom", {}),
        ]
        entries += [entry(patient, ago, *what, **values) for odds, *what, values in extras if dice.random() < odds]
    entries += [entry(patient, ago, "crash", crash=True) for ago in (12, 13, 14, 55, 71, 72, 120)]
    entries += [entry(patient, 22, "fainting"), entry(patient, 67, "fainting"), entry(patient, 22, "wrist injury")]
    entries += [
        entry(patient, 22, "note", "note", quote="I went to urgent care to get my wrist checked"),
        entry(patient, 30, "tingling", quote="I think the scalp tingling is a side effect of the midodrine"),
    ]
    Entry.kept.bulk_create(entries)
    course(patient, "midodrine", 2.5, 62, 33, times_a_day=3)
    course(patient, "midodrine", 5, 33, times_a_day=3)
    course(patient, "propranolol", 10, None, 75, times_a_day=2)
    course(patient, "sertraline", 50, times_a_day=1)
    course(patient, "sumatriptan", 50, as_needed=True)
    stand_test(patient, 18)
    patient.alerts.create(at=moment(patient, 50), concern="chest_pain", source_key="one")
    visit = patient.appointments.create(title="Cardiology, Dr Okafor", on=day_of(patient, -6))
    for text in (
        "Can we try compression tights before raising the midodrine again?",
        "Is it safe to stay on Zoloft with the triptans?",
        "Could you write a letter for work about sitting down?",
        "Should I see a physiotherapist?",
    ):
        patient.questions.create(appointment=visit, text=text)


def overfull(patient, word="exceptionally "):
    """Every list is too long, and so is every name in it."""
    entries = []
    for n in range(25):
        long = f"{n} {word * 120}"[:105]
        entries += [entry(patient, ago, f"{long} ache", severity=5) for ago in range(1, 80, n + 1)]
        entries += [
            entry(patient, n + 1, f"{long} injury"),
            entry(patient, 3 * n + 1, "crash", crash=True),
            entry(patient, n + 1, f"{long} syrup", "medication"),
            entry(patient, n + 1, f"{long} pill", "medication", present=False),
            entry(patient, n + 1, "note", "note", quote=f"{long * 3} the ambulance came, a side effect {long * 3}"),
        ]
        course(patient, f"{long} pill", 5, times_a_day=2)
        for step in range(1, 6):
            course(patient, f"{long} drops", step, 80 - n - 9 * step, 71 - n - 9 * step)
        patient.questions.create(text=(long * 3)[:300])
    Entry.kept.bulk_create(entries)
    busy(patient)
