"""A voice's lines as one recording, so that a listener presses Play once for each voice."""

import io
import wave
from collections.abc import Sequence
from dataclasses import dataclass

from voice.studies.models import Candidate, Clip

GAP_SECONDS = 0.6


@dataclass(frozen=True)
class Cue:
    text: str
    ends: float  # seconds into the recording


def clips_of(candidate: Candidate, *, audio: bool = False) -> list[Clip]:
    """In the order of the study's lines. A round opens only when all of them are ready."""
    texts = list(candidate.round.study.lines.values_list("text", flat=True))
    clips = Clip.objects.filter(profile_id=candidate.profile_id, text__in=texts)
    by_text = {clip.text: clip for clip in (clips if audio else clips.defer("wav"))}
    return [by_text[text] for text in texts]


def cues(candidate: Candidate) -> list[Cue]:
    found, starts = [], 0.0
    for clip in clips_of(candidate):
        found.append(Cue(clip.text, starts + clip.seconds))
        starts += clip.seconds + GAP_SECONDS
    return found


def seconds(candidate: Candidate) -> float:
    return cues(candidate)[-1].ends


def recording(candidate: Candidate) -> bytes:
    return join([bytes(clip.wav) for clip in clips_of(candidate, audio=True)])


def join(wavs: Sequence[bytes]) -> bytes:
    """They share one format. Only the samples are copied, so no tag in a file can name its voice."""
    spoken = []
    for wav in wavs:
        with wave.open(io.BytesIO(wav)) as clip:
            shape = clip.getparams()
            spoken.append(clip.readframes(shape.nframes))
    gap = bytes(round(GAP_SECONDS * shape.framerate) * shape.sampwidth * shape.nchannels)
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams(shape)
        file.writeframes(gap.join(spoken))
    return content.getvalue()
