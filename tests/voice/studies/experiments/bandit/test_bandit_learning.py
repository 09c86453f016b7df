from datetime import timedelta

import pytest
from django.conf import settings
from django.utils import timezone

from tests.voice.studies.experiments.bandit.builders import draft, running, scored, shares, variant, volunteers
from voice.studies.experiments import services, tasks
from voice.studies.experiments.models import Allocation, Assignment, Participation
from voice.studies.scoring.models import Score

pytestmark = pytest.mark.django_db


def tend(experiment):
    tasks.tend_experiment(str(experiment.pk))
    return list(experiment.arms.all())


def with_a_better_variant(**values):
    experiment = running(**values)
    control, arm = experiment.arms.all()
    scored(control, volunteers(12), reward=0.2)
    scored(arm, volunteers(12), reward=0.9)
    return experiment


def test_calls_move_to_the_better_variant_and_only_changes_are_logged():
    experiment = with_a_better_variant()
    tend(experiment)
    tend(experiment)
    assert [row.share for row in Allocation.objects.all()] == pytest.approx([0.5, 0.5, 0.05, 0.95])
    assert shares(experiment) == pytest.approx([0.05, 0.95])


def test_a_trial_stays_even_whatever_its_results():
    experiment = with_a_better_variant(method="trial")
    tend(experiment)
    assert shares(experiment) == [0.5, 0.5]


def test_late_results_move_nothing_until_they_arrive():
    experiment = with_a_better_variant(outcome="returned")
    control, arm = tend(experiment)
    assert shares(experiment) == [0.5, 0.5]
    Score.objects.filter(call__assignment__arm=control).update(returned=True)
    Score.objects.filter(call__assignment__arm=arm).update(returned=False)
    tend(experiment)
    assert shares(experiment) == pytest.approx([0.95, 0.05])


@pytest.mark.parametrize(
    "forget",
    [
        lambda: Participation.objects.update(takes_part=False),
        lambda: Assignment.objects.update(at=timezone.now() - timedelta(days=91)),
    ],
    ids=["withdrawn", "old"],
)
def test_results_stop_counting(forget):
    experiment = with_a_better_variant()
    tend(experiment)
    forget()
    tend(experiment)
    assert shares(experiment) == [0.5, 0.5]


def test_one_heavy_caller_does_not_decide():
    experiment = running()
    control, arm = experiment.arms.all()
    scored(control, volunteers(12), reward=0.7)
    scored(arm, volunteers(11), reward=0.3)
    scored(arm, volunteers(1) * 100, reward=1)
    control, arm = tend(experiment)
    assert control.share > 0.9


def test_a_clear_loser_is_retired_and_a_newcomer_takes_calls():
    experiment = running()
    control, loser = experiment.arms.all()
    scored(control, volunteers(30), reward=0.8)
    scored(loser, volunteers(30), reward=0.2)
    control, loser = tend(experiment)
    assert (loser.state, loser.reason) == ("retired", "Clearly behind the leader.")
    services.add_variant(experiment=experiment, variant=variant())
    assert shares(experiment) == [0.5, 0, 0.5]


@pytest.mark.parametrize(
    ("method", "harm", "reason"),
    [("bandit", "errors", "Errors in 80%"), ("trial", "talked_over", "Juno cut patients off in 80%")],
)
def test_a_harmful_variant_is_paused_however_high_its_reward(method, harm, reason):
    experiment = running(variant(), variant(), method=method)
    control, harmful, harmless = experiment.arms.all()
    for arm, patients in ((control, 10), (harmless, 10), (harmful, 2)):
        scored(arm, volunteers(patients))
    scored(harmful, volunteers(8), reward=1, **{harm: 2})
    control, harmful, harmless = tend(experiment)
    assert [control.state, harmful.state, harmless.state] == ["active", "paused", "active"]
    assert harmful.reason == f"{reason} of calls, against 0% with the defaults."
    assert harmful.share == 0

    services.resume(arm=harmful)
    assert tend(experiment)[1].state == "active"
    scored(harmful, volunteers(8), **{harm: 1})
    assert tend(experiment)[1].state == "paused"


def test_one_patient_on_a_bad_line_pauses_nothing():
    experiment = running()
    control, arm = experiment.arms.all()
    scored(control, volunteers(40))
    scored(arm, volunteers(4))
    scored(arm, volunteers(1) * 50, errors=3)
    assert tend(experiment)[1].state == "active"


def test_the_schedule_tends_what_is_running(monkeypatch):
    experiment, sent = running(), []
    draft()
    monkeypatch.setattr(tasks.tend_experiment, "apply_async", lambda arguments, **_: sent.append(arguments))
    tasks.sweep_experiments()
    assert sent == [[str(experiment.pk)]]
    assert settings.CELERY_BEAT_SCHEDULE["sweep experiments"]["task"] == tasks.sweep_experiments.name
