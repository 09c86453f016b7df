import pytest
from django.urls import reverse

from symptoms.appointments.selectors import last_appointment, next_appointment, questions_for


@pytest.fixture
def submit(client, patient):
    client.force_login(patient)
    return lambda route, *args, **data: client.post(reverse(route, args=args), data, follow=True).text


def next_questions(patient):
    return [question.text for question in questions_for(patient, next_appointment(patient))]


def test_questions_wait_for_an_appointment_and_outlive_a_cancelled_one(submit, patient):
    assert "&lt;i&gt;塩" in submit("add_question", text="<i>塩</i>?")
    for title, on in (("Dentist", "2020-01-01"), ("Cardiology", "2100-01-01"), ("GP", "2100-02-01")):
        submit("add_appointment", title=title, on=on)
    assert (last_appointment(patient).title, patient.questions.get().appointment.title) == ("Dentist", "Cardiology")

    submit("remove_appointment", next_appointment(patient).pk)
    assert (next_appointment(patient).title, next_questions(patient)) == ("GP", ["<i>塩</i>?"])
    assert "9:30 am" in submit(
        "edit_appointment", next_appointment(patient).pk, title="GP", on="2100-02-02", time="09:30"
    )


def test_questions_are_reordered_edited_and_removed(submit, patient):
    for text in "abc":
        submit("add_question", text=text)
    a, b, c = (question.pk for question in patient.questions.all())
    for pk, direction in ((c, "up"), (c, "up"), (c, "up"), (a, "down"), (a, "down")):
        submit("move_question", pk, **{direction: ""})
    assert next_questions(patient) == ["c", "b", "a"]
    submit("edit_question", c, text="d")
    submit("remove_question", b)
    assert next_questions(patient) == ["d", "a"]


def test_bad_values_are_explained_and_save_nothing(submit, patient, stranger):
    theirs = stranger.appointments.create(title="Theirs", on="2100-01-01")
    assert "valid choice" in submit("add_question", text="Hello?", appointment=theirs.pk)
    assert "at most 300 characters" in submit("add_question", text="x" * 301)
    assert "2199-12-31" in submit("add_appointment", title="GP", on="9999-12-31")
    assert not patient.questions.exists()
    assert not patient.appointments.exists()
