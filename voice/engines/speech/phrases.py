"""Cuts a stream of microphone audio into phrases, at its pauses."""

from collections import deque
from dataclasses import dataclass

import numpy as np
import soxr

from voice.engines.audio import MODEL_RATE, RATE, Samples, to_samples
from voice.engines.interface import SpeechStarted, SpeechSustained, Stirred
from voice.engines.speech.echo import EchoGuard
from voice.engines.speech.silero import WINDOW, WINDOW_SECONDS, VoiceDetector

STARTS, GOES_ON = 0.4, 0.3  # speech probabilities; low, for people with little breath
STIRS, FAINTEST_STIR = 4, 0.002  # times the pause's mean amplitude; and of full scale

# Lengths, in windows of 32 ms.
LEAD_IN = 10
LULL = 1  # recognition starts here, in case the lull becomes a pause
PAUSE = 6
CLICK = 2  # anything this short is not a word
ECHO_SAMPLE = 12
SUSTAINED = 20
BREATH = 25  # a longer pause within a phrase is shortened to this
REJOIN = 150  # Whisper hears whole sentences better, so a phrase goes on after a pause, unless Juno has replied
REJOIN_UP_TO = 250  # but each pause means recognising all of it again
LONGEST = 780  # Whisper takes at most 30 s
CUT_WITHIN = 100


@dataclass(frozen=True)
class Phrase:
    number: int
    samples: Samples
    voiced_seconds: float


@dataclass(frozen=True)
class Paused:
    ago: float


@dataclass(frozen=True)
class Lull:
    phrase: Phrase  # the very one that will be found, unless they go on


@dataclass(frozen=True)
class WentOn:
    pass


Finding = Stirred | SpeechStarted | SpeechSustained | Lull | WentOn | Phrase | Paused


class PhraseFinder:
    def __init__(self) -> None:
        self._detector = VoiceDetector()
        self._echo = EchoGuard()
        self._from_microphone = soxr.ResampleStream(RATE, MODEL_RATE, 1)
        self._from_speaker = soxr.ResampleStream(RATE, MODEL_RATE, 1)
        self._unread: Samples = np.zeros(0, np.float32)
        self._latest: deque[Samples] = deque([np.zeros(WINDOW, np.float32)] * LEAD_IN, LEAD_IN + ECHO_SAMPLE + PAUSE)
        self._phrase: list[Samples] = []
        self._number = 0
        self._voiced = 0  # in this phrase
        self._run = 0  # windows since this run of sound began, or 0 between runs
        self._quiet = 0
        self._answered = False  # Juno has spoken since the patient last did
        self._at_the_lull: Phrase | None = None
        self._speaking = False  # the run is known to be the patient's

    def overhear(self, pcm: bytes) -> None:
        self._echo.played(self._from_speaker.resample_chunk(to_samples(pcm)))

    def answered(self) -> None:
        self._answered = True

    def hear(self, pcm: bytes) -> list[Finding]:
        fresh = to_samples(pcm)
        samples = np.concatenate([self._unread, self._from_microphone.resample_chunk(fresh)])
        whole = len(samples) - len(samples) % WINDOW
        self._unread = samples[whole:]
        findings = [found for window in samples[:whole].reshape(-1, WINDOW) for found in self._step(window)]
        return findings or ([Stirred()] if self._stirs(fresh) else [])

    def flush(self) -> list[Finding]:
        """The audio has stopped, perhaps in the middle of a word."""
        found = self._end_run() if self._run else []
        self._close_phrase()
        self._detector.reset()
        return found

    def _stirs(self, fresh: Samples) -> bool:
        """Goes by loudness, since resampling and the detector put it some 80 ms behind the microphone."""
        if not (self._phrase and PAUSE <= self._quiet < BREATH and len(fresh)):
            return False
        pause = np.median(np.abs(list(self._latest)[-PAUSE:]).mean(axis=1))
        return bool(np.abs(fresh).mean() > max(STIRS * pause, FAINTEST_STIR))

    def _step(self, window: Samples) -> list[Finding]:
        voiced = self._detector.speech_probability(window) >= (GOES_ON if self._run else STARTS)
        self._echo.time_passed(WINDOW)
        self._latest.append(window)
        self._quiet = 0 if voiced else self._quiet + 1
        if self._phrase:
            self._phrase.append(window)
        if not (voiced or self._run):
            self._wait()
            return []
        self._run += 1
        if self._quiet >= PAUSE:
            return self._end_run()
        if not self._speaking:
            return self._confirm() if self._is_long_enough() else []
        self._voiced += voiced
        if len(self._phrase) >= LONGEST:
            return [self._cut_at_quietest()]
        sustained = self._run - self._quiet == SUSTAINED and voiced
        return [*self._follow_lull(), *([SpeechSustained()] if sustained else [])]

    def _is_long_enough(self) -> bool:
        if self._echo.expects_echo:
            return self._run >= ECHO_SAMPLE
        about_to_be_answered = self._phrase and not self._answered  # then the least sound holds Juno back
        return bool(about_to_be_answered) or self._run - self._quiet > CLICK

    def _follow_lull(self) -> list[Finding]:
        if self._quiet == LULL:
            self._at_the_lull = self._so_far(len(self._phrase))
            return [Lull(self._at_the_lull)]
        if self._at_the_lull and not self._quiet:
            self._at_the_lull = None
            return [WentOn()]
        return []

    def _wait(self) -> None:
        if self._quiet > (BREATH if self._answered else REJOIN) or len(self._phrase) > REJOIN_UP_TO:
            self._close_phrase()
        elif self._quiet > BREATH and self._phrase:
            del self._phrase[-LEAD_IN]

    def _confirm(self) -> list[Finding]:
        latest = list(self._latest)
        if self._echo.is_echo(np.concatenate(latest[-ECHO_SAMPLE:])):
            self._run = 0
            self._close_phrase()
            return []
        self._speaking, self._answered = True, False
        self._voiced += self._run - self._quiet
        self._phrase = self._phrase or latest[-(self._run + LEAD_IN) :]
        return [SpeechStarted(self._run * WINDOW_SECONDS)]

    def _end_run(self) -> list[Finding]:
        found = self._confirm() if not self._speaking and self._run - self._quiet > CLICK else []
        if self._speaking:
            found += [self._at_the_lull or self._so_far(len(self._phrase)), Paused(self._silent_for())]
        self._run, self._speaking, self._at_the_lull = 0, False, None
        return found

    def _silent_for(self) -> float:
        not_yet_judged = len(self._unread) + self._from_microphone.delay()
        return float(self._quiet * WINDOW_SECONDS + not_yet_judged / MODEL_RATE)

    def _cut_at_quietest(self) -> Phrase:
        loudness = np.convolve([np.abs(window).mean() for window in self._phrase[-CUT_WITHIN:]], np.ones(3), "valid")
        cut = len(self._phrase) - CUT_WITHIN + int(np.argmin(loudness)) + 2
        phrase, rest = self._so_far(cut), self._phrase[cut:]
        self._close_phrase()
        self._phrase, self._voiced = rest, len(rest)
        return phrase

    def _so_far(self, windows: int) -> Phrase:
        return Phrase(self._number, np.concatenate(self._phrase[:windows]), self._voiced * WINDOW_SECONDS)

    def _close_phrase(self) -> None:
        self._number += bool(self._phrase)
        self._phrase, self._voiced, self._at_the_lull = [], 0, None
