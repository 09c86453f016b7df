"""What the model is told, in the shapes and within the sizes that the service takes."""

import json
from collections.abc import Sequence
from datetime import datetime
from importlib.resources import files

import yaml
from openai.types.live import ClientEventParam, InitialItemParam, SessionConfigParam

from voice.engines.dialogue.describe import describe
from voice.engines.dialogue.errands import summary
from voice.thread.outcomes import Action, Outcome
from voice.thread.utterances import PastTurn

PROMPT = files(__package__).joinpath("prompt.md").read_text(encoding="utf-8")
MESSAGES = yaml.safe_load(files(__package__).joinpath("messages.yaml").read_text(encoding="utf-8"))

# The limits are in tokens of an unpublished tokenizer. A token is at least a byte, so bytes are a safe measure for
# the history's 8,192. For an append's 500, others have found about 1,000 characters to be the ceiling.
HISTORY_BYTES, HISTORY_MESSAGES, MESSAGE_OVERHEAD = 7_500, 40, 16
QUOTE_BYTES = 700

_ACTIONS = {
    Action.SAVED: "Saved",
    Action.CHANGED: "Changed to",
    Action.KEPT: "Already there",
    Action.REMOVED: "Removed",
    Action.WITHDRAWN: "Removed",
    Action.RESTORED: "Put back",
}


def session_config(model: str, history: Sequence[PastTurn], safety_identifier: str) -> SessionConfigParam:
    return {
        "model": model,
        "instructions": PROMPT,
        "input": _initial_items(history),
        "store": False,
        "speech_eagerness": "low",
        "safety_identifier": safety_identifier or None,
        "audio": {"format": {"type": "audio/pcm", "rate": 24000}, "output": {"voice": "marin"}},
        "delegation": {"type": "client"},
    }


def instruction(key: str, *, text: str = "") -> ClientEventParam:
    content = MESSAGES["instructions"][key].format(text=_cut(text))
    return {"type": "session.instructions.append", "content": content, "delegation_id": None}


def thinking(key: str, *, quoted: str = "", facts: str = "") -> ClientEventParam:
    content = MESSAGES["thinking"][key].format(quoted=_quoted(quoted), facts=_cut(facts))
    return {"type": "session.thinking.append", "content": content, "delegation_id": None}


def commentary(key: str, *, quoted: str = "", facts: str = "", delegation: str | None = None) -> ClientEventParam:
    content = MESSAGES["commentary"][key].format(quoted=_quoted(quoted), facts=_cut(facts))
    return {"type": "session.commentary.append", "content": content, "delegation_id": delegation}


def facts_of(outcome: Outcome, now: datetime) -> str:
    facts = [
        f"{'Marked as over' if change.entry.ended_at and change.leaves_entry else _ACTIONS[change.action]}: "
        f"{_quoted(describe(change.entry, now))}."
        for change in outcome.changes
    ]
    for label, deeds in (("Done", outcome.errands.done), ("Undone", outcome.errands.undone)):
        facts += [f"{label}: {_quoted(summary(deed, now))}." for deed in deeds]
    facts = facts or ["Nothing was saved or changed."]
    if (proposal := outcome.errands.proposal) and not proposal.offered:
        facts.append("The medicine list has not changed, and won't unless they say yes to the journal's question.")
    return " ".join(facts + [f"Earlier entry: {_quoted(describe(entry, now))}." for entry in outcome.history])


def _initial_items(history: Sequence[PastTurn]) -> list[InitialItemParam]:
    items: list[InitialItemParam] = []
    room, marked = HISTORY_BYTES, False
    for turn in reversed(history[-HISTORY_MESSAGES:]):
        text = _cut(turn.text)
        room -= len(text.encode()) + MESSAGE_OVERHEAD
        if room < 0:
            break
        if not turn.this_call and not marked:
            items.append({"role": "developer", "content": [{"type": "input_text", "text": MESSAGES["new_call"]}]})
            marked = True
        if turn.by_patient:
            items.append({"role": "user", "content": [{"type": "input_text", "text": text}]})
        else:
            items.append({"role": "assistant", "content": [{"type": "output_text", "text": text}]})
    return items[::-1]


def _quoted(text: str) -> str:
    # Cut after escaping, which can make it six times longer.
    return f'"{_cut(json.dumps(text, ensure_ascii=False)[1:-1])}"'


def _cut(text: str) -> str:
    encoded = text.encode()
    return text if len(encoded) <= QUOTE_BYTES else f"{encoded[:QUOTE_BYTES].decode(errors='ignore')} [cut short]"
