import pytest
from django.conf import settings
from django.core.cache import caches
from redis import Redis

pytestmark = pytest.mark.skipif(not settings.REDIS_URL, reason="needs Redis")


def cache_of_a_new_request():
    return caches.create_connection("default")


def connections_that_last_ran(redis, command):
    return [client["id"] for client in redis.client_list() if client["cmd"] == command]


def test_requests_one_after_another_share_a_connection():
    requests = [cache_of_a_new_request() for _ in range(20)]

    for cache in requests:
        cache.touch("anything", None)

    with Redis.from_url(settings.REDIS_URL) as redis:
        assert len(connections_that_last_ran(redis, "persist")) == 1


def test_a_connection_that_redis_has_closed_fails_no_request():
    cache_of_a_new_request().set("kept", "whole")
    cache_of_a_new_request().touch("kept", None)
    with Redis.from_url(settings.REDIS_URL) as redis:
        [connection] = connections_that_last_ran(redis, "persist")
        redis.client_kill_filter(_id=connection)

    assert cache_of_a_new_request().get("kept") == "whole"
