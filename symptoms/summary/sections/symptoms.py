"""The five symptoms that were logged on most days, against the previous period."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from datetime import date
from statistics import fmean

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from symptoms.form_text import write_number
from symptoms.language.reports import Kind
from symptoms.language.scales import ends_of, grade_on
from symptoms.summary import strips, wording
from symptoms.summary.choices import Part
from symptoms.summary.page import Figure, Row, Section, Table
from symptoms.summary.record import CRASH, Logged, Record, days_of
from symptoms.summary.sections.events import FAINTS, INJURIES
from symptoms.summary.topics import Topic, lines_of

MOST_SYMPTOMS = 5
OUT_OF_TEN = "0-10"


@dataclass(frozen=True)
class Burden:
    entries: list[Logged]
    days: set[date]
    scale: str
    worst: dict[date, float]  # of each day that has a rating on that scale

    @classmethod
    def of(cls, entries: list[Logged], scale: str = "") -> "Burden":
        """Unless a scale is asked for: out of 10 if any rating is, or else on the scale that most days have."""
        worst: dict[str, dict[date, float]] = defaultdict(dict)
        for entry in entries:
            on = entry.scale if entry.severity is None else OUT_OF_TEN
            grade = grade_on(on, entry.rating, entry.value) if entry.severity is None else entry.severity
            if grade is not None:
                worst[on][entry.day] = max(grade, worst[on].get(entry.day, 0))
        scale = scale or max(worst, key=lambda on: (on == OUT_OF_TEN, len(worst[on])), default=OUT_OF_TEN)
        return cls(entries, days_of(entries), scale, worst[scale])

    @property
    def is_out_of_ten(self) -> bool:
        return self.scale == OUT_OF_TEN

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
    shown = [burdens[name] for name in ranked[:MOST_SYMPTOMS]]
    one_scale = all(burden.is_out_of_ten for burden in shown)
    table = Table(
        head=[_("Symptom"), _("Share of days logged"), _("Mean rating, 0–10") if one_scale else _("Mean rating")],
        rows=[_row(record, name, burdens[name], one_scale) for name in ranked[:MOST_SYMPTOMS]],
        more=len(ranked[MOST_SYMPTOMS:]),
        url=record.link(kind=Kind.SYMPTOM),
        fewest=MOST_SYMPTOMS,
        axis=strips.axis(record),
    )
    if strips.is_weekly(record.period):
        key = [_("Bars: weekly mean of each day’s worst rating. Grey: nothing logged that week.")]
    else:
        key = [_("Bars: each day’s worst rating. Grey: nothing logged that day.")]
    if unrated := [entry for burden in shown for entry in burden.entries if entry.day not in burden.worst]:
        if any(entry.scale for entry in unrated):
            key.append(_("Ticks below: present, with no number on that scale."))
        else:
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


def _row(record: Record, name: str, now: Burden, one_scale: bool) -> Row:
    before = Burden.of(record.before.named(Kind.SYMPTOM).get(name, []), now.scale)
    url = record.link(like=now.entries[0])
    before_url = record.link(record.previous, like=now.entries[0])
    cells = [_frequency(record, now, before), _severity(record, now, before, one_scale)]
    return Row(
        Figure(wording.name(name), url=url),
        [Figure(*cell, url=url, aside_url=before_url) for cell in cells],
        chart=strips.symptom_strip(record, now.worst, now.days - now.worst.keys(), ends_of(now.scale) or (0, 10)),
        alt=_("Chart of the ratings over time. The other cells of this row sum it up."),
    )


def _frequency(record: Record, now: Burden, before: Burden) -> tuple[str, str, str]:
    """A share of the days that were logged, because a day without entries is unknown."""
    logged, logged_before = len(record.now.days), len(record.before.days)
    was = wording.was(wording.percent(len(before.days), logged_before)) if logged_before else ""
    return wording.percent(len(now.days), logged), was, wording.days_out_of(len(now.days), logged)


def _severity(record: Record, now: Burden, before: Burden, one_scale: bool) -> tuple[str, str, str]:
    """Words are never turned into numbers, nor one scale into another."""
    was = wording.was(f"{before.mean:.1f}") if before.worst else ""
    if now.worst:
        values = {"worst": write_number(max(now.worst.values())), "days": wording.days(len(now.worst))}
        mean = f"{now.mean:.1f}" if one_scale else f"{now.mean:.1f} ({now.scale})"
        return mean, was, _("worst %(worst)s; %(days)s rated") % values
    ratings = Counter(filter(None, (record.journal.rating(entry.rating) for entry in now.entries)))
    words = [
        _("most often “%(rating)s”") % {"rating": Truncator(rating).chars(wording.LONGEST_NAME)}
        for rating, times in ratings.most_common(1)
    ]
    return _("No number"), was, "".join(words)
