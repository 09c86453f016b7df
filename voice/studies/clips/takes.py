"""Speaks a line until a take passes its checks. This is the studio's work, and needs no Django."""

import asyncio
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache

import numpy as np
import soxr

from symptoms.language.model_files import ModelUnavailable
from voice.engines.audio import MODEL_RATE, RATE, Samples, to_samples
from voice.engines.live.session import LiveError
from voice.engines.speech.piper import synthesise
from voice.engines.speech.prompt import recogniser_prompt
from voice.engines.speech.whisper.recogniser import Recogniser
from voice.studies.clips import hosted, mastering
from voice.studies.clips.matching import says
from voice.studies.clips.orders import LONGEST_CLIP, MOST_TAKES, Cause, Failure, Order, Recording

LONGEST_PIECE, SEARCHED_FOR_A_PAUSE = 20 * MODEL_RATE, 8 * MODEL_RATE  # Whisper hears 30 s at a time


def record(order: Order) -> Recording | Failure:
    """No two takes are alike, so one that was misheard is worth another. A fault of the provider's is not."""
    billed: list[float] = []
    try:
        for _ in range(MOST_TAKES):
            result = _take(order, billed.append)
            if isinstance(result, Recording) or result.cause is Cause.TOO_LONG:
                break
    except ModelUnavailable as error:
        result = Failure(Cause.NO_MODEL, str(error))
    except LiveError as error:
        result = Failure(Cause.PROVIDER, error.fault.code)
    return replace(result, billed=tuple(billed))


def recognise(samples: Samples) -> str:
    """The recogniser isn't shown the line, or it would hear it in anything."""
    pieces = _pieces(soxr.resample(samples, RATE, MODEL_RATE))
    return " ".join(_recogniser().recognise(piece, recogniser_prompt([], "")).text for piece in pieces)


def _take(order: Order, bill: Callable[[float], None]) -> Recording | Failure:
    if order.endpoint:
        pcm, transcript = asyncio.run(hosted.read_aloud(order.endpoint, order.voice, order.text, bill))
    else:
        pcm, transcript = synthesise(order.voice, order.text), ""
    samples = mastering.trimmed(to_samples(pcm))
    if len(samples) > LONGEST_CLIP * RATE:
        return Failure(Cause.TOO_LONG)
    if not np.isfinite(mastering.loudness(samples)):
        return Failure(Cause.SILENT)
    if transcript and not says(transcript, order.text):
        return Failure(Cause.MISHEARD, transcript)
    samples = mastering.levelled(samples)
    if not says(heard := recognise(samples), order.text):
        return Failure(Cause.MISHEARD, heard)
    return Recording(mastering.as_wav(samples), len(samples) / RATE)


def _pieces(samples: Samples) -> Iterator[Samples]:
    """Cut at the quietest tenth of a second near each limit, and never close to the end."""
    step = MODEL_RATE // 10
    while len(samples) > LONGEST_PIECE + 3 * MODEL_RATE:
        start = LONGEST_PIECE - SEARCHED_FOR_A_PAUSE
        quietest = int(np.abs(samples[start:LONGEST_PIECE]).reshape(-1, step).sum(axis=1).argmin())
        cut = start + quietest * step + step // 2
        yield samples[:cut]
        samples = samples[cut:]
    yield samples


@cache
def _recogniser() -> Recogniser:
    return Recogniser()
