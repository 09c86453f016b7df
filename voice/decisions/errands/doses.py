"""Doses that are taken from the medicine list, because the patient didn't spell them out."""

import re
from collections.abc import Collection, Iterator
from dataclasses import replace
from datetime import date, datetime, time, timedelta

from accounts.models import User
from symptoms.language.notes import note
from symptoms.language.reports import Kind, Precision, Report
from symptoms.language.requests.details import parts_in
from symptoms.language.requests.regimens import Regimen
from symptoms.language.requests.shapes import Round
from symptoms.language.times import DAWN, PARTS, When, resolve
from symptoms.medicines.models import Course
from voice.engines.dialogue.describe import listed
from voice.thread.outcomes import Notice

OUT_OF_THE_ORDINARY = re.compile(r"\b(extra|another|again|more|half|double|some|bit|less|few|couple|all)\b", re.I)
_STANDS_IN = {"evening": "night", "night": "evening"}
UNTIMED = ""


def with_listed_dose(owner: User, report: Report) -> Report | None:
    """For "I took my midodrine". None unless the list leaves no doubt what that means."""
    plain_dose = report.kind is Kind.MEDICATION and report.present and not (report.habitual or report.entry_id)
    if not plain_dose or report.value is not None or report.original_value or OUT_OF_THE_ORDINARY.search(report.quote):
        return None
    match list(Course.objects.filter(owner=owner, name=report.name).on(report.at.date())):
        case [course] if course.value is not None and not course.as_needed:
            return replace(report, value=course.value, unit=course.unit)
    return None


def doses_of(owner: User, said: Round, now: datetime, *, own: Collection[str]) -> tuple[list[Report], list[Notice]]:
    """A dose that the journal already has keeps its id. `own` are entries from this turn, which don't count."""
    day = _waking_day(_moment(said, said.parts[0] if said.parts else UNTIMED, now)[0])
    daily = [course.regimen for course in Course.objects.filter(owner=owner).on(day) if course.regimen.daily]
    due = [(regimen, part) for part in _parts_meant(said, daily, now) for regimen in daily if _is_due(regimen, part)]
    if said.unclear or not due:
        about = f"the {' or '.join(said.parts)}" if said.parts else "this time of day"
        notice = Notice("unclear_exception") if due else Notice("none_due", about) if daily else Notice("no_list")
        return [note(said.quote, now)], [notice]
    logged, reports = _logged(owner, day, own), []
    for regimen, part in due:
        if regimen.name not in said.left_out:
            alone = sum(len(other.due) or 1 for other in daily if other.name == regimen.name) == 1
            slots = [slot for other in daily if other.name == regimen.name for slot in other.due]
            same = (e for e in logged if e.name == regimen.name and (alone or _slot(e, slots) == part))
            reports.append(_dose(regimen, said, _moment(said, part, now, day=day), next(same, None)))
    untimed = [regimen.name for regimen in daily if not regimen.due and (regimen, UNTIMED) not in due]
    untimed = [name for name in untimed if name not in (*said.left_out, *(entry.name for entry in logged))]
    return reports, [Notice("untimed", listed(untimed))] if untimed else []


def _is_due(regimen: Regimen, part: str) -> bool:
    return part in regimen.due if part else not regimen.due


def _parts_meant(said: Round, daily: list[Regimen], now: datetime) -> Iterator[str]:
    used = [part for part in PARTS if any(part in regimen.due for regimen in daily)]
    if said.parts:
        yield from dict.fromkeys(part if part in used else _STANDS_IN.get(part, part) for part in said.parts)
        return
    moment, precision = _moment(said, UNTIMED, now)
    whole_day = precision is Precision.DAY and moment.date() < now.date()
    begun = [part for part in used if whole_day or PARTS[part][0] <= _hour(moment)]
    yield from begun if said.everything or whole_day else begun[-1:]
    yield UNTIMED


def _moment(said: Round, part: str, now: datetime, *, day: date | None = None) -> tuple[datetime, Precision]:
    """When the doses of that part of the day were taken, with no more precision than is known."""
    when = said.when
    if when.ago or (when.clock and (part in said.parts or not said.everything)):
        return resolve(replace(when, part=part or when.part), now)
    if not when.days_back and (not part or _is_about_now(part, now)):
        return now, Precision.MINUTE
    if day and part:
        return min(datetime.combine(day, time(PARTS[part][1]), now.tzinfo), now), Precision.PART_OF_DAY
    return resolve(When(days_back=when.days_back, part=part), now)


def _is_about_now(part: str, now: datetime) -> bool:
    """Night medicines may be taken early, and those of the evening late."""
    current = max((each for each in PARTS if PARTS[each][0] <= _hour(now)), key=PARTS.__getitem__)
    return part == current or (part, current) == ("night", "evening")


def _hour(moment: datetime) -> float:
    """The small hours belong to the day before."""
    return moment.hour + moment.minute / 60 + (24 if moment.hour < DAWN else 0)


def _waking_day(moment: datetime) -> date:
    return (moment - timedelta(hours=DAWN)).date()


def _logged(owner: User, day: date, own: Collection[str]) -> list[Report]:
    """Doses that were taken come before missed ones."""
    dawn = datetime.combine(day, time(DAWN), owner.zone)
    doses = owner.entries.filter(kind=Kind.MEDICATION, habitual=False, at__gte=dawn, at__lt=dawn + timedelta(days=1))
    return [entry.as_report() for entry in doses.exclude(pk__in=own).order_by("-present", "-at")]


def _slot(entry: Report, slots: list[str]) -> str:
    """The dose of the day that an entry stands for: one that its words name, or else the nearest."""
    named = [part for part in parts_in(entry.quote) if part in slots] or slots
    begun = [part for part in PARTS if PARTS[part][0] <= _hour(entry.at)]
    nearest = min(named, key=lambda part: abs(PARTS[part][1] - _hour(entry.at)), default=UNTIMED)
    return begun[-1] if begun[-1] in named else nearest


def _dose(regimen: Regimen, said: Round, moment: tuple[datetime, Precision], logged: Report | None) -> Report:
    if logged and logged.present == said.taken:
        return logged
    return Report(
        kind=Kind.MEDICATION,
        name=regimen.name,
        at=moment[0],
        precision=moment[1],
        present=said.taken,
        value=regimen.value if said.taken else None,
        unit=regimen.unit if said.taken else "",
        quote=said.quote,
        entry_id=logged.entry_id if logged else None,
    )
