"""The one write path into the medicine list. Bad values raise ValidationError, and write nothing."""

import uuid
from dataclasses import asdict, replace
from datetime import date

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.language.requests.regimens import ListChange, Regimen
from symptoms.medicines.models import Course

MOST_ONGOING, MOST_COURSES = 100, 2_000


def start_course(
    *, owner: User, regimen: Regimen, on: date | None = None, until: date | None = None, course_id: str = ""
) -> Course:
    """`on` is None for a medicine that they were already taking."""
    if owner.courses.count() >= MOST_COURSES or owner.courses.filter(stopped_on=None).count() >= MOST_ONGOING:
        limits = {"now": MOST_ONGOING, "ever": MOST_COURSES}
        raise ValidationError(_("The list is full: it holds %(now)d medicines, and %(ever)d past doses.") % limits)
    return correct_course(course=Course(id=course_id or uuid.uuid4(), owner=owner), regimen=regimen, on=on, until=until)


def correct_course(*, course: Course, regimen: Regimen, on: date | None, until: date | None) -> Course:
    """For a mistake: it rewrites this course, and marks no change in the history."""
    for name, value in (asdict(regimen) | {"parts": list(regimen.parts)}).items():
        setattr(course, name, value)
    course.started_on, course.stopped_on = on, until
    course.full_clean(exclude=["owner"], validate_unique=False)
    twins = course.owner.courses.filter(name=course.name, stopped_on=None).exclude(pk=course.pk)
    if until is None and any(twin.regimen == regimen for twin in twins):
        raise ValidationError(_("That is already on your list."))
    course.save()
    return course


def stop_course(*, course: Course, on: date) -> None:
    if course.stopped_on:
        raise ValidationError(_("That dose has already been stopped or changed."))
    correct_course(course=course, regimen=course.regimen, on=course.started_on, until=on)


@transaction.atomic
def change_course(*, course: Course, regimen: Regimen, on: date) -> Course:
    """Returns the new course."""
    if regimen == course.regimen:
        raise ValidationError(_("That is the same as now. Change the dose or the schedule."))
    stop_course(course=course, on=on)
    return start_course(owner=course.owner, regimen=regimen, on=on)


@transaction.atomic
def remove_course(*, course: Course) -> None:
    """For one that should never have been. If it was a change of dose, the dose before it carries on."""
    if course.started_on:
        earlier = course.owner.courses.filter(name=course.name, stopped_on=course.started_on).exclude(pk=course.pk)
        if previous := earlier.last():
            earlier.filter(pk=previous.pk).update(stopped_on=course.stopped_on)
    course.delete()


@transaction.atomic
def apply_change(*, owner: User, change: ListChange) -> None:
    """Refuses a change that was worked out from a list that has since been edited."""
    ongoing = owner.courses.filter(stopped_on=None)
    if change.before and change.on and not change.unlisted:
        course = ongoing.filter(pk=change.before_id).first()
        if course is None or course.regimen != change.before:
            raise ValidationError(_("The list has changed since."))
        stop_course(course=course, on=change.on)
    elif ongoing.filter(name=change.name).exists():
        raise ValidationError(_("The list has changed since."))
    elif change.before:
        start_course(owner=owner, regimen=change.before, until=change.on, course_id=change.before_id)
    if change.after:
        start_course(owner=owner, regimen=change.after, on=change.on, course_id=change.after_id)


@transaction.atomic
def take_back_change(*, owner: User, change: ListChange) -> bool:
    """False, with nothing done, if the patient has edited those courses since."""
    ended = owner.courses.filter(pk=change.before_id, stopped_on=change.on).first() if change.before else None
    begun = owner.courses.filter(pk=change.after_id, stopped_on=None).first() if change.after else None
    if change.after and not (begun and begun.regimen == replace(change.after, name=begun.name)):
        return False
    if change.before and not ended:
        return False
    if begun:
        begun.delete()
    if ended and change.unlisted:
        ended.delete()
    elif ended and not any(c.regimen == ended.regimen for c in owner.courses.filter(stopped_on=None)):
        owner.courses.filter(pk=ended.pk).update(stopped_on=None)
    return True
