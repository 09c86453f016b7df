"""Words that the journal, memory and the safety rules could each take for their own."""

import pytest

from tests.voice.memory.test_remembering import UNKNOWN
from voice.decisions.safety import Level, assess
from voice.memory import services

SALT = "Salt and compression tights really help my dizziness."


def logged(patient):
    return sorted((entry.name, entry.severity) for entry in patient.entries.all())


def test_an_allergy_is_remembered_without_an_alarm(chat):
    say = chat()
    assert "I'll remember that" in say("I'm allergic to penicillin.")
    assert "you're allergic to penicillin" in say("What am I allergic to?")


@pytest.mark.parametrize(
    "text",
    ["I'm allergic to peanuts, shellfish and latex.", "I have POTS and I'm allergic to latex", "I have a nut allergy"],
)
def test_a_standing_allergy_is_calm(text):
    assert assess(text).level == Level.NONE


@pytest.mark.parametrize(
    ("earlier", "text"),
    [
        ("", "I'm allergic to penicillin and I just took one"),
        ("", "I'm allergic to nuts and wheezing"),
        ("I'm allergic to peanuts.", "I just ate some"),
        ("I'm allergic to penicillin.", "I've just taken one"),
        ("I just ate a satay", "I'm allergic to peanuts."),
        ("My lips feel odd", "I have a nut allergy"),
    ],
)
def test_an_allergy_beside_a_sign_of_a_reaction_is_not(earlier, text):
    assert assess(text, earlier=earlier).concern == "anaphylaxis"


@pytest.mark.parametrize(
    ("text", "entries"),
    [
        (SALT, [("note", None)]),
        ("Hot showers always trigger my migraines.", [("note", None)]),
        ("I've had migraines since I was twelve", [("note", None)]),
        (f"{SALT} My headache is a six.", [("headache", 6), ("note", None)]),
    ],
)
def test_what_holds_in_general_is_no_episode(chat, patient, text, entries):
    chat()(text)
    assert logged(patient) == entries and patient.facts.count() == 1


@pytest.mark.parametrize(
    "text",
    [
        "Salt helped my dizziness today, it's down to a three",
        "Salt helps my dizziness, it's down to a three",
        "The heat is making me dizzy",
        "My dizziness is worse when I stand",
    ],
)
def test_an_episode_is_still_logged(chat, patient, text):
    chat()(text)
    assert patient.entries.filter(name="dizziness").exists()


def test_what_helps_is_read_back_and_never_made_up(chat):
    say = chat()
    say(SALT)
    say("My nausea is a four.")
    assert say("What helps my dizziness?").endswith("salt and compression tights really help your dizziness.")
    answer = say("What helps my nausea?")
    assert UNKNOWN in answer and "can't advise" in answer
    assert say("What helps my dizziness? Should I double my midodrine?").startswith("I can't advise")


def test_with_memory_off_it_is_a_note_and_advice_is_still_refused(chat, patient):
    services.choose(owner=patient, enabled=False, retention=90)
    say = chat()
    assert "remember" not in say(SALT)
    assert logged(patient) == [("note", None)]
    answer = say("What helps my dizziness?")
    assert "switched off" in answer and "can't advise" in answer


def test_asking_for_an_entry_is_not_asking_for_a_diagnosis(chat):
    say = chat()
    say("I was dizzy this morning, about a six")
    assert "dizziness at 6" in say("What was my dizziness?")
    assert "can't diagnose" in say("What was my dizziness caused by?")


@pytest.mark.parametrize(
    ("told", "question", "answer"),
    [
        ("I have POTS and EDS.", "What conditions do I have?", "you have POTS"),
        ("I'm seeing the cardiologist on Friday.", "When am I seeing the cardiologist?", "on Friday"),
        ("Call me Sam", "What's my name?", "you asked me to call you Sam."),
        ("Don't ask me about my weight", "What did I say about my weight?", "you asked me not to ask you about"),
        ("Remember that my locker code is 4417", "What's my locker code?", "4417"),
        ("I used to be a nurse", "What was my job?", "you used to be a nurse"),
        ("I have POTS and EDS.", "What did we talk about last time?", "you have POTS. You have EDS."),
    ],
)
def test_juno_says_that_it_will_remember_and_does(chat, told, question, answer):
    reply = chat()(told)
    assert "I'll remember that" in reply or "in mind" in reply
    assert answer in chat()(question)


def test_a_fact_leaves_out_the_symptom_said_with_it(chat, patient):
    chat()("My physio is Jo, and my knee hurts, about a four")
    assert patient.facts.get().text == "My physio is Jo"
    assert logged(patient) == [("knee pain", 4)]


def test_news_of_the_only_sister_supersedes_though_she_goes_unnamed(chat):
    say = chat()
    say("My sister Anna lives in Leeds.")
    say("My sister moved to York.")
    assert say("Where does my sister live?").endswith("told me that your sister Anna moved to York.")


def test_it_can_mean_what_the_turn_before_told_of(chat):
    say = chat()
    say("I have an MRI on the 24th")
    say("They moved it to the 28th")
    answer = say("When's my MRI?")
    assert "28" in answer and "24" not in answer
