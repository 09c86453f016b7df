"""A call to each system. Their docstrings are printed with the figures."""

import asyncio
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from websockets.asyncio.client import connect

from benchmarks.calls import calling, juno_serving
from benchmarks.speed import whisper_for_pipecat
from benchmarks.speed.clips import PAUSED, PLAIN, WARM_UP
from symptoms.language.model_files import derived_folder
from tests.caller import Caller
from tests.server import free_port
from voice.engines.speech.piper import DEFAULT_VOICE, fetch_voice
from voice.engines.speech.whisper.files import source_file

PIPECAT = "1.15.0"
SHARED_RUNTIMES = ("ctranslate2", "faster-whisper", "onnxruntime", "piper-tts")  # it gets Juno's versions of these


@asynccontextmanager
async def juno() -> AsyncIterator[Caller]:
    """`juno serve` as it comes. It alone has a medical glossary, and saves the turn and the entry before it replies."""
    with juno_serving() as installation:
        async with calling(installation, "a@example.org") as caller:
            await caller.reply()
            yield caller


@asynccontextmanager
async def stock_pipecat() -> AsyncIterator[Caller]:
    """Its own Silero and Smart Turn v3.2, Juno's Whisper base.en (int8) and Piper voice, and default settings."""
    async with _pipecat("stock") as caller:
        yield caller


@asynccontextmanager
async def tuned_pipecat() -> AsyncIterator[Caller]:
    """As stock, but with Whisper greedy on a 10 s window, and stops of 0.1 s and 1 s for 0.2 s and 3 s."""
    async with _pipecat("tuned") as caller:
        yield caller


def install_pipecat() -> None:
    uv = [sys.executable, "-m", "uv", "--quiet", "--no-config", "--system-certs"]
    wanted = [
        f"pipecat-ai[piper,websocket,whisper]=={PIPECAT}",
        *(f"{name}=={version(name)}" for name in SHARED_RUNTIMES),
    ]
    if not _python().exists():
        print(f"Installing Pipecat {PIPECAT} in {_python().parents[1]}…", file=sys.stderr)
        subprocess.run([*uv, "venv", "--python", sys.executable, str(_python().parents[1])], check=True)
    subprocess.run([*uv, "pip", "install", "--python", str(_python()), *wanted], check=True)


def _python() -> Path:
    return derived_folder() / f"pipecat-{PIPECAT}" / "bin" / "python"


@asynccontextmanager
async def _pipecat(setup: str) -> AsyncIterator[Caller]:
    whisper_for_pipecat.convert()
    recogniser = [*whisper_for_pipecat.model_folder().iterdir(), source_file("tokenizer.json")]
    port, topics = free_port(), "|".join(clip.topic for clip in (WARM_UP, *PLAIN, *PAUSED))
    with TemporaryDirectory() as models:
        for file in (*recogniser, *fetch_voice(DEFAULT_VOICE)):
            Path(models, file.name).symlink_to(file)
        bot = await asyncio.create_subprocess_exec(
            *(_python(), "-I", Path(__file__).with_name("pipecat_bot.py")),
            *(setup, str(port), models, DEFAULT_VOICE, topics),
            stdout=subprocess.PIPE,
        )
        try:
            async with asyncio.timeout(300):
                ready = bot.stdout and await bot.stdout.readline()
            if not ready:
                raise RuntimeError("Pipecat did not start; its error is above.")
            async with connect(f"ws://127.0.0.1:{port}", proxy=None) as wire:
                caller = Caller(wire)
                running = asyncio.create_task(caller.run())
                try:
                    await asyncio.sleep(1)
                    yield caller
                finally:
                    running.cancel()
        finally:
            if bot.returncode is None:
                bot.kill()
            await bot.wait()
