import pytest
from django.urls import reverse

from tests.voice.studies.experiments.pages.builders import running, scored_call, variant, volunteer
from tests.voice.studies.setup.pages import sees, sends
from voice.studies.experiments import services
from voice.studies.experiments.models import Experiment, Variant
from voice.thread.voices.models import VoiceProfile

PLAN = {"name": "Does waiting help?", "method": "trial", "outcome": "reward", "planned_patients": "200"}


def test_a_trial_is_drafted_and_started(office):
    page = sends(office, "add_experiment", **PLAN, kind="first", variants=[variant().pk], admits_proposals="on")
    trial = Experiment.objects.get()
    assert (trial.state, trial.kind, trial.planned_patients, trial.admits_proposals) == ("draft", "first", 200, False)
    assert "The next 200 patients" in page

    page = sends(office, "start_experiment", trial.pk)
    assert Experiment.objects.get().state == "running"
    assert "of 200 planned" in page
    assert "Add a variant" not in page


def test_a_bandit_ignores_the_hidden_size(office):
    sends(office, "add_experiment", **PLAN | {"method": "bandit", "planned_patients": "-4"}, variants=[variant().pk])
    assert Experiment.objects.get().planned_patients is None


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        ({"variants": []}, "Choose at least one variant"),
        ({"variants": ["nothing"]}, "not a valid"),
        ({"planned_patients": ""}, "Choose the trial’s size beforehand"),
        ({"planned_patients": "9" * 30}, "less than or equal to"),
        ({"method": "guess"}, "Select a valid choice"),
    ],
)
def test_a_bad_plan_is_refused_and_the_typing_kept(office, change, complaint):
    page = sends(office, "add_experiment", **PLAN | {"variants": [variant().pk]} | change)

    assert complaint in page
    assert PLAN["name"] in page
    assert not Experiment.objects.exists()


def test_a_variant_s_own_page_leads_to_a_plan_with_it_ticked(office):
    chosen, other = variant(), variant("Brief", brief=True)
    page = sees(office, "add_experiment", variant=chosen.pk)
    assert f'value="{chosen.pk}" checked' in page
    assert f'value="{other.pk}">' in page
    assert "With 150 patients" in page


def test_the_size_advice_follows_the_plan(office):
    assert "a rise in returns" in sees(office, "trial_reach", outcome="returned", planned_patients=400)
    assert "in the reward" in sees(office, "trial_reach", outcome="reward", planned_patients=400)
    assert "So few patients" in sees(office, "trial_reach", outcome="returned", planned_patients=4)
    assert sees(office, "trial_reach", outcome="reward", planned_patients="many") == ""


@pytest.mark.parametrize("page", [("add_ready_trial", "new_voice"), ("add_variant",)])
def test_a_new_installation_has_voices_to_try(office, page):
    assert "Kristin" in sees(office, *page)


def test_both_ready_trials_can_be_set_up(office):
    assert "This field is required" in sends(office, "add_ready_trial", "new_voice", planned_patients=300)
    sends(office, "add_ready_trial", "new_voice", planned_patients=300, voice=VoiceProfile.objects.create(name="A").pk)
    sends(office, "add_ready_trial", "adaptation", planned_patients=100)

    assert set(Experiment.objects.values_list("outcome", "planned_patients")) == {("returned", 300), ("reward", 100)}
    assert office.get(reverse("add_ready_trial", args=["other"])).status_code == 404


def test_a_draft_whose_voice_is_gone_cannot_start_but_can_be_deleted(office):
    voice = VoiceProfile.objects.create(name="Fern")
    draft = services.create_experiment(name="Fern?", method="bandit", variants=[variant(voice_profile=voice.pk)])
    voice.delete()

    page = sends(office, "start_experiment", draft.pk)
    assert "Its voice doesn’t exist" in page
    assert "A voice that was deleted" in page

    sends(office, "discard_experiment", draft.pk)
    assert (Experiment.objects.count(), Variant.objects.count()) == (0, 1)


def test_an_experiment_that_has_started_cannot_be_deleted(office):
    assert "Only a draft" in sends(office, "discard_experiment", running().pk)
    assert Experiment.objects.exists()


def test_one_experiment_stops_and_then_one_button_stops_the_rest(office):
    first, *_ = running(), running(kind="first"), running(method="trial", planned_patients=20)
    sends(office, "stop_experiment", first.pk)
    assert Experiment.objects.filter(state="running").count() == 2
    assert "Stop everything" in sees(office, "experiments")

    assert "Stop everything" not in sends(office, "stop_experiments")
    assert {each.state for each in Experiment.objects.all()} == {"stopped"}


def test_a_variant_joins_midway_and_is_paused_and_resumed(office):
    bandit, late = running(), variant("Brief", brief=True)
    sends(office, "add_arm", bandit.pk, variant=late.pk, small_share="on")
    arm = bandit.arms.get(variant=late)
    assert 0 < arm.share < 1 / 3

    assert "Paused by an admin" in sends(office, "pause_arm", arm.pk)
    assert bandit.arms.get(variant=late).share == 0
    assert "Paused by an admin" not in sends(office, "resume_arm", arm.pk)
    assert bandit.arms.get(variant=late).share > 0


def test_a_leader_is_named_only_once_it_has_earned_its_share(office):
    bandit = running()
    page = sees(office, "experiment", bandit.pk)
    assert "No clear leader yet" in page
    assert "hasn’t shown that it is better" in page

    for arm, reward in zip(bandit.arms.all(), (0.1, 0.9), strict=True):
        for _ in range(20):
            scored_call(arm, reward)
    services.reallocate(experiment=bandit)

    page = sees(office, "experiment", bandit.pk)
    assert "Longer wait is ahead" in page
    assert "hasn’t shown that it is better" not in page
    assert "volunteer-" not in page


def test_a_handful_of_volunteers_is_not_counted_out(office):
    for _ in range(4):
        volunteer()
    assert "Fewer than 5 patients have opted in" in sees(office, "experiments")
    volunteer(), volunteer()
    assert "6 patients have opted in" in sees(office, "experiments")
