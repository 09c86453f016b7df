from collections import Counter
from itertools import pairwise, permutations, product

import pytest

from tests.voice.studies.builders import make_round
from voice.studies.listening import services
from voice.studies.listening.arrival import Arrival
from voice.studies.listening.ordering import williams_square


@pytest.mark.parametrize("count", range(2, 9))
def test_each_voice_takes_each_place_and_follows_each_other_equally_often(count):
    voices = range(10, 10 + count)
    orders = williams_square(voices)
    times = len(orders) // count

    assert Counter(pair for order in orders for pair in enumerate(order)) == dict.fromkeys(
        product(range(count), voices), times
    )
    assert Counter(pair for order in orders for pair in pairwise(order)) == dict.fromkeys(
        permutations(voices, 2), times
    )


def arrive(round, *cookies):
    return [services.join(arrival=Arrival(study=round.study, cookie=cookie)) for cookie in cookies]


def test_listeners_who_arrive_together_share_the_orders_evenly(db):
    listeners = arrive(make_round("Alder", "Birch", "Cedar"), *"abcdefgh")

    assert list(Counter(tuple(listener.order) for listener in listeners).values()) == [2, 2, 2, 2]


def test_the_order_of_someone_who_withdrew_goes_to_the_next_to_arrive(round):
    _, leaver, _ = arrive(round, *"abc")
    order = leaver.order
    services.withdraw(listener=leaver)

    assert arrive(round, "d")[0].order == order


def test_so_does_the_order_of_someone_who_drifted_away(guest, clock):
    guest().takes_part()
    drifter = guest().joins()
    clock.shift(3600)

    assert guest().joins().record.order == drifter.record.order
