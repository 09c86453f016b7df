"""Notices what the patient does outside the conversation during a call: buttons, edits, and messages in Chat."""

from datetime import datetime, timedelta

from django.db.models import Max
from django.utils import timezone

from symptoms.models import FIRST_HAND, Entry
from voice.assistant.models import Announcement
from voice.assistant.redaction import for_a_model
from voice.engines.dialogue.describe import describe
from voice.engines.interface import Happening
from voice.thread.models import Call, Speaker

MOST_AT_ONCE = 6  # of each sort
MOST_CHARACTERS = 400
OWN_TURNS = 12
RESULTS = (Announcement.Kind.RESULT, Announcement.Kind.CORRECTION)
OVERLAP = timedelta(seconds=10)  # a row's time is taken before its transaction commits


class Onlooker:
    """Each thing is reported once, and with secrets removed."""

    def __init__(self, call: Call) -> None:
        self._call, self._owner = call, call.owner
        self._began = self._entries_since = self._results_since = timezone.now()
        self._sequence: int = self._owner.turns.aggregate(latest=Max("sequence", default=0))["latest"]
        self._entries_seen: set[tuple[str, datetime]] = set()
        self._results_seen: set[int] = set()
        self._edited: set[str] = set()

    def changed_entries(self, now: datetime) -> list[Entry]:
        """The latest, and one more if there were too many. What this call's own turns did is left out."""
        since, self._entries_since = max(self._began, self._entries_since - OVERLAP), timezone.now()
        recent = Entry.with_deleted.filter(FIRST_HAND, owner=self._owner, updated_at__gte=since)
        entries = list(recent.select_related("owner").order_by("-updated_at")[: MOST_AT_ONCE + 1])
        seen, self._entries_seen = self._entries_seen, {(str(entry.pk), entry.updated_at) for entry in entries}
        entries = [entry for entry in entries if (str(entry.pk), entry.updated_at) not in seen]
        # Read after the entries, so that a turn that wrote one of them is among these.
        turns = self._call.turns.filter(speaker=Speaker.PATIENT).reverse()[:OWN_TURNS] if entries else []
        by_voice = {
            (change.entry_id, describe(change.entry, now) if change.leaves_entry else "")
            for turn in turns
            for change in turn.outcome.changes
            if change.entry_id not in self._edited  # it may have been put back as the turn left it
        }
        entries = [
            entry
            for entry in entries
            if (str(entry.pk), "" if entry.deleted_at else describe(entry.as_report(), now)) not in by_voice
        ]
        self._edited.update(str(entry.pk) for entry in entries)
        return entries[::-1]

    def of_entries(self, entries: list[Entry], now: datetime) -> list[Happening]:
        return _bounded(
            [_happening("removed" if each.deleted_at else "saved", describe(each.as_report(), now)) for each in entries]
        )

    def messages(self) -> list[Happening]:
        """Announcements are left out: the call speaks them, or reports them as results."""
        new = self._owner.turns.filter(call=None, sequence__gt=self._sequence, announcement=None).exclude(text="")
        turns = list(new.reverse()[: MOST_AT_ONCE + 1])[::-1]
        self._sequence = turns[-1].sequence if turns else self._sequence
        kinds = {Speaker.PATIENT.value: "typed", Speaker.JUNO.value: "written"}
        return _bounded([_happening("pressed" if turn.pressed else kinds[turn.speaker], turn.text) for turn in turns])

    def unspoken_results(self) -> list[Happening]:
        """Those that were read in Chat, or only counted when several were summed up."""
        since, self._results_since = max(self._began, self._results_since - OVERLAP), timezone.now()
        told = self._owner.announcements.filter(kind__in=RESULTS, told_at__gte=since)
        latest = list(told.filter(sentences_spoken=0).reverse().values_list("pk", "turn__text")[: MOST_AT_ONCE + 1])
        seen, self._results_seen = self._results_seen, {pk for pk, _ in latest}
        return _bounded([_happening("result", text) for pk, text in reversed(latest) if pk not in seen and text])


def _happening(kind: str, text: str) -> Happening:
    return Happening(kind, for_a_model(text, limit=MOST_CHARACTERS))


def _bounded(happenings: list[Happening]) -> list[Happening]:
    return [Happening("more"), *happenings[-MOST_AT_ONCE:]] if len(happenings) > MOST_AT_ONCE else happenings
