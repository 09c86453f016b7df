from math import nan

import numpy as np
from numpy.testing import assert_array_equal

from symptoms.insights.diary import MOST_FACTORS, Mention, diary_of
from symptoms.insights.series import Measure


def headache(day, **values):
    return Mention(day, "symptom", "headache", **values)


def test_no_headache_is_zero_and_an_unmentioned_one_is_unknown():
    told = [headache(0, severity=3), headache(0, severity=6), headache(1, present=False), Mention(2, "food", "tea")]

    (series,) = diary_of(told, days=4).symptoms

    assert_array_equal(series.values, [6, 0, nan, nan])


def test_a_clear_morning_or_another_scale_gives_no_rating():
    told = [headache(day, severity=5) for day in range(3)]
    told += [headache(3, present=False), headache(3), headache(4, severity=2, scale="1-4")]

    assert_array_equal(diary_of(told, days=5).symptoms[0].values, [5, 5, 5, nan, nan])


def test_only_the_zeros_of_the_commonest_scale_count():
    told = [headache(day, severity=3, scale="0-4") for day in range(3)]
    told += [headache(3, present=False, severity=0, scale="0-4"), headache(4, present=False), headache(5, severity=8)]

    (series,) = diary_of(told, days=6).symptoms

    assert series.scale == "0-4"
    assert_array_equal(series.values, [3, 3, 3, 0, nan, nan])


def test_an_imported_day_counts_as_free_of_a_symptom_only_if_it_has_other_symptoms():
    told = [Mention(0, "symptom", "crash"), Mention(1, "mood", "mood", imported=True), headache(2, imported=True)]

    crashes, _ = diary_of(told, days=3).symptoms

    assert_array_equal(crashes.values, [1, nan, 0])


def test_a_rated_factor_is_split_into_higher_and_lower_days():
    told = [Mention(day, "activity", "exertion", severity=grade, scale="0-3") for day, grade in enumerate([1, 3, 1, 2])]

    (exertion,) = diary_of(told, days=5).factors

    assert (exertion.measure, exertion.threshold, exertion.scale) == (Measure.AMOUNT, 1, "0-3")
    assert_array_equal(exertion.values, [0, 1, 0, 1, nan])


def test_crashes_are_counted_from_the_first_and_only_on_days_when_the_patient_spoke():
    told = [Mention(0, "food", "tea"), Mention(1, "symptom", "crash"), Mention(2, "food", "tea")]
    told += [Mention(3, "activity", "steps", value=900), Mention(3, "vital", "heart rate", value=70)]

    (crashes,) = diary_of(told, days=5).symptoms

    assert crashes.measure == Measure.LOGGED
    assert_array_equal(crashes.values, [nan, 1, 0, nan, nan])


def test_litres_and_millilitres_add_up_but_glasses_make_a_day_unknown():
    told = [Mention(day, "food", "water", value=1, unit="l") for day in range(30)]
    told += [Mention(day, "food", "water", value=500, unit="ml") for day in range(0, 30, 2)]
    told += [Mention(29, "food", "water", value=8, unit="glasses")]

    (water,) = diary_of(told, days=30).factors

    assert (water.measure, water.threshold, water.unit) == (Measure.AMOUNT, 1, "l")
    assert_array_equal(water.values, [1, 0] * 14 + [1, nan])


def test_a_step_count_said_twice_is_not_added_up():
    counts = [(0, 2000), (0, 3000), (1, 4000)]

    (steps,) = diary_of([Mention(day, "activity", "steps", value=count) for day, count in counts], days=2).factors

    assert (steps.threshold, list(steps.values)) == (3000, [0, 1])


def test_silence_is_not_a_missed_dose():
    told = [Mention(0, "medication", "midodrine"), Mention(1, "medication", "midodrine", present=False), headache(2)]

    (missed,) = diary_of(told, days=3).factors

    assert missed.measure == Measure.MISSED
    assert_array_equal(missed.values, [0, 1, nan])


def test_the_most_logged_names_are_kept_and_the_rest_counted():
    told = [Mention(0, "food", f"dish {number}") for number in range(100)]
    told += [Mention(day, "food", "toast") for day in np.arange(2)]

    diary = diary_of(told, days=2)

    assert (diary.factors[0].name, diary.left_out) == ("toast", 101 - MOST_FACTORS)
