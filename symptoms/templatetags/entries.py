"""How an entry reads on a page, in the active time zone."""

from datetime import date, datetime

from django import template
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _

from symptoms.form_text import PARTS_OF_DAY, Amount, write_amount, write_number, write_time
from symptoms.language.reports import Kind
from symptoms.models import Entry

register = template.Library()
register.filter("number", write_number)


@register.filter
def local_day(moment: datetime) -> date:
    return timezone.localdate(moment)


@register.filter
def day_name(day: date) -> str:
    """Today, Yesterday, or the weekday."""
    return {0: _("Today"), 1: _("Yesterday")}.get((timezone.localdate() - day).days) or date_format(day, "l")


@register.filter
def day_date(day: date) -> str:
    return date_format(day, "j F" if day.year == timezone.localdate().year else "j F Y")


@register.filter
def short_day(day: date) -> str:
    return day_name(day) if 0 <= (timezone.localdate() - day).days <= 1 else day_date(day)


@register.filter
def time_given(entry: Entry) -> str:
    return write_time(timezone.localtime(entry.at), entry.precision)


@register.filter
def amount(entry: Entry) -> str:
    return write_amount(Amount(entry.value, entry.unit, entry.diastolic))


@register.filter
def has_own_rating(entry: Entry) -> bool:
    """Whether the rating as given says anything that the severity doesn't."""
    repeats = entry.severity is not None and entry.original_value == write_number(entry.severity)
    return bool(entry.original_value) and not (repeats and entry.scale == "0-10")


@register.filter
def headline(entry: Entry) -> str:
    """An absence is part of the name, so that nobody skimming takes it for the thing itself."""
    if entry.present:
        return entry.name
    if entry.kind != Kind.MEDICATION:
        return _("No %(name)s") % {"name": entry.name}
    return (_("Not taking %(name)s") if entry.habitual else _("Missed %(name)s")) % {"name": entry.name}


@register.filter
def marks(entry: Entry) -> list[str]:
    """The short labels that change what an entry means."""
    is_medicine = entry.kind == Kind.MEDICATION
    sides = {"left": _("Left side"), "right": _("Right side"), "both": _("Both sides")}
    found = [
        entry.habitual and (_("Regular, not a dose") if is_medicine else _("Habit")),
        entry.crash and entry.name.lower() != "crash" and _("Crash"),
        entry.site.lower() not in entry.name.lower() and entry.site,
        sides.get(entry.side),
        entry.ended_at and _ended(local_day(entry.ended_at), began=local_day(entry.at)),
    ]
    return [mark for mark in found if mark]


def _ended(day: date, *, began: date) -> str:
    # An end has no precision of its own, so only its day can be trusted.
    return _("Ended") if day == began else _("Ended %(day)s") % {"day": day_date(day)}


@register.simple_tag
def parts_of_day() -> list[str]:
    return [str(part) for part in PARTS_OF_DAY.values()]
