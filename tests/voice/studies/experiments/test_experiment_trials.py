from datetime import timedelta
from uuid import uuid4

import pytest
from django.core.exceptions import ValidationError
from django.template.loader import render_to_string
from django.utils import timezone

from accounts.models import User
from voice.studies.experiments import promoting, services
from voice.studies.experiments.assigning import settings_for
from voice.studies.experiments.models import Assignment, Experiment, Variant
from voice.studies.experiments.patients.services import set_participation
from voice.studies.experiments.trials.analysis import Stage, report
from voice.studies.experiments.trials.ready import READY, create_ready
from voice.studies.experiments.trials.services import finish_full_trials
from voice.studies.experiments.trials.tasks import finish_trials
from voice.studies.scoring.models import Score
from voice.thread.call_settings import CallKind
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.selectors import default_profile

pytestmark = pytest.mark.django_db

LOW, HIGH = [0.3, 0.35, 0.4, 0.45, 0.5], [0.7, 0.75, 0.8, 0.85, 0.9]


def make_trial(planned=10, name="Slower", **plan):
    variant = services.save_variant(name=name, settings={"pace": 0.9})
    trial = services.create_experiment(
        name="Pace", method="trial", variants=[variant], planned_patients=planned, **plan
    )
    services.start(experiment=trial)
    return trial, *trial.arms.all()


def calls(patient, arm, *, days_ago, **score):
    call = patient.calls.create()
    Assignment.objects.create(call=call, kind="usual", arm=arm, at=timezone.now() - timedelta(days=days_ago))
    if score:
        Score.objects.create(call=call, **{"reward": 0.5} | score)


def joins(arm, *, days_ago=8, **score):
    patient = User.objects.create(email=f"{uuid4().hex}@example.org")
    set_participation(owner=patient, takes_part=True)
    at = timezone.now() - timedelta(days=days_ago)
    patient.enrolments.create(experiment=arm.experiment, arm=arm, probability=0.5, at=at)
    calls(patient, arm, days_ago=days_ago, **score)
    return patient


def fill(arm, rewards, **when):
    return [joins(arm, reward=reward, **when) for reward in rewards]


def judged(trial, *, days_on=0):
    finish_full_trials(now=timezone.now() + timedelta(days=days_on))
    trial.refresh_from_db()
    return report(trial)


def page(result):
    return render_to_string("studies/experiments/_trial_report.html", {"report": result})


def test_a_full_trial_finishes_and_names_its_winner():
    trial, control, slower = make_trial(name="<b>Slower</b>")
    fill(control, LOW)
    fill(slower, HIGH)
    finish_trials()
    trial.refresh_from_db()
    result = report(trial)
    assert (trial.state, result.winner) == (Experiment.State.FINISHED, slower)
    assert "&lt;b&gt;Slower&lt;/b&gt; did better" in page(result)
    assert "+0.400 (95% interval +0.285 to +0.515)" in page(result)
    assert "<b>Slower" not in page(result)
    assert "example.org" not in page(result)


@pytest.mark.parametrize(("rewards", "headline"), [(LOW, "The current defaults did better"), (HIGH, "No variant did")])
def test_a_variant_that_is_worse_or_the_same_does_not_win(rewards, headline):
    trial, control, slower = make_trial()
    fill(control, HIGH)
    fill(slower, rewards)
    result = judged(trial)
    assert result.winner is None
    assert headline in page(result)


def test_a_plain_lead_wins_nothing_before_the_planned_size_or_after_an_early_stop():
    trial, control, slower = make_trial(planned=11)
    fill(control, LOW)
    fill(slower, HIGH)
    result = judged(trial)
    assert (result.stage, result.winner) == (Stage.ENROLLING, None)
    assert "not a result" in page(result)
    assert "Corrected p" not in page(result)

    services.stop(experiment=trial)
    result = judged(trial)
    assert (result.stage, result.winner) == (Stage.CUT_SHORT, None)


def test_a_full_trial_waits_for_its_last_patients_week():
    trial, control, slower = make_trial()
    fill(control, LOW)
    fill(slower, HIGH, days_ago=6)
    result = judged(trial)
    assert (result.stage, result.awaited, result.winner) == (Stage.WAITING, 5, None)
    assert judged(trial, days_on=1).winner == slower


def test_a_patient_counts_once_however_often_they_call_and_only_for_their_first_week():
    trial, control, slower = make_trial()
    fill(control, LOW)
    keen, *_ = fill(slower, [1, 0.2, 0.2, 0.2, 0.2])
    for _ in range(20):
        calls(keen, slower, days_ago=5, reward=1)
    calls(keen, slower, days_ago=0, reward=0)
    result = judged(trial).arms[1]
    assert (result.patients, result.level.value) == (5, pytest.approx(0.36))


def test_a_return_is_that_after_the_first_call_and_is_awaited_until_known():
    trial, control, slower = make_trial(outcome="returned")
    for _ in range(5):
        joins(control, days_ago=3, returned=False)
    for _ in range(4):
        calls(joins(slower, days_ago=3, returned=True), slower, days_ago=2, returned=False)
    latest = joins(slower, days_ago=1, returned=None)
    assert judged(trial).stage == Stage.WAITING

    Score.objects.filter(call__owner=latest).update(returned=True)
    result = judged(trial)
    assert result.winner == slower
    assert "+100.0 points" in page(result)


def test_a_score_that_never_comes_holds_a_trial_up_for_only_so_long():
    trial, control, slower = make_trial(planned=11)
    fill(control, LOW)
    fill(slower, HIGH)
    joins(slower)
    assert judged(trial).stage == Stage.WAITING
    result = judged(trial, days_on=7)
    assert (result.winner, result.left_out) == (slower, 1)


def test_a_verdict_stands_when_scores_change_or_go():
    trial, control, slower = make_trial()
    fill(control, LOW)
    fill(slower, HIGH)
    before = judged(trial)
    Score.objects.all().delete()
    assert judged(trial) == before


def test_someone_who_withdraws_is_left_out_and_a_group_that_small_is_hidden():
    trial, control, slower = make_trial()
    fill(control, LOW)
    leaver, *_ = fill(slower, [0.87] * 5)
    set_participation(owner=leaver, takes_part=False)
    result = judged(trial)
    assert (result.winner, result.arms[1].level, result.arms[1].patients) == (None, None, None)
    assert "Fewer than 5 withdrew" in page(result)
    assert "Slower: hidden" in page(result)
    assert "0.87" not in page(result)


def test_a_paused_variant_cannot_win():
    trial, control, slower = make_trial()
    fill(control, LOW)
    fill(slower, HIGH)
    services.pause(arm=slower)
    result = judged(trial)
    assert result.winner is None
    assert "taken out partway" in page(result)


def test_the_voice_trial_starts_and_gives_first_time_callers_one_voice_or_the_other():
    voice = VoiceProfile.objects.create(name="A very long name " * 3)
    trial = create_ready(key="new_voice", voice=voice)
    assert (trial.kind, trial.outcome, trial.planned_patients) == ("first", "returned", READY["new_voice"].patients)
    assert "40% to 55%" in page(report(trial))

    services.start(experiment=trial)
    heard = set()
    for number in range(30):
        patient = User.objects.create(email=f"{number}@example.org")
        set_participation(owner=patient, takes_part=True)
        heard.add(settings_for(patient.calls.create(), CallKind.FIRST).voice_profile)
    assert heard == {None, voice.pk}


def test_the_adaptation_trial_tries_the_opposite_of_the_defaults():
    off = create_ready(key="adaptation").arms.last().variant
    assert off.settings.adaptation is False
    promoting.promote(variant=off, kind="")
    assert create_ready(key="adaptation").arms.last().variant.settings.adaptation is True


def test_a_ready_trial_that_is_refused_leaves_nothing_behind():
    for plan, cause in [
        ({"key": "other"}, "no such"),
        ({"key": "new_voice"}, "Choose the voice"),
        ({"key": "new_voice", "voice": default_profile()}, "already hear"),
        ({"key": "adaptation", "planned_patients": 0}, "size"),
    ]:
        with pytest.raises(ValidationError, match=cause):
            create_ready(**plan)
    assert not Variant.objects.exists()
