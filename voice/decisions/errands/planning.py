"""What a spoken change would do to this patient's list. Nothing here writes."""

import uuid
from dataclasses import asdict, replace
from datetime import date, timedelta

from symptoms.language.requests.regimens import ListChange, Regimen
from symptoms.language.requests.shapes import ChangeRequest, Details, Schedule, Verb
from symptoms.medicines.models import MOST_TIMES_A_DAY, Course
from symptoms.models import MAX_NAME_LENGTH, MAX_VALUE
from voice.thread.outcomes import Notice

FURTHEST_BACK = 366  # days


class Incomplete(Exception):
    """The patient has yet to say which medicine, or what its dose now is."""


class Refused(Exception):
    def __init__(self, key: str, name: str) -> None:
        super().__init__(key)
        self.notice = Notice(key, name[:MAX_NAME_LENGTH])


def plan(request: ChangeRequest, courses: list[Course], today: date) -> list[ListChange]:
    """`courses` are all of the patient's, past ones too."""
    name, days_back = request.name, request.details.days_back
    if not name:
        raise Incomplete
    if len(name) > MAX_NAME_LENGTH or (days_back or 0) > FURTHEST_BACK:
        raise Refused("impossible_change", name)
    day = today - timedelta(days=days_back or 0)
    known = [course for course in courses if course.name == name]
    ongoing = [course for course in known if course.stopped_on is None]
    if any(other and other > day for course in known for other in (course.started_on, course.stopped_on)):
        raise Refused("before_it_began", name)
    if request.verb is Verb.STOP:
        if known and not ongoing:
            raise Refused("already_stopped", name)
        stops = [ListChange(before=course.regimen, before_id=str(course.pk), on=day) for course in ongoing]
        return stops or [_unlisted(name, day)]
    if request.verb is Verb.CHANGE and not (request.details.has_dose or request.details.schedule):
        raise Incomplete
    change = _altered(request, ongoing, day) if ongoing else _begun(request, day, known=bool(known))
    return [replace(change, after_id=str(uuid.uuid4()))]


def _unlisted(name: str, day: date) -> ListChange:
    """The list learns that they were taking it, so that the timeline can mark the change for what it is."""
    return ListChange(before=Regimen(name=name), before_id=str(uuid.uuid4()), on=day, unlisted=True)


def _begun(request: ChangeRequest, day: date, *, known: bool) -> ListChange:
    after = _with(Regimen(name=request.name), request.details)
    if request.verb is Verb.CHANGE and not known:
        return replace(_unlisted(request.name, day), after=after)
    undated = request.verb is Verb.ADD and request.details.days_back is None and not known
    return ListChange(after=after, on=None if undated else day)


def _altered(request: ChangeRequest, ongoing: list[Course], day: date) -> ListChange:
    details = request.details
    parts = set(details.schedule.parts if details.schedule else ())
    meant = ongoing if len(ongoing) == 1 else [course for course in ongoing if parts & set(course.parts)]
    if len(meant) != 1:
        raise Refused("listed_twice", request.name)
    before = meant[0].regimen
    if (after := _with(before, details)) == before:
        raise Refused("already_listed", request.name)
    return ListChange(before=before, before_id=str(meant[0].pk), after=after, on=day)


def _with(regimen: Regimen, details: Details) -> Regimen:
    """What wasn't mentioned stays as it was."""
    if details.has_dose:
        regimen = replace(regimen, value=_dose(regimen, details), unit=details.unit or regimen.unit)
    if details.schedule:
        regimen = replace(regimen, **asdict(_schedule(regimen, details.schedule)))
    times = regimen.times_a_day
    possible_times = times is None or max(1, len(regimen.parts)) <= times <= MOST_TIMES_A_DAY
    if not possible_times or not (regimen.value is None or 0 < regimen.value <= MAX_VALUE):
        raise Refused("impossible_change", regimen.name)
    return regimen


def _dose(regimen: Regimen, details: Details) -> float:
    if details.value is not None:
        return details.value
    if regimen.value is None or details.unit not in ("", regimen.unit):
        raise Incomplete
    return round(regimen.value * (details.factor or 1) + (details.step or 0), 6)


def _schedule(regimen: Regimen, said: Schedule) -> Schedule:
    if said.parts:
        return replace(said, times_a_day=said.times_a_day or len(said.parts))
    return replace(said, parts=regimen.parts) if said.times_a_day == len(regimen.parts) else said
