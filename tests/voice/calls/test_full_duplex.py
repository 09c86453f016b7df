"""The state machine with a model that hears and speaks by itself, on the controlled clock."""

from itertools import count

import pytest

from voice.calls import effects, events
from voice.engines import interface as engine
from voice.engines.audio import BYTES_PER_SECOND

TENTH = bytes(BYTES_PER_SECOND // 10)
NUMBERS = count()


def transcribed(caller, *fragments, phrase=None, ends=True):
    phrase, text = phrase or f"s:{next(NUMBERS)}", ""
    caller.happens(engine.SpeechStarted(1, duplex=True))
    for fragment in fragments:
        text += fragment
        caller.happens(engine.Heard(phrase, text))
        caller.pauses(0.2)
    if ends:
        caller.happens(engine.SpeechEnded(0.8))


def model_says(caller, words, *, ends=True):
    utterance = f"u{next(NUMBERS)}"
    caller.happens(engine.Began(utterance))
    for word in words.split():
        for _ in range(3):
            caller.happens(engine.Streamed(utterance, TENTH, quiet=False))
            caller.pauses(0.1)
        caller.happens(engine.Spelled(utterance, f" {word}", 0))
    if ends:
        caller.happens(engine.Finished(utterance))
        caller.listens()
    return utterance


def test_the_model_is_told_what_was_saved_and_not_asked_to_reply(caller):
    transcribed(caller, "I have a head", "ache, about a seven.")
    model_says(caller, "That sounds rough.")
    [told] = caller.of(effects.Inform)
    assert told.outcome.changes[0].entry.severity == 7
    assert caller.of(effects.Answer) == []
    assert caller.history == [("patient", "I have a headache, about a seven."), ("juno", "That sounds rough.")]


def test_a_late_fragment_revises_the_turn_and_leaves_the_model_speaking(caller):
    transcribed(caller, "I have a headache.", phrase="p")
    utterance = model_says(caller, "I'm sorry to hear that", ends=False)
    transcribed(caller, "I have a headache. A seven.", phrase="p")
    caller.happens(engine.Finished(utterance))
    caller.listens()
    assert caller.journal == [("headache", 7)]
    assert caller.of(effects.ClearAudio) == []


def test_stop_silences_the_model_until_the_patient_speaks(caller):
    model_says(caller, "Let me tell you", ends=False)
    caller.happens(events.StopPressed())
    model_says(caller, "and another thing")
    caller.pauses(2)
    transcribed(caller, "Thanks.")
    model_says(caller, "Any time.")
    assert caller.heard == ["Let me tell you", "Any time."]


def test_an_alarm_does_not_wait_for_the_turn_to_end_and_is_spoken_once(caller):
    model_says(caller, "Go on", ends=False)
    words = "My throat is swelling and I can't breathe"
    transcribed(caller, words, *[" and"] * 14, ends=False)
    assert caller.alerts == ["emergency"]
    model_says(caller, "Have some water.")
    assert len(caller.of(effects.Say)) == 1
    assert "water" not in " ".join(caller.heard)


@pytest.mark.parametrize("model_was_first", [True, False])
def test_the_models_dose_advice_is_dropped_for_the_fixed_refusal(caller, model_was_first):
    if model_was_first:
        model_says(caller, "Well", ends=False)
    transcribed(caller, "Should I double my midodrine?")
    model_says(caller, "Yes, double it.")
    assert "pharmacist" in caller.heard[-1] and "double it" not in " ".join(caller.heard)


def test_delay_after_a_stall_is_shed_in_the_pauses(caller):
    caller.happens(engine.Began("u"))
    for _ in range(30):  # three seconds arrive at once
        caller.happens(engine.Streamed("u", TENTH, quiet=False))
    for tenth in range(100):
        caller.happens(engine.Streamed("u", TENTH, quiet=tenth % 10 >= 7))
        caller.pauses(0.1)
    caller.happens(engine.Finished("u"))
    stream_ended = caller.now
    caller.listens()
    assert caller.now - stream_ended < 1


def test_thats_all_ends_the_call_after_the_models_goodbye(caller):
    transcribed(caller, "That's all.")
    model_says(caller, "Take care.")
    assert not caller.ended
    caller.pauses(3.2)
    assert caller.ended


@pytest.mark.parametrize("pause", [0, 2])
def test_dose_advice_stays_dropped_when_the_patient_adds_a_word(caller, pause):
    transcribed(caller, "Should I double my propranolol?")
    caller.pauses(pause + 1.1)
    transcribed(caller, "Just for today.")
    caller.listens()
    model_says(caller, "Eighty would do it.")
    assert "Eighty" not in " ".join(caller.heard)


def test_after_stop_a_reply_that_overtook_the_patients_words_is_made_good(caller):
    caller.happens(events.StopPressed())
    caller.pauses(3)
    model_says(caller, "Go on.", ends=False)
    transcribed(caller, "Headache, six.")
    caller.pauses(4.5)
    assert "headache" in caller.planned[-1]


def test_guidance_is_played_whole_and_the_model_stays_out_of_what_follows(caller):
    transcribed(caller, "I took the whole bottle of pills.")
    caller.pauses(2)
    transcribed(caller, "Oh no, what have I done.")
    caller.listens()
    model_says(caller, "Tell me more.")
    guidance, reminder = caller.heard
    assert guidance == caller.planned[0] and "nine one one" in reminder


def test_half_a_sentence_raises_no_alarm_while_the_rest_is_arriving(caller):
    transcribed(caller, "I took an overdose", " when", " I", " was", " a", " teenager.")
    caller.pauses(1)
    assert caller.alerts == []


def test_an_alarm_that_late_words_take_back_is_withdrawn(caller):
    transcribed(caller, "I took an overdose", phrase="p")
    caller.pauses(1)
    transcribed(caller, "I took an overdose when I was a teenager.", phrase="p")
    assert caller.alerts == ["emergency", "none"]
    assert caller.of(effects.RetractAlert) == [effects.RetractAlert("overdose")]
    assert "nine one one" not in caller.listens()


def test_the_models_own_echo_is_not_logged(caller):
    utterance = model_says(caller, "Yesterday you had a migraine at seven and took sumatriptan", ends=False)
    transcribed(caller, "Yester", "day you", " had a", " migraine", " at 7 and took sumatriptan")
    caller.happens(engine.Finished(utterance))
    caller.listens()
    assert caller.journal == [] and [speaker for speaker, _ in caller.history] == ["juno"]


def test_a_short_answer_counts_though_the_question_was_not_the_models_last_word(caller):
    utterance = model_says(caller, "Did you take your propranolol today? No rush.", ends=False)
    transcribed(caller, "Ye", "s.")
    caller.happens(engine.Finished(utterance))
    caller.listens()
    assert ("patient", "Yes.") in caller.history


def test_the_local_voice_replies_when_the_model_does_not(caller):
    transcribed(caller, "Headache, six.")
    caller.pauses(4.5)
    [answer] = caller.of(effects.Answer)
    assert answer.briefing.locally and "headache" in caller.planned[-1]


@pytest.mark.parametrize(
    ("symptom", "answer"), [("dizziness", "salt helps your dizziness"), ("nausea", "can't advise")]
)
def test_what_helps_is_answered_from_memory_and_never_by_the_model(caller, symptom, answer):
    transcribed(caller, "Salt helps my dizziness.")
    model_says(caller, "Good to know.")
    transcribed(caller, "What helps", f" my {symptom}?")
    model_says(caller, "Try eighty milligrams.")
    caller.listens()
    assert answer in caller.heard[-1] and "eighty" not in " ".join(caller.heard)
