"""What one tap can log. A tap records only what its button says: never a rating."""

from collections import Counter
from datetime import timedelta
from hashlib import sha256
from typing import NamedTuple

from django.utils import timezone

from accounts.models import User
from symptoms.form_text import Amount, write_amount
from symptoms.language.reports import Kind

LATELY = timedelta(days=60)
MOST_ENTRIES_READ = 1000
OFTEN = 2  # times
MOST_OF_A_KIND = 4


class Offer(NamedTuple):
    kind: Kind
    name: str
    value: float | None = None
    unit: str = ""

    @property
    def key(self) -> str:
        """Changes with the dose, so that a button on an old page can't log a dose other than the one it shows."""
        return sha256(repr(tuple(map(str, self))).encode()).hexdigest()[:16]

    @property
    def dose(self) -> str:
        return write_amount(Amount(self.value, self.unit))


# A note, so that the day counts as logged while no symptom is said to be present, absent or at any level.
AS_USUAL = Offer(Kind.NOTE, "as usual")
CRASHED = Offer(Kind.SYMPTOM, "crash")


def candidates(patient: User) -> list[Offer]:
    """Recent symptoms and medicines, most logged first. The medicine list overrules past doses."""
    recent = patient.entries.filter(at__gte=timezone.now() - LATELY, present=True, habitual=False)
    rows = recent.values_list("kind", "name", "value", "unit")[:MOST_ENTRIES_READ]
    times: Counter[tuple[str, str]] = Counter()
    latest: dict[tuple[str, str], Offer] = {}
    for kind, name, value, unit in rows:
        times[kind, name] += 1
        if kind == Kind.MEDICATION:
            latest.setdefault((kind, name), Offer(Kind.MEDICATION, name, value, unit))
        elif kind == Kind.SYMPTOM and name != CRASHED.name:
            latest.setdefault((kind, name), Offer(Kind.SYMPTOM, name))
    courses = list(patient.courses.all())
    listed = {(Kind.MEDICATION.value, course.name) for course in courses}
    offers = {offer for thing, offer in latest.items() if times[thing] >= OFTEN and thing not in listed}
    offers |= {Offer(Kind.MEDICATION, c.name, c.value, c.unit) for c in courses if not c.stopped_on}
    return sorted(offers, key=lambda offer: (-times[offer.kind, offer.name], offer.name, offer.value or 0))


def frequent(patient: User) -> list[Offer]:
    """Symptoms, then doses, each by name, so that buttons keep their places from day to day."""
    found = candidates(patient)
    tops = [
        [offer for offer in found if offer.kind == kind][:MOST_OF_A_KIND] for kind in (Kind.SYMPTOM, Kind.MEDICATION)
    ]
    return [offer for top in tops for offer in sorted(top, key=lambda offer: (offer.name, offer.value or 0))]


def find(patient: User, key: str) -> Offer | None:
    return next((offer for offer in (AS_USUAL, CRASHED, *candidates(patient)) if offer.key == key), None)
