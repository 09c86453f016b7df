from voice.engines.interface import Began, Heard, SpeechEnded
from voice.engines.live.thinning import Thinning


def reported(*arrivals):
    thinning = Thinning()
    return [(now, event) for now, *events in arrivals for event in thinning.thinned(events, now)]


def test_a_growing_phrase_is_reported_twice_a_second_and_at_once_when_it_ends_a_sentence():
    my, head, headache, whole = (Heard(1, text) for text in ("My", "My head", "My headache", "My headache is bad."))
    arrivals = (0, my), (0.2, head), (0.4, headache), (0.5,), (0.6, whole), (2,)
    assert reported(*arrivals) == [(0, my), (0.5, headache), (0.6, whole)]


def test_words_that_are_held_come_before_the_models_reply_the_next_phrase_and_the_end_of_speech():
    first, alarming = Heard(1, "I can't"), Heard(1, "I can't breathe")
    for later in (Began("reply"), Heard(2, "Help."), SpeechEnded()):
        assert reported((0, first), (0.1, alarming), (0.2, later)) == [(0, first), (0.2, alarming), (0.2, later)]
