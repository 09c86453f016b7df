"""Microphone audio on its way to the model. It is the session's clock: it may neither stop nor run ahead."""

from collections import deque

from voice.engines.audio import FRAME_BYTES, is_quiet, seconds_of, speech_level, to_samples

# The service refuses bursts over 5 s, and more than 1.2 times real time.
BURST, SPEED = 1.0, 1.1
# Filling a shorter gap would splice silence into speech that is only late.
MICROPHONE_GONE = 1.0
MOST_BEHIND = 0.3  # past this, silence is skipped
MOST_WAITING = 30.0
KEPT = 4.0  # of what was sent, in case the session drops before it is transcribed


class Feed:
    def __init__(self) -> None:
        self.seconds_sent = 0.0
        self._waiting: deque[bytes] = deque()
        self._seconds_waiting = 0.0
        self._sent: deque[tuple[float, bytes]] = deque()
        self._heard_at = float("-inf")
        self._ahead_until = 0.0  # when what was sent would have been, at the top speed
        self._filled_until = 0.0

    def hear(self, pcm: bytes, now: float) -> None:
        self._heard_at = now
        can_go_at_once = max(0, now + BURST - max(self._ahead_until, now))
        behind = self._seconds_waiting - can_go_at_once
        if behind < MOST_BEHIND or (self._seconds_waiting < MOST_WAITING and not is_quiet(pcm)):
            self._waiting.append(pcm)
            self._seconds_waiting += seconds_of(pcm)

    def due(self, now: float) -> list[bytes]:
        frames = []
        while self._waiting and self._ahead_until < now + BURST:
            self._seconds_waiting -= seconds_of(self._waiting[0])
            frames.append(self._send(self._waiting.popleft(), now))
            self._filled_until = now
        if not self._waiting and now > self._heard_at + MICROPHONE_GONE:
            self._filled_until = max(self._filled_until, now - MOST_BEHIND)
            while self._filled_until < now:
                frames.append(self._send(bytes(FRAME_BYTES), now))
                self._filled_until += seconds_of(frames[-1])
        return frames

    def since(self, second: float) -> list[bytes]:
        """The audio after that point on the session's clock, as far back as it is kept, and what still waits."""
        return [pcm for end, pcm in self._sent if end > second] + list(self._waiting)

    def level_since(self, second: float) -> float:
        return speech_level(to_samples(b"".join(self.since(second))))

    def _send(self, pcm: bytes, now: float) -> bytes:
        self.seconds_sent += seconds_of(pcm)
        self._ahead_until = max(self._ahead_until, now) + seconds_of(pcm) / SPEED
        self._sent.append((self.seconds_sent, pcm))
        while self._sent[0][0] < self.seconds_sent - KEPT:
            self._sent.popleft()
        return pcm
