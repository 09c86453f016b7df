import csv
from datetime import date, timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.voice.studies.experiments.pages.builders import running, scored_call, variant, volunteer
from tests.voice.studies.setup.pages import sees
from voice.studies.experiments.models import Experiment, Participation
from voice.studies.experiments.pages.export import probability_rows
from voice.studies.experiments.pages.totals import AssignedCall, periods_of, totals_of


def call(patient, outcome=0.5, *, day=1):
    counted = None if outcome is None else 0
    return AssignedCall(patient, date(2025, 1, day), 0.5, outcome, counted, counted)


def test_a_frequent_caller_counts_once():
    totals = totals_of([call(0, 1.0)] * 50 + [call(patient, 0.5) for patient in range(1, 5)])
    assert (totals.patients, totals.calls, totals.outcome.value) == (5, 54, pytest.approx(0.6))


def test_many_calls_by_few_patients_stay_hidden():
    assert totals_of([call(patient) for patient in range(4)] * 50) is None


def test_results_stay_hidden_while_few_patients_have_one():
    totals = totals_of([call(0), *(call(patient, None) for patient in range(1, 9))])
    assert (totals.patients, totals.outcome, totals.errors, totals.talked_over) == (9, None, None, None)


def test_a_period_stretches_until_it_has_enough_patients_and_a_thin_tail_is_left_out():
    calls = [call(patient, day=day) for patient, day in enumerate([1, 1, 2, 4, 4, 6, 6, 6, 6, 6, 9])]
    assert [(each.since.day, each.until.day) for each in periods_of(calls, days=1)] == [(1, 4), (5, 6)]


def test_a_withdrawal_can_hide_a_group_again(office):
    bandit = running()
    calls = [scored_call(bandit.arms.last(), 0.73) for _ in range(5)]
    assert "range 0.73 to 0.73" in sees(office, "experiment", bandit.pk)

    Participation.objects.filter(owner=calls[0].owner).update(takes_part=False)
    assert "range 0.73" not in sees(office, "experiment", bandit.pk)


def test_the_charts_follow_the_share_and_the_late_outcome(office):
    bandit, now = running(outcome="returned"), timezone.now()
    Experiment.objects.update(started_at=now - timedelta(days=2))
    arm = bandit.arms.last()
    for days_ago, share in ((2, 0.5), (2, 0.6), (0, 0.8)):
        arm.allocations.create(share=share, at=now - timedelta(days=days_ago))
    for returned in (True, True, False, False, False):
        scored_call(arm, 0.9, days_ago=2, returned=returned)
        scored_call(arm, 0.9)

    control, tried = office.get(reverse("experiment", args=[bandit.pk])).context["histories"]

    assert [point.y for point in tried.share.plot.lines[0].points] == [60, 60, 80]
    assert [point.y for point in tried.outcome.plot.lines[0].points] == [40]
    assert control.outcome is None


def test_the_download_has_probabilities_and_totals_but_no_small_group(office):
    bandit = running(variant("=SUM(A1)"))
    control, arm = bandit.arms.all()
    regular = volunteer()
    for _ in range(5):
        scored_call(arm, 0.75)
        scored_call(arm, 0.1, probability=0.8, patient=regular)
        scored_call(arm, 0, probability=0.8).score.delete()
        scored_call(control, 0.2, patient=regular)

    content = office.get(reverse("probabilities_csv", args=[bandit.pk])).content.decode("utf-8-sig")

    assert list(csv.reader(content.splitlines())) == [
        ["variant", "variant_id", "probability", "calls", "calls_with_outcome", "mean_reward"],
        ["'=SUM(A1)", str(arm.variant_id), "0.5", "5", "5", "0.75"],
        ["'=SUM(A1)", str(arm.variant_id), "0.8", "10", "", ""],
    ]


@pytest.mark.parametrize(
    ("patients", "rows"),
    [
        ({0.2: 4}, []),
        ({0.2: 5, 0.8: 1}, [(0.3, 6)]),
        ({0.2: 1, 0.8: 5}, [(0.7, 6)]),
        ({0.1: 3, 0.3: 3, 0.8: 5}, [(0.2, 6), (0.8, 5)]),
    ],
)
def test_a_probability_that_few_patients_had_is_joined_to_its_neighbours(db, patients, rows):
    bandit = running(variant("Slower"))
    for probability, count in patients.items():
        for _ in range(count):
            scored_call(bandit.arms.last(), 0.5, probability=probability)

    assert [(row[2], row[3]) for row in probability_rows(bandit)][1:] == rows
