"""The five symptoms that were logged on most days, against the previous period."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from symptoms.form_text import write_number
from symptoms.language.reports import Kind
from symptoms.summary import strips, wording
from symptoms.summary.choices import Part
from symptoms.summary.page import Figure, Row, Section, Table
from symptoms.summary.record import CRASH, Logged, Record, days_of
from symptoms.summary.sections.events import FAINTS, INJURIES
from symptoms.summary.topics import Topic, lines_of

MOST_SYMPTOMS = 5


@dataclass(frozen=True)
class Burden:
    entries: list[Logged]
    days: set[date]
    worst: dict[date, float]  # of each day that has a rating from 0 to 10

    @classmethod
    def of(cls, entries: list[Logged]) -> "Burden":
        worst: dict[date, float] = {}
        for entry in entries:
            if entry.severity is not None:
                worst[entry.day] = max(entry.severity, worst.get(entry.day, 0))
        return cls(entries, days_of(entries), worst)

    @property
    def mean(self) -> float:
        return fmean(self.worst.values() or [0])


def section(record: Record) -> Section:
    burdens = {
        name: Burden.of(entries)
        for name, entries in record.now.named(Kind.SYMPTOM).items()
        if not (name == CRASH or FAINTS.search(name) or INJURIES.search(name))  # these have sections of their own
    }
    if not burdens:
        shared, partial = record.journal.allows(Kind.SYMPTOM), bool(record.omissions.names(Part.SYMPTOM))
        return Section(lines=lines_of([Topic(_("Other symptoms"), [], shared=shared, partial=partial)]))
    ranked = sorted(burdens, key=lambda name: (-len(burdens[name].days), -burdens[name].mean, name))
    table = Table(
        head=[_("Symptom"), _("Share of days logged"), _("Mean rating, 0–10")],
        rows=[_row(record, name, burdens[name]) for name in ranked[:MOST_SYMPTOMS]],
        more=len(ranked[MOST_SYMPTOMS:]),
        url=record.link(kind=Kind.SYMPTOM),
        fewest=MOST_SYMPTOMS,
        axis=strips.axis(record),
    )
    if strips.is_weekly(record.period):
        key = [_("Bars: weekly mean of each day’s worst rating. Grey: nothing logged that week.")]
    else:
        key = [_("Bars: each day’s worst rating. Grey: nothing logged that day.")]
    if any(burdens[name].days - burdens[name].worst.keys() for name in ranked[:MOST_SYMPTOMS]):
        key.append(_("Ticks below: present, with no number."))
    if strips.marks(record):
        key.append(_("Dashes: a medicine change."))
    return Section(aside=_compared_with(record), table=table, note=" ".join(key))


def _compared_with(record: Record) -> str:
    if not record.previous:
        return _("No earlier days are shared")
    values = {"period": wording.full_period(record.previous)}
    if not record.before.days:
        return _("Nothing was logged in the previous period, %(period)s") % values
    values["days"] = wording.days_out_of(len(record.before.days), len(record.previous))
    return _("“Was” is %(period)s, logged on %(days)s") % values


def _row(record: Record, name: str, now: Burden) -> Row:
    before = Burden.of(record.before.named(Kind.SYMPTOM).get(name, []))
    url = record.link(like=now.entries[0])
    before_url = record.link(record.previous, like=now.entries[0])
    cells = [_frequency(record, now, before), _severity(record, now, before)]
    return Row(
        Figure(wording.name(name), url=url),
        [Figure(*cell, url=url, aside_url=before_url) for cell in cells],
        chart=strips.symptom_strip(record, now.worst, now.days - now.worst.keys()),
        alt=_("Chart of the ratings over time. The other cells of this row sum it up."),
    )


def _frequency(record: Record, now: Burden, before: Burden) -> tuple[str, str, str]:
    """A share of the days that were logged, because a day without entries is unknown."""
    logged, logged_before = len(record.now.days), len(record.before.days)
    was = wording.was(wording.percent(len(before.days), logged_before)) if logged_before else ""
    return wording.percent(len(now.days), logged), was, wording.days_out_of(len(now.days), logged)


def _severity(record: Record, now: Burden, before: Burden) -> tuple[str, str, str]:
    """Words and other apps' scales are never turned into numbers."""
    was = wording.was(f"{before.mean:.1f}") if before.worst else ""
    if now.worst:
        values = {"worst": write_number(max(now.worst.values())), "days": wording.days(len(now.worst))}
        return f"{now.mean:.1f}", was, _("worst %(worst)s; %(days)s rated") % values
    ratings = Counter(filter(None, (record.journal.rating(entry.rating) for entry in now.entries)))
    words = [
        _("most often “%(rating)s”") % {"rating": Truncator(rating).chars(wording.LONGEST_NAME)}
        for rating, times in ratings.most_common(1)
    ]
    return _("No number"), was, "".join(words)
