"""How Juno's delivery follows from a patient's settings, their day, their own speech and what they ask for."""

from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter, ValidationError

from voice.engines.interface import Sound
from voice.thread.call_settings import CallSettings
from voice.thread.voices.delivery import Delivery, Request

SLOWEST, FASTEST = 0.7, 1.35
SOFTEST, LOUDEST = -16.0, 8.0  # decibels, as are all volumes
SPEED_STEP, VOLUME_STEP = 0.12, 4.0  # for one request
CRASH_VOLUME = -4.0
FEWEST_SYLLABLES, FEWEST_SECONDS = 7, 1.2  # a shorter turn says little about how someone is speaking


@dataclass(frozen=True, kw_only=True)
class Following:
    """Goes part of the way towards the patient, a little at each turn."""

    usual: tuple[float, float]  # within this, Juno is as it was set
    share: float
    step: float
    limits: tuple[float, float]

    def next(self, current: float, heard: float) -> float:
        beyond = heard - _within(heard, *self.usual)
        target = _within(beyond * self.share, *self.limits)
        return round(_within(target, current - self.step, current + self.step), 3)


PACE = Following(usual=(3.5, 5.3), share=0.12, step=0.03, limits=(-0.12, 0.06))  # of syllables a second
LOUDNESS = Following(usual=(-27, -12), share=0.3, step=1, limits=(-4, 1.5))  # of decibels below full scale


@dataclass(frozen=True, kw_only=True)
class Adaptation:
    """All that shapes one call's delivery. It is stored with the call."""

    # From the patient's settings.
    enabled: bool = False
    speed: float = 1.0
    volume: float = 0.0
    settings_revision: int = 0
    # From the settings that the call was given.
    given: CallSettings | None = None  # before the patient's choices; None if they could not be read
    brief: bool = False
    hurry: float = 1.0  # their pace, over the voice's own
    # From the day.
    crash_day: bool = False
    exhausted_voice: bool = False
    # From their speech.
    followed_speed: float = 0.0
    followed_volume: float = 0.0
    # From their requests. None until they ask, and from then on Juno stops following them in that.
    asked_speed: float | None = None
    asked_volume: float | None = None
    asked_brief: bool | None = None
    requests: dict[Request, int] = field(default_factory=dict)  # how often each was made
    # For whoever compares calls.
    stood_in: bool = False  # another voice spoke some of the call
    settings_changed: bool = False  # during the call

    @classmethod
    def from_json(cls, stored: object) -> "Adaptation":
        try:
            return _ADAPTATION.validate_python(stored)
        except ValidationError:
            return cls()

    def as_json(self) -> dict[str, Any]:
        return asdict(self) | {"given": self.given and self.given.as_json()}

    def under(self, settings: CallSettings) -> "Adaptation":
        """A setting can switch it off, but never on for a patient who has switched it off."""
        return replace(self, enabled=self.enabled and settings.adaptation is not False, brief=bool(settings.brief))

    @cached_property
    def delivery(self) -> Delivery:
        sparing = self.enabled and self.crash_day
        speed = self.speed + self.followed_speed if self.asked_speed is None else self.asked_speed
        volume = self.volume + (min(self.followed_volume, 0) / 2 + CRASH_VOLUME if sparing else self.followed_volume)
        return Delivery(
            speed=round(_within(speed, SLOWEST, FASTEST), 3),
            volume=_within(volume if self.asked_volume is None else self.asked_volume, SOFTEST, LOUDEST),
            brief=(sparing or self.brief) if self.asked_brief is None else self.asked_brief,
        )

    @property
    def urgent_delivery(self) -> Delivery:
        """Safety questions and guidance are never softer than usual, nor hurried, nor at a variant's pace."""
        usual = self.delivery
        return replace(usual, speed=min(usual.speed, 1) / self.hurry, volume=max(usual.volume, self.volume, 0))

    def following(self, syllables: int, sound: Sound) -> "Adaptation":
        if not self.enabled or syllables < FEWEST_SYLLABLES or sound.seconds < FEWEST_SECONDS:
            return self
        return replace(
            self,
            followed_speed=PACE.next(self.followed_speed, syllables / sound.seconds),
            followed_volume=LOUDNESS.next(self.followed_volume, sound.level),
        )

    def asked(self, request: Request) -> "Adaptation":
        """Each step is from what they are hearing now."""
        now, counted = self.delivery, replace(self, requests=self.requests | {request: self._times(request) + 1})
        match request:
            case Request.SLOWER | Request.FASTER:
                step = SPEED_STEP if request == Request.FASTER else -SPEED_STEP
                return replace(counted, asked_speed=round(_within(now.speed + step, SLOWEST, FASTEST), 3))
            case Request.LOUDER | Request.QUIETER:
                step = VOLUME_STEP if request == Request.LOUDER else -VOLUME_STEP
                return replace(counted, asked_volume=_within(now.volume + step, SOFTEST, LOUDEST))
            case Request.SHORTER | Request.FULLER:
                return replace(counted, asked_brief=request == Request.SHORTER)
            case Request.USUAL:
                return replace(counted, asked_speed=self.speed, asked_volume=self.volume, asked_brief=False)

    def _times(self, request: Request) -> int:
        return self.requests.get(request, 0)


_ADAPTATION = TypeAdapter(Adaptation)


def _within(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)
