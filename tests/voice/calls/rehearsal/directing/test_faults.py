from dataclasses import replace

import pytest

from tests.voice.calls.rehearsal.directing.run_through import RunThrough
from voice.calls import effects as page
from voice.calls import events
from voice.calls.rehearsal import effects
from voice.calls.rehearsal.cues import Ending, Purpose
from voice.calls.rehearsal.events import FactFound
from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.scene import Role
from voice.calls.rehearsal.troupe import Judged, VoiceFailed
from voice.engines import interface as engine


def judged(question, **verdict):
    return Judged(question.key, question.number, Judgement(**verdict))


def test_a_voice_that_has_not_begun_is_cued_again(patient):
    patient.silent = {Role.DOCTOR}
    patient.types("I get headaches.")
    patient.pauses(2.4)
    assert patient.cue.attempt == 1

    patient.silent = set()
    patient.pauses(0.2)
    assert (patient.cue.attempt, patient.cue.words) == (2, "I get headaches.")
    patient.listens()
    assert patient.lines[-1].role == Role.DOCTOR


@pytest.mark.parametrize("silent", [{Role.DOCTOR}, {Role.DOCTOR, Role.JUNO}])
def test_after_three_cues_the_scene_ends_and_says_why(patient, silent):
    patient.silent = silent
    patient.tells("I get headaches.")
    assert [given.cue.attempt for given in patient.cues if given.cue.purpose == Purpose.ANSWER] == [1, 2, 3]
    assert "stopped working" in patient.cue.fact
    assert "stopped working" in patient.of(page.ShowError)[0].message
    assert patient.ending == Ending.FAILURE


def test_a_voice_that_stalls_loses_the_floor(patient):
    patient.silent = {Role.DOCTOR}
    patient.types("I get headaches.")
    patient.happens(engine.Drafted(patient.cues[-1].utterance, engine.Reply("I see.")))
    patient.pauses(10.2)
    assert (patient.floor, patient.lines[-1].text) == ((Role.PATIENT, False), "I see.")


def test_a_voice_that_never_stops_loses_the_floor(patient):
    patient.silent = {Role.DOCTOR}
    patient.types("I get headaches.")
    key = patient.cues[-1].utterance
    patient.happens(engine.Began(key))
    for _ in range(63):
        patient.happens(engine.Streamed(key, bytes(48_000), quiet=False))
        patient.pauses(1, step=0.25)
    assert patient.floor == (Role.PATIENT, False)


def test_when_the_voices_fail_juno_says_so_once_and_the_doctor_goes_on(patient):
    patient.types("I get headaches.")
    patient.happens(VoiceFailed(Role.DOCTOR, goes_on=True))
    patient.happens(VoiceFailed(Role.JUNO, goes_on=True))
    patient.listens()
    assert patient.purposes[2:] == [Purpose.ANSWER, Purpose.VOICE_FAILED, Purpose.ANSWER]
    assert (patient.cue.words, patient.ending) == ("I get headaches.", None)


def test_news_of_a_failure_waits_for_the_patient_to_finish(patient):
    patient.begins("I get headaches.")
    patient.happens(VoiceFailed(Role.DOCTOR, goes_on=False))
    assert patient.floor == (Role.PATIENT, False)
    patient.happens(engine.SpeechEnded())
    patient.listens()
    assert (patient.lines[-2].text, patient.ending) == ("I get headaches.", Ending.FAILURE)


def test_a_turn_that_was_in_the_scene_still_counts_when_a_voice_fails_under_it(patient):
    patient.begins("I get headaches.", covers={"problem"})
    patient.happens(VoiceFailed(Role.DOCTOR, goes_on=False))
    patient.happens(engine.SpeechEnded())
    patient.listens()
    assert (patient.covered, patient.lines[-2].aside) == ({"problem"}, False)


@pytest.mark.parametrize(
    ("text", "purpose"),
    [("I had to stop working.", Purpose.ANSWER), ("Juno, help me.", Purpose.COACH), ("Stop, please!", Purpose.PAUSE)],
)
def test_with_no_judgement_simple_rules_decide(patient, text, purpose):
    patient.judge_is_up = False
    assert patient.tells(text) == [purpose]


def test_a_late_judgement_ticks_beats_but_does_not_move_the_floor(patient):
    patient.judge_is_up = False
    patient.tells("I get headaches.")
    patient.tells("What should I say?")
    first, second = [question for question in patient.of(effects.Judge) if question.final]
    patient.happens(judged(second, to_juno=True))
    patient.happens(judged(first, covers={"problem"}))
    assert (patient.purposes[2:], patient.covered) == ([Purpose.ANSWER] * 2, {"problem"})


@pytest.mark.parametrize("revised", [False, True])
def test_distress_that_is_found_late_still_pauses_the_scene_once(patient, revised):
    patient.judge_is_up = revised
    patient.tells("It is all coming back.")
    late = replace(judged(patient.of(effects.Judge)[-1], distress=True), revised=revised)
    for _ in range(2):
        patient.happens(late)
        patient.listens()
    assert (patient.purposes[2:], patient.floor) == ([Purpose.ANSWER, Purpose.COMFORT], (Role.PATIENT, True))


@pytest.mark.parametrize(
    "meanwhile",
    [lambda patient: patient.tells("I am fine."), lambda patient: patient.pauses(20)],
    ids=["another turn", "a long time"],
)
def test_distress_that_the_scene_has_moved_on_from_does_not(patient, meanwhile):
    patient.judge_is_up = False
    patient.tells("It is all coming back.")
    question = patient.of(effects.Judge)[-1]
    meanwhile(patient)
    patient.happens(judged(question, distress=True))
    assert Purpose.COMFORT not in patient.purposes


def test_reordered_judgements_apply_in_the_order_of_the_turns(patient):
    patient.judge_is_up = False
    patient.types("I get headaches.")
    patient.types("What should I say?")
    first, second = patient.of(effects.Judge)
    patient.happens(judged(second, to_juno=True))
    patient.happens(judged(first, covers={"problem"}))
    assert (patient.purposes[2:], patient.covered) == ([Purpose.COACH], {"problem"})


def test_a_judgement_of_half_a_sentence_does_not_outrank_one_of_more(patient):
    patient.judge_is_up = False
    patient.begins("Stop")
    patient.begins("and start is how it goes")
    half, more = patient.of(effects.Judge)
    patient.happens(judged(more))
    patient.happens(judged(half, stop=True))
    assert patient.floor == (Role.PATIENT, False)


def test_a_judgement_does_not_undo_the_stop_button(patient):
    patient.judge_is_up = False
    patient.types("I get headaches.")
    patient.happens(events.StopPressed())
    patient.happens(judged(patient.of(effects.Judge)[-1], covers={"problem"}))
    patient.listens()
    assert (patient.purposes[2:], patient.floor) == ([Purpose.PAUSE], (Role.PATIENT, True))


def test_juno_answers_without_a_fact_that_never_comes_and_never_with_another_turns(patient):
    patient.journal_is_up = False
    patient.types("When did that start?", key="first", to_juno=True)
    patient.types("How bad was it?", to_juno=True)
    patient.happens(FactFound("first", "In March."))
    patient.listens()
    assert (patient.purposes[2:], patient.cue.fact) == ([Purpose.COACH], "")


def test_a_microphone_that_dies_in_mid_turn_does_not_keep_the_floor(patient):
    patient.happens(events.FloorHeld(True))
    patient.begins("I get headaches")
    patient.pauses(46, step=0.5)
    assert patient.cue.words == "I get headaches"


def test_a_line_that_was_not_saved_can_be_resent_and_is_answered_once(patient):
    patient.database_is_up = False
    patient.types("I get headaches.", key="a")
    assert (patient.of(page.Acknowledge), patient.of(page.ShowError)) == ([], [page.ShowError("Not saved.", "a")])

    patient.database_is_up = True
    patient.types("I get headaches.", key="a")
    assert (patient.of(page.Acknowledge), patient.purposes[2:]) == ([page.Acknowledge("a")], [Purpose.ANSWER])


def test_a_line_from_an_earlier_connection_is_only_acknowledged():
    patient = RunThrough(typed_keys=["a"])
    patient.types("I get headaches.", key="a")
    assert (patient.of(page.Acknowledge), patient.of(effects.Judge)) == ([page.Acknowledge("a")], [])


def test_a_line_that_is_too_long_is_refused(patient):
    patient.types("a" * 5_001)
    assert "5,001 characters" in patient.of(page.ShowError)[0].message
    assert patient.of(effects.Judge) == []


def test_a_dropped_connection_keeps_the_patients_words_and_the_scene_open(patient):
    patient.begins("I get headaches")
    patient.happens(events.Disconnected())
    assert (patient.lines[-1].text, patient.ending) == ("I get headaches", None)
