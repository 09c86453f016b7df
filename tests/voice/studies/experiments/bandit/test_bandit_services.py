from uuid import uuid4

import pytest
from django.core.exceptions import ValidationError

from tests.voice.studies.experiments.bandit.builders import draft, new_voice, running, shares, variant
from voice.studies.experiments import promoting, services
from voice.studies.experiments.layers import defaults_for
from voice.studies.experiments.models import Experiment, Variant
from voice.studies.profiles.services import may_delete
from voice.thread.call_settings import CallSettings
from voice.thread.voices.models import VoiceProfile

pytestmark = pytest.mark.django_db


def refused(why):
    return pytest.raises(ValidationError, match=why)


@pytest.mark.parametrize(
    ("values", "why"),
    [
        ({"settings": {"pace": 3}}, "pace: .*1.3"),
        ({"settings": {"patience": float("nan")}}, "patience: .*finite"),
        ({"settings": {"safety": False}}, "safety: .*not permitted"),
        ({"settings": {"tools": ["diagnosis"]}}, "tools: "),
        ({"settings": CallSettings().model_copy(update={"pace": 9.0})}, "pace: "),
        ({"settings": ["pace"]}, "dictionary"),
        ({"settings": {"pace": None}}, "at least one setting"),
        ({"settings": {"voice_profile": uuid4()}}, "voice doesn’t exist"),
        ({"name": " "}, "name: .*blank"),
        ({"name": "a" * 61}, "name: .*60"),
        ({"origin": "guess"}, "origin: "),
    ],
)
def test_an_invalid_variant_is_not_saved(values, why):
    with refused(why):
        services.save_variant(**{"name": "Slower", "settings": {"pace": 0.9}} | values)
    assert not Variant.objects.exists()


def test_an_edit_is_a_new_version_and_sending_it_twice_makes_one():
    first = services.save_variant(name="Slower", settings={"pace": 0.9})
    second, again = (services.save_variant(name="Slower", settings={"pace": 0.8}, parent=first) for _ in range(2))
    assert second == again
    assert [(str(each), each.settings.pace) for each in Variant.objects.all()] == [("Slower", 0.9), ("Slower 2", 0.8)]


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda: VoiceProfile.objects.filter(name="Ada").delete(), "doesn’t exist"),
        (lambda: VoiceProfile.objects.update(source="created"), "hasn’t been created"),
        (lambda: VoiceProfile.objects.update(local_voice="gone"), "needs a local voice"),
        (lambda: Variant.objects.update(settings_json={"pace": 0}), "pace: "),
    ],
)
def test_a_variant_that_has_become_unusable_reaches_no_call(spoil, why):
    bandit, spoilt = running(), new_voice()
    experiment = draft(spoilt)
    spoil()
    spoilt.refresh_from_db()
    with refused(f"{spoilt}.*{why}"):
        services.start(experiment=experiment)
    with refused(why):
        services.add_variant(experiment=bandit, variant=spoilt)
    with refused(why):
        promoting.promote(variant=spoilt, kind="")
    assert Experiment.objects.get(pk=experiment.pk).state == "draft"


def test_a_voice_under_test_cannot_be_deleted():
    running(new_voice())
    assert not may_delete(VoiceProfile.objects.get(name="Ada"))


@pytest.mark.parametrize(
    ("values", "why"),
    [
        ({"method": "hunch"}, "method: "),
        ({"outcome": "minutes"}, "outcome: "),
        ({"kind": "long"}, "kind: "),
        ({"method": "trial", "planned_patients": None}, "size beforehand"),
        ({"method": "trial", "planned_patients": 3}, "from 4 to"),
        ({"method": "trial", "planned_patients": 10**7}, "1,000,000"),
    ],
)
def test_an_invalid_experiment_is_not_created(values, why):
    with refused(why):
        draft(**values)
    assert not Experiment.objects.exists()


def test_an_experiment_takes_from_one_to_seven_variants():
    with refused("from 1 to 7"):
        services.create_experiment(name="Nothing", method="bandit", variants=[])
    full = running(*(variant() for _ in range(7)))
    with refused("from 1 to 7"):
        services.add_variant(experiment=full, variant=variant())


def test_a_bandit_takes_a_proposal_midway_once_and_a_trial_never():
    bandit, proposal = running(), variant()
    for _ in range(2):
        services.add_variant(experiment=bandit, variant=proposal, small_share=True)
    assert shares(bandit) == pytest.approx([0.475, 0.475, 0.05])
    with refused("fixed once it starts"):
        services.add_variant(experiment=running(method="trial"), variant=proposal)


def test_starting_twice_is_harmless_and_a_stale_page_cannot_restart():
    experiment = running()
    began = experiment.started_at
    services.start(experiment=experiment)
    assert experiment.started_at == began
    waiting = draft()
    services.stop_everything()
    with refused("has ended"):
        services.start(experiment=experiment)
    assert Experiment.objects.get(pk=waiting.pk).state == "draft"


def test_stopping_one_leaves_the_other():
    one, other = running(), running()
    services.stop(experiment=one)
    assert list(Experiment.objects.filter(state="running")) == [other]
    assert one.ended_at


def test_the_control_is_never_paused_and_a_loser_never_resumed():
    experiment = running()
    control, arm = experiment.arms.all()
    with refused("can’t be paused"):
        services.pause(arm=control)
    experiment.arms.filter(pk=arm.pk).update(state="retired")
    with refused("clear loser"):
        services.resume(arm=arm)


def test_a_lesson_is_promoted_upward_and_undone():
    promoting.promote(variant=variant(brief=True), kind="")
    promoting.promote(variant=variant(patience=2), kind="crash_day")
    assert (defaults_for("crash_day").patience, defaults_for("usual").patience) == (2, None)
    layer = promoting.promote_layer(kind="crash_day")
    assert promoting.promote_layer(kind="crash_day") == layer
    assert defaults_for("usual") == CallSettings(brief=True, patience=2)
    promoting.undo_layer(layer=layer)
    assert (defaults_for("crash_day").patience, defaults_for("usual")) == (2, CallSettings(brief=True))


def test_promotion_ends_the_experiments_that_test_the_variant():
    winner = variant()
    experiments = [running(winner), running(winner, method="trial"), running()]
    promoting.promote(variant=winner, kind="")
    assert [Experiment.objects.get(pk=each.pk).state for each in experiments] == ["finished", "stopped", "running"]


def test_promotions_that_would_mislead_are_refused():
    earlier = promoting.promote(variant=variant(brief=True), kind="")
    promoting.promote(variant=variant(patience=2), kind="")
    with refused("Undo that first"):
        promoting.undo_layer(layer=earlier)
    with refused("voice for all calls"):
        promoting.promote(variant=new_voice(), kind="first")
    with refused("Choose a kind"):
        promoting.promote(variant=variant(), kind="long")
    with refused("no settings of their own"):
        promoting.promote_layer(kind="first")
