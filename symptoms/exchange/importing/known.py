"""What a journal already holds, in little enough memory to check every row of a file against it."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db.models import Q

from accounts.models import User
from symptoms.exchange.importing.keys import PREFIX, TotalKey, figures_of, likeness
from symptoms.exchange.importing.naming import Naming
from symptoms.language.reports import Report
from symptoms.models import REPORT_FIELDS, Entry

PAGE = 2000
COLUMNS = ("id", "source_key", "import_id", "created_at", "deleted_at", *REPORT_FIELDS)


@dataclass(frozen=True, slots=True)
class SavedTotal:
    entry_id: UUID
    key: TotalKey
    settled: bool  # corrected or deleted by the patient, or restored from an archive: no import replaces it


class Known:
    def __init__(self, patient: User, naming: Naming, still_wanted: Callable[[], None]) -> None:
        self._zone, self._naming = patient.zone, naming
        self.keys: set[str] = set()  # with those of deleted entries, so that importing again doesn't revive one
        self.ids: set[int] = set()
        self.totals: dict[str, SavedTotal] = {}
        self._unmatched: Counter[bytes] = Counter()
        imports = set(patient.imports.values_list("pk", flat=True))
        for page in _pages(patient):
            still_wanted()
            for row in page:
                if total := TotalKey.parse(row.source_key):
                    settled = bool(row.deleted_at) or row.import_id not in imports or figures_of(row) != total.figures
                    self.totals[total.total] = SavedTotal(row.id, total, settled)
                elif row.source_key.startswith(PREFIX):
                    self.keys.add(row.source_key)
                if not row.deleted_at:
                    self.ids.add(row.id.int)
            self._unmatched.update(self._likeness(row) for row in page if not row.deleted_at)

    def has_entry(self, entry_id: str | None) -> bool:
        try:
            return bool(entry_id) and UUID(entry_id).int in self.ids
        except ValueError:
            return False

    def may_match(self, report: Report) -> bool:
        return bool(self._unmatched and self._unmatched.get(self._likeness(report)))

    def match(self, report: Report) -> bool:
        """Whether an entry says the same. Each entry answers for one row only."""
        if not self._unmatched or not self._unmatched[alike := self._likeness(report)]:
            return False
        self._unmatched[alike] -= 1
        return True

    def _likeness(self, report: Report) -> bytes:
        return likeness(report, name=self._naming.meaning(report.kind, report.name)[0], zone=self._zone)


def _pages(patient: User) -> Iterator[list[Any]]:
    """Rows that read as reports do. Each page is a query, as on SQLite an open cursor holds up everyone's commits."""
    entries = Entry.with_deleted.filter(owner=patient).order_by("-at", "-created_at", "id")
    rest = entries
    while page := list(rest.values_list(*COLUMNS, named=True)[:PAGE]):
        yield page
        at, created_at, pk = page[-1].at, page[-1].created_at, page[-1].id
        beyond = Q(at__lt=at) | Q(created_at__lt=created_at) | Q(created_at=created_at, pk__gt=pk)
        rest = entries.filter(beyond, at__lte=at)
