"""The small parts that resources are made of. They may be left empty: `pruned` takes out what is."""

import re
from datetime import UTC, datetime
from typing import Any
from uuid import UUID

from django.utils.crypto import salted_hmac

from symptoms.clinic.carers import is_a_carers
from symptoms.exchange.fhir.codes import UCUM, Coding
from symptoms.form_text import part_of_day
from symptoms.language.reports import Precision
from symptoms.models import Entry
from symptoms.viewing import Journal

Json = dict[str, Any]

NOT_IN_A_STRING = re.compile(r"[\x00-\x08\x0e-\x1f]|[^\S \t\r\n]")
MARKDOWN = re.compile(r"[\\`*_\[\]<>#|~]")


def pruned(value: Any) -> Any:
    """FHIR allows no null, no empty string, list or object, and no control characters."""
    if isinstance(value, str):
        return NOT_IN_A_STRING.sub(" ", value).strip() or None
    if isinstance(value, dict):
        return {key: kept for key, each in value.items() if (kept := pruned(each)) is not None} or None
    if isinstance(value, list):
        return [kept for each in value if (kept := pruned(each)) is not None] or None
    return value


def concept(text: str = "", *codings: Coding) -> Json:
    return {"coding": list(codings), "text": text}


def name_of(name: str) -> str:
    """FHIR demands a name, and one made of control characters would be pruned away."""
    return pruned(name) or "unnamed"


def quantity(value: float, unit: str, code: str = "") -> Json:
    number = int(value) if value == int(value) else value
    return {"value": number, "unit": unit or code, "system": code and UCUM, "code": code}


def reference(resource_id: UUID | str) -> Json:
    return {"reference": f"urn:uuid:{resource_id}"}


def patient_id(journal: Journal) -> UUID:
    """The same in every export, and not the same as anyone's on another installation."""
    return UUID(bytes=salted_hmac("fhir patient", str(journal.patient.pk), algorithm="sha256").digest()[:16], version=4)


def informant(entry: Entry, patient: Json) -> Json:
    return {"display": "A carer"} if is_a_carers(entry) else patient


def note(text: str) -> Json:
    """A note is Markdown, and people's words are not."""
    return {"text": MARKDOWN.sub(r"\\\g<0>", text)}


def instant(moment: datetime) -> str:
    offset = moment.utcoffset()
    if offset and offset.seconds % 60:  # some zones once had seconds in their offsets, which FHIR can't write
        moment = moment.astimezone(UTC)
    return moment.isoformat(timespec="seconds")


def time_given(journal: Journal, entry: Entry) -> str:
    at = entry.at.astimezone(journal.zone)
    return instant(at) if entry.precision == Precision.MINUTE else at.date().isoformat()


def effective(journal: Journal, entry: Entry) -> Json:
    """An end has no precision of its own, so only its day is given."""
    if entry.ended_at is None or _ended_that_day(journal, entry):
        return {"effectiveDateTime": time_given(journal, entry)}
    end = entry.ended_at.astimezone(journal.zone).date().isoformat()
    return {"effectivePeriod": {"start": time_given(journal, entry), "end": end}}


def entry_notes(journal: Journal, entry: Entry, *more: str) -> list[Json]:
    """The patient's words, then whatever FHIR has no element for."""
    in_part = entry.precision == Precision.PART_OF_DAY
    remarks = [
        in_part and f"Part of the day: {part_of_day(entry.at.astimezone(journal.zone))}.",
        _ended_that_day(journal, entry) and "Ended the same day.",
        entry.crash and "Part of a crash.",
    ]
    return [note(text) for text in (entry.quote, *remarks, *more) if text]


def rating_given(entry: Entry) -> str:
    return (
        f"{entry.original_value} (scale: {entry.scale})"
        if entry.original_value and entry.scale
        else entry.original_value
    )


def body_site(entry: Entry) -> Json:
    side = "both sides" if entry.side == "both" else entry.side
    return concept(", ".join(filter(None, (entry.site, side))))


def _ended_that_day(journal: Journal, entry: Entry) -> bool:
    """Validators refuse a period from a time to the same date, as they can't tell which comes first."""
    zone = journal.zone
    return entry.ended_at is not None and entry.ended_at.astimezone(zone).date() <= entry.at.astimezone(zone).date()
