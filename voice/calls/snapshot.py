"""What a connection reads from the database: the call as it stands, and decisions as they arrive."""

from collections.abc import Collection
from dataclasses import dataclass

from symptoms.language.reports import Kind
from symptoms.wire import entry_json
from voice.calls import events, protocol
from voice.calls.keyboard import REMEMBERED_KEYS
from voice.decisions.safety import Assessment, Level
from voice.engines.endpoints import Access
from voice.providers.access import access_for
from voice.thread.models import UNDECIDED, Call, Speaker

SHOWN_TURNS = 12
SHOWN_ENTRIES = 12
SHOWN_CHARACTERS = 600
ENTRY_TURNS = 100
NAMES_FROM_ENTRIES = 300


@dataclass(frozen=True)
class Standing:
    snapshot: protocol.Message
    typed_keys: list[str]
    undecided: dict[str, int]
    own_names: list[str]
    first_call: bool
    access: Access


@dataclass(frozen=True)
class Decision:
    event: events.Decided
    messages: list[protocol.Message]


def standing_of(call: Call) -> Standing:
    # Read before the entries, so that a decision made in between is sent twice instead of never.
    undecided = dict(call.turns.filter(UNDECIDED).values_list("key", "revision"))
    typed = call.turns.filter(typed=True).order_by("-sequence").values_list("key", flat=True)
    return Standing(
        snapshot=_snapshot(call),
        typed_keys=list(typed[:REMEMBERED_KEYS])[::-1],
        undecided=undecided,
        own_names=own_names(call),
        first_call=not call.owner.turns.filter(speaker=Speaker.PATIENT).exists(),
        access=access_for(call.owner),
    )


def decisions(call: Call, keys: Collection[str]) -> list[Decision]:
    """Entries are sent as they are now, which a later turn or an edit may have changed."""
    found = []
    for turn in call.turns.filter(key__in=keys).exclude(UNDECIDED):
        outcome = turn.outcome
        ids = [change.entry_id for change in outcome.changes]
        entries = {str(entry.pk): entry for entry in call.owner.entries.filter(pk__in=ids)}
        messages: list[protocol.Message] = [
            {"type": "entry", "entry": entry_json(entries[pk])}
            if pk in entries
            else {"type": "entry_removed", "id": pk}
            for pk in ids
        ]
        found.append(Decision(events.Decided(turn.key, turn.revision, outcome), messages))
    return found


def own_names(call: Call) -> list[str]:
    """The patient's recent medicines, then symptoms."""
    entries = call.owner.entries.filter(kind__in=[Kind.MEDICATION, Kind.SYMPTOM])
    recent = sorted(entries.values_list("kind", "name")[:NAMES_FROM_ENTRIES], key=lambda row: row[0] != Kind.MEDICATION)
    return list(dict.fromkeys(name for _, name in recent))


def _snapshot(call: Call) -> protocol.Message:
    latest = call.turns.order_by("-sequence")
    ids = {
        change.entry_id
        for turn in latest.filter(speaker=Speaker.PATIENT)[:ENTRY_TURNS]
        for change in turn.outcome.changes
    }
    entries = call.owner.entries.filter(pk__in=ids).order_by("-created_at")[:SHOWN_ENTRIES]
    shown = Assessment(Level(call.safety_level), call.safety_concern)
    return {
        "type": "snapshot",
        "call": {"id": str(call.pk)},
        "turns": [
            {"id": turn.key, "speaker": turn.speaker, "text": _end_of(turn.text)}
            for turn in reversed(latest.exclude(text="")[:SHOWN_TURNS])
        ],
        "entries": [entry_json(entry) for entry in reversed(entries)],
        "safety": protocol.safety_notice(shown, call.owner.country_code) if shown.level != Level.NONE else None,
    }


def _end_of(text: str) -> str:
    return text if len(text) <= SHOWN_CHARACTERS else f"…{text[-SHOWN_CHARACTERS:]}"
