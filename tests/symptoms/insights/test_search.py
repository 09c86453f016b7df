import numpy as np
import pytest

from benchmarks.diaries import PLANTED, Life, simulate
from symptoms.insights.diary import Mention, diary_of
from symptoms.insights.search import Lack, search

DAYS = 150
SOME_DAYS = np.random.default_rng(1).random(DAYS) < 0.3


def searched(kind, name, *, lag, effect=3, on=SOME_DAYS, hour=np.nan, rescue=()):
    """Fatigue is rated at noon, and moves by `effect` at that lag."""
    fatigue = np.random.default_rng(2).normal(5, 0.8, DAYS) + effect * np.roll(on, lag)
    told = [Mention(day, "symptom", "fatigue", severity=round(level), hour=12) for day, level in enumerate(fatigue)]
    told += [Mention(day, kind, name, hour=hour) for day in np.flatnonzero(on)]
    return search(diary_of(told, days=DAYS, rescue=rescue))


def lags(*args, **story):
    return [finding.lag for finding in searched(*args, **story).findings]


@pytest.mark.parametrize("lag", [1, 2, 3])
@pytest.mark.parametrize("effect", [3, -3])
def test_an_effect_is_found_once_at_its_own_lag_and_size(lag, effect):
    (finding,) = searched("activity", "shopping", lag=lag, effect=effect).findings

    assert finding.lag == lag
    assert finding.interval[0] < effect < finding.interval[1]
    assert finding.with_factor.size == SOME_DAYS[:-lag].sum()


def test_a_same_day_link_shows_only_when_the_times_put_the_factor_first():
    assert lags("food", "coffee", lag=0, hour=8) == [0]
    assert lags("food", "coffee", lag=0, hour=12) == []
    assert lags("food", "coffee", lag=0, hour=15) == []
    assert lags("food", "coffee", lag=0) == []


def test_walking_on_good_days_is_not_offered_as_a_cure():
    assert lags("activity", "walking", lag=0, effect=-3, hour=8) == []


@pytest.mark.parametrize(("kind", "name"), [("medication", "an unheard-of pill"), ("activity", "rest")])
@pytest.mark.parametrize("lag", [0, 1])
def test_what_is_taken_for_a_bad_day_is_never_its_trigger(kind, name, lag):
    assert lags(kind, name, lag=lag, hour=8) == []


def test_a_medicine_can_come_before_better_days_unless_it_is_for_rescue():
    assert lags("medication", "melatonin", lag=1, effect=-3) == [1]
    assert lags("medication", "melatonin", lag=1, effect=-3, rescue={"melatonin"}) == []


@pytest.mark.parametrize("on", [np.arange(DAYS) % 7 == 5, np.arange(DAYS) // 30 == 2], ids=["Saturdays", "one month"])
def test_a_habit_that_cannot_be_told_from_the_calendar_is_not_compared(on):
    result = searched("activity", "shopping", lag=2, on=on)

    assert result.findings == []
    assert ("shopping", Lack.OVERLAP) in [(each.series.name, each.lack) for each in result.shortfalls]


def test_nine_days_of_shopping_are_one_too_few():
    (shortfall,) = searched("activity", "shopping", lag=2, on=SOME_DAYS & (SOME_DAYS.cumsum() <= 9)).shortfalls

    assert (shortfall.lack, shortfall.have, shortfall.need) == (Lack.DAYS_WITH, 9, 10)


@pytest.mark.parametrize("life", [Life(trend=2, weekly=1), Life(reacting=1), Life(episodes=True, talkative=0.8)])
def test_diaries_with_no_effect_seldom_show_one(life):
    results = [search(simulate(life, seed)) for seed in range(20)]

    assert np.median([result.comparisons for result in results]) > 100
    assert sum(bool(result.findings) for result in results) <= 2


def test_a_real_effect_shows_through_trends_and_missing_days():
    findings = search(simulate(Life(effect=2.5), seed=0)).findings

    assert [(each.factor.name, each.symptom.name, each.lag) for each in findings] == [PLANTED]
