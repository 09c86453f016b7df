"""Word errors on recorded speech, heard the way a call hears it: detection, phrases, prompt and all.

    python -m benchmarks.recognition FOLDER

FOLDER holds speech.jsonl, with lines {"audio": path, "text": transcript}. A one-word clip counts as the answer to a
question about severity.
"""

import argparse
import asyncio
import json
import re
from pathlib import Path

import jiwer
import numpy as np
import soundfile
import soxr
from num2words import num2words

import juno  # noqa: F401 (limits NumPy's threads, as in the server)
from voice.engines.audio import FRAME_BYTES, RATE, to_pcm
from voice.engines.interface import EngineEvent, Heard
from voice.engines.listener import Listener
from voice.engines.speech.models import speech_models

QUESTION = "How bad is the headache, out of ten?"


async def transcribe(audio: Path, question: str) -> str:
    samples, rate = soundfile.read(audio, dtype="float32")
    padded = np.pad(soxr.resample(samples, rate, RATE), RATE // 2)
    pcm = to_pcm(padded + np.random.default_rng(0).normal(0, 8 / 32768, len(padded)))
    events: list[EngineEvent] = []
    listener = Listener(speech_models(), events.append)
    listener.juno_asked(question)
    for start in range(0, len(pcm), FRAME_BYTES):
        listener.hear(pcm[start : start + FRAME_BYTES])
    await listener.finish()
    listener.close()
    phrases = {event.phrase: event for event in events if isinstance(event, Heard)}
    return " ".join(phrase.text for phrase in phrases.values() if phrase.clear)


def normalised(text: str) -> str:
    spelled = re.sub(r"\d+", lambda digits: f" {num2words(digits[0])} ", text.lower())
    return " ".join(re.findall(r"[a-z]+", spelled.replace("'", "")))


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    sentences: list[tuple[str, str]] = []
    words: list[tuple[str, str]] = []
    for row in map(json.loads, (folder / "speech.jsonl").read_text().splitlines()):
        lone = len(row["text"].split()) == 1
        pair = normalised(row["text"]), normalised(await transcribe(folder / row["audio"], QUESTION if lone else ""))
        (words if lone else sentences).append(pair)
    for name, pairs in (("sentences", sentences), ("lone words", words), ("all", sentences + words)):
        errors = jiwer.wer([said for said, _ in pairs], [heard for _, heard in pairs])
        print(f"{name}: {len(pairs)} clips, {errors:.1%} word errors")


if __name__ == "__main__":
    asyncio.run(main())
