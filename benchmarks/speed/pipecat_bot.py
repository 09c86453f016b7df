"""Pipecat's usual pipeline, with an instant rule where the language model goes, on a socket like Juno's.

This runs in Pipecat's environment, so it imports nothing of Juno's.
"""

import asyncio
import json
import re
import sys
from collections.abc import AsyncGenerator
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
import soxr
from faster_whisper.feature_extractor import FeatureExtractor
from loguru import logger
from pipecat.audio.turn.smart_turn.base_smart_turn import SmartTurnParams
from pipecat.audio.turn.smart_turn.local_smart_turn_v3 import LocalSmartTurnAnalyzerV3
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import LLMContextAggregatorPair, LLMUserAggregatorParams
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.serializers.base_serializer import FrameSerializer
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.settings import STTSettings
from pipecat.services.stt_service import SegmentedSTTService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transports.websocket.server import SingleClientWebsocketServerParams, SingleClientWebsocketServerTransport
from pipecat.turns.user_stop import TurnAnalyzerUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.utils.time import time_now_iso8601
from pipecat.workers.runner import WorkerRunner
from tokenizers import Tokenizer

RATE, MODEL_RATE = 24_000, 16_000


class Wire(FrameSerializer):
    def __init__(self) -> None:
        super().__init__()
        self._resampler = soxr.ResampleStream(RATE, MODEL_RATE, 1, dtype="int16")

    async def serialize(self, frame: frames.Frame) -> str | bytes | None:
        if isinstance(frame, frames.OutputAudioRawFrame):
            return frame.audio
        return json.dumps({"type": "clear"}) if isinstance(frame, frames.InterruptionFrame) else None

    async def deserialize(self, data: str | bytes) -> frames.Frame | None:
        if isinstance(data, str):
            return None
        audio = self._resampler.resample_chunk(np.frombuffer(data, np.int16)).tobytes()
        return frames.InputAudioRawFrame(audio, MODEL_RATE, 1) if audio else None


class Captions(FrameProcessor):
    """Tells the client what was heard and said. It sits after the recogniser, whose words go no further."""

    def __init__(self) -> None:
        super().__init__()
        self.client: Any = None
        self._turn, self._heard, self._reply = 0, "", ""

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, frames.TranscriptionFrame):
            self._heard = f"{self._heard} {frame.text.strip()}".strip()
            await self._send("patient", self._turn + 1, self._heard, final=False)
        elif isinstance(frame, frames.BotStoppedSpeakingFrame):
            await self._send("juno", self._turn, self._reply, final=True)
        await self.push_frame(frame, direction)

    async def answered(self, reply: str) -> None:
        heard, self._heard, self._reply, self._turn = self._heard, "", reply, self._turn + 1
        await self._send("patient", self._turn, heard, final=True)
        await self._send("juno", self._turn, reply, final=False)

    async def _send(self, speaker: str, turn: int, text: str, *, final: bool) -> None:
        caption = {"type": "transcript", "id": f"{speaker}-{turn}", "speaker": speaker, "text": text, "final": final}
        await self.client.send(json.dumps(caption))


class Rule(FrameProcessor):
    """Names the topic and the number, in a sentence about as long as Juno's."""

    def __init__(self, topics: str, captions: Captions) -> None:
        super().__init__()
        self._topics, self._captions = re.compile(rf"(?:{topics})\w*", re.IGNORECASE), captions

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if not isinstance(frame, frames.LLMContextFrame):
            await self.push_frame(frame, direction)
            return
        reply = self._reply_to(frame.context.get_messages()[-1]["content"])
        await self._captions.answered(reply)
        for each in (frames.LLMFullResponseStartFrame(), frames.LLMTextFrame(reply), frames.LLMFullResponseEndFrame()):
            await self.push_frame(each)

    def _reply_to(self, words: str) -> str:
        if not (topics := self._topics.findall(words)):
            return "Sorry, what was that?"
        return f"Got it, {' '.join([topics[0], *re.findall(r'[0-9]+', words)[:1]])}."


class QuickWhisper(SegmentedSTTService):
    """Greedy, and on a window of 10 s where Pipecat's own service takes 30. With less, plain Whisper loops."""

    wants_wav_segments = False

    def __init__(self, models: Path) -> None:
        super().__init__(trailing_silence_secs=0.1, settings=STTSettings(model="whisper-base.en", language=None))
        self._model = ctranslate2.models.Whisper(str(models), compute_type="int8", intra_threads=2)
        self._tokenizer = Tokenizer.from_file(str(models / "tokenizer.json"))
        self._features = FeatureExtractor()

    async def run_stt(self, audio: bytes) -> AsyncGenerator[frames.Frame, None]:
        if text := await asyncio.to_thread(self._recognise, np.frombuffer(audio, np.int16).astype(np.float32) / 32768):
            yield frames.TranscriptionFrame(text, self._user_id, time_now_iso8601())

    def _recognise(self, samples: np.ndarray) -> str:
        padded = np.pad(samples, (0, max(10 * MODEL_RATE - len(samples), 3 * MODEL_RATE)))
        features = np.ascontiguousarray(self._features(padded, padding=0)[None], np.float32)
        opening = [["<|startoftranscript|>", "<|notimestamps|>"]]
        [result] = self._model.generate(ctranslate2.StorageView.from_array(features), opening, beam_size=1)
        return self._tokenizer.decode(result.sequences_ids[0]).strip()


def stock(models: Path) -> tuple[SegmentedSTTService, LLMUserAggregatorParams]:
    recogniser = WhisperSTTService(
        device="cpu", compute_type="int8", settings=WhisperSTTService.Settings(model=str(models))
    )
    return recogniser, LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())


def tuned(models: Path) -> tuple[SegmentedSTTService, LLMUserAggregatorParams]:
    smart_turn = LocalSmartTurnAnalyzerV3(params=SmartTurnParams(stop_secs=1))
    return QuickWhisper(models), LLMUserAggregatorParams(
        vad_analyzer=SileroVADAnalyzer(params=VADParams(stop_secs=0.1)),
        user_turn_strategies=UserTurnStrategies(stop=[TurnAnalyzerUserTurnStopStrategy(turn_analyzer=smart_turn)]),
    )


async def serve(setup: str, port: str, models: str, voice: str, topics: str) -> None:
    recogniser, turn_taking = {"stock": stock, "tuned": tuned}[setup](Path(models))
    speaker = PiperTTSService(download_dir=Path(models), settings=PiperTTSService.Settings(voice=voice))
    patient, bot = LLMContextAggregatorPair(LLMContext(), user_params=turn_taking)
    audio = SingleClientWebsocketServerParams(audio_in_enabled=True, audio_out_enabled=True, serializer=Wire())
    socket, captions = SingleClientWebsocketServerTransport(audio, host="127.0.0.1", port=int(port)), Captions()
    socket.add_event_handler("on_websocket_ready", lambda _socket: print("ready", flush=True))
    socket.add_event_handler("on_client_connected", lambda _socket, client: setattr(captions, "client", client))

    pipeline = Pipeline(
        [socket.input(), recogniser, captions, patient, Rule(topics, captions), speaker, socket.output(), bot]
    )
    rates = PipelineParams(audio_in_sample_rate=MODEL_RATE, audio_out_sample_rate=RATE)
    runner = WorkerRunner()
    await runner.add_workers(PipelineWorker(pipeline, params=rates, enable_rtvi=False))
    await runner.run()


if __name__ == "__main__":
    logger.remove()
    logger.add(sys.stderr, level="ERROR")
    asyncio.run(serve(*sys.argv[1:]))
