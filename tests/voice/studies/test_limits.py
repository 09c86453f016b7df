import pytest
from django.test import Client
from django.urls import reverse
from redis import RedisError

from voice.studies import limits
from voice.studies.listening.urls import urlpatterns

DOOR = "/listen/unknown/"


@pytest.fixture(autouse=True)
def _two_a_minute(db, monkeypatch):
    for limit in limits.Reading, limits.Answering, limits.Joining:
        monkeypatch.setattr(limit, "rate", "2/min")


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_every_listeners_route_refuses_a_flood_before_reading_the_database(client, method, django_assert_num_queries):
    for _ in range(2):
        client.generic(method, DOOR)
        client.generic(method, "/listen/you/unknown/picks/")

    for route in urlpatterns:
        with django_assert_num_queries(0):
            refusal = client.generic(method, reverse(route.name, args=[1] * len(route.pattern.converters)))
        assert refusal.status_code == 429
        assert 0 < int(refusal["Retry-After"]) <= 60


def test_the_limit_is_for_one_address_and_one_minute(client, monkeypatch):
    monkeypatch.setattr(limits.AddressLimit, "timer", lambda _: now)
    now = 0
    assert [client.get(DOOR).status_code for _ in range(3)] == [404, 404, 429]
    assert client.get(DOOR, headers={"X-Forwarded-For": "192.0.2.7"}).status_code == 429
    assert Client(REMOTE_ADDR="192.0.2.7").get(DOOR).status_code == 404

    now = 61
    assert client.get(DOOR).status_code == 404


def test_a_study_goes_on_while_redis_is_away(client, monkeypatch):
    def away(*_):
        raise RedisError

    monkeypatch.setattr(limits.AddressLimit.cache, "get", away)

    assert client.get(DOOR).status_code == 404
