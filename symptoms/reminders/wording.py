"""Reminders in words, for the page, the lock screen and the voice alike."""

from collections.abc import Iterable
from datetime import date, datetime, time

from django.utils.dateformat import format as format_date
from django.utils.dates import WEEKDAYS
from django.utils.text import capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from symptoms.reminders.models import About, Notice, Reminder
from symptoms.reminders.schedule import Schedule
from symptoms.reminders.supply import Supply

DONE_LABELS = {
    About.DOSE.value: gettext_lazy("Taken"),
    About.REFILL.value: gettext_lazy("Ordered"),
    About.APPOINTMENT.value: gettext_lazy("Got it"),
    About.CHECK_IN.value: gettext_lazy("As usual"),
    About.OTHER.value: gettext_lazy("Done"),
}


def listed(items: Iterable[str]) -> str:
    *others, last = items
    return _("%(others)s and %(last)s") % {"others": ", ".join(others), "last": last} if others else last


def clock(at: time) -> str:
    return format_date(datetime.combine(date.min, at), "g:i A" if at.minute else "g A").lower()


def day(on: date, today: date) -> str:
    near = {-1: _("yesterday"), 0: _("today"), 1: _("tomorrow")}
    return near.get((on - today).days) or format_date(on, "l j F" if on.year == today.year else "l j F Y")


def when(schedule: Schedule, today: date) -> str:
    """Such as "every day at 8 am and 8:30 pm"."""
    return _("%(days)s at %(times)s") % {"days": _days(schedule, today), "times": listed(map(clock, schedule.times))}


def _days(schedule: Schedule, today: date) -> str:
    if schedule.on and schedule.once:
        return day(schedule.on, today)
    if schedule.on:
        words = {"days": schedule.every_days, "day": day(schedule.on, today)}
        return _("every %(days)d days from %(day)s") % words
    if schedule.weekdays == (0, 1, 2, 3, 4):
        return _("every weekday")
    if schedule.weekdays:
        return _("every %s") % listed(str(WEEKDAYS[number]) for number in schedule.weekdays)
    return _("every day")


def subject(reminder: Reminder) -> str:
    if reminder.about == About.REFILL:
        return _("reorder %s") % reminder.medicine
    if reminder.about == About.APPOINTMENT:
        return reminder.text or (_("your appointment") if reminder.on else _("appointments"))
    return _("check-in") if reminder.about == About.CHECK_IN else reminder.medicine or reminder.text


def timing(reminder: Reminder, today: date) -> str:
    if reminder.follows_supply:
        return ngettext("when %d day is left", "when %d days are left", reminder.warn_days) % reminder.warn_days
    if reminder.follows_appointments:
        return _("the day before at %s, and again on the day") % clock(reminder.schedule.times[0])
    return when(reminder.schedule, today)


def remaining(supply: Supply) -> str:
    doses = ngettext("about %d dose left", "about %d doses left", supply.doses) % supply.doses
    if not supply.doses:
        return _("none left, by Juno’s count")
    if not supply.days or not supply.scheduled:
        return doses
    lasting = ngettext("%(doses)s, enough for %(days)d day", "%(doses)s, enough for %(days)d days", supply.days)
    return lasting % {"doses": doses, "days": supply.days}


def at_moment(at: datetime, now: datetime) -> str:
    """`now` is in the patient's zone. Today goes without saying."""
    at = at.astimezone(now.tzinfo)
    return clock(at.time()) if at.date() == now.date() else f"{day(at.date(), now.date())}, {clock(at.time())}"


def headline(notice: Notice, today: date) -> str:
    if visit := notice.appointment:
        words = {"title": visit.title, "day": day(visit.on, today), "time": visit.time and clock(visit.time)}
        return (_("%(title)s, %(day)s at %(time)s") if visit.time else _("%(title)s, %(day)s")) % words
    if notice.reminder.about == About.CHECK_IN:
        return _("How has today been?")
    return capfirst(subject(notice.reminder))
