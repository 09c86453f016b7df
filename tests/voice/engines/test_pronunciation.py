import pytest

from voice.engines.speech.pronunciation import pronounceable, with_hundreds_apart


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("It was 110/70, then 165 / 102 mmHg.", "It was 110 over 70, then 165 over 102 millimetres of mercury."),
        ("Pain at 10/10.", "Pain at 10 out of ten."),
        ("Mm-hm. Mhm. Mm-hmm. Mm, go on.", "uh-huh. uh-huh. uh-huh. hmm, go on."),
        ("2.5mg, 500ml and 70kg", "2.5 milligrams, 500 millilitres and 70 kilograms"),
        ("3-4 hours, on 5-10mg", "3 to 4 hours, on 5 to 10 milligrams"),
        ("EDS, or hEDS", "E D S, or H E D S"),
    ],
)
def test_shorthand_is_said_as_a_person_would_say_it(written, spoken):
    assert pronounceable(written) == spoken


@pytest.mark.parametrize("text", ["On 25/12, or 12/31/2026", "2026-12-26", "A 5 mm lump", "Call 1-800-273-8255"])
def test_what_only_looks_like_it_is_left_alone(text):
    assert pronounceable(text) == text


@pytest.mark.parametrize(
    ("written", "spoken"),
    [
        ("Pulse 105, then 132.", "Pulse 1 hundred and 5, then 1 hundred and 32."),
        ("500 at 101.5", "5 hundred at 1 hundred and 1.5"),
        ("1500 or 12,340 steps", "1 thousand 5 hundred or 12 thousand 3 hundred and 40 steps"),
        ("0.125 at 8:30 in 2026, on 1-800-273-8255", "0.125 at 8:30 in 2026, on 1-800-273-8255"),
    ],
)
def test_hundreds_are_separate_words(written, spoken):
    assert with_hundreds_apart(written) == spoken
