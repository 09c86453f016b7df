"""All that a judge is shown of a pair. The page gets this and never the pair, so it has no name to leak."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime

from voice.engines.chat.attempt import MOST_CHARACTERS
from voice.engines.chat.pieces import Pieces
from voice.engines.chat.script import TURN_CHARACTERS, Said
from voice.engines.dialogue.describe import describe
from voice.engines.speech.pronunciation import sentences
from voice.providers.attempts import ReplyAttempt
from voice.studies.comparison.conversations import conversations
from voice.studies.comparison.models import Pair
from voice.thread.models import Speaker
from voice.thread.outcomes import Change


@dataclass(frozen=True)
class Scene:
    talk: list[Said]
    saved: list[str]
    question: str  # which Juno adds after either reply
    history: tuple[str, ...] = ()


def replies_in(pair: Pair) -> list[str]:
    """A, then B."""
    replies = [_as_spoken(record.text) for record in pair.records]
    return replies[::-1] if pair.shadow_first else replies


def scene_of(pair: Pair) -> Scene:
    if pair.primary_attempt:
        return _from_a_call(pair.primary_attempt)
    assert pair.primary_sample
    script = conversations()[pair.primary_sample.conversation]
    talk = [*script.earlier, Said(Speaker.PATIENT, script.patient_said)]
    return Scene(talk, _saved(script.changes, script.now), script.question, script.history)


def _from_a_call(attempt: ReplyAttempt) -> Scene:
    """As little as will do: the patient's turn, and Juno's just before it."""
    turn = attempt.turn
    turns = turn.owner.turns.filter(call=turn.call_id)
    before = turns.filter(sequence__lt=turn.sequence).last()
    shown = [before, turn] if before and before.speaker == Speaker.JUNO and before.text else [turn]
    played = turns.filter(key=attempt.request_id, speaker=Speaker.JUNO, text__endswith="?").first()
    return Scene(
        talk=[Said(each.speaker, each.text[:TURN_CHARACTERS]) for each in shown],
        saved=_saved(turn.outcome.changes, turn.spoken_at.astimezone(turn.owner.zone)),
        question=sentences(played.text)[-1] if played else "",
    )


def _saved(changes: Iterable[Change], now: datetime) -> list[str]:
    return [describe(change.entry, now) for change in changes if change.leaves_entry]


def _as_spoken(text: str) -> str:
    """Without a model's thoughts or its own questions, which a patient never hears, and which could give it away."""
    pieces = Pieces(MOST_CHARACTERS)
    return " ".join([*pieces.add(text), *pieces.finish()])
