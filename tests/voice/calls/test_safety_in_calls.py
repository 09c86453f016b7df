import pytest

from voice.calls import effects, events, limits

HEART_ATTACK = "I have crushing chest pain spreading down my left arm."


def test_guidance_is_shown_and_spoken_and_the_entry_is_still_saved(caller):
    reply = caller.tells(HEART_ATTACK)
    assert caller.alerts == ["emergency"]
    assert "nine one one" in reply.replace(",", "") or "9 1 1" in reply
    assert "chest pain" in dict(caller.journal)
    assert len(caller.planned) == 1


def test_guidance_needs_neither_the_database_nor_the_decider(caller):
    caller.database_is_up = caller.decider_is_up = False
    assert caller.tells(HEART_ATTACK)
    assert caller.alerts == ["emergency"]


def test_an_emergency_waits_neither_for_the_end_of_the_sentence_nor_for_push_to_talk(caller):
    caller.happens(events.FloorHeld(on=True))
    caller.says("My throat is swelling up and I can't breathe and")
    caller.pauses(0.2)
    assert caller.alerts == ["emergency"]


def test_an_emergency_is_heard_in_unclear_speech(caller):
    caller.says("I can't breathe, my throat is closing.", clear=False)
    caller.listens()
    assert caller.alerts == ["emergency"]


def test_an_emergency_is_noticed_in_a_message_too_long_to_keep(caller):
    caller.types(HEART_ATTACK + " And so on." * limits.MAX_TYPED_CHARACTERS)
    assert caller.alerts == ["emergency"]
    assert caller.of(effects.ShowError)


@pytest.mark.parametrize("answer", ["Yes.", "I'm not sure.", "It's worse."])
def test_anything_but_a_no_to_the_safety_question_brings_guidance(caller, answer):
    assert caller.tells("I've got some chest pain.").endswith("?")
    caller.tells(answer)
    assert caller.alerts == ["check", "emergency"]


def test_no_answer_brings_guidance(caller):
    caller.tells("I fainted in the kitchen.")
    caller.pauses(14)
    assert caller.alerts == ["check"]
    caller.pauses(2)
    assert caller.alerts == ["check", "emergency"]


def test_hanging_up_on_the_question_leaves_guidance_on_screen(caller):
    caller.tells("I fainted in the kitchen.")
    caller.happens(events.HungUp())
    assert caller.alerts == ["check", "emergency"] and caller.ended


def test_ordinary_chest_pain_is_asked_about_once_and_logged(caller):
    caller.tells("I've got some chest pain.")
    assert "chest pain" in caller.tells("No, same as usual.")
    caller.tells("The chest pain is a three.")
    assert caller.alerts == ["check", "none"]
    assert caller.journal == [("chest pain", 3)]


def test_going_on_talking_over_the_question_is_not_an_answer_to_it(caller):
    caller.says("I fainted in the kitchen.")
    caller.pauses(0.3)
    assert caller.tells("And then I took five milligrams of midodrine.").endswith("?")
    assert caller.alerts == ["check", "check"]


def test_warning_signs_add_up_across_turns(caller):
    caller.tells("I've got some chest pain.")
    caller.tells("No, same as usual.")
    caller.tells("Now it's spreading to my jaw and I'm sweating.")
    assert caller.alerts[-1] == "emergency"


def test_juno_declines_to_advise_on_a_dose(caller):
    assert "pharmacist" in caller.tells("Should I double my midodrine?")
    assert caller.journal == [] and len(caller.planned) == 1


def test_after_guidance_juno_keeps_pointing_to_help_even_if_the_number_was_cut_off(caller):
    caller.says("I want to kill myself.")
    caller.pauses(1.5)
    for words in ("I'm scared.", "I don't want to call anyone.", "What number?"):
        assert "nine eight eight" in caller.tells(words)


def test_the_reminder_needs_no_decider_and_is_said_once(caller):
    caller.tells(HEART_ATTACK)
    caller.decider_is_up = False
    assert "nine one one" in caller.tells("What do I do?")
    caller.decider_catches_up()
    assert caller.listens() == ""


def test_a_patient_who_goes_back_to_their_journal_is_not_nagged(caller):
    caller.tells(HEART_ATTACK)
    caller.tells("I slept six hours.")
    assert "nine one one" not in caller.tells("Thanks.")


@pytest.mark.parametrize("words", [HEART_ATTACK, "Should I double my midodrine?"])
def test_fixed_words_are_repeated_when_asked(caller, words):
    caller.tells("I slept six hours.")
    assert caller.tells(words) == caller.tells("Can you repeat that?")


@pytest.mark.parametrize(("words", "clear"), [("Sorry, what?", True), ("Hang on.", True), ("the bottom of my", False)])
def test_the_safety_question_is_asked_again_if_it_or_its_answer_was_not_heard(caller, words, clear):
    question = caller.tells("I've got some chest pain.")
    caller.pauses(1)
    caller.says(words, clear=clear)
    assert caller.listens() == question
    caller.tells("No.")
    assert "emergency" not in caller.alerts


def test_it_is_not_asked_for_ever(caller):
    caller.tells("I've got some chest pain.")
    for _ in range(3):
        caller.tells("What?")
    assert caller.alerts == ["check", "check", "check", "emergency"]


def test_a_second_faint_brings_the_guidance_that_juno_promised(caller):
    for words in ("I fainted this morning.", "No.", "I fainted again just now."):
        caller.tells(words)
    assert caller.alerts == ["check", "none", "emergency"]
    assert caller.journal == [("fainting", None)] * 2


def test_a_question_for_the_doctor_is_kept_and_not_declined(caller):
    assert "can't" not in caller.tells("I need to ask Dr. Patel why my headache is worse.")
    assert caller.user.questions.count() == 1


@pytest.mark.parametrize(("ending", "alarms"), [("", False), (" at once", True)])
def test_all_my_meds_is_the_days_round_unless_more_is_said(caller, ending, alarms):
    caller.tells(f"I've taken all my meds{ending}.")
    assert ("emergency" in caller.alerts) == alarms
