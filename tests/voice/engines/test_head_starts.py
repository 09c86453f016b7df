"""Work that is done before it is needed: recognition in a lull, and the sound of a reply's first words."""

import asyncio
from concurrent.futures import CancelledError
from threading import Event

import numpy as np
import pytest

from tests.voice.sound import frames, silence, spoken
from voice.engines.audio import seconds_of
from voice.engines.dialogue.phrasebook import lines
from voice.engines.interface import Heard
from voice.engines.listener import Listener
from voice.engines.speaker import LocalSpeaker
from voice.engines.speech.lead_ins import manner_for, split_lead_in
from voice.engines.speech.models import speech_models
from voice.engines.speech.phrases import Lull, Paused, Phrase, PhraseFinder, WentOn
from voice.engines.speech.whisper.decoder import Recognition
from voice.thread.voices.catalogue import Voice

SHORT, LONG = (Phrase(0, np.ones(length, np.float32), 1.0) for length in (1000, 2000))


class Models:
    """It hears how many samples there are."""

    detecting = None

    def __init__(self, *, free):
        self.recogniser_is_free, self.asked = free, []

    async def recognise(self, samples, prompt):
        self.asked.append(len(samples))
        return Recognition(str(len(samples)), 0, 0)


async def heard_from(monkeypatch, models, *findings):
    script, events = iter(findings), []
    monkeypatch.setattr(PhraseFinder, "hear", lambda *_: [next(script)])
    listener = Listener(models, events.append)
    for _ in findings:
        listener.hear(b"")
        await asyncio.sleep(0.01)
    await listener.finish()
    listener.close()
    return [event.text for event in events if isinstance(event, Heard)]


def test_the_phrase_at_a_pause_is_the_one_foreseen_in_the_lull():
    finder = PhraseFinder()
    sound = frames(silence(0.5), spoken("I slept badly."), silence(1))
    *_, lull, phrase, _paused = (found for frame in sound for found in finder.hear(frame))
    assert lull.phrase is phrase


@pytest.mark.parametrize("free", [True, False])
async def test_a_phrase_is_recognised_once_with_or_without_a_head_start(monkeypatch, free):
    models = Models(free=free)
    assert await heard_from(monkeypatch, models, Lull(SHORT), SHORT, Paused(0.2)) == ["1000"]
    assert models.asked == [1000]


async def test_what_was_recognised_in_a_lull_is_dropped_when_they_go_on(monkeypatch):
    assert await heard_from(monkeypatch, Models(free=True), Lull(SHORT), WentOn(), LONG, Paused(0.2)) == ["2000"]


async def test_a_busy_recogniser_is_given_no_guesses(monkeypatch):
    models = Models(free=False)
    await heard_from(monkeypatch, models, Lull(SHORT), WentOn(), LONG, Paused(0.2))
    assert models.asked == [2000]


def test_an_unwanted_recognition_stops():
    unwanted = Event()
    unwanted.set()
    with pytest.raises(CancelledError):
        speech_models()._recogniser.recognise(SHORT.samples, "", unwanted)


def test_every_way_of_confirming_an_entry_has_a_lead_in():
    assert {split_lead_in(line)[1] for line in lines()["saved"]} == {"{what}."}


def test_a_small_change_of_pace_needs_no_new_lead_in():
    assert manner_for(Voice(pace=0.94)) == manner_for(Voice(pace=1.06)) != manner_for(Voice(pace=0.8))


async def test_only_a_reply_s_first_words_are_kept_and_the_rest_is_made_anew():
    voiced = []
    speaker = LocalSpeaker(speech_models(), voiced.append, Voice())
    await speaker.speak("a", "Got it, headache at 7. Okay, then.", after="")
    await speaker.speak("b", "Got it, nausea.", after="")
    assert [each.text for each in voiced] == ["Got it,", "headache at 7.", "Okay, then.", "Got it,", "nausea."]
    assert voiced[0].pcm == voiced[3].pcm and 0.25 < seconds_of(voiced[0].pcm) < 0.7
