"""Vital signs: a device's readings by the day, and the two halves of a blood pressure."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from itertools import groupby, islice
from operator import attrgetter
from typing import Any
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Findings, Found, Skipped
from symptoms.exchange.formats.apple.catalogue import Quantity
from symptoms.exchange.formats.apple.days import HOUR, all_day, summary_key
from symptoms.exchange.formats.apple.spool import Sample, Spool
from symptoms.language.reports import Kind, Report

PRESSURE = "blood pressure"
UPPER, LOWER, PAIRED = "upper", "lower", "paired "
MOST_AT_ONCE = 100


def daily_readings(spool: Spool, quantity: Quantity, zone: ZoneInfo) -> Findings:
    """A day's few readings and its summary fill the same numbered slots, so that either replaces the other."""
    for day, samples in groupby(spool.sorted(quantity.name, "day, label, start, value"), attrgetter("day")):
        in_each_unit = (_of_one_day(same, quantity, zone) for _unit, same in groupby(samples, attrgetter("label")))
        for slot, (line, report) in enumerate(each for entries in in_each_unit for each in entries):
            yield Found(line, report, f"{summary_key(quantity.name, day)}:{slot}")


def reading(sample: Sample, quantity: Quantity, zone: ZoneInfo, standing: str = "") -> Report:
    # A resting heart rate is worked out over the whole day, and was not taken when that began.
    timed = sample.end - sample.start <= HOUR
    when = {"at": datetime.fromtimestamp(sample.start, zone)} if timed else all_day(sample.day, zone)
    return _vital(quantity, round(sample.value, 2), sample.label, original_value=standing, quote=sample.note, **when)


def _vital(quantity: Quantity, value: float, unit: str, **details: Any) -> Report:
    return Report(kind=Kind.VITAL, name=quantity.name, value=value, unit=unit, scale=quantity.scale, **details)


def _of_one_day(samples: Iterable[Sample], quantity: Quantity, zone: ZoneInfo) -> list[tuple[int, Report]]:
    distinct = (next(copies) for _key, copies in groupby(samples, attrgetter("start", "value")))
    few = list(islice(distinct, quantity.slots + 1))
    if len(few) <= quantity.slots:
        return [(sample.line, reading(sample, quantity, zone)) for sample in few]
    lowest, highest = min(few, key=attrgetter("value")), max(few, key=attrgetter("value"))
    # A watch reads every few seconds in a workout and every few minutes otherwise, so each hour weighs the same.
    hours: dict[int, list[float]] = {}
    for sample in (each for part in (few, distinct) for each in part):
        if sample.value < lowest.value:
            lowest = sample
        elif sample.value > highest.value:
            highest = sample
        hour = hours.setdefault(sample.start // HOUR, [0, 0])
        hour[0] += sample.value
        hour[1] += 1
    mean = round(sum(total / count for total, count in hours.values()) / len(hours), 1)
    average = _vital(quantity, mean, lowest.label, original_value="average", **all_day(lowest.day, zone))
    extremes = [(lowest, "lowest"), (highest, "highest")][: quantity.slots - 1]
    return [(few[0].line, average), *((each.line, reading(each, quantity, zone, word)) for each, word in extremes)]


def blood_pressures(spool: Spool, zone: ZoneInfo) -> Findings:
    """Each half is listed alone and again in a correlation, which is the surer guide to what goes with what."""
    for start, samples in groupby(spool.sorted(PRESSURE, "start, line"), attrgetter("start")):
        halves = list(islice(samples, MOST_AT_ONCE))
        pairs = _pairs(halves, PAIRED) or _pairs(halves, "")
        if not pairs:
            yield Skipped(halves[0].line, _("Only one number of a blood pressure"))
        for (value, diastolic), upper in pairs.items():
            at = datetime.fromtimestamp(start, zone)
            report = Report(
                kind=Kind.VITAL, name=PRESSURE, at=at, value=value, diastolic=diastolic, unit="mmHg", quote=upper.note
            )
            yield Found(upper.line, report)


def _pairs(halves: list[Sample], prefix: str) -> dict[tuple[float, float], Sample]:
    def only(label: str) -> Iterator[Sample]:
        return (half for half in halves if half.label == prefix + label)

    matched = zip(only(UPPER), only(LOWER), strict=False)
    return {(round(upper.value, 1), round(lower.value, 1)): upper for upper, lower in matched}
