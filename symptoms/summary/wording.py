"""How dates and counts read on a summary."""

from datetime import date

from django.utils.formats import date_format
from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from symptoms.appointments.models import Appointment
from symptoms.summary.choices import Period

LONGEST_NAME = 48


def full_date(day: date) -> str:
    return date_format(day, "j M Y")


def full_period(period: Period) -> str:
    if len(period) == 1:
        return full_date(period.until)
    first = date_format(period.since, "j M" if period.since.year == period.until.year else "j M Y")
    return f"{first} – {full_date(period.until)}"


def name(text: str) -> str:
    return capfirst(Truncator(text).chars(LONGEST_NAME))


def times(text: str, count: int) -> str:
    return f"{name(text)} × {count}"


def days(count: int) -> str:
    return ngettext("%(count)d day", "%(count)d days", count) % {"count": count}


def days_out_of(count: int, total: int) -> str:
    words = ngettext("%(count)d of %(total)d day", "%(count)d of %(total)d days", total)
    return words % {"count": count, "total": total}


def was(value: str) -> str:
    return _("was %(value)s") % {"value": value}


def percent(count: int, total: int) -> str:
    """Only never is 0%, and only always is 100%."""
    return f"{min(max(round(100 * count / total), count > 0), 100 - (count < total))}%"


def visit(appointment: Appointment) -> str:
    return f"{appointment.title}, {full_date(appointment.on)}"
