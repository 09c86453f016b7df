"""Keeps a session's voice and manner in step with the call's."""

from dataclasses import replace

from voice.engines.endpoints import ACCOUNT_CODES, Fault
from voice.engines.live.manner import manner_of
from voice.thread.call_settings import CallSettings
from voice.thread.voices.catalogue import DEFAULT_LIVE_VOICE, Voice
from voice.thread.voices.delivery import Delivery

_NOT_THE_VOICE = ACCOUNT_CODES | {"timeout", "connection_failed", "rate_limit_exceeded", "model_not_found"}


class Styling:
    def __init__(self, voice: Voice, delivery: Delivery, settings: CallSettings | None = None) -> None:
        self.voice, self.delivery, self.settings = voice, delivery, settings
        self._at_the_start = self._told = self._manner = manner_of(voice, delivery)

    def deliver(self, delivery: Delivery) -> None:
        self.delivery, self._manner = delivery, manner_of(self.voice, delivery)

    def session_starts(self) -> None:
        self._at_the_start = self._told = self._manner

    def compacted(self) -> None:
        """A session's first instructions outlast that, and later ones may not."""
        if self._told != self._at_the_start:
            self._told = ""

    def news(self) -> str:
        """The manner, once, if the model has yet to be told it."""
        before, self._told = self._told, self._manner
        return "" if before == self._told else self._told

    def fall_back(self, fault: Fault) -> bool:
        """After a session was refused, perhaps for a voice that has been deleted. False if no other is worth trying."""
        before = self.voice
        if fault.code not in _NOT_THE_VOICE:
            built_in = before.built_in if before.created_id else DEFAULT_LIVE_VOICE
            self.voice = replace(before, created_id="", built_in=built_in)
        return self.voice != before
