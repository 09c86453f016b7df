"""How an entry is known again: by the source key that its row gives, or by what it says."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from hashlib import blake2b
from operator import attrgetter
from typing import Any
from zoneinfo import ZoneInfo

from symptoms.exchange.findings import amended
from symptoms.language.reports import Kind, Precision, Report

PREFIX = "import:"
TOTAL_PREFIX = f"{PREFIX}total:"
REMEMBERED = 2048  # a journal says a few things many times

_stated = attrgetter(
    "present", "habitual", "crash", "severity", "value", "diastolic", "original_value", "unit", "site", "side"
)


class SourceKeys:
    """Keys for one file's rows. Rows that say the same are numbered, so that two real doses both survive.

    A key uses the file's name for a thing, and the time on the clock, so it outlasts a rename and a move abroad.
    """

    def __init__(self, zone: ZoneInfo) -> None:
        self._zone = zone
        self._seen: dict[bytes, int] = {}

    def of_row(self, report: Report) -> str:
        # A mood's word may be scored by an answer on one import, and left unscored on the next.
        if report.kind == Kind.MOOD and report.original_value:
            report = amended(report, value=None)
        local = report.at.astimezone(self._zone)
        said = _digest(_subject(report.kind, report.name), _when(report, local), _details(report))
        # The day comes first so that a batch's keys are neighbours in their index.
        return f"{PREFIX}{local.toordinal()}:{self._numbered(said)}"

    def of_total(self, report: Report, summary_of: str) -> str:
        """How the key of each version of that total begins."""
        return TOTAL_PREFIX + self._numbered(_digest(_subject(report.kind, report.name), ascii(summary_of)))

    def _numbered(self, digest: bytes) -> str:
        number = self._seen[digest] = self._seen.get(digest, 0) + 1
        return f"{digest.hex()}.{number}"


@dataclass(frozen=True, slots=True)
class TotalKey:
    total: str
    figures: str  # as imported, which shows whether the patient has corrected them since
    reach: int  # how recent its file is, so that an older export can't replace it

    def __str__(self) -> str:
        return f"{self.total}:{self.figures}:{self.reach}"

    @classmethod
    def parse(cls, source_key: str) -> "TotalKey | None":
        if not source_key.startswith(TOTAL_PREFIX):
            return None
        rest, _, reach = source_key.rpartition(":")
        total, _, figures = rest.rpartition(":")
        return cls(total, figures, int(reach)) if total.startswith(TOTAL_PREFIX) and reach.isdecimal() else None


def figures_of(report: Report) -> str:
    times = (report.at, report.ended_at) if report.precision == Precision.MINUTE else ()
    seconds = [time and int(time.timestamp()) for time in times]
    return _digest(_details(report), ascii(_plain(report.quote)), ascii(seconds)).hex()


def likeness(report: Report, *, name: str, zone: ZoneInfo) -> bytes:
    """Equal for two entries that say the same, however each reached the journal."""
    return _digest(report.kind, ascii(name.lower()), _when(report, report.at.astimezone(zone)), _details(report))


@lru_cache(REMEMBERED)
def _subject(kind: Kind, name: str) -> str:
    return f"{str(kind)!a}, {_plain(name)!a}"


def _when(report: Report, local: datetime) -> str:
    """No finer than was said, nor than a spreadsheet keeps."""
    if report.precision == Precision.DAY:
        return f"({local.toordinal()},)"
    return f"({local.toordinal()}, {local.hour}, {local.minute})"


def _details(report: Report) -> str:
    """A remark beside an entry is left out, as people edit those in the other app. A note is nothing else."""
    if report.kind == Kind.NOTE:
        return f"({_spelt(_stated(report))}, {_plain(report.quote)!a})"
    return f"({_spelt(_stated(report))}, '')"


@lru_cache(REMEMBERED)
def _spelt(stated: tuple[Any, ...]) -> str:
    flags = tuple(map(bool, stated[:3]))
    numbers = [number if number is None else round(number + 0.0, 6) for number in stated[3:6]]
    return f"{flags}, {numbers}, {_plain('|'.join(stated[6:]))!a}"


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _digest(*parts: str) -> bytes:
    """Journals hold keys made from these, so how each part is spelt must never change."""
    return blake2b(f"({', '.join(parts)})".encode(), digest_size=12).digest()
