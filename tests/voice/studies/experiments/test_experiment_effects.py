import numpy as np
import pytest
from scipy import stats

from benchmarks.trials import Scenario, false_differences, real_differences, returns, rewards
from voice.studies.experiments.trials.effects import Group, effects_of
from voice.studies.experiments.trials.size import detectable_lead, patients_needed


def share(successes, patients):
    return Group.of([1] * successes + [0] * (patients - successes))


def test_rewards_are_compared_as_scipy_compares_them():
    random = np.random.default_rng(1)
    control, variant = random.normal(0.5, 0.1, 30), random.normal(0.6, 0.2, 12)
    [effect] = effects_of(Group.of(control), [Group.of(variant)], binary=False)
    welch = stats.ttest_ind(variant, control, equal_var=False)
    assert effect.chance == pytest.approx(welch.pvalue)
    assert (effect.lead.low, effect.lead.high) == pytest.approx(tuple(welch.confidence_interval()))


@pytest.mark.parametrize(("a", "m", "b", "n"), [(56, 70, 48, 80), (0, 40, 0, 50), (0, 900, 7, 1000), (5, 5, 0, 5)])
def test_returns_are_compared_by_fishers_exact_test(a, m, b, n):
    [effect] = effects_of(share(b, n), [share(a, m)], binary=True)
    tails = [stats.fisher_exact([[a, m - a], [b, n - b]], side).pvalue for side in ("less", "greater")]
    assert effect.chance == pytest.approx(min(1, 2 * min(tails)))
    assert effect.lead.low < a / m - b / n <= effect.lead.high


def test_each_planned_variant_raises_the_bar_even_one_that_was_paused():
    control, variant = share(20, 100), share(34, 100)
    assert effects_of(control, [variant], binary=True)[0].real
    assert not effects_of(control, [variant, None], binary=True)[0].real


def test_groups_with_no_spread_differ_only_if_their_values_do():
    same, higher = effects_of(Group.of([0.7] * 7), [Group.of([0.7] * 11), Group.of([0.8] * 9)], binary=False)
    assert (same.chance, higher.real) == (1, True)


@pytest.mark.parametrize(
    "scenario",
    [Scenario("unequal", rewards(unequal=True), 60, variants=2), Scenario("rare", returns(0.03), 200, binary=True)],
)
def test_identical_variants_are_told_apart_in_at_most_one_trial_in_twenty(scenario):
    declared, _, by_call = false_differences(scenario, 500)
    assert declared <= 0.05
    assert scenario.binary or by_call > 0.3


@pytest.mark.parametrize(("lead", "binary"), [(0.15, True), (0.075, False)])
def test_a_trial_of_the_advised_size_finds_about_four_real_leads_in_five(lead, binary):
    found, held = real_differences(lead, binary=binary, trials=400)
    assert found == pytest.approx(0.8, abs=0.06)
    assert held == pytest.approx(0.95, abs=0.03)
    assert detectable_lead(patients_needed(lead, variants=1, binary=binary), variants=1, binary=binary) == lead


def test_no_size_is_advised_for_an_impossible_lead_and_no_lead_for_a_tiny_trial():
    with pytest.raises(ValueError, match="above 0"):
        patients_needed(0, variants=1, binary=False)
    assert detectable_lead(6, variants=1, binary=True) is None
