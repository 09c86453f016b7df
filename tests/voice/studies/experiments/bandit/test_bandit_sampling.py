import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from voice.studies.experiments.bandit.evidence import Evidence, same_dice, weigh
from voice.studies.experiments.bandit.harm import is_worse
from voice.studies.experiments.bandit.thompson import FLOOR, Contender, plan


def seen(yeses, patients):
    return Evidence(patients, yeses, patients, yeses / patients, yeses / patients) if patients else Evidence()


def planned(control, *others):
    arms = [other if isinstance(other, Contender) else Contender(other) for other in others]
    return plan(dict(enumerate([Contender(control, is_control=True), *arms])))


def weighed(*calls):
    return weigh(*map(np.array, zip(*calls, strict=True)))


def test_yes_or_no_results_give_the_textbook_posterior():
    assert seen(3, 20).plausible_means(same_dice()) == pytest.approx(same_dice().beta(4, 18, 10_000))


def test_steady_rewards_give_the_usual_standard_error():
    rewards = np.random.default_rng(1).normal(0.6, 0.1, 2000)
    evidence = weigh(np.arange(2000), np.zeros(2000, int), rewards)[0]
    assert evidence.plausible_means(same_dice()).std() == pytest.approx(0.1 / 2000**0.5, rel=0.05)


def test_a_heavy_caller_counts_as_one_patient():
    others = [(patient, 0, 0.0) for patient in range(1, 10)]
    assert weighed(*others, *[(0, 0, 1.0)] * 500) == weighed(*others, (0, 0, 1.0))


def test_frequent_callers_do_not_flatter_a_rare_arm():
    """A tenth of calls get arm 1. The arms are alike, but those who call ten times always do well."""
    frequent = [(patient, int(call == 0), 1.0) for patient in range(10) for call in range(10)]
    once = [(patient, int(patient == 10), 0.0) for patient in range(10, 20)]
    evidence = weighed(*frequent, *once)
    assert [evidence[0].mean, evidence[1].mean] == pytest.approx([0.5, 0.5])


def test_an_awaited_result_is_no_failure():
    assert weighed((1, 0, 1.0), (1, 0, np.nan), (2, 0, np.nan), (3, 1, np.nan)) == {0: seen(1, 1)}


def test_the_better_arm_gets_most_calls_and_the_control_keeps_its_floor():
    result = planned(seen(10, 100), seen(60, 100))
    assert result.shares == pytest.approx({0: FLOOR, 1: 1 - FLOOR})
    assert not result.retired


def test_a_close_race_is_shared_by_the_chance_of_being_best():
    assert planned(seen(50, 100), seen(55, 100)).shares[1] == pytest.approx(0.05 + 0.9 * 0.76, abs=0.02)


@pytest.mark.parametrize(("loser", "retired"), [(seen(3, 30), {1}), (seen(0, 29), set()), (seen(45, 100), set())])
def test_only_a_clear_loser_with_enough_patients_is_retired(loser, retired):
    result = planned(seen(60, 100), loser)
    assert result.retired == retired
    assert set(result.shares) == {0, 1} - retired


def test_a_newcomer_gets_an_even_share_while_its_results_are_late():
    assert planned(seen(30, 1000), seen(36, 1000), Evidence()).shares[2] == pytest.approx(1 / 3)


def test_a_small_start_lasts_until_results_are_in():
    assert planned(seen(5, 100), Contender(seen(9, 9), starts_small=True)).shares[1] == FLOOR
    assert planned(seen(5, 100), Contender(seen(10, 10), starts_small=True)).shares[1] > 0.9


results = st.integers(0, 60).flatmap(lambda patients: st.builds(seen, st.integers(0, patients), st.just(patients)))


@given(results, st.lists(st.builds(Contender, results, starts_small=st.booleans()), max_size=7))
def test_shares_add_up_and_none_is_below_the_floor(control, others):
    result = planned(control, *others)
    assert sum(result.shares.values()) == pytest.approx(1)
    assert min(result.shares.values()) >= FLOOR
    assert 0 in result.shares


@pytest.mark.parametrize(
    ("arm", "control", "worse"),
    [
        (seen(5, 5), seen(0, 5), True),
        (seen(30, 100), seen(10, 100), True),
        (seen(13, 100), seen(10, 100), False),
        (seen(0, 100), seen(30, 100), False),
        (seen(2, 5), seen(0, 1000), False),
        (seen(50, 50), seen(0, 4), False),
        (seen(11_000, 100_000), seen(10_000, 100_000), False),
    ],
)
def test_harm_must_be_clear_and_shared_by_several_patients(arm, control, worse):
    assert is_worse(arm, control) is worse
