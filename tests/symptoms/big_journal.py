"""An invented journal of any size, for benchmarks and for counting queries."""

import random
from datetime import timedelta

from django.utils import timezone

from symptoms.medicines.models import Course
from symptoms.models import Entry, Source

SYMPTOMS = ["fatigue", "headache", "dizziness", "brain fog", "nausea", "palpitations", "knee pain", "breathlessness"]
MEDICINES = {"midodrine": 5, "fludrocortisone": 0.1, "propranolol": 10, "ibuprofen": 400}


def fill_journal(patient, *, entries=50_000, days=4 * 365):
    """Spreads the entries over the days up to now, leaving one day in ten empty."""
    chance, now = random.Random(1), timezone.now()
    logged = [day for day in range(days) if day % 10 != 7]

    def entry():
        at = now - timedelta(days=chance.choice(logged), minutes=chance.randrange(600))
        quote = "It has been like this since I got up, and lying down hasn't helped much."
        return Entry(owner=patient, entered_by=patient, source=Source.VOICE, at=at, quote=quote, **_something(chance))

    Entry.kept.bulk_create(sorted((entry() for _ in range(entries)), key=lambda entry: entry.at), batch_size=2000)
    changes = [(now - timedelta(days=days * n // 7)).date() for n in range(6, 0, -1)]
    Course.objects.bulk_create(
        Course(owner=patient, name="midodrine", value=2.5 * (n + 1), unit="mg", started_on=start, stopped_on=stop)
        for n, (start, stop) in enumerate(zip(changes, [*changes[1:], None], strict=True))
    )


def _something(chance):
    symptom = {"kind": "symptom", "name": chance.choices(SYMPTOMS, range(len(SYMPTOMS), 0, -1))[0]}
    medicine = chance.choice(list(MEDICINES))
    pressure = {"value": chance.randint(90, 130), "diastolic": chance.randint(55, 85), "unit": "mmHg"}
    weighted = [
        (30, symptom | {"severity": chance.randint(1, 9)}),
        (3, symptom),
        (2, symptom | {"present": False}),
        (2, symptom | {"original_value": chance.choice(["mild", "severe"])}),
        (0.15, {"kind": "symptom", "name": "crash", "crash": True}),
        (20, {"kind": "medication", "name": medicine, "value": MEDICINES[medicine], "unit": "mg"}),
        (15, {"kind": "vital", "name": "heart rate", "value": chance.randint(60, 135), "unit": "bpm"}),
        (5, {"kind": "vital", "name": "blood pressure", **pressure}),
        (4, {"kind": "sleep", "name": "sleep", "value": chance.randint(8, 20) / 2, "unit": "h"}),
        (6, {"kind": "activity", "name": "walking", "value": chance.randint(5, 30), "unit": "min"}),
        (8, {"kind": "food", "name": chance.choice(["coffee", "water", "pasta", "salt"])}),
        (3, {"kind": "mood", "name": chance.choice(["calm", "low"])}),
        (2, {"kind": "note", "name": "note"}),
    ]
    weights, things = zip(*weighted, strict=True)
    return chance.choices(things, weights)[0]
