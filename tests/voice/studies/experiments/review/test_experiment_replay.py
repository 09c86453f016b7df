from dataclasses import replace

import pytest

from accounts.models import Patience
from tests.voice.studies.experiments.review.calls import TracedConversation, talked_over
from voice.calls import events
from voice.calls.manner.adaptation import Adaptation
from voice.calls.tracing.trace import Mark, Moment
from voice.studies.review.recordings import recording_of, settings_of
from voice.studies.review.replay.player import replay
from voice.studies.review.replay.script import Cue, Speech, script_of
from voice.studies.review.sight import LIMITS
from voice.thread.call_settings import CallSettings


def replayed(call, **change):
    return replay(recording_of(call), settings_of(call, CallSettings(**change)))


def assert_replays_as_it_happened(call):
    real, again = call.score.measures, replayed(call)
    assert again.longest_silence == pytest.approx(real.longest_silence, abs=0.1)
    assert replace(again, longest_silence=0) == replace(real, longest_silence=0)


def test_more_patience_would_not_have_talked_over_them(patient):
    call = talked_over(patient)
    assert (call.score.talked_over, call.score.entries_saved) == (1, 2)
    assert_replays_as_it_happened(call)

    patient_juno = replayed(call, patience=2)

    assert (patient_juno.talked_over, patient_juno.entries_saved) == (0, 2)
    assert patient_juno.longest_silence > call.score.longest_silence
    assert replayed(call, patience=1.4).talked_over == 1


def test_answers_corrections_undoing_and_typing_replay_as_they_happened(patient):
    caller = TracedConversation(patient)
    for words in ("I feel dizzy.", "Five.", "Actually, make that a seven.", "Pardon?", "I had a coffee.", "Undo that."):
        caller.tells(words)
        caller.pauses(0.4)
    caller.types("Slept 7 hours")
    caller.listens()
    call = caller.leaves()

    assert (call.score.entries_saved, call.score.entries_corrected, call.score.repeats) == (2, 2, 1)
    assert_replays_as_it_happened(call)


def test_an_abandoned_call_stays_abandoned(patient):
    caller = TracedConversation(patient)
    caller.tells("Hello.")
    call = caller.leaves(events.Disconnected)

    assert call.score.abandoned
    assert_replays_as_it_happened(call)


def test_a_patient_who_waited_for_juno_waits_for_a_slower_juno_too(patient):
    caller = TracedConversation(patient)
    caller.tells("I feel dizzy.")
    caller.pauses(0.4)
    caller.tells("Five.")
    call = caller.leaves()

    assert replayed(call, pace=0.7) == replayed(call)


def test_a_replay_makes_no_query(patient, django_assert_num_queries):
    recording = recording_of(talked_over(patient))

    with django_assert_num_queries(0):
        assert replay(recording, CallSettings()).entries_saved == 2


def test_a_change_lies_over_the_calls_own_settings_and_under_the_patients_choices(patient):
    call = patient.calls.create(adaptation_json=Adaptation(given=CallSettings(brief=True, pace=0.8)).as_json())
    change = CallSettings(pace=1.1, patience=2)
    assert settings_of(call, change) == CallSettings(brief=True, pace=1.1, patience=2)

    patient.patience = max(Patience.values)
    assert settings_of(call, change) == CallSettings(brief=True, pace=1.1)


def test_words_are_shared_among_the_pauses_and_an_mm_hm_gets_none():
    moments = [
        Moment(100, Mark.JUNO_BEGAN),
        Moment(101, Mark.PATIENT_BEGAN),
        Moment(101.5, Mark.PATIENT_PAUSED, words=1),
        Moment(103, Mark.JUNO_ENDED),
        Moment(104, Mark.PATIENT_BEGAN),
        Moment(105, Mark.PATIENT_PAUSED, words=3),
        Moment(107, Mark.PATIENT_BEGAN),
        Moment(108, Mark.PATIENT_PAUSED, words=2),
        Moment(108.5, Mark.TURN_TAKEN, key="a", words=5),
        Moment(110, Mark.PATIENT_BEGAN),
        Moment(111, Mark.PATIENT_PAUSED, words=2),
        Moment(111.5, Mark.TURN_TAKEN, key="a", words=7),
        Moment(900, Mark.DROPPED),
    ]

    assert script_of(moments, {"a": "My headache is a six, since noon."}) == [
        Cue(Speech(1, "a", "My headache is"), gap=1, waited=True),
        Cue(Speech(1, "a", "My headache is a six."), gap=2, waited=False),
        Cue(Speech(1, "a", "My headache is a six, since noon."), gap=2, waited=False),
        Cue(events.Disconnected(), gap=60, waited=False),
    ]
    assert [cue.deed for cue in script_of(moments, {})] == [events.Disconnected()], "The turn was forgotten."


def test_every_setting_says_what_a_replay_sees_of_it():
    assert set(LIMITS) == set(CallSettings.model_fields)
