"""How an entry is known again: by the source key that its row gives, or by what it says."""

from collections import Counter
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import blake2b
from zoneinfo import ZoneInfo

from symptoms.language.reports import Kind, Precision, Report

PREFIX = "import:"
TOTAL_PREFIX = f"{PREFIX}total:"


class SourceKeys:
    """Keys for one file's rows. Rows that say the same are numbered, so that two real doses both survive.

    A key uses the file's name for a thing, and the time on the clock, so it outlasts a rename and a move abroad.
    """

    def __init__(self, zone: ZoneInfo) -> None:
        self._zone = zone
        self._seen: Counter[bytes] = Counter()

    def of_row(self, report: Report) -> str:
        # A mood's word may be scored by an answer on one import, and left unscored on the next.
        if report.kind == Kind.MOOD and report.original_value:
            report = replace(report, value=None)
        local = report.at.astimezone(self._zone)
        said = _digest(str(report.kind), _plain(report.name), _when(report, local), _details(report))
        # The day comes first so that a batch's keys are neighbours in their index.
        return f"{PREFIX}{local.toordinal()}:{self._numbered(said)}"

    def of_total(self, report: Report, summary_of: str) -> str:
        """How the key of each version of that total begins."""
        return TOTAL_PREFIX + self._numbered(_digest(str(report.kind), _plain(report.name), summary_of))

    def _numbered(self, digest: bytes) -> str:
        self._seen[digest] += 1
        return f"{digest.hex()}.{self._seen[digest]}"


@dataclass(frozen=True, slots=True)
class TotalKey:
    total: str
    figures: str  # as imported, which shows whether the patient has corrected them since
    reach: int  # the last moment in the file that it came from, so that an older export can't replace it

    def __str__(self) -> str:
        return f"{self.total}:{self.figures}:{self.reach}"

    @classmethod
    def parse(cls, source_key: str) -> "TotalKey | None":
        rest, _, reach = source_key.rpartition(":")
        total, _, figures = rest.rpartition(":")
        return cls(total, figures, int(reach)) if total.startswith(TOTAL_PREFIX) and reach.isdecimal() else None


def figures_of(report: Report) -> str:
    times = (report.at, report.ended_at) if report.precision == Precision.MINUTE else ()
    return _digest(_details(report), _plain(report.quote), [time and int(time.timestamp()) for time in times]).hex()


def likeness(report: Report, *, name: str, zone: ZoneInfo) -> bytes:
    """Equal for two entries that say the same, however each reached the journal."""
    return _digest(str(report.kind), name.lower(), _when(report, report.at.astimezone(zone)), _details(report))


def _when(report: Report, local: datetime) -> tuple[int, ...]:
    """No finer than was said, nor than a spreadsheet keeps."""
    if report.precision == Precision.DAY:
        return (local.toordinal(),)
    return local.toordinal(), local.hour, local.minute


def _details(report: Report) -> tuple[object, ...]:
    """A remark beside an entry is left out, as people edit those in the other app. A note is nothing else."""
    numbers = (report.severity, report.value, report.diastolic)
    return (
        (bool(report.present), bool(report.habitual), bool(report.crash)),
        [number if number is None else round(number + 0.0, 6) for number in numbers],
        _plain(f"{report.original_value}|{report.unit}|{report.site}|{report.side}"),
        _plain(report.quote) if report.kind == Kind.NOTE else "",
    )


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _digest(*parts: object) -> bytes:
    return blake2b(ascii(parts).encode(), digest_size=12).digest()
