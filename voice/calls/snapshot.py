"""What a connection reads from the database: the call as it stands, and decisions as they arrive."""

from collections.abc import Collection
from dataclasses import dataclass

from accounts.models import User
from symptoms.language.reports import Kind
from symptoms.wire import entry_json
from voice.assistant.chat.selectors import recent_messages
from voice.assistant.selectors import active_jobs, pending_approvals
from voice.calls import budget, events, protocol
from voice.calls.forgetting import Forgetting
from voice.calls.keyboard import REMEMBERED_KEYS
from voice.calls.manner.casting import Casting, casting_of
from voice.calls.news.follower import Follower
from voice.decisions.safety import Assessment, Level
from voice.engines.endpoints import Access
from voice.memory.selectors import outcome_of
from voice.providers.access import access_for
from voice.thread.models import UNDECIDED, Call, Speaker, Turn

SHOWN_TURNS = 12
SHOWN_ENTRIES = 12
SHOWN_MESSAGES = SHOWN_JOBS = 6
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
    casting: Casting
    follower: Follower
    forgetting: Forgetting


@dataclass(frozen=True)
class Decision:
    event: events.Decided
    messages: list[protocol.Message]


def standing_of(call: Call) -> Standing:
    # Read before the entries, so that a decision made in between is sent twice instead of never.
    undecided = dict(call.turns.filter(UNDECIDED).values_list("key", "revision"))
    forgetting = Forgetting(call)
    return Standing(
        snapshot=snapshot_of(call),
        typed_keys=_typed_keys(call, REMEMBERED_KEYS),
        undecided=undecided,
        own_names=own_names(call),
        first_call=not call.owner.turns.filter(speaker=Speaker.PATIENT).exists(),
        access=access_for(call.owner),
        casting=casting_of(call),
        follower=Follower(call),
        forgetting=forgetting,
    )


def decisions(call: Call, keys: Collection[str]) -> list[Decision]:
    found = []
    for turn in call.turns.filter(key__in=keys).exclude(UNDECIDED):
        outcome = outcome_of(turn)
        messages = entry_messages(call, [change.entry_id for change in outcome.changes])
        found.append(Decision(events.Decided(turn.key, turn.revision, outcome), messages))
    return found


def entry_messages(call: Call, ids: list[str]) -> list[protocol.Message]:
    """Entries are sent as they are now, which a later turn or an edit may have changed."""
    entries = {str(entry.pk): entry for entry in call.owner.entries.filter(pk__in=ids)}
    return [
        {"type": "entry", "entry": entry_json(entries[pk])} if pk in entries else {"type": "entry_removed", "id": pk}
        for pk in ids
    ]


def own_names(call: Call) -> list[str]:
    """The patient's recent medicines, then symptoms."""
    entries = call.owner.entries.filter(kind__in=[Kind.MEDICATION, Kind.SYMPTOM])
    recent = sorted(entries.values_list("kind", "name")[:NAMES_FROM_ENTRIES], key=lambda row: row[0] != Kind.MEDICATION)
    return list(dict.fromkeys(name for _, name in recent))


def snapshot_of(call: Call) -> protocol.Message:
    latest = call.turns.reverse()
    ids = {
        change.entry_id
        for turn in latest.filter(speaker=Speaker.PATIENT)[:ENTRY_TURNS]
        for change in turn.outcome.changes
    }
    entries = call.owner.entries.filter(pk__in=ids).order_by("-created_at")[:SHOWN_ENTRIES]
    head = {
        "type": "snapshot",
        "call": {"id": str(call.pk), "mode": call.mode},
        "progress": {
            "greeted": latest.filter(speaker=Speaker.JUNO).exists(),
            "stand_test": call.stand_test_json is not None,
            "safety": call.safety_level,
        },
        "safety": safety_of(call) if call.safety_level != Level.NONE else None,
    }
    return budget.fitted(
        head,
        working_memory=call.working_memory_json,
        answered=_typed_keys(call, SHOWN_TURNS),
        turns=[_turn_json(turn) for turn in reversed(latest.exclude(text="")[:SHOWN_TURNS])],
        entries=[entry_json(entry) for entry in reversed(entries)],
        assistant=_assistant_of(call.owner),
    )


def after_forgetting(call: Call) -> protocol.Message:
    """The latest turns as they now stand, emptied ones too."""
    return {"type": "forgotten", "turns": [_turn_json(turn) for turn in reversed(call.turns.reverse()[:SHOWN_TURNS])]}


def safety_of(call: Call) -> protocol.Message:
    return protocol.safety_notice(Assessment(Level(call.safety_level), call.safety_concern), call.owner.country_code)


def _assistant_of(owner: User) -> dict[str, list[protocol.Message]]:
    """Where the chat left off, the most important first."""
    return {
        "approvals": [
            {"id": str(each.pk), "text": each.statement, "expires_at": each.expires_at.isoformat(timespec="seconds")}
            for each in pending_approvals(owner)
        ],
        "jobs": [
            {"id": str(job.pk), "title": job.title, "state": job.state} for job in active_jobs(owner)[:SHOWN_JOBS]
        ],
        "messages": [
            {"speaker": each.speaker, "text": each.text, "attached": each.attached or None}
            for each in recent_messages(owner, SHOWN_MESSAGES)
        ],
    }


def _typed_keys(call: Call, most: int) -> list[str]:
    return list(call.turns.filter(typed=True).reverse().values_list("key", flat=True)[:most])[::-1]


def _turn_json(turn: Turn) -> protocol.Message:
    return {"id": turn.key, "speaker": turn.speaker, "text": turn.text}
