"""What the model is told, in the shapes and within the sizes that the service takes."""

import json
from collections.abc import Sequence
from datetime import datetime
from importlib.resources import files
from typing import Any

import yaml
from openai.types.live import ClientEventParam, InitialItemParam, SessionConfigParam

from voice.engines.dialogue.describe import describe
from voice.engines.dialogue.errands import summary
from voice.engines.live.manner import backchannels_of, character_of, habits_under, manner_of
from voice.thread.call_settings import CallSettings
from voice.thread.outcomes import BROUGHT_UP, Action, Outcome
from voice.thread.picture import Picture
from voice.thread.recollections import MemoryAct, Recollection, Remembering
from voice.thread.utterances import PastTurn
from voice.thread.voices.catalogue import Voice
from voice.thread.voices.delivery import Delivery

PROMPT = files(__package__).joinpath("prompt.md").read_text(encoding="utf-8")
MESSAGES = yaml.safe_load(files(__package__).joinpath("messages.yaml").read_text(encoding="utf-8"))

# The limits are in tokens of an unpublished tokenizer. A token is at least a byte, so bytes are a safe measure for
# the history's 8,192. For an append's 500, others have found about 1,000 characters to be the ceiling.
HISTORY_BYTES, HISTORY_MESSAGES, MESSAGE_OVERHEAD = 7_500, 40, 16
QUOTE_BYTES = 700
RECOLLECTION_BYTES = 400
MOST_MEMORY_NOTES = 4

_ACTIONS = {
    Action.SAVED: "Saved",
    Action.CHANGED: "Changed to",
    Action.KEPT: "Already there",
    Action.REMOVED: "Removed",
    Action.WITHDRAWN: "Removed",
    Action.RESTORED: "Put back",
}


def session_config(
    model: str,
    history: Sequence[PastTurn],
    safety_identifier: str,
    voice: Voice | None = None,
    delivery: Delivery | None = None,
    settings: CallSettings | None = None,
) -> SessionConfigParam:
    voice = voice or Voice()
    speaker: Any = {"id": voice.created_id} if voice.created_id else voice.built_in
    instructions = PROMPT.format(
        character=f"{character_of(voice)} {habits_under(settings or CallSettings())}".strip(),
        manner=manner_of(voice, delivery or Delivery()),
        backchannels=backchannels_of(voice),
    )
    return config_with(model, instructions, _initial_items(history), safety_identifier, speaker)


def config_with(
    model: str, instructions: str, items: list[InitialItemParam], safety_identifier: str, speaker: Any
) -> SessionConfigParam:
    return {
        "model": model,
        "instructions": instructions,
        "input": items,
        "store": False,
        "speech_eagerness": "low",
        "safety_identifier": safety_identifier or None,
        "audio": {"format": {"type": "audio/pcm", "rate": 24000}, "output": {"voice": speaker}},
        "delegation": {"type": "client"},
    }


def instruction(key: str, *, text: str = "") -> ClientEventParam:
    content = MESSAGES["instructions"][key].format(text=_cut(text))
    return {"type": "session.instructions.append", "content": content, "delegation_id": None}


def thinking(key: str, *, quoted: str = "", facts: str = "", delegation: str | None = None) -> ClientEventParam:
    content = MESSAGES["thinking"][key].format(quoted=as_data(quoted), facts=_cut(facts))
    return {"type": "session.thinking.append", "content": content, "delegation_id": delegation}


def commentary(key: str, *, quoted: str = "", facts: str = "", delegation: str | None = None) -> ClientEventParam:
    content = MESSAGES["commentary"][key].format(quoted=as_data(quoted), facts=_cut(facts))
    return {"type": "session.commentary.append", "content": content, "delegation_id": delegation}


def facts_of(outcome: Outcome, now: datetime) -> str:
    facts = [
        f"{'Marked as over' if change.entry.ended_at and change.leaves_entry else _ACTIONS[change.action]}: "
        f"{as_data(describe(change.entry, now))}."
        for change in outcome.changes
    ]
    for label, deeds in (("Done", outcome.errands.done), ("Undone", outcome.errands.undone)):
        facts += [f"{label}: {as_data(summary(deed, now))}." for deed in deeds]
    facts = facts or ["Nothing was saved or changed."]
    if (proposal := outcome.errands.proposal) and not proposal.offered:
        facts.append("The medicine list has not changed, and won't unless they say yes to the journal's question.")
    facts += [f"Earlier entry: {as_data(describe(entry, now))}." for entry in outcome.history]
    # What doesn't fit is cut from the end, and the answer to a question must not be.
    memory = _of_memory(outcome.memory)
    return " ".join(memory + facts if outcome.memory.act == MemoryAct.RECALL else facts + memory)


def remembered(key: str, recollections: Sequence[Recollection]) -> list[ClientEventParam]:
    """In as few notes as will hold each recollection whole."""
    return packed(key, [_recollected(each) for each in recollections])[:MOST_MEMORY_NOTES]


def packed(key: str, lines: Sequence[str]) -> list[ClientEventParam]:
    notes: list[str] = []
    for line in lines:
        if notes and len(f"{notes[-1]} {line}".encode()) <= QUOTE_BYTES:
            notes[-1] += f" {line}"
        else:
            notes.append(line)
    return [thinking(key, facts=facts) for facts in notes]


def fits(text: str) -> bool:
    """Whether a note can quote all of it."""
    return len(json.dumps(text, ensure_ascii=False)[1:-1].encode()) <= QUOTE_BYTES


def picture_of(picture: Picture) -> str:
    """Empty while there is nothing to tell. What is open is left out, or the model would ask it out of turn."""
    words = MESSAGES["picture"]
    asked = [key.partition(":") for key in picture.asked]
    facts = [words["bad_day"]] if picture.crashed or picture.severe else []
    facts += [words["not_now"]] if picture.not_now else []
    facts += [words[topic].format(name=as_data(about)) for topic, _, about in asked if topic in BROUGHT_UP]
    facts += [words["covered"].format(name=as_data(", ".join(reversed(picture.covered))))] if picture.covered else []
    return " ".join(facts)


def _of_memory(memory: Remembering) -> list[str]:
    words = MESSAGES["memory"]
    act = "nothing_recalled" if memory.act == MemoryAct.RECALL and not memory.recalled else memory.act
    return [
        *([words[act]] if act else []),
        *map(_recollected, memory.recalled),
        *(f"Now remembered: {as_data(text, RECOLLECTION_BYTES)}." for text in memory.learned),
    ]


def _recollected(recollection: Recollection) -> str:
    return f"From {recollection.on:%a %d %b %Y}: {as_data(recollection.text, RECOLLECTION_BYTES)}."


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


def as_data(text: str, most: int = QUOTE_BYTES) -> str:
    # Cut after escaping, which can make it six times longer.
    return f'"{_cut(json.dumps(text, ensure_ascii=False)[1:-1], most)}"'


def _cut(text: str, most: int = QUOTE_BYTES) -> str:
    encoded = text.encode()
    return text if len(encoded) <= most else f"{encoded[:most].decode(errors='ignore')} [cut short]"
