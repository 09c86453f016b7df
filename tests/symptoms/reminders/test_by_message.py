import pytest

from symptoms.reminders.cards import due_panel
from tests.voice.assistant.jobs.conftest import Asker
from voice.assistant.chat.reminders import WHICH_ONE


@pytest.fixture
def chat(patient, day, remind):
    remind("08:00")
    day.reaches("03-03 08:00")
    return Asker(patient)


def test_typing_taken_logs_the_dose_that_is_due_once(chat, day):
    assert chat.types("Taken!") == "Taken: midodrine."
    chat.types("took it")

    assert (chat.journal, day.due) == (["midodrine"], [])


def test_undoing_it_brings_the_reminder_back(chat, day):
    chat.types("taken")
    chat.types("undo that")

    assert (chat.journal, len(day.due)) == ([], 1)
    assert due_panel(chat.patient)["answered"] is None

    chat.types("taken")
    assert (chat.journal, day.due) == (["midodrine"], [])


def test_typing_snooze_logs_nothing(chat, day):
    assert chat.types("snooze").startswith("Snoozed until 8:30 am")
    assert (chat.journal, day.due) == ([], [])


def test_skipping_a_question_or_being_done_says_nothing_of_a_dose(chat, day):
    assert chat.types("I have a headache").endswith("?")
    chat.types("skip")
    chat.types("done")

    assert (chat.journal, len(day.due)) == (["headache"], 1)


def test_with_two_doses_due_neither_is_guessed_at(chat, day, remind):
    remind("08:30", medicine="propranolol")
    day.reaches("03-03 08:30")

    assert chat.types("taken") == WHICH_ONE
    assert chat.journal == []


def test_juno_names_the_medicine_it_assumed_and_gives_its_caveat_once(patient, day):
    chat = Asker(patient)
    chat.types("I take midodrine 5 mg every morning")
    chat.types("yes")

    assert chat.types("remind me to take my meds") == "At what time should I remind you about midodrine?"
    assert "only shows while Juno is open" in chat.types("8 am")
    assert chat.types("remind me to stretch tomorrow at 3 pm") == "I’ll remind you tomorrow at 3 pm: stretch."
