"""The real voice detector and recogniser, on synthetic speech."""

import asyncio
from itertools import zip_longest

import numpy as np
import pytest

from tests.voice.sound import frames, hiss, in_a_room, silence, spoken, whispered
from voice.engines.audio import RATE, to_samples
from voice.engines.interface import Heard, SpeechEnded, SpeechStarted, SpeechSustained, Stirred
from voice.engines.listener import Listener
from voice.engines.speech.models import speech_models
from voice.engines.speech.phrases import PhraseFinder
from voice.engines.speech.piper import Synthesiser
from voice.engines.speech.prompt import recogniser_prompt


class Ears:
    def __init__(self):
        self.events = []
        self.listener = Listener(speech_models(), self.events.append)

    async def hear(self, *sounds, while_playing=()):
        for heard, played in zip_longest(frames(*sounds), while_playing):
            if played:
                self.listener.overhear(played)
            if heard:
                self.listener.hear(heard)
        await self.listener.finish()
        return self.words

    @property
    def words(self):
        phrases = {event.phrase: event for event in self.events if isinstance(event, Heard)}
        return " ".join(phrase.text for phrase in phrases.values() if phrase.clear).lower().strip()


@pytest.fixture
async def ears():
    ears = Ears()
    yield ears
    ears.listener.close()


async def test_a_sentence_is_heard_with_its_medicine(ears):
    words = await ears.hear(silence(0.5), spoken("I took ten milligrams of propranolol."), silence(1))
    assert "propranolol" in words and ("10" in words or "ten" in words)
    assert [type(event) for event in ears.events] == [SpeechStarted, SpeechSustained, Heard, SpeechEnded]


def findings_in(*sounds):
    finder = PhraseFinder()
    return [type(found) for frame in frames(*sounds) for found in finder.hear(frame)]


def test_going_on_after_a_breath_is_noticed_before_it_is_known_to_be_speech():
    first = spoken("My pulse is ninety six,")
    first = first[: np.flatnonzero(np.abs(first) > 0.02)[-1]]
    found = findings_in(silence(0.5), first, silence(0.4), spoken("sitting down."))
    assert [kind for kind in found if kind in (Stirred, SpeechStarted)][:2] == [SpeechStarted, Stirred]


@pytest.mark.parametrize("level", [0, 0.001, 0.02])
def test_a_steady_hiss_does_not_hold_the_reply_back(level):
    speech = np.concatenate([silence(1), spoken("My headache is a six."), silence(2)])
    found = findings_in(speech + hiss(len(speech) / RATE + 1, level)[: len(speech)])
    assert SpeechStarted in found and Stirred not in found


async def test_a_lone_no_of_200_ms_is_heard(ears):
    no = spoken("No.")
    loud = np.flatnonzero(np.abs(no) > 0.05)
    no = no[loud[0] : loud[-1]]
    ears.listener.juno_asked("Anything else?")
    assert (await ears.hear(silence(1), no[: RATE // 5], silence(1))).strip(".!?") == "no"


async def test_a_whisper_is_heard(ears):
    assert "headache" in await ears.hear(silence(1), whispered(spoken("I have a headache today.")), silence(1))


@pytest.mark.parametrize("sound", [silence(5), hiss(5, 0.01), hiss(5, 0.2)], ids=["silence", "hiss", "roar"])
async def test_silence_and_hiss_produce_no_words(ears, sound):
    await ears.hear(silence(0.5), sound, silence(0.5))
    assert ears.events == []


async def test_a_mumble_is_reported_as_unclear(ears):
    syllables = np.array_split(spoken("Well my shoulder was rather sore all through the evening.")[::-1], 20)
    jumbled = np.concatenate([syllables[n] for n in np.random.default_rng(0).permutation(20)])
    muffled = np.convolve(jumbled, np.hanning(40) / 20).astype(np.float32)
    assert await ears.hear(silence(0.5), muffled, silence(1)) == ""
    assert any(isinstance(event, Heard) and not event.clear for event in ears.events)


async def test_audio_that_stops_in_the_middle_of_a_word_still_ends_the_turn(ears):
    speech = spoken("I have a headache and a temperature.")
    for frame in frames(silence(0.5), speech[: len(speech) * 7 // 10]):
        ears.listener.hear(frame)
    async with asyncio.timeout(60):
        while not ears.events or not isinstance(ears.events[-1], SpeechEnded):
            await asyncio.sleep(0.05)
    assert "headache" in ears.words


async def test_junos_own_voice_is_not_heard_but_the_patient_over_it_is(ears):
    juno = to_samples(Synthesiser(steady=True).speak("Saved a migraine at 9. Also 10 milligrams of propranolol."))
    echo = in_a_room(juno, delay=0.6)
    await ears.hear(echo, silence(1), while_playing=frames(juno))
    assert ears.events == []

    patient = np.concatenate([silence(3), spoken("Wait, I also had a sore throat yesterday."), silence(3)])
    patient[: len(echo)] += 0.3 * echo[: len(patient)]
    words = await ears.hear(patient, while_playing=frames(juno))
    assert "throat yesterday" in words and "migraine" not in words


async def test_a_three_minute_monologue_is_transcribed_whole(ears):
    days = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    places = ["garden", "kitchen", "station", "library", "market", "hospital", "river"]
    story = [(day, place) for place in places for day in days]
    sounds = [spoken(f"On {day} I went slowly to the {place} and then I had to lie down,") for day, place in story]
    # No pause for the first minute, so that phrases have to be cut in running speech.
    sounds = [sound[: np.flatnonzero(np.abs(sound) > 0.02)[-1]] for sound in sounds[:16]] + [
        np.concatenate([sound, silence(0.6)]) for sound in sounds[16:]
    ]
    assert sum(map(len, sounds)) >= 180 * RATE

    heard = (await ears.hear(*sounds, silence(1))).replace(",", " ").replace(".", " ").split()
    assert [word for word in heard if word.capitalize() in days] == [day.lower() for day, _ in story]


def test_the_prompt_puts_the_patients_own_terms_first():
    prompt = recogniser_prompt(["droxidopa", "midodrine"], "Anything else?")
    assert prompt.startswith("droxidopa, midodrine, ") and prompt.endswith("Anything else?")
    assert prompt.count("midodrine") == 1 and "brain fog" in prompt
