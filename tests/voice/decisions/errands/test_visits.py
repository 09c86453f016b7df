"""Questions for an appointment, by voice. The call is on Wednesday 11 March."""

from datetime import date

import pytest


@pytest.fixture
def booked(patient):
    for title, day in (("Dentist", 2), ("GP", 12), ("Dr Patel", 16), ("Cardiology", 30)):
        patient.appointments.create(title=title, on=date(2026, 3, day))


def saved(patient):
    return [
        (question.appointment and question.appointment.title, question.text) for question in patient.questions.all()
    ]


@pytest.mark.parametrize(
    ("words", "title", "text"),
    [
        ("Remind me to ask about compression tights.", "GP", "Ask about compression tights"),
        ("Question for my cardiologist: should I double my midodrine?", "Cardiology", "Should I double my midodrine?"),
        ("Question for my cardiologist: could this be POTS?", "Cardiology", "Could this be POTS?"),
        ("I need to ask Dr. Patel whether I can drive.", "Dr Patel", "Ask whether I can drive"),
        ("Add night sweats to my questions for Monday.", "Dr Patel", "Night sweats"),
        ("Remind me to ask my neurologist about Botox.", "GP", "Ask about Botox (my neurologist)"),
    ],
)
def test_a_question_goes_to_its_appointment_and_logs_nothing(caller, patient, booked, words, title, text):
    said = caller.tells(words)
    assert saved(patient) == [(title, text)]
    assert f"your questions for {title}" in said
    assert "can't" not in said
    assert caller.journal == []


def test_a_question_waits_is_not_doubled_and_can_be_undone(caller, patient):
    assert "for your next appointment" in caller.tells("My headache is a six, and remind me to ask about salt.")
    assert "already" in caller.tells("Remind me to ask about salt.")
    caller.tells("Remind me to ask about tights.")
    assert "off your questions" in caller.tells("Undo that.")
    assert (saved(patient), caller.journal) == ([(None, "Ask about salt")], [("headache", 6)])


def test_a_question_that_goes_on_is_saved_once(caller, patient):
    caller.says("Remind me to ask about tights.")
    caller.pauses(0.3)
    caller.tells("Can I get them on prescription?")
    assert saved(patient) == [(None, "Ask about tights. Can I get them on prescription?")]


def test_a_question_can_come_in_two_turns(caller, patient, booked):
    assert caller.tells("I have a question for my cardiologist.") == "What's the question?"
    caller.tells("Why do I get palpitations at night?")
    assert (saved(patient), caller.journal) == ([("Cardiology", "Why do I get palpitations at night?")], [])


def test_a_question_that_is_too_long_is_kept_as_a_note(caller, patient):
    caller.types("Remind me to ask about " + "the long wait " * 30)
    assert "too long" in caller.listens()
    assert (saved(patient), patient.entries.get().kind) == ([], "note")


def test_an_emergency_inside_a_question_is_still_heard(caller):
    caller.tells("I can't breathe and my lips are blue. Remind me to ask about that.")
    assert caller.alerts == ["emergency"]
