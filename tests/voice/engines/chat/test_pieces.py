import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice.engines.chat import Unusable
from voice.engines.chat.pieces import Pieces

NUMBERS = [
    "2.5 milligrams",
    "120 over 80",
    "twenty five",
    "a hundred and ten",
    "6 out of ten",
    "8:30 PM",
    "1,000 steps",
]


def cut(chunks, characters=24):
    pieces = Pieces(characters)
    return [piece for chunk in chunks for piece in pieces.add(chunk)] + pieces.finish()


def test_nothing_is_speakable_before_a_sentence_ends_or_the_text_is_long_enough():
    pieces = Pieces(24)
    assert pieces.add("I have your headache wri") == []
    assert pieces.add("tten ") == ["I have your headache written"]
    assert pieces.add("down, and it is there whenever you want it") == []
    assert Pieces(24).add("Got it.") == ["Got it."]


@given(number=st.sampled_from(NUMBERS), characters=st.integers(1, 50), size=st.integers(1, 9))
def test_no_word_or_number_is_split_however_the_text_arrives(number, characters, size):
    text = f"I have that down as {number} for today. Rest well."
    pieces = cut([text[start : start + size] for start in range(0, len(text), size)], characters)
    assert " ".join(pieces) == text
    assert any(number in piece for piece in pieces)


def test_a_models_own_question_is_left_out():
    assert cut("How bad is the headache this afternoon? Got it. Anything else?") == ["Got it."]


def test_a_sentence_that_turns_into_a_question_fails():
    with pytest.raises(Unusable, match="question"):
        cut("I have the headache down, and is that right?")
