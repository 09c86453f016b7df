"""Stages of sleep from several sources, as one total for each night and one for each day's naps."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from functools import cache
from typing import NamedTuple
from zoneinfo import ZoneInfo

from symptoms.exchange.findings import Findings, Found
from symptoms.exchange.formats.apple.days import DAY, HOUR, all_day, day_of, summary_key
from symptoms.exchange.formats.apple.spool import Sample, Spool
from symptoms.language.reports import Kind, Report

ASLEEP, IN_BED, NAP = "sleep", "time in bed", "nap"
LONGEST_WAKING, LONGEST_SPELL, LONGEST_NAP = 2 * HOUR, 7 * DAY, 4 * HOUR
NAP_HOURS = range(10, 18)
EVENING_TO_MIDNIGHT = 6 * HOUR
ODD_IS_ASLEEP = bytes(code % 2 for code in range(256))


class Spell(NamedTuple):
    start: int
    end: int
    seconds: int
    line: int


def nights(spool: Spool, series: str, zone: ZoneInfo) -> Findings:
    """A night belongs to the day on which it ends."""
    days: dict[tuple[str, int], Spell] = {}
    for spell in _spells(spool.sorted(series, "start")):
        if series == ASLEEP and _is_nap(spell, zone):
            key = NAP, day_of(spell.start, zone)
        else:
            key = series, day_of((spell.start + spell.end) / 2 + EVENING_TO_MIDNIGHT, zone)
        before = days.get(key)
        days[key] = before._replace(end=spell.end, seconds=before.seconds + spell.seconds) if before else spell
    for (name, day), total in days.items():
        hours = round(total.seconds / HOUR, 2)
        ends = " to ".join(f"{datetime.fromtimestamp(each, zone):%H:%M}" for each in (total.start, total.end))
        report = Report(kind=Kind.SLEEP, name=name, value=hours, unit="h", original_value=ends, **all_day(day, zone))
        yield Found(total.line, report, summary_key(name, day))


def _is_nap(spell: Spell, zone: ZoneInfo) -> bool:
    return spell.end - spell.start < LONGEST_NAP and datetime.fromtimestamp(spell.start, zone).hour in NAP_HOURS


def _spells(samples: Iterable[Sample]) -> Iterator[Spell]:
    """Each second holds the best source's word on it: twice its priority, plus one for asleep."""
    seconds, began, line = bytearray(), 0, 0
    for sample in samples:
        if sample.start - began > min(len(seconds) + LONGEST_WAKING, LONGEST_SPELL):
            yield from _slept(seconds, began, line)
            seconds, began, line = bytearray(), sample.start, sample.line
        start, end = sample.start - began, sample.end - began
        seconds.extend(bytes(max(0, end - len(seconds))))
        seconds[start:end] = seconds[start:end].translate(_at_least(2 * sample.priority + int(sample.value)))
    yield from _slept(seconds, began, line)


def _slept(seconds: bytearray, began: int, line: int) -> Iterator[Spell]:
    asleep = seconds.translate(ODD_IS_ASLEEP)
    if total := asleep.count(1):
        yield Spell(began + asleep.index(1), began + asleep.rindex(1) + 1, total, line)


@cache
def _at_least(code: int) -> bytes:
    return bytes(max(code, other) for other in range(256))
