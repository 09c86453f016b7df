import pytest

from tests.voice.conversation import Conversation
from voice.calls import cues, effects, events
from voice.engines import interface as engine

TWO_THINGS = "I was dizzy when I stood up, about a seven, and I took ten milligrams of propranolol."


def patient_turns(caller):
    return [text for speaker, text in caller.history if speaker == "patient"]


def test_a_finished_sentence_is_answered_at_once(caller):
    caller.says("My headache is a six.")
    caller.pauses(0.12)
    assert len(caller.planned) == 1


def has_begun_to_speak(caller):
    return effects.ShowActivity(effects.Activity.SPEAKING) in caller.effects


def test_a_reply_that_is_ready_early_waits_out_a_breath(caller):
    caller.says("My headache is a six.")
    assert caller.journal == [("headache", 6)]
    assert not has_begun_to_speak(caller)
    caller.pauses(0.04)
    assert has_begun_to_speak(caller)


def test_a_patient_who_only_drew_breath_is_not_talked_over(caller):
    caller.says("My headache is a six.")
    caller.happens(engine.Stirred())
    caller.pauses(0.08)
    caller.says("And my nausea is a four.")
    assert not has_begun_to_speak(caller)
    caller.listens()
    assert caller.journal == [("headache", 6), ("nausea", 4)]
    assert len(caller.heard) == 1


def test_a_sound_that_comes_to_nothing_delays_the_reply_only_a_little(caller):
    caller.says("My headache is a six.")
    caller.happens(engine.Stirred())
    caller.pauses(0.14)
    assert has_begun_to_speak(caller)


def test_an_emergency_waits_for_no_breath(caller):
    caller.says("I can't breathe.")
    caller.happens(engine.Stirred())
    caller.pauses(0.04)
    assert has_begun_to_speak(caller)


def test_letting_go_of_push_to_talk_waits_for_no_breath(caller):
    caller.happens(events.FloorHeld(True))
    caller.says("My headache is a six.")
    caller.happens(events.FloorHeld(False))
    assert has_begun_to_speak(caller)


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("When I got out of bed.", "I felt dizzy."),
        ("This morning.", "I felt dizzy."),
        ("My back pain.", "Is a six."),
        ("I have a migraine.", "About an eight."),
        ("I took my ibuprofen.", "200 milligrams."),
    ],
)
def test_words_that_lead_up_to_the_point_get_a_longer_wait(caller, start, end):
    caller.says(start)
    caller.pauses(0.2)
    assert patient_turns(caller) == []
    caller.tells(end)
    assert len(patient_turns(caller)) == len(caller.heard) == 1


@pytest.mark.parametrize("text", ["My back hurts.", "When did that start?", "When I stood up, I fell.", "Seven.", ""])
def test_a_whole_thought_is_no_mere_opening(text):
    assert not cues.is_only_an_opening(text)


@pytest.mark.parametrize("text", ["My back is a six.", "I slept 5 hours.", "Yes please.", "That's all for now."])
def test_a_number_an_answer_or_a_command_leads_to_no_more(text):
    assert not cues.leads_to_more(text)


@pytest.mark.parametrize("text", ["I've got this.", "There's a kind of.", "The bloating is arm."])
def test_a_search_for_a_word_is_unfinished_despite_its_full_stop(text):
    assert not cues.is_finished(text)


def test_a_patient_who_went_on_after_a_pause_gets_more_room_for_five_turns(caller):
    def is_answered_at_once(text):
        before = len(caller.planned)
        caller.says(text)
        caller.pauses(0.12)
        answered = len(caller.planned) > before
        caller.listens()
        return answered

    caller.says("My headache is a six.")
    caller.pauses(0.3)
    caller.tells("And my nausea is a four.")
    assert [is_answered_at_once(f"My heart rate is {rate}.") for rate in range(70, 76)] == [False] * 5 + [True]


def test_a_patient_can_stop_to_find_a_word(caller):
    caller.says("My headache is about a")
    caller.pauses(3.2)
    assert caller.planned == []

    caller.tells("six.")
    assert caller.journal == [("headache", 6)]
    assert patient_turns(caller) == ["My headache is about a six."]


def test_a_patient_who_needs_longer_gets_their_own_setting(patient):
    patient.patience = 10
    caller = Conversation(patient)
    caller.says("This morning I took")
    caller.pauses(9)
    assert caller.planned == []
    caller.pauses(1)
    assert caller.planned


@pytest.mark.parametrize(
    ("start", "end"),
    [
        ("I took propranolol.", "Ten milligrams."),
        ("I took ten milligrams of", "propranolol."),
        ("I took propranolol, um", "ten milligrams."),
    ],
)
def test_five_seconds_between_a_medicine_and_its_dose_give_one_entry(caller, start, end):
    caller.says(start)
    caller.pauses(5)
    caller.tells(end)
    assert caller.journal == [("propranolol", 10)]


def test_speech_that_resumes_is_the_same_turn(caller):
    caller.says("I have a headache.")
    caller.pauses(0.3)
    first = caller.user.entries.get()
    reply = caller.tells("About a seven, and I feel nauseous.")

    assert patient_turns(caller) == ["I have a headache. About a seven, and I feel nauseous."]
    assert caller.journal == [("headache", 7), ("nausea", None)]
    assert caller.user.entries.get(name="headache").pk == first.pk
    assert "headache at 7" in reply


def test_a_phrase_heard_again_with_more_to_it_is_not_doubled(caller):
    for text in ("My heart rate is 100.", "My heart rate is 120."):
        for event in (engine.SpeechStarted(), engine.Heard(0, text), engine.SpeechEnded(1)):
            caller.happens(event)
    assert caller.journal == [("heart rate", 120)]


def test_undo_is_never_taken_for_the_rest_of_a_sentence(caller):
    caller.says("My headache is a six.")
    caller.pauses(0.3)
    caller.tells("No, undo that.")
    assert caller.journal == []


def test_speaking_over_juno_stops_it_and_history_keeps_what_was_played(caller):
    caller.says(TWO_THINGS)
    caller.pauses(1.5)
    caller.tells("And I slept for five hours.")

    planned, (_, played) = caller.planned[0], caller.history[1]
    assert played and planned.startswith(played)
    assert "propranolol" in planned and "propranolol" not in played
    assert caller.of(effects.ClearAudio)


def test_an_interruption_between_saving_and_confirming_doubles_nothing_and_restarts_nothing(caller):
    caller.says(TWO_THINGS)
    caller.pauses(1.5)
    reply = caller.tells("My heart rate is 96.")
    caller.pauses(10)

    assert caller.journal == [("dizziness", 7), ("propranolol", 10), ("heart rate", 96)]
    assert len(caller.planned) == 2
    assert "propranolol" not in reply


@pytest.mark.parametrize("sound", ["Mm-hm.", "Yeah.", "Uh-huh.", "Okay."])
@pytest.mark.parametrize("after", [0.2, 1.5])
def test_a_backchannel_does_not_stop_a_reply(caller, sound, after):
    caller.says(TWO_THINGS)
    caller.pauses(after)
    caller.says(sound, seconds=0.4)
    caller.listens()
    assert caller.heard == caller.planned
    assert patient_turns(caller) == [TWO_THINGS]


def test_a_false_interruption_resumes_the_reply(caller):
    caller.says(TWO_THINGS)
    caller.pauses(1.5)
    caller.says("", seconds=1.2)  # a cough
    assert caller.of(effects.ClearAudio)
    caller.listens()
    assert caller.heard == caller.planned and len(caller.heard) == 1


def test_junos_own_words_coming_back_are_neither_answered_nor_logged(caller):
    caller.says(TWO_THINGS)
    caller.pauses(2)
    caller.tells("10 milligrams of propranolol.")
    assert patient_turns(caller) == [TWO_THINGS]
    assert caller.heard == caller.planned


def test_a_yes_over_the_end_of_a_question_is_an_answer(caller):
    caller.says("I took 5 milligrams of mididrine.")
    caller.pauses(0.2)
    caller.pauses(0.3 * len(caller.planned[0].split()) - 0.6)
    caller.tells("Yes.")
    assert patient_turns(caller)[-1] == "Yes."


def test_a_mumble_is_not_logged_and_juno_says_so(caller):
    caller.says("pots pots nausea", clear=False)
    assert "didn't catch that" in caller.listens()
    assert caller.journal == [] and patient_turns(caller) == []


@pytest.mark.parametrize("sound", ["", "Um..."])
def test_a_noise_or_a_lone_filler_gets_no_reply(caller, sound):
    caller.says(sound)
    caller.pauses(10)
    assert caller.planned == [] and caller.history == []


def test_with_push_to_talk_no_pause_ends_the_turn(caller):
    caller.happens(events.FloorHeld(on=True))
    caller.says("I have a headache.")
    caller.pauses(30)
    caller.says("It's a four and")
    assert caller.planned == []

    caller.happens(events.FloorHeld(on=False))
    assert caller.journal == [("headache", 4)]
    assert len(caller.planned) == 1


@pytest.mark.parametrize("leaving", [events.HungUp(), events.Disconnected()])
def test_words_said_just_before_leaving_are_kept(caller, leaving):
    caller.says("My nausea is a five and")
    caller.happens(leaving)
    assert caller.journal == [("nausea", 5)]


def test_a_long_story_with_breaths_in_it_is_one_turn(caller):
    story = [f"Then at number {n} we stopped and looked at the garden for a while." for n in range(40)]
    for sentence in story:
        caller.says(sentence)
        caller.pauses(0.3)
    caller.listens()
    assert patient_turns(caller) == [" ".join(story)]


@pytest.mark.parametrize(
    "text",
    [
        "My back pain is about a.",
        "This morning I took.",
        "I took 10 milligrams.",
        "It's been, um.",
        "I've got a pain in my",
        "Blood pressure ninety over",
        "I was dizzy and...",
        "Hang on.",
        "My heart rate was.",
    ],
)
def test_unfinished_sentences(text):
    assert not cues.is_finished(text)


@pytest.mark.parametrize(
    "text",
    [
        "No.",
        "Seven.",
        "About a six.",
        "10 milligrams.",
        "I took it at 8 a.m.",
        "I took it at 8 am.",
        "I think so.",
        "I didn't sleep well.",
        "I fell over.",
        "Yes, it is.",
        "What was that for?",
        "Undo that.",
    ],
)
def test_finished_sentences(text):
    assert cues.is_finished(text)


def test_speech_after_a_whole_reply_is_a_new_turn_however_short_the_reply(caller):
    caller.tells("Thanks.")
    caller.tells("My headache is a six.")
    assert patient_turns(caller) == ["Thanks.", "My headache is a six."]
