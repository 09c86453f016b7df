import pytest

from voice.decisions.safety import Assessment, Level, assess

from .sentences import CALM


def test_look_alikes_are_left_alone():
    assert [text for text in CALM if assess(text) != Assessment()] == []


@pytest.mark.parametrize("text", ["I've got some chest pain", "I fainted in the kitchen", "short of breath today"])
def test_an_ordinary_bad_day_gets_only_the_question(text):
    assert assess(text).level is Level.CHECK


@pytest.mark.parametrize("text", ["goodbye Juno thanks for everything", "I won't be here tomorrow"])
def test_a_parting_that_could_mean_either_gets_only_the_question(text):
    assert assess(text) == Assessment(Level.CHECK, "self_harm")


@pytest.mark.parametrize("text", ["", "...", "\x00", "头疼", "9" * 500, "1.2.3.4 mg"])
def test_noise_raises_nothing(text):
    assert assess(text) == Assessment()
