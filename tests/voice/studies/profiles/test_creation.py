import socket
from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.urls import reverse
from django.utils import timezone

from tests.loopback.server import KEY, serving
from tests.loopback.voices import LOST, Voices
from tests.voice.studies.builders import make_round
from voice.studies.profiles import creation
from voice.studies.profiles.models import Creation
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.services import freeze, revise_profile


@pytest.fixture
def provider(settings):
    voices = Voices()
    with serving(voices) as settings.OPENAI_BASE_URL:
        settings.OPENAI_API_KEY = KEY
        yield voices


@pytest.fixture
def alder(db):
    return VoiceProfile.objects.create(name="Alder", description="Low and level.", source="created")


def work():
    """Delivers every job there has ever been, as a broker may."""
    creation.sweep_creations()
    for job in Creation.objects.all():
        creation.create_voice(creation_id=job.pk)


def create(profile, **choice):
    creation.request_voice(profile=profile, **choice)
    work()
    profile.refresh_from_db()
    return profile.creations.first()


def test_a_double_click_makes_one_voice_and_its_failed_clips_are_tried_again(alder, provider):
    alder.clips.create(text="Hello.", state="failed")
    creation.request_voice(profile=alder)
    create(alder)
    create(alder)

    assert [(asked["type"], asked["prompt"]) for asked in provider.requests] == [("prompt", "Low and level.")]
    assert (alder.voice.created_id, alder.clips.get().state) == ("voice_1", "waiting")


@pytest.mark.parametrize("trouble", [LOST, (500, None, "Sorry."), (200, None, "Not a voice.")])
def test_an_unknown_outcome_is_repeated_only_by_choice(alder, provider, trouble, client, admin):
    provider.trouble = trouble
    first = create(alder)
    with pytest.raises(ValidationError, match="may have made a voice"):
        create(alder)
    work()
    client.force_login(admin)

    assert len(provider.requests) == 1
    assert "can’t tell whether" in client.get(reverse("voice_profile", args=[alder.pk])).text

    create(alder, despite=str(first.pk))
    with pytest.raises(ValidationError):
        create(alder, despite=str(first.pk))  # one choice allows one request
    assert len(provider.requests) == 2


def test_a_request_cut_off_by_a_crash_is_not_sent_again(alder, provider):
    alder.creations.create(state="sent", sent_at=timezone.now() - timedelta(minutes=5))
    work()

    assert (alder.creations.get().state, provider.requests) == ("unknown", [])


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        ((400, None, "You have reached the maximum number of custom voices."), "100 created voices at most"),
        ((429, "rate_limit_exceeded", "Rate limit reached for voices."), "slow down"),
        ((400, "invalid_prompt", "Refused."), "imitate no real person"),
    ],
)
def test_a_refusal_names_its_cause_and_may_be_tried_again(alder, provider, trouble, cause):
    provider.trouble = trouble
    assert cause in create(alder).failure

    provider.trouble = None
    assert create(alder).state == "created"


def test_a_request_that_never_left_is_known_to_have_made_nothing(alder, settings):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.OPENAI_API_KEY, settings.OPENAI_BASE_URL = KEY, f"http://127.0.0.1:{deaf.getsockname()[1]}/v1"

        assert create(alder).state == "refused"


def test_at_the_limit_deleting_an_unused_voice_makes_room(alder, provider):
    old = create(alder)
    Creation.objects.bulk_create(Creation(state="unknown") for _ in range(99))
    alder = revise_profile(profile=alder, changes={"description": "Brighter."})
    with pytest.raises(ValidationError, match="100 created voices at most"):
        create(alder)

    creation.remove_voice(creation=old)
    create(alder)

    assert list(provider.kept) == [alder.created_id] == ["voice_2"]


def test_a_voice_is_kept_until_its_round_closes_and_its_rated_clips_after_that(provider, db):
    first = make_round("Birch", state="draft")
    birch = first.candidates.last().profile
    birch = revise_profile(profile=birch, changes={"source": "created", "description": "Soft."})
    made = create(birch)
    birch.clips.create(text="Hello.", state="ready")
    with pytest.raises(ValidationError, match="unfinished round"):
        creation.remove_voice(creation=made)

    first.study.rounds.update(state="closed")
    creation.remove_voice(creation=made)

    assert (provider.kept, birch.clips.count()) == ({}, 1)
    with pytest.raises(ValidationError, match="would sound different"):
        create(birch)


def test_a_voice_that_patients_hear_in_a_later_version_cannot_be_deleted(alder, provider):
    made = create(alder)
    freeze([alder])
    VoiceProfile.objects.filter(pk=revise_profile(profile=alder, changes={"pace": 0.9}).pk).update(offered=True)

    with pytest.raises(ValidationError, match="Patients can hear"):
        creation.remove_voice(creation=made)


def test_a_deletion_that_fails_leaves_the_voice_listed(alder, provider):
    made = create(alder)
    provider.trouble = (503, None, "Later.")

    with pytest.raises(ValidationError, match="wasn’t deleted"):
        creation.remove_voice(creation=made)
    assert alder.creations.get().state == "created"


def test_a_voice_that_arrives_after_a_rewrite_is_listed_but_not_used(alder, provider):
    creation.request_voice(profile=alder)
    revise_profile(profile=alder, changes={"description": "Brighter."})
    work()
    alder.refresh_from_db()

    assert (alder.created_id, alder.creations.get().created_id) == ("", "voice_1")
