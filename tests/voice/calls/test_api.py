from datetime import timedelta

import pytest
from django.utils import timezone

from tests.server import free_port
from voice.thread.services import start_call

CALLS = "/api/v1/calls/"


@pytest.fixture
def api(client, patient):
    client.force_login(patient)
    return client


def ids(response):
    return [call["id"] for call in response.json()["results"]]


def test_starting_a_call_gives_its_socket(api, patient):
    response = api.post(CALLS, {}, content_type="application/json")
    assert response.status_code == 201
    assert response.json()["websocket_path"] == f"/ws/calls/{patient.calls.get().pk}/"


@pytest.mark.parametrize(("body", "field"), [({"mode": "karaoke"}, "mode"), ({"owner": 2}, "owner")])
def test_a_bad_field_is_named(api, patient, body, field):
    response = api.post(CALLS, body, content_type="application/json")
    assert response.status_code == 400 and field in response.json()
    assert not patient.calls.exists()


def test_only_recent_unended_calls_are_open(api, patient, stranger):
    patient.calls.create(ended_at=timezone.now())
    patient.calls.create(active_at=timezone.now() - timedelta(hours=1))
    current = start_call(owner=patient)
    start_call(owner=stranger)
    assert ids(api.get(CALLS, {"open": "true"})) == [str(current.pk)]
    assert len(ids(api.get(CALLS, {"open": "false"}))) == 2


def test_calls_are_paged_newest_first_and_filtered_by_the_patients_own_days(api, patient):
    times = ["2026-03-11T03:00Z", "2026-03-11T05:00Z", "2026-03-12T03:00Z", "2026-03-12T05:00Z"]
    calls = [str(patient.calls.create(started_at=at).pk) for at in times]
    first = api.get(CALLS, {"since": "2026-03-11", "until": "2026-03-11", "limit": 1})
    second = api.get(first.json()["next"])
    assert ids(first) + ids(second) == [calls[2], calls[1]]
    assert second.json()["next"] is None


def test_a_call_can_start_while_redis_is_away(api, settings):
    nowhere = {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": f"redis://127.0.0.1:{free_port()}"}
    settings.CACHES = {"default": nowhere}
    assert api.post(CALLS, {}, content_type="application/json").status_code == 201
    assert api.get("/readyz").json() == {"ready": False, "unavailable": "redis"}
