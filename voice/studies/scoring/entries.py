"""What a call left in the journal, and how much of that the patient had to put right."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from symptoms.language.reports import Report
from symptoms.models import FIRST_HAND, Entry
from voice.thread.models import Call, Turn

_CLAIMS = ("kind", "name", "at", "present", "severity", "original_value", "value", "unit", "diastolic", "site", "side")


@dataclass(frozen=True)
class Harvest:
    saved: int  # and still there. A stand test counts as one
    corrected: int  # or undone, by voice or on the screen


def harvest_of(call: Call, turns: Sequence[Turn]) -> Harvest:
    versions: dict[str, list[Report]] = defaultdict(list)
    for turn in turns:
        for change in turn.outcome.changes:
            versions[change.entry_id].append(change.entry)
    entries = _made_in(call, turns)
    kept = [entry for entry in entries if not entry.deleted_at]
    histories = ([*versions[str(entry.pk)], entry.as_report()] for entry in kept)
    overwritten = sum(any(overwrites(*pair) for pair in pairwise(history)) for history in histories)
    stand_tests = call.owner.stand_tests.filter(started_at__range=(call.started_at, call.active_at)).count()
    return Harvest(saved=len(kept) + stand_tests, corrected=overwritten + len(entries) - len(kept))


def overwrites(before: Report, after: Report) -> bool:
    """Filling in a blank, as an answer to "how bad?" does, corrects nothing."""
    return any(getattr(before, name) not in (None, "", getattr(after, name)) for name in _CLAIMS)


def _made_in(call: Call, turns: Sequence[Turn]) -> list[Entry]:
    sources = tuple(f"turn:{turn.pk}:" for turn in turns)
    since = Entry.with_deleted.filter(FIRST_HAND, owner=call.owner, updated_at__gte=call.started_at)
    return [entry for entry in since.select_related("owner") if entry.source_key.startswith(sources)]
