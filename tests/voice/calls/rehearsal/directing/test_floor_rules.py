import pytest

from tests.voice.calls.rehearsal.directing.run_through import FACT, RunThrough
from voice.calls import effects as page
from voice.calls import events
from voice.calls.rehearsal import effects
from voice.calls.rehearsal.cues import Ending, Purpose, Spoken
from voice.calls.rehearsal.scene import Role
from voice.engines import interface as engine


@pytest.mark.parametrize("setup", [{}, {"live": True}, {"sound": False}])
def test_a_whole_rehearsal(setup):
    patient = RunThrough(**setup)
    patient.listens()
    assert patient.purposes == [Purpose.SET_SCENE, Purpose.OPEN]

    assert patient.tells("I get headaches.", covers={"problem"}) == [Purpose.ANSWER]
    assert (patient.cue.words, patient.cue.beat.key) == ("I get headaches.", "duration")
    assert [beat.key for beat in patient.cue.covered] == ["problem"]
    assert patient.ending is None, "a voice's farewell ends nothing"

    assert patient.tells("For three weeks.", covers={"duration"}) == [Purpose.CLOSE, Purpose.WRAP_UP]
    assert (patient.covered, patient.ending) == ({"problem", "duration", "next_step"}, Ending.COVERED)
    speakers = ["juno", "doctor", "patient", "doctor", "patient", "doctor", "juno"]
    assert [caption.speaker for caption in patient.of(page.Caption) if caption.final] == speakers
    assert [line.role for line in patient.lines] == speakers
    assert [noted.line for noted in patient.of(effects.NoteLine)] == patient.lines
    assert all(isinstance(effect, effects.Effect) for effect in patient.effects), "nothing goes to the journal"


def test_a_patient_can_stop_to_find_a_word(patient):
    patient.says("It has been going on for about a")
    patient.pauses(3.5)
    assert (patient.cue.purpose, patient.floor) == (Purpose.OPEN, (Role.PATIENT, False))

    assert patient.tells("month.") == [Purpose.ANSWER]
    assert patient.cue.words == "It has been going on for about a month."


def test_the_patients_own_patience_is_used():
    patient = RunThrough(patience=10)
    patient.listens()
    patient.says("It feels like a")
    patient.pauses(9.5)
    assert patient.cue.purpose == Purpose.OPEN
    patient.pauses(1)
    assert patient.cue.purpose == Purpose.ANSWER


def test_going_on_as_the_doctor_begins_is_the_same_line(patient):
    patient.says("I get headaches.")
    patient.pauses(1)
    patient.tells("Mostly at night.")
    assert [line.text for line in patient.lines if line.role == Role.PATIENT] == ["I get headaches. Mostly at night."]
    noted = [each.line.text for each in patient.of(effects.NoteLine) if each.line.role == Role.PATIENT]
    assert noted == ["I get headaches.", "Mostly at night."]


def test_juno_says_the_fact_and_the_floor_returns(patient):
    assert patient.tells("When did that start?", to_juno=True, covers={"duration"}) == [Purpose.COACH]
    assert (patient.cue.role, patient.cue.fact) == (Role.JUNO, FACT)
    assert (patient.floor, patient.covered) == ((Role.PATIENT, False), set())
    assert [line.aside for line in patient.lines[-2:]] == [True, True]


def test_a_dose_question_may_be_practised_on_the_doctor_but_juno_declines_it(patient):
    assert patient.tells("Should I double my dose?") == [Purpose.ANSWER]
    assert patient.tells("Should I double my dose?", to_juno=True) == [Purpose.RECITE]


def test_talk_to_the_room_is_answered_by_neither(patient):
    assert patient.tells("Can you let the dog out?", to_the_room=True) == []
    patient.pauses(15)
    assert (patient.cue.purpose, patient.lines[-1].aside) == (Purpose.OPEN, True)


def test_a_doctor_who_was_cut_off_by_talk_to_the_room_goes_on_after_a_while(patient):
    patient.types("I get headaches.")
    patient.pauses(1.2)
    assert patient.tells("Can you let the dog out?", to_the_room=True) == []
    patient.pauses(8.5)
    assert patient.purposes[-2:] == [Purpose.ANSWER, Purpose.ANSWER]
    assert patient.cue.words == "I get headaches."


def test_a_murmur_does_not_take_the_floor(patient):
    patient.types("I get headaches.")
    patient.pauses(0.5)
    assert patient.tells("Mm-hm.") == []
    assert patient.lines[-1].text == "This is my answer line."


def test_who_was_addressed_is_settled_only_at_the_end(patient):
    patient.begins("Juno told me to say that", to_juno=True)
    patient.pauses(1)
    assert patient.floor == (Role.PATIENT, False)
    assert patient.tells("I get headaches.") == [Purpose.ANSWER]


@pytest.mark.parametrize(("verdict", "purpose"), [("stop", Purpose.PAUSE), ("distress", Purpose.COMFORT)])
def test_stop_and_distress_go_to_juno_in_mid_sentence(patient, verdict, purpose):
    patient.types("I get headaches.")
    patient.pauses(1.2)
    patient.begins("Stop, this is all too", **{verdict: True})
    assert (patient.cue.purpose, patient.floor) == (purpose, (Role.JUNO, True))
    assert "This is my answer line.".startswith(patient.lines[-2].text)
    assert not patient.lines[-2].text.endswith("line."), "only what was played is kept"

    patient.pauses(60)
    assert patient.purposes[-2:] == [Purpose.ANSWER, purpose]
    assert patient.tells("Let's carry on.", wants_to_go_on=True) == [Purpose.GO_ON]
    assert patient.floor == (Role.PATIENT, False)


def test_a_stop_that_turns_out_to_be_a_wish_to_finish_ends_the_scene(patient):
    patient.tells("Let's stop here.", stop=True, wants_to_end=True)
    assert (patient.cue.purpose, patient.ending) == (Purpose.WRAP_UP, Ending.PATIENT)


@pytest.mark.parametrize(
    ("text", "verdict", "purposes", "paused"),
    [
        ("I need a minute.", {}, [Purpose.PAUSE], True),
        ("Stop.", {"stop": True}, [], True),
        ("What do I say?", {"to_juno": True}, [Purpose.COACH], True),
        ("Doctor, it is hard to explain.", {}, [Purpose.ANSWER], False),
        ("I get headaches.", {"covers": {"problem"}}, [Purpose.ANSWER], False),
    ],
)
def test_in_a_pause_the_doctor_waits_to_be_spoken_to(patient, text, verdict, purposes, paused):
    patient.happens(events.StopPressed())
    patient.listens()
    assert patient.tells(text, **verdict) == purposes
    assert patient.floor == (Role.PATIENT, paused)


def test_silence_brings_two_nudges_then_a_pause_then_the_end(patient):
    patient.pauses(120, step=0.5)
    assert patient.purposes[2:] == [Purpose.NUDGE, Purpose.NUDGE, Purpose.PAUSE]
    patient.pauses(600, step=0.5)
    assert patient.ending == Ending.PATIENT


def test_the_doctor_moves_on_from_a_beat_and_juno_offers_to_finish(patient):
    for _ in range(6):
        patient.tells("I don't really know.")
    asked = [given.cue.beat.key for given in patient.cues if given.cue.role == Role.DOCTOR]
    assert asked == ["problem", "problem", "duration", "duration", "problem", "duration"]
    assert (patient.cue.purpose, patient.ending) == (Purpose.PAUSE, None)


def test_the_patient_cannot_cover_the_doctors_beat_or_one_that_is_not_there(patient):
    patient.tells("I get headaches.", covers={"problem", "next_step", "other"})
    assert patient.covered == {"problem"}


def test_hanging_up_waits_for_the_last_words_to_count(patient):
    patient.begins("I get headaches", covers={"problem"})
    patient.happens(events.HungUp())
    assert (patient.covered, patient.ending, patient.cue.purpose) == ({"problem"}, Ending.PATIENT, Purpose.OPEN)


def test_push_to_talk_keeps_the_floor_until_it_is_let_go(patient):
    patient.happens(events.FloorHeld(True))
    patient.says("I get headaches.")
    patient.pauses(30, step=0.5)
    assert patient.cue.purpose == Purpose.OPEN
    patient.happens(events.FloorHeld(False))
    assert patient.cue.purpose == Purpose.ANSWER


def test_switching_the_sound_off_leaves_the_line_to_be_read_and_the_scene_goes_on():
    patient = RunThrough()
    patient.happens(events.SoundSwitched(False))
    assert [line.text for line in patient.lines] == ["This is my set_scene line.", "This is my open line."]
    assert not patient.cues[-1].aloud


def test_words_that_were_not_made_out_are_asked_for_again(patient):
    patient.pauses(1)
    patient.begins("", clear=False)
    patient.happens(engine.SpeechEnded())
    patient.listens()
    assert "didn't catch that" in patient.cue.fact


@pytest.mark.parametrize(
    ("last_line", "paused", "at_once", "later"),
    [
        (Spoken("a", Role.DOCTOR, "How long has it been?"), False, [], []),
        (Spoken("a", Role.DOCTOR, "How long has"), False, [], [Purpose.GO_ON]),
        (Spoken("a", Role.PATIENT, "I get headaches."), False, [Purpose.ANSWER], [Purpose.ANSWER]),
        (Spoken("a", Role.JUNO, "Take your time.", aside=True), True, [], []),
    ],
)
def test_a_reload_resumes(last_line, paused, at_once, later):
    patient = RunThrough(
        joined=events.Joined(greet=False), covered={"problem": "a"}, paused=paused, last_line=last_line
    )
    assert patient.purposes == at_once
    patient.pauses(9)
    assert patient.purposes == later
    assert all(given.cue.beat.key == "duration" for given in patient.cues)
    assert patient.floor[1] == paused
