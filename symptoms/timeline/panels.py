"""A measure's charts: one for each scale of ratings, and one for each unit."""

from datetime import date
from statistics import fmean
from typing import NamedTuple

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from symptoms.charts import Chart, Line, Point, Strip, Style, Symbol
from symptoms.charts.axes import figure
from symptoms.language.reports import Kind
from symptoms.language.scales import ends_of
from symptoms.timeline.frame import Frame
from symptoms.timeline.periods import Period
from symptoms.timeline.readings import Amounts, Readings
from symptoms.timeline.series import Measure

MOST_UNITS, MOST_WORDS, LONGEST_WORD = 3, 5, 36
GRADES = ("very severe", "severe", "moderate", "mild", "very mild")  # rows in this order; other words follow


class Panel(NamedTuple):
    chart: Chart
    kind: str
    note: str  # what a point is


class Layer(NamedTuple):
    lines: list[Line]
    note: str
    scale: tuple[float, float] | None = None


class Panels:
    def __init__(self, frame: Frame, measure: Measure, readings: Readings) -> None:
        self.frame, self.measure, self.readings = frame, measure, readings
        self.units = sorted(readings.amounts, key=lambda unit: (-len(readings.amounts[unit]), unit))

    def all(self) -> list[Panel]:
        summarise = self._averages if self.measure.kind == Kind.VITAL else self._totals
        layers = [summarise(unit, self.readings.amounts[unit]) for unit in self.units[:MOST_UNITS]]
        if self.readings.ratings:
            layers.append(self._ratings())
        layers += [self._grades(scale) for scale in sorted(self.readings.grades)]
        panels: list[Panel] = []
        strips = self._strips()
        for lines, note, scale in layers or [Layer([], "")]:
            chart = self.frame.chart(self.measure.name, lines, scale=scale, strips=[] if panels else strips)
            panels.append(Panel(chart, self.measure.kind, note))
        return panels

    def _ratings(self) -> Layer:
        groups = self.frame.period.group(self.readings.ratings.items())
        points = [self._point(at, fmean(days), "/10", len(days), min(days), max(days)) for at, days in groups.items()]
        note = _("highest each day, out of 10") if self.frame.daily else _("average of each rated day’s highest")
        return Layer([Line(_("Rating"), points)], note, (0, 10))

    def _grades(self, scale: str) -> Layer:
        groups = self.frame.period.group(self.readings.grades[scale].items())
        points = [self._point(at, fmean(days), "", len(days), min(days), max(days)) for at, days in groups.items()]
        note = _("highest each day") if self.frame.daily else _("average of each rated day’s highest")
        return Layer([Line(_("Rating"), points)], _with_unit(note, _("scale %s") % scale), ends_of(scale))

    def _totals(self, unit: str, by_day: dict[date, Amounts]) -> Layer:
        groups = self.frame.period.group((day, amounts.total) for day, amounts in by_day.items())
        points = [self._point(bucket, fmean(days), f" {unit}", len(days)) for bucket, days in groups.items()]
        note = _("total each day") if self.frame.daily else _("average for a day that has an amount")
        return Layer([Line(_("Amount"), points, Style.COLUMNS)], _with_unit(note, unit))

    def _averages(self, unit: str, by_day: dict[date, Amounts]) -> Layer:
        upper, lower = [], []
        for bucket, days in self.frame.period.group(by_day.items()).items():
            mean = sum(day.total for day in days) / sum(day.count for day in days)
            low, high = min(day.low for day in days), max(day.high for day in days)
            upper.append(self._point(bucket, mean, f" {unit}", len(days), low, high))
            if paired := [day for day in days if day.lower_count]:
                mean = sum(day.lower_total for day in paired) / sum(day.lower_count for day in paired)
                lower.append(self._point(bucket, mean, f" {unit}", len(paired)))
        lines = [Line(_("Upper"), upper), Line(_("Lower"), lower)] if lower else [Line(_("Average"), upper)]
        return Layer(lines, _with_unit(_("average and range"), unit))

    def _point(self, bucket: Period, value: float, unit: str, days: int, low: float = 0, high: float = 0) -> Point:
        spread = {"low": low, "high": high} if low < high else {}
        text = f"{figure(value)}{unit}".strip() + (f" ({figure(low)}–{figure(high)})" if spread else "")
        return self.frame.point(bucket, value, self.measure.entry_id, text=self.frame.counted(text, days), **spread)

    def _strips(self) -> list[Strip]:
        words, is_symptom = self.readings.words, self.measure.kind == Kind.SYMPTOM
        by_use = sorted(words, key=lambda word: (-len(words[word]), word))
        own_row = sorted(by_use[:MOST_WORDS], key=lambda word: ((*GRADES, word).index(word), word))
        other_units = {day for unit in self.units[MOST_UNITS:] for day in self.readings.amounts[unit]}
        rows = [
            *((f"“{Truncator(word).chars(LONGEST_WORD)}”", words[word], Symbol.DIAMOND) for word in own_row),
            (_("In other words"), {day for word in by_use[MOST_WORDS:] for day in words[word]}, Symbol.DIAMOND),
            (_("In other units"), other_units, Symbol.DIAMOND),
            (_("Present, not rated") if is_symptom else _("No amount given"), self.readings.bare, Symbol.RING),
            (_("Logged as absent") if is_symptom else _("Logged as none"), self.readings.absent, Symbol.CROSS),
        ]
        return [self.frame.strip(label, days, symbol, self.measure.entry_id) for label, days, symbol in rows]


def _with_unit(note: str, unit: str) -> str:
    return f"{unit or _('no unit given')} · {note}"
