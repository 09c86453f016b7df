"""What the speed benchmark counts, on calls that are written out."""

from benchmarks.speed.clips import Clip
from benchmarks.speed.report import targets
from benchmarks.speed.turns import Seen, judge

CLIP = Clip("My headache is a four.", "headache")


def turn(*replies):
    """Each reply is its text, and the second at which it begins to sound."""
    events, sounds = [], []
    for text, at in replies:
        caption = {"type": "transcript", "speaker": "juno", "id": text, "text": text}
        events += [(at - 0.1, caption | {"final": False}), (at + 0.3, caption | {"final": True})]
        sounds += [at, at + 0.2]
    return judge(CLIP, Seen(events, frames=sounds, sounds=sounds))


def test_a_holding_reply_does_not_stop_the_clock():
    assert turn(("I have that.", 0.3), ("Saved headache at 4.", 1.1)).delay == 1.1


def test_a_filler_sentence_is_not_taken_for_the_answer_behind_it():
    assert turn(("Okay. Saved headache at 4.", 0.3)).delay is None


def test_a_sound_before_the_end_of_speech_is_a_cut_off():
    result = turn(("Saved headache.", -0.8), ("Changed to headache at 4.", 0.4))
    assert result.cut_off and result.delay is None


def test_turns_that_give_no_delay_still_miss_a_target():
    quick, holding, early = turn(("Saved headache.", 0.4)), turn(("I have that.", 0.4)), turn(("Saved headache.", -1))

    assert all(targets({"juno": [quick] * 3}).values())
    assert not all(targets({"juno": [quick, quick, holding]}).values())
    assert not all(targets({"juno": [quick, quick, early]}).values())
    assert not all(targets({"juno": [quick], "stock": [turn(("Got it, headache.", 0.7))]}).values())
