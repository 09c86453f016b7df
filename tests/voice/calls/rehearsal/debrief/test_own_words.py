import pytest

from voice.calls.rehearsal.debrief.own_words import sift


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("Hi doctor, well, I get dizzy when I stand", ["I get dizzy when I stand."]),
        ("I've had awful headaches for about three months now.", ["I've had awful headaches."]),
        ("I had to stop working. Is that normal?", ["I had to stop working."]),
        ("Dr. Patel gave me propranolol.", ["Dr Patel gave me propranolol."]),
        ("History repeats when I stand.", ["History repeats when I stand."]),
        ("Yes.", []),
    ],
)
def test_their_own_sentences_are_kept(line, kept):
    assert sift(line).kept == kept


@pytest.mark.parametrize(
    "line",
    [
        "It's a nine out of ten.",
        "I take 40mg of propranolol.",
        "I faint twice a week.",
        "It happens every day.",
        "It started in March.",
        "It's been going on since Christmas.",
        "It began a couple of years ago.",
        "I can't stand for ten minutes.",
        "It has been going on for months.",
    ],
)
def test_a_figure_said_in_role_play_is_set_aside(line):
    sifted = sift(line)
    assert (sifted.kept, sifted.with_figures) == ([], [line])
