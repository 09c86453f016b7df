"""What becomes of each record: an entry at once, a sample to be summarised, or one more left out."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from symptoms.exchange.findings import Exported, Findings, Found, Skipped
from symptoms.exchange.formats.apple import catalogue, fields, readings, sleep, totals
from symptoms.exchange.formats.apple.days import DAY, between, day_of, fills_a_day, whole_days
from symptoms.exchange.formats.apple.fields import Odd, Priority
from symptoms.exchange.formats.apple.markup import Element
from symptoms.exchange.formats.apple.spool import Sample, Spool
from symptoms.language.reports import Kind, Report

NOT_KEPT = gettext_noop("Juno doesn’t keep this")
UNKNOWN_VALUE = gettext_noop("Juno doesn’t know its value")
MOST_REASONS = 500
LONGEST_SAMPLE = 2 * DAY


class Records:
    def __init__(self, spool: Spool, zone: ZoneInfo) -> None:
        self._spool, self._zone = spool, zone
        self._left_out: dict[tuple[str, str], list[int]] = {}  # the first line and the count, by type and reason
        self._takers: dict[str, Callable[[Element], Report | None]] = {
            **{apple: partial(self._felt, *ours) for apple, ours in catalogue.FELT.items()},
            **{
                apple: partial(self._reading if ours.kind is Kind.VITAL else self._intake, ours)
                for apple, ours in catalogue.QUANTITIES.items()
            },
            catalogue.STEPS: self._steps,
            catalogue.SLEEP: self._sleep,
            catalogue.SODIUM: self._sodium,
            catalogue.INSULIN: self._insulin,
            catalogue.FALLS: self._fall,
            catalogue.MINDFULNESS: self._meditation,
            catalogue.SYSTOLIC: self._half_of_pressure,
            catalogue.DIASTOLIC: self._half_of_pressure,
            catalogue.PRESSURE: self._pressure,
            "Workout": self._workout,
        }

    def take(self, record: Element) -> Found | Exported | None:
        apple_type = record.attributes.get("type", "") if record.tag in ("Record", "Correlation") else record.tag
        if taker := self._takers.get(apple_type):
            try:
                report = taker(record)
                return Found(record.line, report) if report else None
            except Odd as odd:
                self._leave_out(apple_type, str(odd), record.line)
        elif apple_type == "ExportDate":
            with suppress(Odd):
                return Exported(fields.instant(record.attributes.get("value", "")))
        elif apple_type != "Me":
            self._leave_out(apple_type[:100], NOT_KEPT, record.line)
        return None

    def left_out(self) -> Findings:
        for (apple_type, reason), (line, count) in self._left_out.items():
            words = catalogue.in_words(apple_type) or _("other records")
            yield Skipped(line, f"{_(reason)}: {words}", count)

    def _leave_out(self, apple_type: str, reason: str, line: int) -> None:
        listed = (apple_type, reason) in self._left_out or len(self._left_out) < MOST_REASONS
        self._left_out.setdefault((apple_type if listed else "", reason), [line, 0])[1] += 1

    def _felt(self, kind: Kind, name: str, record: Element) -> Report:
        value = catalogue.GRADE.fullmatch(record.attributes.get("value") or "HKCategoryValueNotApplicable")
        grade = value[1] if value else ""
        if grade not in (*catalogue.ABSENT, *catalogue.UNRATED, *catalogue.RATED, *catalogue.APPETITES):
            raise Odd(UNKNOWN_VALUE)
        start, end = fields.span(record)
        # Cycle Tracking logs a day and no time, as a span from midnight to midnight.
        untimed = name in ("period", "spotting") or fills_a_day(start, end, self._zone)
        return Report(
            kind=kind,
            name=catalogue.APPETITES.get(grade, name),
            present=grade not in catalogue.ABSENT,
            original_value=grade if grade in catalogue.RATED else "",
            quote=fields.note(record),
            **(whole_days if untimed else between)(start, end, self._zone),
        )

    def _reading(self, quantity: catalogue.Quantity, record: Element) -> Report | None:
        value, unit = fields.amount(record, quantity.units)
        if not value:
            raise Odd(gettext_noop("A reading of zero"))
        sample = self._sample(record, value * 100 if unit == "%" and value <= 1 else value, unit)
        if sample.priority is Priority.PERSON or not quantity.slots:
            return readings.reading(sample, quantity, self._zone)
        self._spool.add(quantity.name, sample)
        return None

    def _intake(self, quantity: catalogue.Quantity, record: Element) -> Report:
        value, unit = fields.amount(record, quantity.units)
        if not value:  # food diaries write a zero for each nutrient that a meal lacks
            raise Odd(gettext_noop("An amount of zero"))
        given = record.attributes["unit"]
        return Report(
            kind=quantity.kind,
            name=quantity.name,
            value=round(value, 2),
            unit=unit,
            original_value="" if quantity.units.get(given, (unit, 1))[1] == 1 else _as_given(record),
            quote=fields.note(record),
            **between(*fields.span(record), self._zone),
        )

    def _insulin(self, record: Element) -> Report | None:
        """A pump writes its steady flow every few minutes. An injection takes no time, and is a dose of its own."""
        insulin, (start, end) = catalogue.QUANTITIES[catalogue.INSULIN], fields.span(record)
        if start == end or not fields.is_basal(record):
            return self._intake(insulin, record)
        self._spool.add(totals.BASAL, self._sample(record, *fields.amount(record, insulin.units)))
        return None

    def _fall(self, record: Element) -> Report:
        times, _unit = fields.amount(record, catalogue.COUNT)
        when = between(*fields.span(record), self._zone)
        given = f"{times:g} times" if times > 1 else ""
        return Report(kind=Kind.SYMPTOM, name="fall", present=times > 0, original_value=given, **when)

    def _meditation(self, record: Element) -> Report:
        start, end = fields.span(record)
        minutes = round((end - start) / 60, 1)
        return Report(
            kind=Kind.ACTIVITY, name="meditation", value=minutes, unit="min", **between(start, end, self._zone)
        )

    def _steps(self, record: Element) -> None:
        sample = self._sample(record, *fields.amount(record, catalogue.COUNT))
        if sample.end == sample.start:
            sample = sample._replace(end=sample.start + 1)
        if day_of(sample.start, self._zone) == day_of(sample.end - 1, self._zone):
            self._spool.add(totals.STEPS, sample)
        else:
            for part in totals.split_at_midnight(sample, self._zone):
                self._spool.add(totals.STEPS, part)

    def _sleep(self, record: Element) -> None:
        stage = record.attributes.get("value", "").removeprefix("HKCategoryValueSleepAnalysis")
        if stage not in ("InBed", "Awake") and not stage.startswith("Asleep"):
            raise Odd(UNKNOWN_VALUE)
        self._spool.add(sleep.IN_BED if stage == "InBed" else sleep.ASLEEP, self._sample(record, stage != "Awake", ""))

    def _sodium(self, record: Element) -> None:
        self._spool.add(totals.SALT, self._sample(record, *fields.amount(record, catalogue.MILLIGRAMS)))

    def _pressure(self, correlation: Element) -> None:
        note = fields.note(correlation)
        for half in correlation.children:
            if half.attributes.get("type") in (catalogue.SYSTOLIC, catalogue.DIASTOLIC):
                self._half_of_pressure(half, readings.PAIRED, note)

    def _half_of_pressure(self, record: Element, prefix: str = "", note: str = "") -> None:
        value, _unit = fields.amount(record, catalogue.MERCURY)
        half = readings.UPPER if record.attributes["type"] == catalogue.SYSTOLIC else readings.LOWER
        sample = self._sample(record, value, prefix + half)
        self._spool.add(readings.PRESSURE, sample._replace(note=note or sample.note))

    def _workout(self, record: Element) -> None:
        activity = record.attributes.get("workoutActivityType", "").removeprefix("HKWorkoutActivityType")[:100]
        start, end = fields.span(record)
        minutes = (end - start) / 60
        if "duration" in record.attributes:  # which leaves out the pauses
            minutes, _unit = fields.amount(record, catalogue.MINUTES, "duration", "durationUnit")
        self._spool.add(totals.WORKOUT, self._sample(record, minutes, activity))

    def _sample(self, record: Element, value: float, label: str) -> Sample:
        start, end = fields.span(record)
        if end - start > LONGEST_SAMPLE:
            raise Odd(gettext_noop("It spans more than two days"))
        note = fields.note(record) if record.children else ""
        day = day_of((start + end) // 2, self._zone)
        return Sample(day, start, end, fields.priority(record), value, label, record.line, note)


def _as_given(record: Element) -> str:
    return f"{record.attributes['value'][:20]} {record.attributes['unit'][:20].replace('_', ' ')}"
