from datetime import timedelta

import pytest
from django.core.exceptions import PermissionDenied

from symptoms.appointments.services import add_appointment, add_question
from symptoms.medicines.models import Course
from tests.voice.assistant.tools.days import NOW, ago
from voice.calls.rehearsal.scene import Manner, Role
from voice.calls.rehearsal.script import facts
from voice.calls.rehearsal.script.building import MOST_QUESTIONS, build_scene
from voice.calls.rehearsal.script.parts import doctors_part
from voice.thread.voices.catalogue import LOCAL_VOICES, Voice
from voice.thread.voices.models import VoicePreference, VoiceProfile

ONSET = "You first logged dizziness on September 19, 2025, about 6 months ago. It may have begun before that."
TRIED = "Your list has midodrine. You stopped propranolol. You've logged ibuprofen lately."


@pytest.fixture(autouse=True)
def _wednesday_afternoon(time_machine):
    time_machine.move_to(NOW, tick=False)


@pytest.fixture
def journal(patient, stranger, log):
    for name, days, values in [
        ("dizziness", 200, {"present": False}),
        ("dizziness", 180, {"severity": 9}),
        ("dizziness", 3, {"severity": 8}),
        ("dizziness", 2, {"severity": 6, "crash": True}),
        ("headache", 10, {"severity": 3}),
        ("nausea", 1, {"present": False}),
        ("ibuprofen", 1, {"kind": "medication"}),
        ("dizziness", 400, {"severity": 10, "owner": stranger}),
    ]:
        log(name, at=NOW - timedelta(days), **values)
    Course.objects.create(owner=patient, name="midodrine", value=5, unit="mg")
    Course.objects.create(owner=patient, name="propranolol", stopped_on=ago(40))
    add_question(owner=patient, text="Could I have a tilt test?")
    add_question(owner=patient, text="Driving")


def test_beats_come_from_the_journal_and_the_saved_questions(patient, journal):
    scene = build_scene(patient, appointment=None, manner=Manner.RUSHED)
    assert {beat.key: beat.hint for beat in scene.beats} == {
        "problem": "You logged dizziness on 2 of the last 30 days, at up to 8 out of 10.",
        "duration": ONSET,
        "effect": "You logged a crash on 1 of the last 30 days.",
        "medicines": TRIED,
        "question-1": "You wanted to ask: Could I have a tilt test?",
        "question-2": "You wanted to ask: Driving.",
        "next_step": "",
    }
    assert scene.beats[0].terms == ("dizziness", "headache")
    assert [beat.key for beat in scene.beats if beat.owner == Role.DOCTOR] == ["next_step"]
    assert "You are rushed" in scene.doctor.prompt
    assert "dizz" not in scene.doctor.prompt + scene.juno.prompt


def test_an_empty_journal_makes_a_whole_scene(patient):
    scene = build_scene(patient)
    assert [beat.key for beat in scene.beats] == ["problem", "duration", "effect", "medicines", "question", "next_step"]
    assert not any(beat.hint for beat in scene.beats)
    assert facts.look_up(patient, "When did that start?", scene) == facts.NOT_THERE
    assert facts.look_up(patient, "What were my questions?", scene) == facts.NO_QUESTIONS


def test_an_old_problem_is_not_passed_off_as_recent(patient, log):
    log("fatigue", at=NOW - timedelta(90))
    assert build_scene(patient).beats[0].hint == "You've logged fatigue, though not in the last 30 days."


def test_an_appointment_brings_its_own_first_questions(patient, stranger):
    soon, later = (add_appointment(owner=patient, title=title, on=ago(-len(title))) for title in ("GP", "Cardiology"))
    add_question(owner=patient, text="A sick note?", appointment=soon)
    for number in range(MOST_QUESTIONS + 1):
        add_question(owner=patient, text=f"Question {number}?", appointment=later)

    scene = build_scene(patient, appointment=later)
    assert scene.title == "Cardiology"
    assert [beat.label for beat in scene.beats[4:-1]] == [f"Question {number}?" for number in range(MOST_QUESTIONS)]
    assert build_scene(patient).beats[4].label == "A sick note?"
    with pytest.raises(PermissionDenied):
        build_scene(stranger, appointment=later)


def test_juno_keeps_its_voice_and_the_doctor_has_another(patient):
    profile = VoiceProfile.objects.create(name="John", local_voice="en_US-john-medium", built_in_voice="cedar")
    VoicePreference.objects.create(owner=patient, profile=profile)
    scene = build_scene(patient)
    assert (scene.juno.local_voice, scene.juno.live_voice) == ("en_US-john-medium", "cedar")
    assert scene.doctor.live_voice != "cedar"
    assert all(doctors_part(Manner.KIND, beside=Voice(local=name)).local_voice != name for name in LOCAL_VOICES)


def test_juno_looks_facts_up(patient, journal):
    scene = build_scene(patient)
    expected = {
        "Juno, when did that start?": ONSET,
        "How long have I had it, Juno?": ONSET,
        "Sorry, I can't remember. Juno, when did it begin again?": ONSET,
        "Juno, when did the dizziness start?": ONSET,
        "Juno, how long have I had the dizziness?": ONSET,
        "Juno, when did my headaches start?": "You first logged headache on March 8.",
        "Juno, what have I tried?": TRIED,
        "Juno, what dose of midodrine am I on?": "midodrine, 5 mg",
        "Juno, how many times did I have it this week?": "dizziness",
        "Hang on. Juno, how many headaches this month?": "headache once",
        "Juno, what was my worst dizziness?": "9 out of 10",
        "Juno, what did I want to ask?": "tilt test? And: Driving.",
    }
    answers = {words: facts.look_up(patient, words, scene) for words in expected}
    assert {words: said for words, said in answers.items() if expected[words] not in said} == {}


def test_a_look_up_changes_nothing_and_leaves_coaching_alone(patient, journal):
    scene, entries = build_scene(patient), patient.entries.count()
    assert facts.look_up(patient, "Juno, delete my last headache", scene) == facts.NOT_NOW
    for words in ("Juno, what should I say next?", "Juno, how am I doing?", "Juno, help", "Juno", "", "\0" * 5000):
        assert facts.look_up(patient, words, scene) == ""
    assert patient.entries.count() == entries
