import pytest
from django.urls import reverse
from django.utils import timezone

from voice.engines.chat.records import Record, Result, Role
from voice.engines.endpoints import Endpoint
from voice.providers.attempts import ReplyAttempt, record_attempt
from voice.thread import services
from voice.thread.utterances import PatientTurn

ENDPOINT = Endpoint("https://example.org", "Example", "https://example.org/v1", "secret", "small-model")


@pytest.fixture
def turn(patient):
    call = services.start_call(owner=patient)
    services.commit_turn(call=call, said=PatientTurn(key="1", text="A zebra ache"), spoken_at=timezone.now())
    return call.turns.get()


@pytest.fixture
def keep(turn):
    def keep(owner=turn.owner, role=Role.PRIMARY, text="Got the zebra ache.", **values):
        record = Record(role=role, endpoint=ENDPOINT, result=Result.COMPLETED, text=text, **values)
        record_attempt(owner=owner, turn_id=turn.pk, request_id="reply-1", record=record)

    return keep


def test_each_role_is_kept_once_under_the_request(keep, turn):
    for role in (Role.PRIMARY, Role.PRIMARY, Role.SHADOW):
        keep(role=role, first_chunk_ms=80, input_tokens=700)

    rows = turn.reply_attempts.order_by("role").values_list("request_id", "role", "first_chunk_ms", "input_tokens")
    assert list(rows) == [("reply-1", "primary", 80, 700), ("reply-1", "shadow", 80, 700)]


def test_the_words_go_when_the_transcript_does_and_do_not_come_back(keep, turn):
    keep()
    assert ReplyAttempt.objects.get().text == "Got the zebra ache."

    turn.call.delete()
    keep(role=Role.SHADOW)
    assert not ReplyAttempt.objects.exists()


def test_nothing_is_kept_against_another_patients_turn(keep, stranger):
    keep(owner=stranger)
    assert not ReplyAttempt.objects.exists()


def test_text_that_a_database_cannot_hold_is_still_recorded(keep):
    keep(text="a\0b\ud800")
    assert ReplyAttempt.objects.get().text == "ab?"


def test_an_admin_sees_how_models_did_but_no_words_and_no_patient(keep, client, admin, patient):
    keep(dropped_text="zebra")
    client.force_login(admin)
    url = reverse("admin:providers_replyattempt_changelist")

    page = client.get(url, {"role__exact": "primary"}).text
    assert "small-model" in page
    assert "zebra" not in page
    assert patient.email not in page
    for guess in ({"text__contains": "zebra"}, {"turn__owner": patient.pk}):
        assert client.get(url, guess).status_code == 400
