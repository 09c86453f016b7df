"""The local voices that this process has loaded. Juno's own stands in for one that isn't there yet."""

import logging
from concurrent.futures import Future
from functools import cache
from threading import Lock, Thread
from time import monotonic

from voice.engines.speech.piper import DEFAULT_VOICE, Synthesiser

logger = logging.getLogger(__name__)

RETRY_AFTER = 60.0  # seconds


class LocalVoices:
    def __init__(self) -> None:
        self._own = Synthesiser()
        self._loads: dict[str, Future[Synthesiser | None]] = {DEFAULT_VOICE: Future()}
        self._loads[DEFAULT_VOICE].set_result(self._own)
        self._retry_at: dict[str, float] = {}
        self._lock = Lock()

    def load(self, name: str) -> Future[Synthesiser | None]:
        """Returns at once. The result is None if the voice can't be had."""
        with self._lock:
            if name not in self._loads or monotonic() > self._retry_at.get(name, float("inf")):
                self._retry_at.pop(name, None)
                self._loads[name] = Future()
                # A daemon, so that a stalled download doesn't hold up the server's exit.
                Thread(target=self._load, args=(name, self._loads[name]), name="load voice", daemon=True).start()
            return self._loads[name]

    def available(self, name: str) -> str:
        """That voice if it can speak now, or else Juno's own."""
        loading = self.load(name)
        return name if loading.done() and loading.result() else DEFAULT_VOICE

    def synthesiser(self, name: str) -> Synthesiser:
        return self._loads[self.available(name)].result() or self._own

    def _load(self, name: str, loading: Future[Synthesiser | None]) -> None:
        try:
            loading.set_result(Synthesiser(name))
        except Exception:
            logger.exception("Could not load the voice %s, so Juno's own stands in", name)
            self._retry_at[name] = monotonic() + RETRY_AFTER
            loading.set_result(None)


@cache
def local_voices() -> LocalVoices:
    return LocalVoices()
