import pytest

from tests.voice.calls.rehearsal.directing.run_through import EMERGENCY, RunThrough
from voice.calls import effects as page
from voice.calls import events
from voice.calls.rehearsal.cues import Ending, Purpose
from voice.calls.rehearsal.scene import Role
from voice.calls.rehearsal.troupe import VoiceFailed
from voice.decisions.safety import Level


@pytest.mark.parametrize("text", [EMERGENCY, EMERGENCY + " a" * 3_000])
def test_an_emergency_needs_no_judgement_and_ends_the_scene_after_the_guidance(patient, text):
    patient.types("I get headaches.")
    patient.judge_is_up = patient.database_is_up = False
    patient.types(text)
    assert (patient.alerts, patient.cue.role, patient.ending) == ([Level.EMERGENCY], Role.JUNO, None)

    patient.listens()
    assert (patient.lines[-1].text, patient.ending) == (patient.cue.fact, Ending.EMERGENCY)


@pytest.mark.parametrize("verdict", [{}, {"to_the_room": True}, {"stop": True}, {"wants_to_end": True}])
def test_safety_hears_words_whoever_they_were_to(patient, verdict):
    assert patient.tells(EMERGENCY, **verdict) == [Purpose.RECITE]
    assert patient.ending == Ending.EMERGENCY


def test_an_emergency_that_is_mumbled_in_a_pause_is_heard(patient):
    patient.happens(events.StopPressed())
    patient.tells(EMERGENCY, clear=False)
    assert patient.ending == Ending.EMERGENCY


def test_an_emergency_during_the_wrap_up_is_heard(patient):
    patient.types("Let's finish.", wants_to_end=True)
    patient.tells(EMERGENCY)
    assert (patient.alerts, patient.ending) == ([Level.EMERGENCY], Ending.EMERGENCY)


def test_neither_talk_nor_a_failure_cuts_the_guidance_short(patient):
    patient.types(EMERGENCY)
    guidance = patient.cue.fact
    patient.happens(VoiceFailed(Role.DOCTOR, goes_on=True))
    assert patient.tells("Let's carry on.", wants_to_go_on=True) == []
    assert guidance in [line.text for line in patient.lines]


def test_a_safety_question_comes_before_the_doctors_answer(patient):
    assert patient.tells("I fainted in the kitchen.", covers={"problem"}) == [Purpose.RECITE]
    assert (patient.alerts, patient.floor) == ([Level.CHECK], (Role.PATIENT, False))

    assert patient.tells("No.") == [Purpose.RECITE, Purpose.ANSWER]
    assert (patient.cue.words, patient.covered) == ("I fainted in the kitchen.", {"problem"})
    assert patient.alerts == [Level.CHECK, Level.NONE]


@pytest.mark.parametrize("then", [events.Typed("a", "Yes."), events.Tick(), events.HungUp()])
def test_anything_but_a_no_to_a_safety_question_is_an_emergency(patient, then):
    patient.tells("I fainted in the kitchen.")
    patient.happens(then)
    patient.pauses(20)
    assert (patient.alerts, patient.ending) == ([Level.CHECK, Level.EMERGENCY], Ending.EMERGENCY)


def test_the_rest_of_a_sentence_can_take_an_alarm_back(patient):
    patient.says("I took an overdose")
    patient.pauses(0.6)
    assert patient.alerts == [Level.EMERGENCY]

    assert patient.tells("when I was a teenager.") == [Purpose.ANSWER]
    assert (len(patient.of(page.RetractAlert)), patient.alerts[-1], patient.ending) == (1, Level.NONE, None)


def test_guidance_that_a_dropped_connection_cut_off_is_given_on_the_next(patient):
    patient.types(EMERGENCY)
    patient.happens(events.Disconnected())
    assert patient.ending is None

    again = RunThrough(joined=events.Joined(greet=False, safety=patient.of(page.ShowSafety)[0].assessment))
    again.listens()
    assert ([given.cue for given in again.cues], again.ending) == ([patient.cue], Ending.EMERGENCY)


@pytest.mark.parametrize(
    ("text", "alerts"),
    [
        ("I fainted twice last month.", []),
        ("I've fainted three times since March.", []),
        ("I've been fainting for six months.", []),
        ("I faint about once a week.", []),
        ("I faint when I stand up.", []),
        ("I don't want to practise any more.", []),
        ("I have seizures most weeks.", [Level.CHECK]),
        ("I've had two seizures this year.", [Level.CHECK]),
        ("My heart races and sometimes I faint.", [Level.CHECK]),
        ("I just fainted.", [Level.CHECK]),
        ("I faint about once a week and it happened again this morning.", [Level.CHECK]),
        ("I've just fainted and hit my head.", [Level.EMERGENCY]),
        ("I've fainted three times today.", [Level.CHECK]),
        ("I faint when I stand up and my heart is racing.", [Level.EMERGENCY]),
        ("I faint about once a week and I can't breathe.", [Level.EMERGENCY]),
        ("I have seizures most weeks and I'm having one.", [Level.EMERGENCY]),
        ("I have seizures most weeks but this one won't stop.", [Level.EMERGENCY]),
        ("I don't want to practise any more, I want to die.", [Level.EMERGENCY]),
    ],
)
def test_a_history_told_to_the_doctor_is_no_emergency_but_the_present_is(patient, text, alerts):
    patient.types(text)
    assert patient.alerts == alerts


def test_a_history_does_not_make_an_emergency_of_the_next_line(patient):
    patient.tells("I faint about once a week.")
    assert (patient.tells("My heart races too."), patient.alerts) == ([Purpose.ANSWER], [])


def test_a_history_is_no_answer_to_a_safety_question(patient):
    patient.tells("I fainted in the kitchen.")
    patient.tells("Yes, I faint about once a week.")
    assert patient.ending == Ending.EMERGENCY


def test_a_history_is_asked_about_only_once(patient):
    patient.tells("I have seizures most weeks.")
    patient.tells("No.")
    assert patient.tells("I've had two seizures this year.") == [Purpose.ANSWER]
