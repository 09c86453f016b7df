"""Steps, salt, a pump's insulin and workouts. What two devices both saw counts once."""

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Findings, Found, Skipped
from symptoms.exchange.formats.apple.catalogue import WORKOUTS, in_words
from symptoms.exchange.formats.apple.days import HOUR, all_day, between, day_of, midnight, summary_key
from symptoms.exchange.formats.apple.spool import Sample, Spool
from symptoms.language.reports import Kind, Report

STEPS, SALT, BASAL, WORKOUT = "steps", "salt", "basal", "workout"
LONGEST_WALK = 2 * HOUR
SALT_PER_SODIUM = 2.5  # by weight, as on food labels


def split_at_midnight(sample: Sample, zone: ZoneInfo) -> Iterator[Sample]:
    for day in range(day_of(sample.start, zone), day_of(sample.end - 1, zone) + 1):
        start, end = max(sample.start, midnight(day, zone)), min(sample.end, midnight(day + 1, zone))
        share = (end - start) / (sample.end - sample.start)
        if share > 0:
            yield sample._replace(day=day, start=start, end=end, value=sample.value * share)


def daily_steps(spool: Spool, zone: ZoneInfo) -> Findings:
    """A sample counts for the share of its seconds that no better source has accounted for.

    Some apps write a whole day as one sample. Nobody walks evenly for so long, so that adds only what it has extra.
    """
    for day, samples in groupby(spool.sorted(STEPS, "day, priority DESC, start, end, value DESC"), attrgetter("day")):
        dawn = midnight(day, zone)
        counted = bytearray(midnight(day + 1, zone) - dawn)
        by_minute = [0.0] * (len(counted) // 60 + 1)
        for sample in samples:
            start, end = sample.start - dawn, sample.end - dawn
            steps = sample.value * counted.count(0, start, end) / (end - start)
            if steps and end - start > LONGEST_WALK:
                steps = max(0, sample.value - sum(by_minute[start // 60 : (end - 1) // 60 + 1]))
            by_minute[(start + end) // 120] += steps
            counted[start:end] = b"\1" * (end - start)
        report = Report(kind=Kind.ACTIVITY, name=STEPS, value=round(sum(by_minute)), unit="steps", **all_day(day, zone))
        yield Found(sample.line, report, summary_key(STEPS, day))


def daily_salt(spool: Spool, zone: ZoneInfo) -> Findings:
    for day, line, sodium in _daily_sums(spool, SALT):
        grams, given = round(sodium * SALT_PER_SODIUM / 1000, 2), f"{sodium:.0f} mg sodium"
        report = Report(kind=Kind.FOOD, name=SALT, value=grams, unit="g", original_value=given, **all_day(day, zone))
        yield Found(line, report, summary_key(SALT, day))


def daily_basal_insulin(spool: Spool, zone: ZoneInfo) -> Findings:
    for day, line, units in _daily_sums(spool, BASAL):
        details = {"value": round(units, 2), "unit": "iu", "original_value": "basal, whole day", **all_day(day, zone)}
        yield Found(line, Report(kind=Kind.MEDICATION, name="insulin", **details), summary_key(BASAL, day))


def _daily_sums(spool: Spool, series: str) -> Iterator[tuple[int, int, float]]:
    """Each day that has any, with its last line and its sum."""
    for day, samples in groupby(spool.sorted(series, "day, line"), attrgetter("day")):
        total = 0.0
        for sample in samples:
            total += sample.value
        if total:
            yield day, sample.line, total


def workouts(spool: Spool, zone: ZoneInfo) -> Findings:
    kept: Sample | None = None
    for sample in spool.sorted(WORKOUT, "start, priority DESC, end DESC"):
        if kept and _mostly_overlap(kept, sample):
            yield Skipped(sample.line, _("The same workout, recorded by a second app or device"))
            kept = max(kept, sample, key=attrgetter("priority"))
            continue
        if kept:
            yield _workout(kept, zone)
        kept = sample
    if kept:
        yield _workout(kept, zone)


def _mostly_overlap(earlier: Sample, later: Sample) -> bool:
    return 2 * (min(earlier.end, later.end) - later.start) > max(earlier.end, later.end) - earlier.start


def _workout(sample: Sample, zone: ZoneInfo) -> Found:
    name, given = WORKOUTS.get(sample.label, "exercise"), in_words(sample.label)
    report = Report(
        kind=Kind.ACTIVITY,
        name=name,
        value=round(sample.value, 1),
        unit="min",
        original_value="" if given in (name, "other") else given,
        quote=sample.note,
        **between(sample.start, sample.end, zone),
    )
    return Found(sample.line, report)
