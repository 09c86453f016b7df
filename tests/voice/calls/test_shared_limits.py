import pytest
import time_machine
from redis import RedisError

from tests.voice.calls.test_socket import _worker, call, connect  # noqa: F401
from voice.calls import shared_limits
from voice.calls.shared_limits import SharedLimit


@pytest.fixture
def clock():
    with time_machine.travel("2030-01-01T09:00:00Z", tick=False) as clock:
        yield clock


async def test_two_processes_count_one_patient_together_for_a_minute(clock):
    here, there = SharedLimit("turns", a_minute=2), SharedLimit("turns", a_minute=2)

    assert [await limit.admits(1) for limit in (here, there, here, there)] == [True, True, False, False]
    assert await here.admits(2)
    clock.shift(60)
    assert await there.admits(1)


async def test_while_redis_is_away_all_are_admitted_and_it_is_seldom_asked(monkeypatch, clock):
    asked = []

    def away(key):
        asked.append(key)
        raise RedisError

    limit = SharedLimit("turns", a_minute=0)
    with monkeypatch.context() as outage:
        outage.setattr(shared_limits, "_count", away)
        assert [await limit.admits(1) for _ in range(3)] == [True] * 3
    assert len(asked) == 1

    clock.shift(shared_limits.REST_AFTER_FAILURE)
    assert not await limit.admits(1)


@pytest.fixture
def one_a_minute(monkeypatch):
    monkeypatch.setattr(shared_limits, "time", lambda: 0)
    return lambda limit: monkeypatch.setattr(limit, "a_minute", 1)


@pytest.mark.django_db(transaction=True)
async def test_connecting_again_brings_no_fresh_allowance_of_typed_turns(connect, one_a_minute):  # noqa: F811
    one_a_minute(shared_limits.TYPED_TURNS)
    first = await connect(query="?sound=off&greeting=off")
    await first.send(type="text", id="a", text="Headache, six.")
    await first.until("received")

    second = await connect(query="?sound=off&greeting=off")
    await second.send(type="text", id="b", text="Nausea, two.")

    refusal = await second.until("error")
    assert refusal["id"] == "b" and "in a minute" in refusal["message"]


@pytest.mark.django_db(transaction=True)
async def test_one_connection_too_many_is_told_so_and_the_call_goes_on(connect, one_a_minute):  # noqa: F811
    one_a_minute(shared_limits.CONNECTIONS)
    talking = await connect(query="?sound=off&greeting=off")
    await talking.until("snapshot")

    refused = await connect()

    assert await refused.closed() == 4408
    await talking.send(type="text", id="a", text="Headache, six.")
    assert (await talking.until("received"))["id"] == "a"
