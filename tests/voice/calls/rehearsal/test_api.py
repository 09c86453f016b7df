import uuid
from datetime import date

import pytest
from django.urls import reverse
from django.utils import timezone

from voice.calls.rehearsal.services import start_rehearsal
from voice.memory.listings import past_calls
from voice.memory.upkeep import untidy_calls
from voice.thread.services import start_call

CALLS = "/api/v1/calls/"


def appointment_of(owner):
    return owner.appointments.create(title="Cardiology", on=date(2099, 1, 1))


def test_a_rehearsal_starts_with_its_appointment_and_manner(api, patient):
    appointment = appointment_of(patient)
    body = {"mode": "rehearsal", "appointment": str(appointment.pk), "manner": "rushed"}
    response = api.post(CALLS, body, format="json")

    rehearsal = patient.calls.get().rehearsal
    assert (response.status_code, response.json()["mode"]) == (201, "rehearsal")
    assert (rehearsal.appointment, rehearsal.scene.title, rehearsal.scene.manner) == (
        appointment,
        "Cardiology",
        "rushed",
    )


def test_another_patients_appointment_is_refused_like_one_that_does_not_exist(api, patient, stranger):
    theirs, nobodys = (
        api.post(CALLS, {"mode": "rehearsal", "appointment": str(pk)}, format="json")
        for pk in (appointment_of(stranger).pk, uuid.uuid4())
    )
    assert (theirs.status_code, theirs.json()) == (400, nobodys.json())
    assert "appointment" in theirs.json()
    assert not patient.calls.exists()


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({"mode": "rehearsal", "manner": "rude"}, "manner"),
        ({"mode": "rehearsal", "appointment": "soon"}, "appointment"),
        ({"manner": "kind"}, "manner"),
    ],
)
def test_a_bad_field_is_named(api, patient, body, field):
    response = api.post(CALLS, body, format="json")
    assert response.status_code == 400 and field in response.json()
    assert not patient.calls.exists()


def test_a_rehearsal_is_offered_for_resuming_only_to_a_client_that_asks(api, patient):
    def listed(**query):
        return {call["id"] for call in api.get(CALLS, query).json()["results"]}

    call, rehearsal = str(start_call(owner=patient).pk), str(start_rehearsal(owner=patient).call_id)
    assert listed() == {call, rehearsal}
    assert listed(open="true") == {call}
    assert listed(open="true", mode="rehearsal") == {rehearsal}


def test_a_rehearsal_is_not_summarised_listed_or_rated_as_a_call(api, client, patient):
    call = start_rehearsal(owner=patient).call
    patient.calls.update(ended_at=timezone.now())
    client.force_login(patient)

    assert not untidy_calls().exists() and not past_calls(patient).exists()
    assert api.put(f"{CALLS}{call.pk}/rating/", {"value": 1}, format="json").status_code == 404
    for page in ("call_rating", "transcript"):
        assert client.get(reverse(page, args=[call.pk])).status_code == 404
