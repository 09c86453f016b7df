"""One utterance of Juno's on its way to the speaker, and how much of it has been played."""

from dataclasses import dataclass, replace

from voice.engines.audio import BYTES_PER_SECOND, FRAME_BYTES, seconds_of
from voice.engines.interface import Reply

LEAD = 0.5  # seconds sent ahead: enough to ride out jitter, and Daphne has no backpressure of its own
ROUNDING = BYTES_PER_SECOND // 10
REPORT_GRACE = 2.0
MOST_BEHIND = 0.6  # the page gathers a quarter of a second before it plays a relay
LONGEST_RELAY, LONGEST_RELAY_TEXT = 300 * BYTES_PER_SECOND, 10_000  # for a model that never stops
BYTES_PER_MS = BYTES_PER_SECOND // 1000


@dataclass(frozen=True)
class _Part:
    text: str
    start: int
    end: int


class Playback:
    """Positions are byte offsets into the utterance. The page reports one running total for the whole connection."""

    def __init__(self, key: str, *, aloud: bool, fixed: bool = False) -> None:
        self.key, self.aloud, self.fixed = key, aloud, fixed
        self.sounds_from, self.sounds_until = float("inf"), float("-inf")  # when it is audible, as far as is known
        self.source = key  # the engine's name for it
        self.reply = Reply("")
        self.complete = False
        self.paused = False
        self._audio = bytearray()
        self._parts: list[_Part] = []
        self._sent = self._played = self._last_sound = 0
        self._origin: int | None = None  # the page's total at which position 0 would have played
        self._runs_dry_at = 0.0

    @property
    def seconds_played(self) -> float:
        return self._played / BYTES_PER_SECOND

    @property
    def audible(self) -> bool:
        """Whether the page holds any of it."""
        return self._origin is not None

    @property
    def reached_question(self) -> bool:
        last_began = bool(self._parts) and self.complete and self._played > self._parts[-1].start
        return self.reply.text.endswith("?") and last_began

    def add(self, text: str, pcm: bytes) -> None:
        self._parts.append(_Part(text, len(self._audio), len(self._audio) + len(pcm)))
        self._audio += pcm
        self._last_sound = len(self._audio)

    def frames_due(self, now: float, total_ms: float) -> list[bytes]:
        frames = []
        while not self.paused and self._sent < len(self._audio) and self._runs_dry_at < now + LEAD:
            if self._origin is None:
                self._origin = int(total_ms * BYTES_PER_MS) - self._sent
            frames.append(bytes(self._audio[self._sent : self._sent + FRAME_BYTES]))
            self._sent += len(frames[-1])
            self._runs_dry_at = max(self._runs_dry_at, now) + seconds_of(frames[-1])
            self.sounds_from = min(self.sounds_from, now)
            if self._sent - len(frames[-1]) < self._last_sound:
                self.sounds_until = self._runs_dry_at
        return frames

    def report(self, total_ms: float) -> None:
        if self._origin is not None:
            self._played = max(self._played, min(self._sent, int(total_ms * BYTES_PER_MS) - self._origin))

    def pause(self) -> None:
        """The page drops what it holds. To resume is to start the broken sentence again, as a person would."""
        self.paused = True
        if self._origin is not None:
            self._sent = next((part.start for part in self._parts if self._played < part.end), self._sent)
        self._origin, self._runs_dry_at = None, 0.0

    def is_over(self, now: float) -> bool:
        if not self.complete or self.paused or self._sent < len(self._audio):
            return False
        return self._played >= len(self._audio) - ROUNDING or now > self._runs_dry_at + REPORT_GRACE

    def played_text(self) -> str:
        words: list[str] = []
        reached = self._played + ROUNDING if self._played else 0
        for part in self._parts:
            share = min(1.0, max(0, reached - part.start) / max(1, part.end - part.start))
            spoken = part.text.split()
            words += spoken[: int(len(spoken) * share)]
        return " ".join(words)


class Relay(Playback):
    """An utterance of a full-duplex model's, whose sound arrives in real time and whose words arrive after it."""

    def __init__(self, key: str, *, aloud: bool) -> None:
        super().__init__(key, aloud=aloud)
        self._fragments: list[tuple[int, str]] = []

    @property
    def reached_question(self) -> bool:
        return "?" in self.played_text()

    def stream(self, pcm: bytes, *, quiet: bool, now: float) -> None:
        """Delay that has built up, after a stall or through a slow clock, is shed in the pauses."""
        on_the_page = (self._sent - self._played) / BYTES_PER_SECOND if self._played else self._runs_dry_at - now
        behind = (len(self._audio) - self._sent) / BYTES_PER_SECOND + on_the_page
        if self.aloud and not (quiet and behind > MOST_BEHIND) and len(self._audio) < LONGEST_RELAY:
            self._audio += pcm
            self._last_sound = self._last_sound if quiet else len(self._audio)

    def spell(self, fragment: str, ago: float) -> None:
        if len(self.reply.text) < LONGEST_RELAY_TEXT:
            self._fragments.append((len(self._audio) - int(ago * BYTES_PER_SECOND), fragment))
            self.reply = replace(self.reply, text=(self.reply.text + fragment).lstrip())

    def played_text(self) -> str:
        return "".join(fragment for end, fragment in self._fragments if end <= self._played + ROUNDING).strip()
