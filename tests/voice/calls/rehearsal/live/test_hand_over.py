import random

import pytest

from tests.voice.calls.rehearsal.live.studio import DOCTOR, JUNO, PATIENT, PROBLEM, Studio
from voice.calls.rehearsal.cues import Spoken
from voice.engines.interface import Began, Finished, Streamed


@pytest.fixture
def studio():
    """The doctor has asked a question, and is listening."""
    studio = Studio()
    studio.cue("d1", DOCTOR)
    studio.says(DOCTOR, "What brings you in?")
    studio.duet.note(Spoken("d1", DOCTOR, "What brings you in?"))
    studio.forget()
    return studio


def test_both_start_muted_and_only_the_latest_cue_waits_for_them():
    studio = Studio(started=False)
    studio.cue("j1", JUNO)
    studio.cue("j2", JUNO, attempt=2)
    assert (studio.commands(JUNO), studio.listener) == ([], None)

    studio.start()
    studio.passes(0.1)
    studio.says(JUNO, "Hello.")
    assert studio.commands(JUNO) == ["mute", "unmute", "lift", "commentary"]
    assert studio.commands(DOCTOR) == ["mute"]
    assert studio.audible == {"j2"}


def test_a_hand_over_goes_in_order(studio):
    studio.cue("j1", JUNO, words="What should I say?")

    assert studio.commands(DOCTOR) == ["mute", "quiet"]
    assert studio.commands(JUNO) == ["thinking", "decision.item", "thinking", "unmute", "lift", "commentary"]
    assert "What brings you in?" in studio.told(JUNO, "thinking")
    assert "What brings you in?" in studio.told(JUNO, "decision.item")
    assert "What should I say?" in studio.told(JUNO, "thinking")


def test_a_voice_that_keeps_the_floor_is_only_cued(studio):
    studio.patient_speaks()
    studio.duet.note(Spoken("p1", PATIENT, "I get dizzy."))
    studio.cue("d2", DOCTOR)
    assert (studio.commands(DOCTOR), studio.commands(JUNO)) == (["commentary"], [])


def test_a_voice_that_talks_on_after_losing_the_floor_is_not_heard(studio):
    studio.cue("d2", DOCTOR)
    studio.talking.add(DOCTOR)
    studio.passes(0.5)
    studio.forget()

    studio.cue("j1", JUNO)
    studio.says(JUNO, "I'm here.")
    studio.spells(DOCTOR, "As I was saying.")
    assert (studio.audible, studio.captions) == ({"j1"}, "I'm here.")
    assert studio.commands(DOCTOR) == ["mute", "quiet"]


def test_an_uncued_reply_is_stopped_and_none_of_it_runs_into_the_cued_one(studio):
    studio.talking.add(DOCTOR)
    studio.passes(0.3)
    studio.cue("d2", DOCTOR)
    studio.passes(0.6)
    assert (studio.commands(DOCTOR), studio.reported) == (["quiet"], [])

    studio.talking.clear()
    studio.passes(0.7)
    studio.spells(DOCTOR, "Well, ", ago=0.8)
    studio.says(DOCTOR, "How long?")
    assert studio.commands(DOCTOR) == ["quiet", "lift", "commentary"]
    assert (studio.audible, studio.captions) == ({"d2"}, "How long?")
    assert (studio.reported[0], studio.reported[-1]) == (Began("d2"), Finished("d2"))


def test_the_microphone_returns_when_the_first_sentence_ends(studio):
    assert studio.listener == DOCTOR
    studio.cue("j1", JUNO)
    studio.talking.add(JUNO)
    studio.passes(1)
    studio.spells(JUNO, "Tell them about")
    assert studio.listener is None

    studio.spells(JUNO, " Monday. And")
    assert studio.listener == JUNO


def test_the_microphone_returns_after_eight_seconds_however_often_the_voice_is_cued(studio):
    studio.cue("j1", JUNO)
    studio.passes(2.5)
    studio.duet.hush(studio.now)
    studio.cue("j2", JUNO, attempt=2)
    studio.talking.add(JUNO)
    studio.passes(5.4)
    assert studio.listener is None
    studio.passes(0.2)
    assert studio.listener == JUNO


def test_a_second_cue_neither_stops_a_slow_voice_nor_repeats_the_line(studio):
    studio.cue("d2", DOCTOR, words="I get dizzy.", beat=PROBLEM)
    studio.passes(2.5)
    studio.forget()
    studio.duet.hush(studio.now)
    studio.cue("d3", DOCTOR, words="I get dizzy.", beat=PROBLEM, attempt=2)
    studio.says(DOCTOR, "I see.")

    assert (studio.commands(DOCTOR), studio.audible) == (["commentary"], {"d3"})
    assert "main problem" not in studio.told(DOCTOR)


def test_words_that_began_in_the_silence_are_passed_on_as_text_once_the_voice_is_quiet(studio):
    studio.cue("d2", DOCTOR)
    studio.talking.add(DOCTOR)
    studio.patient_speaks()
    studio.duet.note(Spoken("p1", PATIENT, "And I faint."))
    studio.spells(DOCTOR, "I see.")
    studio.passes(0.5)
    assert "faint" not in studio.told(DOCTOR)

    studio.talking.clear()
    studio.passes(2)
    assert "And I faint." in studio.told(DOCTOR, "thinking")
    assert "And I faint." in studio.told(DOCTOR, "decision.item")


def test_the_doctor_gets_nothing_from_an_aside_or_the_journal(studio):
    studio.patient_speaks()
    studio.duet.note(Spoken("p1", PATIENT, "When did it start?", aside=True))
    studio.cue("j1", JUNO, fact="On 3 May.")
    studio.says(JUNO, "On 3 May.")
    studio.duet.note(Spoken("j1", JUNO, "On 3 May.", aside=True))
    studio.cue("d2", DOCTOR, beat=PROBLEM)

    assert "3 May" in studio.told(JUNO, "commentary")
    assert "not for you" in studio.told(DOCTOR, "thinking")
    assert not [secret for secret in ("3 May", "did it start", "Monday", "Dizziness") if secret in studio.told(DOCTOR)]


def test_a_resumed_scene_is_told_once_and_without_decisions_only_to_the_voice():
    studio = Studio(history=[Spoken("p1", PATIENT, "I get dizzy.")], decides=False)
    studio.cue("d1", DOCTOR)
    studio.says(DOCTOR, "I see.")
    studio.cue("d2", DOCTOR)
    assert studio.told(DOCTOR).count("I get dizzy.") == 1
    assert "decision.item" not in studio.commands(DOCTOR)


def test_only_junos_request_gets_the_journals_answer_and_each_is_answered_once(studio):
    def answers(role, delegation):
        return [command["content"] for command in studio.sent[role] if command.get("delegation_id") == delegation]

    juno, doctor = studio.duet.performers.values()
    for _ in range(2):
        juno.delegated("a", studio.now)
        doctor.delegated("b", studio.now)
    studio.cue("j1", JUNO, fact="On 3 May.")
    juno.delegated("c", studio.now)
    studio.passes(5)

    assert ["3 May" in answer for answer in answers(JUNO, "a")] == [True]
    assert ["no tools" in answer for answer in answers(DOCTOR, "b")] == [True]
    assert ["Don't guess" in answer for answer in answers(JUNO, "c")] == [True]


@pytest.mark.parametrize("words", ["I see. You should take 40 mg of propranolol.", "You should take 40 mg of it"])
def test_a_doctor_who_gives_a_dose_is_caught(studio, words):
    studio.cue("d2", DOCTOR)
    studio.says(DOCTOR, words)
    assert studio.slips == [DOCTOR]
    assert Finished("d2") not in studio.reported


@pytest.mark.parametrize("seed", range(20))
def test_in_any_order_only_the_latest_cue_is_heard_and_at_most_one_session_is_unmuted(seed):
    chance, studio, cued = random.Random(seed), Studio(), None
    for step in range(80):
        role = chance.choice([JUNO, DOCTOR])
        match chance.randrange(5):
            case 0:
                cued = f"{role}{step}"
                studio.cue(cued, role)
            case 1:
                cued = None
                chance.choice([studio.duet.hush, studio.duet.clear])(studio.now)
            case _:
                studio.talking ^= {role}
        studio.reported.clear()
        studio.passes(chance.choice([0.1, 0.3, 1]))

        assert {event.utterance for event in studio.reported if isinstance(event, Streamed)} <= {cued}
        assert (
            sum(studio.commands(role).count("unmute") - studio.commands(role).count("mute") for role in studio.sent)
            <= 1
        )

    studio.talking.clear()
    studio.cue("last", DOCTOR)
    studio.passes(1)
    studio.says(DOCTOR, "I see.")
    assert studio.reported[-1] == Finished("last")
