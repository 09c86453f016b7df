import numpy as np
import pytest

from voice.engines.audio import MODEL_RATE
from voice.engines.speech.whisper.decoder import Recognition
from voice.engines.speech.whisper.encoder import FULL_WINDOW
from voice.engines.speech.whisper.recogniser import Recogniser

THREE_DOSES = Recognition(" ".join(f"I took 10 milligrams of propranolol at {hour}." for hour in (8, 12, 6)), -0.2, 0)
GARBLED = Recognition("Walk to the POTS and back.", -1.1, 0.01)
CLEAR = Recognition("I walked to the shops and back.", -0.4, 0.01)
WITH_ITS_MEDICINE = Recognition("I took my midodrine.", -0.6, 0.01)
DOUBTED = Recognition("I walked to the shops.", -0.4, 0.7)
PROMPT = "POTS, midodrine."


class Scripted(Recogniser):
    def __init__(self, prompted, unprompted):
        self._prompted, self._unprompted, self.listenings = prompted, unprompted, []

    def hear(self, *, seconds, prompt=PROMPT):
        return self.recognise(np.zeros(seconds * MODEL_RATE, np.float32), prompt)

    def _decode(self, samples, prompt, window, unwanted):
        self.listenings.append((prompt, window))
        return self._prompted if prompt else self._unprompted


@pytest.mark.parametrize(
    ("prompted", "unprompted", "kept"),
    [
        (GARBLED, CLEAR, CLEAR),
        (Recognition(CLEAR.text * 4, -0.1, 0.01), CLEAR, CLEAR),
        (THREE_DOSES, Recognition(THREE_DOSES.text.replace("propranolol", "proper null"), -0.1, 0), THREE_DOSES),
        (GARBLED, Recognition("Work to the pot sand.", -1.5, 0.01), GARBLED),
        (GARBLED, Recognition("You", -0.5, 0.8), GARBLED),
        (WITH_ITS_MEDICINE, Recognition("I took my middle dream.", -0.3, 0.01), WITH_ITS_MEDICINE),
    ],
)
def test_only_a_garbled_or_looping_sentence_is_heard_again_without_the_prompt(prompted, unprompted, kept):
    assert Scripted(prompted, unprompted).hear(seconds=1) == kept


def test_a_long_phrase_that_the_prompt_makes_whisper_doubt_is_heard_again_in_a_full_window():
    recogniser = Scripted(DOUBTED, CLEAR)
    assert recogniser.hear(seconds=7) == CLEAR
    assert recogniser.listenings[1:] == [("", FULL_WINDOW)]


def test_long_noise_is_still_doubted_after_the_second_listening():
    noise = Recognition("You", -0.5, 0.9)
    assert Scripted(DOUBTED, noise).hear(seconds=7) == noise


@pytest.mark.parametrize(("first", "seconds", "prompt"), [(DOUBTED, 5, PROMPT), (DOUBTED, 7, ""), (CLEAR, 7, PROMPT)])
def test_a_phrase_that_is_short_unprompted_or_not_doubted_is_heard_once(first, seconds, prompt):
    recogniser = Scripted(first, first)
    recogniser.hear(seconds=seconds, prompt=prompt)
    assert len(recogniser.listenings) == 1
