"""A reply of Juno's own, handed to the model to speak."""

from dataclasses import dataclass

from openai.types.live import ClientEventParam

from voice.engines.interface import Briefing, Reply
from voice.engines.live import notes
from voice.thread.outcomes import Question, Topic


@dataclass(frozen=True)
class Cue:
    utterance: str
    reply: Reply
    note: ClientEventParam


def cue_for(utterance: str, reply: Reply, briefing: Briefing) -> Cue | None:
    """None for words of the assistant's that the local voice must speak: too many for a note, or once misquoted."""
    if briefing.bulletin is None:
        key = "reply"
    elif briefing.locally or not notes.fits(reply.text):
        return None
    else:
        key = "errand" if reply.question else "bulletin"
    return Cue(utterance, reply, notes.commentary(key, quoted=reply.text))


def trusted(question: Question | None) -> Question | None:
    """A model may not say what it was told to, so only its transcript can show that an approval was asked for."""
    return None if question and question.topic == Topic.APPROVAL else question
