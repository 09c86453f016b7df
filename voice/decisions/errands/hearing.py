"""Whether the patient was really asked, before their yes is allowed to count."""

from itertools import islice, takewhile

from symptoms.language.requests.phrases import words_of
from voice.decisions.context import SPOKEN
from voice.decisions.past import Past
from voice.engines.dialogue.errands import APPROVAL_QUESTION
from voice.engines.speech.pronunciation import sentences
from voice.thread.models import Speaker, Turn
from voice.thread.outcomes import Proposal

MOST_TURNS = 8
_DISPENSABLE = {"i", "will", "shall", "can", "a", "the", "your", "as", "of", "in", "at", "on", "to", "from"}


def was_put_to(turn: Turn, proposal: Proposal, *, question: str = APPROVAL_QUESTION) -> bool:
    """True if this turn follows the question, and all of the statement was played or shown.

    Juno's turns hold only what was played.
    """
    earlier = list(islice(Past(turn).alongside(), MOST_TURNS))
    asking = [each for each in earlier if each.question and each.question.approval_id == proposal.approval_id]
    if asking and asking[0] == earlier[0]:
        # Someone who types has the whole caption in front of them.
        pieces = " ".join(each.text for each in earlier if each in asking or each.key.startswith(SPOKEN))
        return turn.typed or _holds(pieces, proposal.statement)
    # A full-duplex model's words are not marked, and may come in several pieces.
    replies = list(takewhile(lambda each: each.speaker == Speaker.JUNO, earlier))
    said = " ".join(each.text for each in reversed(replies))
    return _holds(said, proposal.statement) and _holds(sentences(said)[-1], question)


def _holds(said: str, words: str) -> bool:
    return words_of(words) - _DISPENSABLE <= words_of(said)
