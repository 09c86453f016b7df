"""A double tap sends two requests, which the server may handle side by side."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

import pytest
from django.db import connection

from voice.studies.listening import services
from voice.studies.listening.arrival import Arrival
from voice.studies.models import Listener, Rating

pytestmark = pytest.mark.django_db(transaction=True)


def at_once(*actions):
    start = Barrier(len(actions))

    def run(action):
        start.wait()
        try:
            return action()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def test_double_taps_count_once_and_orders_stay_apart(round, clock):
    joins = [partial(services.join, arrival=Arrival(study=round.study, cookie=cookie)) for cookie in "aabbcc"]
    sam, sam_again, *_ = at_once(*joins)
    assert sam == sam_again
    assert len({tuple(listener.order) for listener in Listener.objects.all()}) == Listener.objects.count() == 3

    def twice(service, **values):
        at_once(*(partial(service, listener=listener, **values) for listener in (sam, sam_again)))

    first, second, _ = voices = list(round.candidates.all())
    for voice in voices:
        twice(services.note_playing, candidate=voice)
        clock.shift(2)
        twice(services.rate, candidate=voice, scores={1: 5}, tags=[], comment="")
    twice(services.finish, favourite=first, least_favourite=second, when_exhausted=first)

    assert Rating.objects.count() == 3
    assert Listener.objects.get(stage="finished") == sam
