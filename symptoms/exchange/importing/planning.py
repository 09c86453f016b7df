"""Reads a file to its end and works out what is new in it. Nothing here writes to the journal."""

import pickle
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, NamedTuple
from uuid import UUID

from django.core.exceptions import ValidationError
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from accounts.models import User
from symptoms.bulk import FIELDS
from symptoms.exchange import formats, limits
from symptoms.exchange.archive.ledger import take_back_unfinished
from symptoms.exchange.findings import Exported, Found, Skipped, Unreadable, Upload
from symptoms.exchange.importing.keys import SourceKeys, TotalKey, figures_of
from symptoms.exchange.importing.known import Known
from symptoms.exchange.importing.naming import Naming
from symptoms.exchange.importing.preview import Preview
from symptoms.exchange.importing.tally import Tally
from symptoms.exchange.models import upload_folder
from symptoms.language.reports import Precision, Report
from symptoms.services import validate_report

BATCH = 500

Progress = Callable[[float], None]


class Change(NamedTuple):
    source_key: str
    report: Report
    replaces: UUID | None = None  # an earlier import's version of the same total


class Spool:
    """Batches of changes, in a file with no name, so that memory doesn't grow with them and a crash leaves nothing."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file, self._batches = file, 0
        self._last: list[Change] = []

    def add(self, change: Change) -> None:
        if len(self._last) == BATCH:
            pickle.dump(self._last, self._file)
            self._last, self._batches = [], self._batches + 1
        self._last.append(change)

    def __len__(self) -> int:
        return self._batches + bool(self._last)

    def __iter__(self) -> Iterator[list[Change]]:
        self._file.seek(0)
        for _batch in range(self._batches):
            yield pickle.load(self._file)
        if self._last:
            yield self._last


@dataclass(frozen=True)
class Plan:
    preview: Preview
    batches: Spool


@contextmanager
def plan_import(*, patient: User, path: Path, answers: Mapping[str, str], progress: Progress) -> Iterator[Plan]:
    """Raises Unreadable."""
    take_back_unfinished(patient=patient)
    naming = Naming(patient)
    upload = Upload(path=path, zone=patient.zone, terms=naming.terms, answers=answers, progress=progress)
    reading = formats.read(upload)
    planner = _Planner(patient, naming, reading, Known(patient, naming, lambda: progress(0)))
    with tempfile.TemporaryFile(dir=upload_folder()) as first, tempfile.TemporaryFile(dir=upload_folder()) as second:
        waiting, changes = Spool(first), Spool(second)
        for candidate in planner.candidates():
            if planner.must_wait(candidate):
                waiting.add(candidate)
            else:
                changes.add(planner.accept(candidate))
        for batch in waiting:
            progress(1)
            for change in filter(None, map(planner.decide, batch)):
                changes.add(change)
        preview = planner.tally.preview()
        if not (preview.kinds or preview.skips or preview.questions):
            raise Unreadable(_("This file has no entries in it."))
        yield Plan(preview, changes)


class _Planner:
    def __init__(self, patient: User, naming: Naming, reading: formats.Reading, known: Known) -> None:
        self._patient, self._findings, self._known = patient, reading.findings, known
        self._named = naming.renamed if reading.is_junos else naming.named
        self._keys = SourceKeys(patient.zone)
        self._totals: set[str] = set()
        self._reach = self._count = 0
        self.tally = Tally(reading.label, patient.zone)

    def candidates(self) -> Iterator[Change]:
        for finding in self._findings:
            if isinstance(finding, Found):
                if candidate := self._candidate(finding):
                    yield candidate
            elif isinstance(finding, Skipped):
                self.tally.skip(finding)
            elif isinstance(finding, Exported):
                self._reach = max(self._reach, int(min(finding.at, time.time())))  # its clock may have been wrong
            else:
                self.tally.ask(finding)

    def must_wait(self, candidate: Change) -> bool:
        """For the file's end. Rows with known keys claim their entries first, so that row order doesn't matter."""
        return candidate.source_key in self._totals or self._known.may_match(candidate.report)

    def decide(self, candidate: Change) -> Change | None:
        key, report, count = candidate.source_key, candidate.report, self.tally.kinds[candidate.report.kind]
        if key in self._totals:
            version = TotalKey(key, figures_of(report), self._reach)
            if saved := self._known.totals.get(key):
                if saved.settled or saved.key.figures == version.figures or saved.key.reach > version.reach:
                    count.known += 1
                    return None
                count.updated += 1
                return Change(str(version), report, replaces=saved.entry_id)
            candidate = Change(str(version), report)
        if self._known.match(report):
            count.known += 1
            return None
        return self.accept(candidate)

    def accept(self, candidate: Change) -> Change:
        self.tally.kinds[candidate.report.kind].new += 1
        self.tally.sample(candidate.report)
        return candidate

    def _candidate(self, found: Found) -> Change | None:
        self._count += 1
        if self._count > limits.ENTRIES:
            cause = _("This file holds more than %(most)s entries. Split it, and import each part.")
            raise Unreadable(cause % {"most": f"{limits.ENTRIES:,}"})
        report = self._named(found.report)
        try:
            validate_report(owner=self._patient, report=report)
        except ValidationError as error:
            self.tally.skip(Skipped(found.row, _reason(error)))
            return None
        self.tally.found(report, spelt=found.report.name)
        self._reach = max(self._reach, _last_moment(report))
        if found.summary_of:
            self._totals.add(key := self._keys.of_total(found.report, found.summary_of))
            return Change(key, report)
        key = self._keys.of_row(found.report)
        if key in self._known.keys or self._known.has_entry(report.entry_id):
            self._known.match(report)
            self.tally.kinds[report.kind].known += 1
            return None
        return Change(key, report)


def _last_moment(report: Report) -> int:
    """That it shows to have come. An entry for a whole day stands at noon, but may have been made before then."""
    moment = report.ended_at or report.at
    return int((moment.replace(hour=0) if report.precision == Precision.DAY else moment).timestamp())


def _reason(invalid: ValidationError) -> str:
    """Without the cell's own value, so that rows with the same fault are listed together."""
    name, (error, *_others) = next(iter(invalid.error_dict.items()))
    if error.code == "max_length":
        message = _("This is longer than %(most)s characters.") % {"most": f"{FIELDS[name].max_length:,}"}
    else:
        message = error.messages[0]
    return f"{capfirst(FIELDS[name].verbose_name)}: {message}"
