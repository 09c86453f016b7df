import numpy as np
import pytest

from voice.engines.speech.whisper.decoder import Recognition
from voice.engines.speech.whisper.recogniser import Recogniser

THREE_DOSES = Recognition(" ".join(f"I took 10 milligrams of propranolol at {hour}." for hour in (8, 12, 6)), -0.2, 0)
GARBLED = Recognition("Walk to the POTS and back.", -1.1, 0.01)
CLEAR = Recognition("I walked to the shops and back.", -0.4, 0.01)
WITH_ITS_MEDICINE = Recognition("I took my midodrine.", -0.6, 0.01)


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
    class Scripted(Recogniser):
        def __init__(self):
            pass

        def _decode(self, samples, prompt, window, unwanted):
            return prompted if prompt else unprompted

    assert Scripted().recognise(np.zeros(16_000, np.float32), "POTS, midodrine.") == kept
