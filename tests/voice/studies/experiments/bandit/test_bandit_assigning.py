import pytest

from tests.voice.studies.experiments.bandit.builders import calls, draft, new_voice, running, variant, volunteers
from voice.studies.experiments import assigning, services
from voice.studies.experiments.assigning import settings_for
from voice.studies.experiments.models import Enrolment, Layer, Participation, Variant
from voice.thread.call_settings import CallKind, CallSettings

pytestmark = pytest.mark.django_db


@pytest.mark.usefixtures("draws_the_variant")
def test_settings_stack_from_the_installation_through_the_kind_to_the_variant(volunteer):
    Layer.objects.create(settings_json={"pace": 0.9, "brief": False, "patience": 1.1})
    Layer.objects.create(kind="crash_day", settings_json={"brief": True, "patience": 1.2})
    Layer.objects.create(kind="first", settings_json={"pace": 1.2})
    running(variant(patience=2))
    assert calls(volunteer, CallKind.CRASH_DAY).settings == CallSettings(pace=0.9, brief=True, patience=2)


def test_only_those_who_opted_in_take_part(patient, stranger):
    running()
    Participation.objects.create(owner=stranger, reviewed=True, turns_read=True)
    assert [(given.arm, given.probability) for given in map(calls, [patient, stranger])] == [(None, None)] * 2


def test_drafts_and_experiments_on_other_calls_take_nobody(volunteer):
    draft()
    running(kind="first")
    assert calls(volunteer).arm is None


def test_calls_follow_the_shares_and_log_them(volunteer):
    experiment = running()
    experiment.arms.filter(variant=None).update(share=0.1)
    experiment.arms.exclude(variant=None).update(share=0.9)
    given = [calls(volunteer) for _ in range(30)]
    assert {(each.settings.patience, each.probability) for each in given} == {(None, 0.1), (1.5, 0.9)}
    assert sum(each.probability == 0.9 for each in given) > 22


@pytest.mark.usefixtures("draws_the_variant")
def test_a_reconnect_keeps_the_variant_and_the_next_call_after_a_stop_does_not(volunteer):
    running(method="trial")
    call = calls(volunteer).call
    assert services.stop_everything() == 1
    assert settings_for(call, CallKind.CRASH_DAY).patience == 1.5
    assert calls(volunteer).settings == CallSettings()


@pytest.mark.parametrize(("method", "settings"), [("trial", {}), ("bandit", {"pace": 0.8})])
def test_a_patient_keeps_their_arm_in_a_trial_or_where_it_changes_the_sound(volunteer, method, settings):
    experiment = running(variant(**settings), method=method)
    first = calls(volunteer)
    experiment.arms.filter(pk=first.arm_id).update(share=0.01)
    assert {(later.arm, later.probability) for later in map(calls, [volunteer] * 5)} == {(first.arm, 0.5)}


@pytest.mark.usefixtures("draws_the_variant")
def test_a_voice_given_on_the_first_call_stays_whatever_else_is_tried(volunteer):
    voice = new_voice()
    running(voice, kind="first")
    running(new_voice(), kind="usual")
    on_crash_days = running(variant(brief=True), kind="crash_day")
    first, usual, crash_day = (calls(volunteer, kind) for kind in CallKind)
    assert {each.settings.voice_profile for each in (first, usual, crash_day)} == {voice.settings.voice_profile}
    assert usual.arm is None
    assert crash_day.arm.experiment == on_crash_days


@pytest.mark.usefixtures("draws_the_variant")
def test_a_retired_voice_keeps_its_patients_but_a_paused_one_does_not(volunteer):
    experiment = running(new_voice())
    first = calls(volunteer)
    experiment.arms.filter(pk=first.arm_id).update(state="retired", share=0)
    assert calls(volunteer).settings == first.settings
    assert calls(volunteers(1)[0]).arm is None

    services.pause(arm=first.arm)
    assert calls(volunteer).settings == CallSettings()
    services.resume(arm=first.arm)
    assert calls(volunteer).settings == first.settings


@pytest.mark.usefixtures("draws_the_variant")
def test_withdrawing_gives_the_defaults_from_the_next_call(volunteer):
    running(new_voice())
    assert calls(volunteer).settings.voice_profile
    Participation.objects.update(takes_part=False)
    assert calls(volunteer).settings == CallSettings()


def test_two_trials_on_the_same_calls_share_patients_out():
    trials = {running(method="trial"), running(method="trial")}
    people = volunteers(8)
    assert {calls(person).arm.experiment for person in people * 2} == trials
    assert Enrolment.objects.count() == len(people)


def test_a_full_trial_keeps_its_patients_and_takes_no_more():
    running(method="trial", planned_patients=4)
    people = volunteers(5)
    assert [calls(person).arm is not None for person in people * 2] == ([True] * 4 + [False]) * 2


def test_a_failed_draw_gives_the_defaults_for_the_whole_call(volunteer):
    Layer.objects.create(settings_json={"brief": True})
    experiment = running(method="trial")
    experiment.arms.create(variant=variant(), share=1000)
    Variant.objects.update(settings_json={"patience": "long"})
    given = calls(volunteer)
    assert (given.arm, given.settings) == (None, CallSettings(brief=True))
    assert not Enrolment.objects.exists()


def test_a_call_that_loses_the_race_to_enrol_gets_the_arm_that_won(volunteer, monkeypatch):
    running(new_voice())
    first, places_of = calls(volunteer), assigning._places_of

    def too_early_to_see_it(patient, running):
        monkeypatch.setattr(assigning, "_places_of", places_of)
        return []

    monkeypatch.setattr(assigning, "_places_of", too_early_to_see_it)
    assert calls(volunteer).arm == first.arm
