import asyncio

import pytest

from voice.engines.ticker import Ticker


@pytest.fixture
async def moments(monkeypatch):
    """Gives a function that moves the loop's clock to each of some times, and lets its timers ring."""
    now = [1000.0]
    monkeypatch.setattr(asyncio.get_running_loop(), "time", lambda: now[0])

    async def pass_through(*times):
        for time in times:
            now[0] = 1000 + time
            for _ in range(2):
                await asyncio.sleep(0)

    return pass_through


async def test_tickers_that_start_apart_ring_together(moments):
    rung = []
    Ticker(lambda: rung.append("first")).run(every=1)
    await moments(0.6)
    Ticker(lambda: rung.append("second")).run(every=1)
    await moments(0.9)
    assert rung == []
    await moments(1.01)
    assert sorted(rung) == ["first", "second"]


async def test_a_ticker_changes_pace_skips_what_it_missed_and_stops(moments):
    rung = []
    ticker = Ticker(lambda: rung.append(None))
    ticker.run(every=8)
    ticker.run(every=1)
    await moments(1.01, 2.01, 20.01, 20.5)
    assert len(rung) == 3
    ticker.stop()
    await moments(30)
    assert len(rung) == 3
