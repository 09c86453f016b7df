"""Which voice a call gets, and the page on which a patient chooses it."""

import io
import wave
from datetime import timedelta

import numpy as np
import pytest
from django.test import Client
from django.utils import timezone

from voice.calls.manner import views
from voice.calls.manner.casting import casting_of
from voice.engines.audio import speech_level, to_samples
from voice.engines.speech import voices
from voice.thread import services
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.services import promote, undo_promotion

USUAL = {"profile": "", "speed": 100, "volume": 0, "adapts": "on"}


@pytest.fixture
def page(patient):
    browser = Client()
    browser.force_login(patient)
    return browser


def profile(name, **values):
    return VoiceProfile.objects.create(name=name, **{"offered": True} | values)


def saves(page, **choices):
    return page.post("/settings/voice/", USUAL | choices)


def connects(patient, call=None):
    call = services.take_microphone(owner=patient, call_id=(call or services.start_call(owner=patient)).pk)
    casting = casting_of(call)
    services.keep_voice(call=call, profile_id=casting.profile_id, voice=casting.voice)
    services.keep_adaptation(call=call, adaptation=casting.adaptation.as_json())
    return patient.calls.get(pk=call.pk)


def test_a_patient_follows_the_default_until_they_choose(page, patient, stranger):
    promotion = promote(profile=profile("Winner"), occasion="default", by=None)
    assert connects(patient).voice_profile.name == "Winner"
    undo_promotion(promotion=promotion)
    assert connects(patient).voice_profile.name == "Juno"

    saves(page, profile=profile("Mine").pk, speed=80, volume=3)
    call = connects(patient)
    assert (call.voice_profile.name, call.adaptation_json["speed"], call.adaptation_json["volume"]) == ("Mine", 0.8, 3)
    assert connects(stranger).voice_profile.name == "Juno"


@pytest.mark.parametrize(
    ("began", "ends", "adapts", "heard"),
    [
        (0, None, "on", "Soft"),
        (0, None, "", "Juno"),
        (2, None, "on", "Juno"),
        (2, 1, "on", "Soft"),
        (2, -1, "on", "Juno"),
    ],
)
def test_a_crash_day_starts_in_the_exhausted_day_voice(page, patient, log, began, ends, adapts, heard):
    promote(profile=profile("Soft"), occasion="exhausted", by=None)
    saves(page, adapts=adapts)
    now = timezone.now()
    log("crash", crash=True, at=now - timedelta(began), ended_at=ends and now + timedelta(ends))
    assert connects(patient).voice_profile.name == heard


def test_an_open_call_keeps_its_voice_unless_the_patient_changes_it(page, patient):
    call = connects(patient)
    promote(profile=profile("Winner"), occasion="default", by=None)
    saves(page)
    assert connects(patient, call).voice_profile.name == "Juno"

    saves(page, profile=profile("Mine").pk)
    call = connects(patient, call)
    assert (call.voice_profile.name, call.adaptation_json["settings_changed"]) == ("Mine", True)


def test_the_record_of_a_call_outlasts_an_edit_to_its_profile(page, patient):
    saves(page, profile=profile("Mine", pace=0.9).pk)
    call = connects(patient)
    VoiceProfile.objects.update(pace=1.2)
    assert page.get(f"/api/v1/calls/{call.pk}/").json()["voice"]["pace"] == 0.9


def test_a_voice_that_is_not_offered_can_be_neither_seen_heard_nor_chosen(page, patient):
    secret = profile("Candidate", offered=False)
    answer = saves(page, profile=secret.pk, speed=80)
    assert "no longer offered" in answer.text
    assert "Candidate" not in answer.text
    assert answer.context["form"]["speed"].value() == "80"
    assert page.get("/settings/voice/sample/", USUAL | {"profile": secret.pk}).status_code == 400
    assert connects(patient).voice_profile.name == "Juno"


def test_a_sample_has_the_speed_and_volume_that_are_shown(page):
    def heard(**choices):
        answer = page.get("/settings/voice/sample/", USUAL | {"profile": steady.pk} | choices)
        with wave.open(io.BytesIO(answer.content)) as wav:
            return to_samples(wav.readframes(wav.getnframes()))

    steady = profile("Steady", rhythm=0)
    usual, loud = heard(), heard(volume=6)
    assert len(heard(speed=80)) / len(usual) == pytest.approx(1.25, abs=0.08)
    assert speech_level(heard(volume=-8)) - speech_level(usual) == pytest.approx(-8, abs=0.1)
    assert speech_level(loud) - speech_level(usual) == pytest.approx(6, abs=0.5)
    assert np.abs(loud).max() < 0.999


def test_a_sample_that_cannot_be_had_says_why_instead_of_playing_another_voice(page, monkeypatch):
    monkeypatch.setattr(voices, "Synthesiser", lambda name: 1 / 0)
    missing = profile("Missing", local_voice="en_US-missing-medium")
    answer = page.get("/settings/voice/sample/", USUAL | {"profile": missing.pk})
    assert (answer.status_code, "couldn’t fetch that voice" in answer.text) == (503, True)


def test_samples_are_rationed(page, monkeypatch):
    monkeypatch.setattr(views.SampleLimit, "rate", "2/min")
    assert [page.get("/settings/voice/sample/").status_code for _ in range(3)] == [400, 400, 429]
