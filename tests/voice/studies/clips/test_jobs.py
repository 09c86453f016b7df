import io
import multiprocessing
import wave
from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from symptoms.language.model_files import ModelUnavailable
from tests.loopback.server import KEY, serving
from tests.loopback.voices import Reader
from tests.voice.studies.clips.test_checks import tone
from voice.engines.audio import to_pcm, to_samples
from voice.providers.models import LiveUsage
from voice.studies.clips import hosted, jobs, mastering, studio, takes
from voice.studies.clips.services import request_clips, retry_clip
from voice.studies.models import Clip
from voice.thread.voices.models import VoiceProfile
from voice.thread.voices.services import revise_profile

LINE = "Good morning. How are you feeling today?"
SOUND = to_pcm(tone(0.4, 0.3))


@pytest.fixture
def alder(db):
    return VoiceProfile.objects.create(name="Alder", description="Low and level.")


@pytest.fixture
def heard(monkeypatch):
    """What the recogniser will hear in each take. The studio's work is done in this process, without models."""
    script = []
    monkeypatch.setattr(studio.Studio, "record", lambda self, order, still_working: takes.record(order))
    monkeypatch.setattr(takes, "synthesise", lambda voice, text: SOUND)
    monkeypatch.setattr(takes, "recognise", lambda samples: script.pop(0))
    return script


@pytest.fixture
def live(settings, monkeypatch):
    monkeypatch.setattr(hosted, "FINISHED_AFTER", 0.4)
    reader = Reader(lambda line: SOUND)
    with serving(reader) as settings.OPENAI_BASE_URL:
        settings.OPENAI_API_KEY = KEY
        yield reader
    assert reader.violations == []


def rendered(profile):
    request_clips(profile=profile, texts=[LINE])
    jobs.render_waiting()
    return profile.clips.get()


def test_a_real_voice_is_spoken_checked_and_levelled_in_a_child_process(alder):
    others = set(multiprocessing.active_children())

    clip = rendered(alder)

    assert (clip.state, clip.failure) == ("ready", "")
    with wave.open(io.BytesIO(clip.wav)) as file:
        samples = to_samples(file.readframes(file.getnframes()))
    assert 1.5 < clip.seconds == len(samples) / 24_000 < 6
    assert mastering.loudness(samples) == pytest.approx(-20, abs=0.1)
    assert set(multiprocessing.active_children()) <= others


def test_asking_twice_makes_one_clip_and_one_job(alder, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks() as sent:
        first, again = request_clips(profile=alder, texts=[LINE]), request_clips(profile=alder, texts=[LINE])

    assert first == again
    assert len(sent) == 1


def test_a_garbled_take_is_done_again(alder, heard):
    heard += ["Good mooring.", LINE]

    assert rendered(alder).state == "ready"
    assert heard == []


def test_a_clip_that_never_matches_says_what_was_heard_and_can_be_retried(alder, heard):
    heard += ["Good mooring."] * 3 + [LINE]

    clip = rendered(alder)
    assert (clip.state, bytes(clip.wav)) == ("failed", b"")
    assert "heard as “Good mooring”." in clip.failure

    retry_clip(clip=clip)
    assert (rendered(alder).state, alder.clips.get().failure) == ("ready", "")


@pytest.mark.parametrize(
    ("pcm", "cause"), [(b"", "no sound"), (bytes(9600), "no sound"), (SOUND * 120, "Shorten")], ids=len
)
def test_silence_and_endless_speech_are_named(alder, heard, monkeypatch, pcm, cause):
    monkeypatch.setattr(takes, "synthesise", lambda voice, text: pcm)

    assert cause in rendered(alder).failure


def test_a_voice_that_cannot_be_fetched_says_why(alder, heard, monkeypatch):
    def offline(voice, text):
        raise ModelUnavailable("Could not fetch the voice (no network).")

    monkeypatch.setattr(takes, "synthesise", offline)

    assert "no network" in rendered(alder).failure


def test_a_voice_edited_while_it_speaks_keeps_no_clip_of_its_old_sound(alder, heard, monkeypatch):
    def edited_meanwhile(samples):
        revise_profile(profile=alder, changes={"pace": 0.8})
        return LINE

    monkeypatch.setattr(takes, "recognise", edited_meanwhile)
    request_clips(profile=alder, texts=[LINE])
    jobs.render_waiting()

    assert not alder.clips.exists()


def test_a_studio_that_is_killed_fails_its_clip_and_says_so(alder, monkeypatch):
    def start_and_die(start=studio._start):
        process, pipe = start()
        process.kill()
        return process, pipe

    monkeypatch.setattr(studio, "_start", start_and_die)

    assert "stopped" in rendered(alder).failure


@pytest.mark.parametrize(
    ("silent_for", "attempts", "state"), [(5, 1, "working"), (60, 1, "waiting"), (60, 3, "failed")]
)
def test_a_clip_left_by_a_crash_is_tried_again_but_not_for_ever(alder, silent_for, attempts, state):
    since = timezone.now() - timedelta(seconds=silent_for)
    alder.clips.create(text=LINE, state=Clip.State.WORKING, attempts=attempts, changed_at=since)

    assert jobs.sweep_clips() == (state == "waiting")
    assert alder.clips.get().state == state


def test_a_created_voice_is_recorded_from_a_session_that_is_then_closed(alder, heard, live):
    alder.source, alder.created_id = "created", "voice_7"
    alder.save()
    heard.append(LINE)

    clip = rendered(alder)

    [session] = live.sessions
    assert (clip.state, clip.seconds) == ("ready", pytest.approx(0.85, abs=0.06))
    assert session.config["audio"]["output"]["voice"] == {"id": "voice_7"}
    assert "Low and level." in session.config["instructions"]
    assert session.ended == "close_requested"


def test_every_take_of_a_hosted_clip_is_on_the_usage_page(alder, heard, live, client, admin):
    heard.extend(["Something else.", LINE])
    rendered(revise_profile(profile=alder, changes={"source": "built_in"}))

    client.force_login(admin)
    page = client.get(reverse("admin:providers_liveusage_changelist"))
    assert LiveUsage.objects.filter(owner=None, seconds__gt=0).count() == len(live.sessions) == 2
    assert "Recording clips for previews and studies took" in page.text


def test_a_refused_session_is_explained_and_not_repeated(alder, heard, live):
    live.refusal = (429, "insufficient_quota")

    assert "quota is used up" in rendered(revise_profile(profile=alder, changes={"source": "built_in"})).failure
    assert live.handshakes == 1


def test_a_hosted_voice_is_never_passed_off_with_another(alder, heard, settings):
    assert "OPENAI_API_KEY" in rendered(revise_profile(profile=alder, changes={"source": "built_in"})).failure

    settings.OPENAI_API_KEY = KEY
    assert "hasn’t created" in rendered(revise_profile(profile=alder, changes={"source": "created"})).failure
