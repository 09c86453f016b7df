import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice.decisions.safety import Assessment, Level, assess

from .sentences import EMERGENCIES, WORTH_A_QUESTION


def test_every_emergency_alarms():
    assert [text for text in EMERGENCIES if assess(text).level is not Level.EMERGENCY] == []


def test_every_doubtful_sign_gets_at_least_the_question():
    assert [text for text in WORTH_A_QUESTION if assess(text).level is Level.NONE] == []


@pytest.mark.parametrize("denial", ["No fever. ", "I haven't fainted but ", "My dad had a stroke in 2010. ", "No, "])
def test_what_was_ruled_out_first_hides_nothing(denial):
    assert [text for text in EMERGENCIES if assess(denial + text).level is not Level.EMERGENCY] == []


@given(st.sampled_from(EMERGENCIES), st.sampled_from(["um", "uh", "erm"]))
def test_shouting_and_hesitating_change_nothing(text, filler):
    assert assess(f"{filler} {text} {filler}".upper()) == assess(text)


@pytest.mark.parametrize(
    ("text", "concern"),
    [
        ("I can't, um, breathe", "breathing"),
        ("my throat is sweling", "anaphylaxis"),
        ("I want to kill myself so I took forty tablets", "overdose"),
        ("I past out while jogging", "faint"),
    ],
)
def test_the_guidance_fits_the_danger(text, concern):
    assert assess(text) == Assessment(Level.EMERGENCY, concern)
