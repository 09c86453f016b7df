"""What the trackers' formats share: a row's moment, ratings, readings, and the kind of thing that a tag is."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time
from functools import cache, lru_cache
from typing import Any

from django.utils.translation import gettext as _

from symptoms.exchange.findings import Finding, Findings, Found, Skipped, Upload, amended
from symptoms.exchange.table import normalise, parse_time
from symptoms.language.phrases import AMBIGUOUS
from symptoms.language.reports import Kind, Precision, Report
from symptoms.language.scales import grade_on
from symptoms.language.terms import Tag
from symptoms.language.vocabulary import canonical_name, plain_words, sayings
from symptoms.models import MAX_QUOTE_LENGTH

NOON = time(12)
TAG_KINDS = (Kind.ACTIVITY, Kind.FOOD, Kind.MOOD, Kind.SYMPTOM, Kind.MEDICATION)
EMOJI = re.compile(r"^[^\w(]+(?=\w)")
USUAL_UNITS = {"heart rate": "bpm", "resting heart rate": "bpm", "heart rate variability": "ms"}
NEVER_ZERO = {*USUAL_UNITS, "weight", "temperature", "blood pressure", "oxygen", "blood sugar", "breathing rate"}
USUAL = Report(kind=Kind.NOTE, name="", at=datetime.min.replace(tzinfo=UTC))  # amending is quicker than making one


@dataclass(slots=True)
class Stamp:
    """Where in the file, and when, an entry is."""

    row: int
    at: datetime
    precision: Precision

    @classmethod
    def on(cls, day: date, row: int, upload: Upload, clock: str = "") -> "Stamp":
        given = parse_time(clock)
        at = datetime.combine(day, given.replace(second=0) if given and given.second else given or NOON, upload.zone)
        return cls(row, at, Precision.MINUTE if given else Precision.DAY)

    def entry(self, kind: Kind, name: str, **details: Any) -> Found:
        name = unicodedata.normalize("NFC", name)  # macOS may store an accent apart from its letter
        return Found(self.row, amended(USUAL, kind=kind, name=name, at=self.at, precision=self.precision, **details))

    def rating(self, kind: Kind, name: str, number: float, scale: str) -> Found:
        """How much of something there was, so that zero means none."""
        return self.entry(kind, name, present=number != 0, **on_scale(number, scale))

    def symptom(self, name: str, number: float, scale: str) -> Found:
        """Apps list anxiety among symptoms, but it is a mood when it is spoken."""
        is_mood = not known_name(Kind.SYMPTOM, name) and known_name(Kind.MOOD, name)
        return self.rating(Kind.MOOD if is_mood else Kind.SYMPTOM, name, number, scale)

    def as_total(self, found: Found) -> Found:
        """A figure for a whole day, which a later export may improve. One with a time is only a part of it."""
        if self.precision is not Precision.DAY:
            return found
        return replace(found, summary_of=f"{found.report.name}:{self.at.date()}")

    def reading(self, name: str, value: float, unit: str = "", **details: Any) -> Finding:
        if normalise(name) in ("steps", "step count"):
            return self.as_total(self.entry(Kind.ACTIVITY, "steps", value=value, unit="steps"))
        name = known_name(Kind.VITAL, name) or name
        if name in NEVER_ZERO and not value:
            return self.skip(_("A reading of zero, which means that none was taken"))
        return self.entry(Kind.VITAL, name, value=value, unit=usual_unit(unit) or USUAL_UNITS.get(name, ""), **details)

    def skip(self, reason: str) -> Skipped:
        return Skipped(self.row, reason)

    def with_note(self, findings: Iterable[Finding], note: str) -> Findings:
        """A row's note goes on its first entry. With no entry, or past what one holds, it stands alone."""
        if not note:
            yield from findings
            return
        parts = [note[start : start + MAX_QUOTE_LENGTH] for start in range(0, len(note), MAX_QUOTE_LENGTH)]
        for finding in findings:
            if parts and isinstance(finding, Found) and not finding.report.quote:
                yield Found(finding.row, amended(finding.report, quote=parts.pop(0)), finding.summary_of)
            else:
                yield finding
        for part in parts:
            yield self.entry(Kind.NOTE, "note", quote=part)


def on_scale(number: float, scale: str) -> dict[str, str]:
    """A number that is off the scale shows that the app had another, so it is kept with none."""
    given = f"{number:g}"
    return {"original_value": given, "scale": scale if grade_on(scale, given) is not None else ""}


def undated(row: int) -> Skipped:
    return Skipped(row, _("The date is missing, or can’t be read"))


def untimed(row: int) -> Skipped:
    return Skipped(row, _("A time that can’t be read (the entry is kept, with only its day)"))


def blank(row: int) -> Skipped:
    return Skipped(row, _("Nothing was recorded"))


def items(cell: str, separator: str = "|") -> list[str]:
    """A list's members, once each."""
    return list(dict.fromkeys(filter(None, map(without_emoji, cell.split(separator)))))


def without_emoji(name: str) -> str:
    """One in front of a name, that is. A name may be nothing else."""
    return EMOJI.sub("", " ".join(name.split()))


def kind_of(name: str, upload: Upload, otherwise: Kind) -> Kind:
    """Apps keep "headache", "coffee" and "walk" in one list of tags."""
    own = (term.kind for term in upload.terms if name.casefold() in (term.words.casefold(), term.name.casefold()))
    return next(own, None) or _listed_kind(name, otherwise)


@lru_cache(maxsize=4096)
def _listed_kind(name: str, otherwise: Kind) -> Kind:
    if known_name(otherwise, name):
        return otherwise
    kind = next((kind for kind in TAG_KINDS if known_name(kind, name)), otherwise)
    return otherwise if kind is Kind.SYMPTOM and plain_words(name) in _doubtful_symptoms() else kind


@cache
def _doubtful_symptoms() -> set[str]:
    """A tag "cold" is as likely to be the weather."""
    return {phrase.removeprefix(AMBIGUOUS) for phrase, _name in sayings(Tag.SYMPTOM) if phrase.startswith(AMBIGUOUS)}


known_name = lru_cache(maxsize=4096)(canonical_name)


@lru_cache(maxsize=256)
def usual_unit(text: str) -> str:
    return _units().get(normalise(text).replace("(s)", ""), text)


@cache
def _units() -> dict[str, str]:
    """Only other spellings: a patch is more than "a dose", and a "unit" need not be an international one."""
    spellings = ((phrase, unit) for phrase, unit in sayings(Tag.UNIT) if not phrase.startswith("unit"))
    return {phrase: unit for phrase, unit in spellings if unit != "doses" or phrase.startswith("dose")}
