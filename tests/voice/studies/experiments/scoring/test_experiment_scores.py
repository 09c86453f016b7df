from datetime import datetime, timedelta

import pytest
from django.core.exceptions import ValidationError
from django.utils import timezone

from tests.voice.studies.experiments.scoring.calls import scored_call, traced_call
from voice.studies.scoring.editing import set_weights
from voice.studies.scoring.models import Rating, Score
from voice.studies.scoring.reward import Weights
from voice.studies.scoring.services import rate_call, score_call, score_due_calls, settle_returns
from voice.thread.models import Call


@pytest.mark.parametrize(("ended", "minutes"), [(True, 2), (False, 30)])
def test_a_call_is_scored_once_it_is_over_and_only_once(patient, ended, minutes):
    call = traced_call(patient, ended=ended)
    due = call.active_at + timedelta(minutes=minutes)
    assert [score_due_calls(now) for now in (due - timedelta(seconds=1), due, due)] == [0, 1, 0]
    assert score_call(call) == Score.objects.get()


def test_a_call_with_no_trace_is_never_scored(patient):
    long_ago = timezone.now() - timedelta(days=3)
    call = patient.calls.create(started_at=long_ago, active_at=long_ago, ended_at=long_ago)
    assert score_due_calls(timezone.now()) == 0 and score_call(call) is None


def test_a_call_waits_for_its_last_turn_to_be_decided(patient):
    call = traced_call(patient)
    patient.turns.create(call=call, sequence=1, speaker="patient", text="Headache.", spoken_at=call.started_at)
    assert score_due_calls(timezone.now()) == 0
    call.turns.update(decided_revision=1)
    assert score_due_calls(timezone.now()) == 1


def test_a_call_that_cannot_be_scored_holds_up_no_other(patient):
    traced_call(patient).trace_parts.update(moments_json=[{"mark": "?"}])
    sound = traced_call(patient)
    assert score_due_calls(timezone.now()) == 1 and Score.objects.get().call == sound


def test_a_rating_counts_the_same_before_and_after_scoring(patient):
    early, late = traced_call(patient), traced_call(patient)
    rate_call(patient, early.pk, 1)
    unrated = score_call(late).reward
    rate_call(patient, late.pk, -1)
    rate_call(patient, late.pk, 1)
    assert score_call(early).reward == score_call(late).reward == pytest.approx(unrated + 0.04)


def test_new_weights_leave_earlier_calls_on_theirs(patient):
    before = score_call(traced_call(patient))
    set_weights(weights=Weights(abandoned=100))
    rate_call(patient, before.call_id, 0)
    assert score_call(traced_call(patient)).reward < Score.objects.get(pk=before.pk).reward == before.reward


def test_only_the_caller_can_rate_and_only_on_the_scale(patient, stranger):
    call = traced_call(patient)
    with pytest.raises(Call.DoesNotExist):
        rate_call(stranger, call.pk, 1)
    with pytest.raises(ValidationError, match="A rating is"):
        rate_call(patient, call.pk, 5)
    assert not Rating.objects.exists()


@pytest.mark.parametrize(
    ("day", "hour", "returned"), [(7, 23, False), (8, 0, True), (8, 23, True), (9, 0, False)], ids=str
)
def test_coming_back_goes_by_the_patients_own_next_day(patient, day, hour, returned):
    def march(day, hour):  # the clocks go forward on the 8th
        return datetime(2026, 3, day, hour, tzinfo=patient.zone)

    score = scored_call(patient, march(7, 22))
    traced_call(patient, march(day, hour))
    assert settle_returns(march(9, 0) - timedelta(seconds=1)) == 0
    assert settle_returns(march(9, 0)) == 1
    assert Score.objects.get(pk=score.pk).returned is returned


def test_neither_a_restored_call_nor_a_strangers_is_a_return(patient, stranger):
    first = datetime(2026, 3, 1, 12, tzinfo=patient.zone)
    scored_call(patient, first)
    patient.calls.create(started_at=first + timedelta(days=1), epoch=1)
    traced_call(stranger, first + timedelta(days=1))
    settle_returns(first + timedelta(days=5))
    assert Score.objects.get().returned is False
