from types import SimpleNamespace

from accounts import batches


def test_a_long_loop_of_transactions_rests_so_that_other_writers_get_the_lock(monkeypatch):
    clock = SimpleNamespace(now=0.0, rests=[])
    monkeypatch.setattr(batches, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=clock.rests.append))

    seen = []
    for row in batches.Batches().one_by_one("abcdef"):
        clock.now += batches.LOCK_SECONDS * 0.6
        seen.append((row, len(clock.rests)))

    assert seen == [("a", 0), ("b", 0), ("c", 1), ("d", 1), ("e", 2), ("f", 2)]
    assert set(clock.rests) == {batches.REST_SECONDS}
