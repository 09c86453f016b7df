"""Applies one turn to the journal, reconciling it with what an earlier revision of that turn did."""

import hashlib
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from symptoms import services
from symptoms.language.reports import Report
from symptoms.models import Entry, Source
from voice.thread.models import Turn
from voice.thread.outcomes import Action, Change


class JournalWriter:
    """Use it inside the transaction that marks the turn as decided."""

    def __init__(self, turn: Turn) -> None:
        self._turn = turn
        self._seen: Counter[str] = Counter()
        earlier = turn.outcome.changes
        self._saved_earlier = {change.entry_id: change for change in earlier if change.action == Action.SAVED}
        # Entries that the earlier revision saved stay, and keep their ids. Its other changes are made afresh.
        self._taken_back = self.revert(change for change in earlier if change.action != Action.SAVED)

    def write(self, report: Report) -> Change | None:
        """None when the patient has deleted that entry."""
        return self._amend(report) if report.entry_id else self._save(report)

    def remove(self, entry_id: str) -> Change | None:
        if entry := self._turn.owner.entries.filter(pk=entry_id).first():
            services.delete_entry(entry=entry)
            return Change(Action.REMOVED, entry.as_report())
        return None

    def revert(self, changes: Iterable[Change]) -> list[Change]:
        reverted = (self._revert(change) for change in reversed(list(changes)))
        return [change for change in reverted if change]

    def leftovers(self, changes: list[Change]) -> list[Change]:
        """Clears away what the earlier revision did and this one doesn't."""
        touched = {change.entry_id for change in changes}
        left = [
            Change(Action.KEPT if change.leaves_entry else Action.WITHDRAWN, change.entry)
            for change in self._taken_back
            if change.entry_id not in touched
        ]
        untouched = self._saved_earlier.keys() - touched
        for entry in self._turn.owner.entries.filter(pk__in=untouched) if untouched else ():
            if self._as_saved_earlier(entry):
                left.append(Change(Action.WITHDRAWN, entry.as_report()))
                services.discard_entry(entry=entry)
        return left

    def _save(self, report: Report) -> Change | None:
        owner, key = self._turn.owner, self._source_key(report)
        under_key = Entry.with_deleted.filter(owner=owner, source_key=key)
        entry = under_key.first() if under_key.exists() else None  # only for a revision; `first` costs more
        if entry is None:
            source = Source.TEXT if self._turn.typed else Source.VOICE
            entry = services.add_entry(owner=owner, report=report, source=source, source_key=key)
        elif entry.deleted_at:
            return None
        elif self._as_saved_earlier(entry):
            services.change_entry(entry=entry, changes=services.report_values(report))
        else:
            return Change(Action.KEPT, entry.as_report())  # the patient's own edit wins
        return Change(Action.SAVED, entry.as_report())

    def _amend(self, report: Report) -> Change | None:
        entry = self._turn.owner.entries.filter(pk=str(report.entry_id)).first()
        if entry is None:
            return None
        before = entry.as_report()
        if replace(report, quote=before.quote) == before:
            return Change(Action.KEPT, before)
        services.change_entry(entry=entry, changes=services.report_values(report))
        return Change(Action.CHANGED, entry.as_report(), before)

    def _revert(self, change: Change) -> Change | None:
        if change.action in (Action.SAVED, Action.RESTORED):
            return self.remove(change.entry_id)
        if change.action == Action.CHANGED and change.before:
            return self._amend(change.before)
        deleted = Entry.with_deleted.filter(owner=self._turn.owner, pk=change.entry_id).exclude(deleted_at=None)
        if change.action == Action.REMOVED and (entry := deleted.first()):
            services.restore_entry(entry=entry)
            return Change(Action.RESTORED, entry.as_report())
        return None

    def _as_saved_earlier(self, entry: Entry) -> bool:
        earlier = self._saved_earlier.get(str(entry.pk))
        return earlier is not None and earlier.entry == entry.as_report()

    def _source_key(self, report: Report) -> str:
        """The same for the same thing in every revision of the turn, wherever it comes in the sentence."""
        thing = hashlib.sha256(f"{report.kind} {report.name}".encode()).hexdigest()[:16]
        self._seen[thing] += 1
        return f"turn:{self._turn.pk}:{thing}:{self._seen[thing]}"
