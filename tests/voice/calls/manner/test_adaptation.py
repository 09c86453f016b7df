"""Adapting and being asked to, through the real machine, dialogue and decider."""

import random

import pytest

from tests.voice.calls.test_full_duplex import transcribed
from tests.voice.conversation import Conversation
from voice.calls import effects
from voice.calls.manner.adaptation import Adaptation
from voice.engines.interface import Sound
from voice.thread.voices.catalogue import Backchannels, Voice, Warmth
from voice.thread.voices.delivery import Delivery, Request

ON = Adaptation(enabled=True)
STORY = "I walked to the shop this morning and on the way back my headache got up to a six."


def speaks_wearily(caller):
    caller.says("I had a glass of water.", seconds=4, level=-46)
    caller.listens()


def test_juno_follows_a_slow_soft_patient_a_little_at_a_time(patient):
    caller = Conversation(patient, adaptation=ON)
    speaks_wearily(caller)
    assert caller.delivery == Delivery(speed=0.97, volume=-1)
    for _ in range(3):
        speaks_wearily(caller)
    assert caller.delivery == Delivery(speed=0.88, volume=-4)


def test_ordinary_speech_and_short_answers_change_nothing(patient):
    caller = Conversation(patient, adaptation=ON)
    caller.says("I took propranolol and fludrocortisone.", seconds=2.6)  # few words, but long ones
    caller.listens()
    caller.says("It is a bit worse than it was last night.", seconds=2.2)
    caller.listens()
    caller.says("Six.", seconds=2, level=-50)
    caller.listens()
    assert caller.of(effects.Deliver) == []


def test_with_adaptation_off_neither_their_speech_nor_a_crash_changes_the_voice(caller):
    speaks_wearily(caller)
    caller.tells("I've crashed.")
    assert caller.of(effects.Deliver) == []


def test_whatever_is_heard_the_change_is_small_and_bounded():
    chance, adaptation = random.Random(7), ON
    for _ in range(50):
        syllables, sound = chance.randint(0, 60), Sound(chance.uniform(0, 20), chance.uniform(-100, 0))
        for _ in range(8):
            before, adaptation = adaptation.delivery, adaptation.following(syllables, sound)
            assert abs(adaptation.delivery.speed - before.speed) < 0.031
            assert abs(adaptation.delivery.volume - before.volume) < 1.001
            assert 0.88 <= adaptation.delivery.speed <= 1.06
            assert -4 <= adaptation.delivery.volume <= 1.5


def test_what_was_asked_for_is_not_adapted_away():
    asked = Adaptation(enabled=True, crash_day=True).asked(Request.LOUDER)
    assert asked.following(8, Sound(4, -50)).delivery.volume == asked.delivery.volume == 0


def test_a_crash_makes_its_own_reply_quieter_and_those_after_it_briefer(patient):
    caller = Conversation(patient, adaptation=ON)
    caller.tells("I've crashed.")
    assert caller.effects.index(effects.Deliver(Delivery(volume=-4, brief=True))) < caller.effects.index(
        caller.of(effects.Answer)[0]
    )
    assert caller.tells("My headache is a nine.") == "Saved headache at 9."


def test_slow_down_logs_nothing_and_the_question_is_asked_again_and_can_be_answered(caller):
    asked = caller.tells("I have a headache.")
    assert caller.tells("Slow down.") == f"I'll go slower. {asked}"
    assert caller.tells("Slow down a bit more.") == f"I'll go slower. {asked}"
    assert caller.delivery.speed == 0.76
    caller.tells("Six.")
    assert caller.journal == [("headache", 6)]


def test_undo_looks_past_requests(caller):
    caller.tells("My headache is a six.")
    for request in ("Speak up.", "Slow down.", "Keep it short."):
        caller.tells(request)
    caller.tells("Undo that.")
    assert caller.journal == []


def test_a_change_to_the_medicine_list_can_still_be_approved_after_speak_up(caller):
    read_back = caller.tells("I've started propranolol 10 mg twice a day.")
    assert caller.tells("Speak up.").endswith(read_back)
    caller.tells("Yes.")
    assert [course.name for course in caller.user.courses.all()] == ["propranolol"]


def test_keep_it_short_ends_optional_questions_until_it_is_taken_back(caller):
    assert caller.tells("Keep it short.") == "I'll be brief."
    assert caller.tells("I have a headache.") == "Saved headache."
    caller.tells("You can say more now.")
    assert caller.tells("I feel dizzy.").endswith("?")


@pytest.mark.parametrize("request_", ["Slow down", "Speak up", "Keep it short", "You're too loud", "I can't hear you"])
def test_a_request_in_the_same_breath_as_a_symptom_logs_only_the_symptom(caller, request_):
    assert caller.tells(f"{request_}. My headache is a six.").startswith("I'll ")
    assert caller.journal == [("headache", 6)]
    assert caller.delivery != Delivery()


def test_a_sentence_that_goes_on_takes_the_request_back(caller):
    caller.says("Slow down")
    caller.pauses(0.3)
    caller.tells("is what my doctor keeps telling me.")
    assert caller.delivery == Delivery()
    assert not caller.call.turns.filter(about_the_voice=True).exists()


def test_juno_says_when_it_can_go_no_further(caller):
    replies = [caller.tells("Speak up.") for _ in range(3)]
    assert replies == ["I'll be louder."] * 2 + ["That's as loud as I go. Your device's volume may go higher."]


def test_speak_up_is_no_answer_to_a_safety_question(caller):
    question = caller.tells("I fainted this morning.")
    assert caller.tells("Sorry, speak up.") == question
    assert (set(caller.alerts), caller.delivery.volume) == ({"check"}, 4)


def test_an_emergency_comes_before_a_request_and_is_never_whispered(patient):
    caller = Conversation(patient, adaptation=Adaptation(enabled=True, crash_day=True, volume=-8, speed=1.2))
    assert "I'll" not in caller.tells("Not so loud please. I have crushing chest pain and I can't breathe.")
    assert caller.alerts == ["emergency"]
    assert (caller.delivery.volume, caller.delivery.speed) == (0, 1)
    assert caller.effects.index(effects.Deliver(caller.delivery)) < caller.effects.index(caller.of(effects.Say)[0])


def test_a_stand_test_goes_on_through_slow_down(caller):
    instructions = caller.tells("Start a stand test.")
    assert caller.tells("Slow down.") == instructions
    assert caller.of(effects.KeepStandTest)[-1].progress.ending is None


def test_a_request_survives_a_reconnect_and_is_on_record(caller):
    caller.types("slow down")
    caller.listens()
    caller.reconnects()
    assert caller.delivery.speed == 0.88
    assert caller.call.adaptation_json["requests"] == {"slower": 1}


def test_a_full_duplex_model_answers_a_request_itself(caller):
    transcribed(caller, "Could you slow", " down please?")
    caller.pauses(6)
    assert (caller.delivery.speed, caller.of(effects.Answer), caller.journal) == (0.88, [], [])


@pytest.mark.parametrize(
    ("warmth", "severity", "sentences"), [("plain", 9, 2), ("warm", 9, 3), ("warm", 6, 2), ("tender", 6, 3)]
)
def test_warmth_decides_when_there_is_a_word_of_sympathy(patient, warmth, severity, sentences):
    reply = Conversation(patient, voice=Voice(warmth=Warmth(warmth))).tells(f"My headache is {severity} out of ten.")
    assert reply.count(".") + reply.count("?") == sentences


@pytest.mark.parametrize(("backchannels", "shown"), [("often", True), ("rarely", False), ("never", False)])
def test_a_local_voice_backchannels_once_the_story_is_over(patient, backchannels, shown):
    reply = Conversation(patient, voice=Voice(backchannels=Backchannels(backchannels))).tells(STORY)
    assert reply.startswith(("I see.", "Right.")) == shown
