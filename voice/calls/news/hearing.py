"""How much of an announcement reached the patient."""

from symptoms.language.requests.phrases import words_of
from voice.calls.playback import Playback, Relay

_DISPENSABLE = {"i", "will", "shall", "a", "the"}


def sentences_heard(sentences: tuple[str, ...], playback: Playback, played: str) -> tuple[str, ...]:
    """Of an utterance that was cut short. Past the middle of a sentence, saying it again would be saying it twice."""
    exact = not isinstance(playback, Relay)  # a model has its own wording, of about the same length
    script = playback.reply.text if exact else " ".join(sentences)
    return tuple(each for each in sentences if each in script and script.index(each) + len(each) / 2 <= len(played))


def holds_every_word(played: str, sentences: tuple[str, ...]) -> bool:
    return words_of(" ".join(sentences)) - _DISPENSABLE <= words_of(played)
