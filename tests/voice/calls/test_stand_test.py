import pytest

from symptoms.standing.protocol import Ending, Gap, Method
from symptoms.standing.selectors import result
from tests.voice.conversation import Conversation
from voice.calls import effects, events
from voice.calls.standing.hearing import reason_to_stop, requested_method
from voice.calls.standing.records import running_in


def next_prompt(caller):
    said = len(caller.planned)
    while len(caller.planned) == said:
        caller.now += 1
        caller.pauses(0.02)
    return caller.listens()


def lie_down(caller, *readings):
    caller.happens(events.StandTestWanted(Method.ACTIVE))
    caller.listens()
    caller.tells("Ready.")
    for reading in readings:
        next_prompt(caller)
        reply = caller.tells(reading)
    return reply


@pytest.fixture
def standing(caller):
    """At the first minute's prompt."""
    lie_down(caller, "70", "68")
    caller.tells("I'm up.")
    assert next_prompt(caller).startswith("One minute")
    return caller


def test_a_whole_test_gives_the_sustained_rise_and_no_diagnosis(caller):
    assert "someone with you" in caller.tells("Let's do a stand test.")
    caller.tells("Ready.")
    lay_down = caller.now
    next_prompt(caller)
    assert 295 < caller.now - lay_down < 310
    caller.tells("Seventy two, and one ten over seventy.")
    next_prompt(caller)
    assert "stand up" in caller.tells("70, and 112 over 70")
    caller.tells("Standing.")
    stood_up = caller.now
    for pulse in (95, 130, 101, 104, 106, 105, 103, 104, 102, 100):
        next_prompt(caller)
        reply = caller.tells(f"{pulse}, 104 over 72")

    assert 595 < caller.now - stood_up < 620
    assert reply.endswith("Lie down now, and rest. Your pulse was 70 lying down, and the sustained rise was 35.")
    outcome = result(caller.user.stand_tests.get())
    assert (outcome.sustained_rise, outcome.peak_pulse, outcome.systolic_fall, outcome.gaps) == (35, 130, 8, ())
    assert caller.journal == []


def test_lying_readings_go_on_until_two_agree(caller):
    assert "stand up" in lie_down(caller, "90", "80", "72", "70")
    assert sum("stand up" in words for words in caller.heard) == 1


@pytest.mark.parametrize(
    ("words", "ending"),
    [
        ("Stop.", Ending.STOPPED),
        ("I need to sit down and", Ending.STOPPED),
        ("I think I'm going to pass out.", Ending.FAINT),
        ("My chest hurts.", Ending.CHEST_PAIN),
        ("My throat is swelling and I can't breathe.", Ending.WARNING_SIGN),
    ],
)
def test_a_reason_to_stop_ends_the_test_at_once(standing, words, ending):
    standing.says(words)
    standing.pauses(0.12)
    assert standing.planned[-1].startswith("Lie down now")
    test = standing.user.stand_tests.get()
    assert test.ending == ending and Gap.ENDED_EARLY in result(test).gaps


def test_chest_pain_still_gets_the_safety_question_and_its_entry(standing):
    assert standing.tells("140, and I have chest pain.").endswith("from usual?")
    assert "chest pain" in dict(standing.journal)
    assert standing.user.stand_tests.get().readings.last().pulse == 140


def test_lie_down_is_said_again_if_the_patient_talked_over_it(standing):
    standing.says("Stop.")
    assert "Lie down now" in standing.tells("My legs are really shaking now.")


def test_being_unable_to_go_on_is_taken_to_be_about_the_standing(standing):
    assert standing.tells("I can't hold on much longer, my legs are going.").endswith("The test has ended.")


def test_the_stop_button_ends_the_test(standing):
    standing.happens(events.StopPressed())
    assert standing.listens().startswith("Lie down now")


@pytest.mark.parametrize("push_to_talk", [False, True])
def test_an_unanswered_prompt_ends_the_test(standing, push_to_talk):
    standing.happens(events.FloorHeld(push_to_talk))
    asked = standing.now
    assert "all right" in next_prompt(standing)
    assert next_prompt(standing).startswith("Lie down now")
    assert standing.now - asked < 40
    assert standing.user.stand_tests.get().ending == Ending.NO_ANSWER


def test_a_reading_can_be_typed_corrected_or_skipped_and_a_symptom_is_logged(standing):
    standing.types("121")
    standing.listens()
    standing.tells("No, 112.")
    next_prompt(standing)
    standing.tells("Skip.")
    assert next_prompt(standing).startswith("3 minutes")
    assert standing.tells("115, and I feel nauseous.") == "115."
    readings = standing.user.stand_tests.get().readings.filter(standing=True)
    assert [(reading.minute, reading.pulse) for reading in readings] == [(1, 112), (3, 115)]
    assert "nausea" in dict(standing.journal)


def test_an_impossible_pulse_is_asked_for_again(standing):
    assert "didn't get a pulse" in standing.tells("900")
    assert not standing.user.stand_tests.get().readings.filter(standing=True)


@pytest.mark.parametrize(("away", "words"), [(5, "One minute"), (200, "Lie down now. We were cut off")])
def test_a_reload_carries_the_test_on_and_a_long_absence_ends_it(standing, away, words):
    standing.happens(events.Disconnected())
    standing.call.refresh_from_db()
    again = Conversation(standing.user)
    again.now = standing.now + away
    again.happens(events.Joined(greet=False, stand_test=running_in(standing.call)))
    assert again.listens().startswith(words)


def test_a_test_that_never_began_leaves_nothing(caller):
    caller.tells("Start the lean test.")
    assert "leave the test" in caller.tells("Stop.")
    assert not caller.user.stand_tests.exists()
    assert caller.of(effects.KeepStandTest)[-1].progress.method == Method.LEAN


@pytest.mark.parametrize("words", ["104, no chest pain.", "I'm not dizzy.", "98, a bit lightheaded.", "Don't stop."])
def test_a_denial_or_a_mild_symptom_does_not_end_the_test(words):
    assert reason_to_stop(words, upright=True) is None


@pytest.mark.parametrize(
    "words", ["I did a stand test yesterday.", "My doctor wants a stand test.", "Do stand tests hurt?"]
)
def test_talk_about_a_test_does_not_start_one(words):
    assert requested_method(words) is None
