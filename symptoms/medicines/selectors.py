"""Reads the medicine list and its doses. All of it goes through a Journal, so all of it obeys a grant."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, Literal
from uuid import UUID

import yaml
from django.db.models import Q
from django.utils.translation import gettext as _

from symptoms.language.reports import Kind
from symptoms.medicines.models import Course
from symptoms.viewing import Journal

MONTH = 30  # days


@dataclass(frozen=True)
class MedicineEvent:
    day: date
    name: str
    what: Literal["started", "stopped", "changed"]
    label: str  # whole, with the name: "Changed midodrine to 5 mg, three times a day"


@dataclass
class Usage:
    name: str
    entry_id: UUID  # of one of its entries, to link to the rest
    doses: int = 0
    missed: int = 0  # only those reported: silence is not a missed dose
    dates: set[date] = field(default_factory=set)

    @property
    def days(self) -> int:
        return len(self.dates)


@dataclass(frozen=True)
class RescueUse:
    label: str
    medicines: tuple[Usage, ...]
    days: int
    threshold: int | None  # days a month


def current(journal: Journal, on: date) -> list[Course]:
    """For showing, not saving: a start or stop on a day that isn't shared is left blank."""
    first, last = journal.clamp(date.min, date.max)
    if not journal.allows(Kind.MEDICATION) or not first <= on <= last:
        return []
    courses = list(Course.objects.filter(owner=journal.patient).on(on))
    for course in courses:
        course.started_on = course.started_on if course.started_on and course.started_on >= first else None
        course.stopped_on = course.stopped_on if course.stopped_on and course.stopped_on <= last else None
    return courses


def events(journal: Journal, since: date, until: date) -> list[MedicineEvent]:
    """Oldest first, and at most one a day for each medicine: how that day left it, against the day before."""
    since, until = journal.clamp(since, until)
    if not journal.allows(Kind.MEDICATION):
        return []
    by_name = defaultdict(list)
    for course in journal.patient.courses.exclude(Q(started_on__gt=until) | Q(stopped_on__lt=since)):
        by_name[course.name].append(course)
    found = (
        _event(day, name, courses)
        for name, courses in by_name.items()
        for day in {day for course in courses for day in (course.started_on, course.stopped_on)}
        if day and since <= day <= until
    )
    return sorted(filter(None, found), key=lambda event: (event.day, event.name))


def usage(journal: Journal, since: date, until: date) -> list[Usage]:
    """By name. A habit is not a dose."""
    doses = journal.entries(since, until).filter(kind=Kind.MEDICATION, habitual=False).order_by()
    found: dict[str, Usage] = {}
    zone = journal.zone
    for pk, name, at, present in doses.values_list("pk", "name", "at", "present"):
        used = found.get(name) or found.setdefault(name, Usage(name, pk))
        if present:
            used.doses += 1
            used.dates.add(at.astimezone(zone).date())
        else:
            used.missed += 1
    return sorted(found.values(), key=lambda used: used.name)


def rescue_names(journal: Journal) -> set[str]:
    """Medicines that follow symptoms: as-needed on the list, or of a rescue class."""
    return set(_rescue_classes(journal))


def names_in_class(label: str) -> list[str]:
    return next(kind["names"] for kind in _known_classes() if kind["label"] == label)


def rescue_days(journal: Journal, since: date, until: date) -> list[RescueUse]:
    """The classes that were used. A day with two medicines of one class counts once."""
    classes, by_class = _rescue_classes(journal), defaultdict(list)
    for used in usage(journal, since, until):
        if used.doses and used.name in classes:
            by_class[classes[used.name]].append(used)
    kinds: list[dict[str, Any]] = [*_known_classes(), {"label": _("Other as-needed medicines")}]
    uses = []
    for index, medicines in sorted(by_class.items()):
        kind = kinds[index]
        days = {day for used in medicines for day in used.dates}
        uses.append(RescueUse(kind["label"], tuple(medicines), len(days), kind.get("threshold")))
    return uses


def _event(day: date, name: str, courses: list[Course]) -> MedicineEvent | None:
    lasting = [course for course in courses if (course.started_on or date.min) < (course.stopped_on or date.max)]
    before = [c for c in lasting if (c.started_on or date.min) < day <= (c.stopped_on or date.max)]
    after = [c for c in lasting if (c.started_on or date.min) <= day < (c.stopped_on or date.max)]
    if {course.regimen for course in before} == {course.regimen for course in after}:
        return None
    words = {"name": name, "dose": "; ".join(filter(None, (course.description for course in after)))}
    if not after:
        return MedicineEvent(day, name, "stopped", _("Stopped %(name)s") % words)
    if not before:
        label = _("Started %(name)s, %(dose)s") if words["dose"] else _("Started %(name)s")
        return MedicineEvent(day, name, "started", label % words)
    label = _("Changed %(name)s to %(dose)s") if words["dose"] else _("Changed %(name)s")
    return MedicineEvent(day, name, "changed", label % words)


@cache
def _known_classes() -> list[dict[str, Any]]:
    return yaml.safe_load(Path(__file__).with_name("rescue.yaml").read_text(encoding="utf-8"))


def _rescue_classes(journal: Journal) -> dict[str, int]:
    """Each name with the index of its class. The rest of the as-needed ones come after the last."""
    if not journal.allows(Kind.MEDICATION):
        return {}
    known = {name: index for index, kind in enumerate(_known_classes()) for name in kind["names"]}
    renamed = journal.patient.terms.filter(kind=Kind.MEDICATION, words__in=known).values_list("words", "name")
    first, last = journal.clamp(date.min, date.max)
    as_needed = journal.patient.courses.filter(as_needed=True).exclude(Q(started_on__gt=last) | Q(stopped_on__lt=first))
    others = dict.fromkeys(as_needed.values_list("name", flat=True), len(_known_classes()))
    return others | known | {name: known[words] for words, name in renamed}
