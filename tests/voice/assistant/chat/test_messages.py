import pytest
from django.db import OperationalError
from django.utils import timezone

from voice.assistant.chat import replies, services
from voice.assistant.models import Announcement
from voice.thread.services import commit_turn, record_reply, start_call
from voice.thread.utterances import JunoTurn, PatientTurn


def test_a_message_is_logged_asked_about_and_can_be_undone(writer):
    assert "out of ten" in (asked := writer.sends("I have a headache").lower()) or "zero to ten" in asked
    assert "6" in writer.sends("six")
    assert writer.journal == [("headache", 6)]
    assert writer.patient.entries.get().source == "text"

    writer.sends("nausea 3")
    assert "nausea" in writer.sends("undo that")
    assert writer.journal == [("headache", 6)]


def test_a_written_reply_does_not_talk_as_if_in_a_call(writer):
    assert "call" not in writer.sends("undo that")
    assert "?" not in writer.sends("headache 4")


def test_juno_stops_asking_for_ratings_that_are_passed_over(writer):
    said = [writer.sends(text) for text in ("I have a headache", "I feel nauseous", "my knee hurts", "I'm dizzy")]

    assert ["?" in reply for reply in said] == [True, True, False, False]


def test_a_crash_before_the_reply_loses_neither_it_nor_the_entry(writer, monkeypatch):
    def dies(**_):
        raise OperationalError

    writer.posts("headache 6")
    with monkeypatch.context() as crash, pytest.raises(OperationalError):
        crash.setattr(replies, "write_reply", dies)
        writer.waits()
    assert writer.journal == []

    writer.waits()
    writer.waits()

    assert writer.journal == [("headache", 6)]
    assert [message["speaker"] for message in writer.thread] == ["patient", "juno"]


def test_a_fault_in_the_wording_keeps_the_entry(writer, monkeypatch):
    monkeypatch.setattr(replies, "written_reply", None)

    assert writer.sends("headache 6") == "I have that."
    assert writer.journal == [("headache", 6)]


def test_the_part_that_went_to_the_assistant_is_left_to_it(writer):
    assert writer.sends("How many headaches have I had this week?") == ""
    assert (writer.journal, writer.patient.jobs.count()) == ([], 1)


def test_sending_an_id_again_is_harmless_unless_the_words_differ(writer):
    first, again = (writer.posts("headache 6", id="a") for _ in range(2))

    assert first.json() == again.json()
    assert writer.posts("nausea 2", id="a").status_code == 409
    assert [message["id"] for message in writer.thread] == ["a"]


def test_spoken_and_typed_turns_are_one_thread_that_pages_and_is_private(writer, patient, api_for, stranger):
    call, now = start_call(owner=patient), timezone.now()
    commit_turn(call=call, said=PatientTurn(key="1", text="spoken"), spoken_at=now)
    record_reply(call=call, said=JunoTurn(key=f"{Announcement.SPOKEN}1", text="a copy"), spoken_at=now)
    record_reply(call=call, said=JunoTurn(key="2", text=""), spoken_at=now)
    record_reply(call=call, said=JunoTurn(key="3", text="heard"), spoken_at=now)
    writer.posts("typed")

    first = writer.api.get("/api/v1/messages/?limit=2").json()
    second = writer.api.get(first["next"]).json()

    assert [message["text"] for message in first["results"] + second["results"]] == ["typed", "heard", "spoken"]
    assert second["next"] is None
    assert api_for(stranger).get("/api/v1/messages/").json()["results"] == []


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "text"),
        ({"text": " \n"}, "text"),
        ({"text": 6}, "text"),
        ({"text": None}, "text"),
        ({"text": "a" * 5001}, "text"),
        ({"text": "a\x00"}, "text"),
        ({"text": "a\ud800"}, "text"),
        ({"text": "a", "id": "x" * 65}, "id"),
        ({"text": "a", "speaker": "juno"}, "speaker"),
        (["a"], "non_field_errors"),
    ],
)
def test_a_bad_message_is_refused_by_field(writer, body, field):
    response = writer.api.post("/api/v1/messages/", body)

    assert (response.status_code, list(response.json())) == (400, [field])
    assert writer.thread == []


def test_too_many_messages_are_refused_until_the_minute_has_passed(writer, monkeypatch, time_machine):
    monkeypatch.setattr(services, "MOST_A_MINUTE", 2)
    time_machine.move_to(timezone.now())

    assert [writer.posts("hello").status_code for _ in range(3)] == [201, 201, 429]
    time_machine.shift(61)
    assert writer.posts("hello").status_code == 201
