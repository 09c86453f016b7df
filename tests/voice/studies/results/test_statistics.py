import numpy as np
import pytest
from scipy import stats

from tests.voice.studies.results.crowds import invented_scores
from voice.studies.results.analysis import FEWEST, analyse_pick, analyse_scale
from voice.studies.results.power import SPREAD, detectable_difference
from voice.studies.results.statistics import holm, mean_of, paired_test, share_of, split_test

SCORES = np.array(
    [
        [4, 5, 3, 4, 6, 2, 5, 4, 3, 5, 4, 4],
        [6, 6, 4, 6, 7, 4, 5, 6, 5, 5, 6, 3],
        [5, 4, 3, 5, 7, 3, 4, 5, 4, 6, 4, 5],
    ],
    dtype=float,
).T


def test_a_means_interval_agrees_with_scipy():
    estimate, expected = mean_of(SCORES[:, 0]), stats.ttest_1samp(SCORES[:, 0], 0).confidence_interval()
    assert (estimate.low, estimate.high) == pytest.approx(tuple(expected))


@pytest.mark.parametrize(("count", "total"), [(73, 171), (0, 12), (12, 12), (1, 1), (2400, 5000)])
def test_a_shares_interval_agrees_with_scipy(count, total):
    estimate, expected = share_of(count, total), stats.binomtest(count, total).proportion_ci(method="wilson")
    assert (estimate.low, estimate.high) == pytest.approx(tuple(expected))


@pytest.mark.parametrize(("one", "other"), [(73, 58), (63, 67), (73, 40), (10, 0), (5, 5), (6, 5), (2600, 2400)])
def test_a_split_agrees_with_scipy(one, other):
    assert split_test(one, other) == pytest.approx(stats.binomtest(one, one + other).pvalue)


def test_comparisons_with_the_control_agree_with_scipy_and_are_corrected():
    comparisons = analyse_scale(SCORES, control=0).comparisons
    for voice, factor in ((1, 2), (2, 1)):
        expected, found = stats.ttest_rel(SCORES[:, voice], SCORES[:, 0]), comparisons[voice]
        assert found.chance == pytest.approx(factor * expected.pvalue)
        assert (found.interval.low, found.interval.high) == pytest.approx(tuple(expected.confidence_interval()))
    assert [comparisons[1].real, comparisons[2].real] == [True, False]


def test_holm_steps_down_keeps_the_order_and_stops_at_one():
    assert holm([0.01, 0.04, 0.03, 0.005]) == pytest.approx([0.03, 0.06, 0.06, 0.02])
    assert holm([0.6, 0.9]) == [1, 1]


def test_listeners_who_all_agree_are_only_as_convincing_as_their_number():
    assert paired_test(np.zeros(30)) == 1
    assert paired_test(np.ones(3)) == pytest.approx(0.25)
    assert paired_test(np.ones(30)) < 1e-8


@pytest.mark.parametrize(("counts", "winner"), [([73, 58, 40], None), ([63, 67], None), ([40, 100, 58], 1)])
def test_favourites_need_a_wide_gap_to_name_a_winner(counts, winner):
    assert analyse_pick(counts, control=0).winner == winner


def test_a_handful_of_listeners_name_no_winner():
    scores = np.array([[1.0, 7], [2, 7]] * FEWEST)
    assert analyse_scale(scores[: FEWEST - 1], control=0).winner is None
    assert analyse_scale(scores[:FEWEST], control=0).winner == 1


def test_no_voice_wins_while_its_corrected_comparison_says_chance():
    outcome = analyse_pick([24, 44, 20, 20, 20], control=0)
    assert outcome.rival_chance < 0.025
    assert (outcome.comparisons[1].real, outcome.winner, outcome.rival) == (False, None, 0)


def test_too_slow_for_some_and_too_fast_for_others_is_not_just_right():
    scores = np.array([[1.0, 5], [7, 5], [2, 4], [6, 5]] * 5)
    outcome = analyse_scale(scores, control=0, best=4)
    assert outcome.estimates[0].value == 4
    assert outcome.winner == 1


@pytest.mark.parametrize(("voices", "listeners"), [(2, 10), (2, 200), (3, 60), (6, 60)])
def test_identical_voices_give_a_winner_in_at_most_5_percent_of_1000_studies(voices, listeners):
    random = np.random.default_rng(7)
    studies = (invented_scores(random, listeners, [0] * voices) for _ in range(1000))
    assert sum(analyse_scale(scores, control=0).winner is not None for scores in studies) <= 50


def test_a_voice_that_is_really_better_is_found():
    random = np.random.default_rng(7)
    winners = [analyse_scale(invented_scores(random, 200, [0, 0.5, 0]), control=0).winner for _ in range(100)]
    assert winners.count(1) >= 90
    assert set(winners) <= {1, None}


@pytest.mark.parametrize(("listeners", "candidates"), [(20, 1), (60, 4), (300, 7)])
def test_the_detectable_difference_has_the_power_it_claims(listeners, candidates):
    lead = detectable_difference(listeners=listeners, candidates=candidates)
    needed = stats.t.isf(0.025 / candidates, listeners - 1)
    assert stats.nct.sf(needed, listeners - 1, lead / SPREAD * listeners**0.5) == pytest.approx(0.8, abs=0.01)
