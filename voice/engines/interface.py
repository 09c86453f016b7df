"""What a call needs from a voice engine.

An engine turns the microphone into words, and replies into sound. It never decides whose turn it is, and it never
sends audio to the patient: the call does both. A full-duplex model also speaks unasked. It reports that as `Began`,
and the call may let it through or not.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from typing import Protocol

from voice.thread.call_settings import FollowUps
from voice.thread.outcomes import Outcome, Question
from voice.thread.voices.delivery import Delivery, Request


@dataclass(frozen=True)
class SpeechStarted:
    ago: float = 0.0
    duplex: bool = False  # the model has heard it too, and will give way and reply by itself


@dataclass(frozen=True)
class Stirred:
    """A sound in a short pause. It may be the patient going on, but it is too soon to tell."""


@dataclass(frozen=True)
class SpeechSustained:
    """The patient has gone on for longer than a "mm-hm"."""


@dataclass(frozen=True)
class Sound:
    """How some words were spoken."""

    seconds: float
    level: float  # decibels below full scale


@dataclass(frozen=True)
class Heard:
    """The words of one phrase. A later event with the same number replaces them."""

    phrase: int | str
    text: str
    clear: bool = True
    sound: Sound | None = field(default=None, compare=False)


@dataclass(frozen=True)
class SpeechEnded:
    """The patient is silent, and everything up to the silence has been reported as `Heard`."""

    ago: float = 0.0


@dataclass(frozen=True)
class Reply:
    text: str
    question: Question | None = None
    farewell: bool = False


@dataclass(frozen=True)
class Drafted:
    utterance: str
    reply: Reply


@dataclass(frozen=True)
class Voiced:
    """The next part of an utterance, with its sound."""

    utterance: str
    text: str
    pcm: bytes


@dataclass(frozen=True)
class Began:
    """A full-duplex model has started to speak. Its sound follows as `Streamed`, and its words later as `Spelled`."""

    utterance: str
    question: Question | None = None  # one that it was told to ask
    farewell: bool = False


@dataclass(frozen=True)
class Streamed:
    utterance: str
    pcm: bytes
    quiet: bool


@dataclass(frozen=True)
class Spelled:
    utterance: str
    fragment: str
    ago: float  # how far back in the sound it ended


@dataclass(frozen=True)
class Finished:
    """No more sound will come for this utterance."""

    utterance: str


@dataclass(frozen=True)
class EngineFailed:
    message: str


@dataclass(frozen=True)
class EngineChanged:
    provider: str | None  # who gets the audio; None when it stays on this machine
    notice: str = ""  # what the patient should be told about that


@dataclass(frozen=True)
class StoodIn:
    """The call's own voice can't be had, so another is speaking."""


HearingEvent = Stirred | SpeechStarted | SpeechSustained | Heard | SpeechEnded
SpeakingEvent = Drafted | Voiced | Streamed | Spelled | Finished
EngineEvent = HearingEvent | SpeakingEvent | Began | EngineChanged | EngineFailed | StoodIn
Emit = Callable[[EngineEvent], None]


@dataclass(frozen=True)
class Thread:
    """Something that the patient had coming up. Only the question is stored, so the label leaves no copy."""

    question: Question
    label: str


@dataclass(frozen=True, kw_only=True)
class Adjustment:
    """The patient has asked Juno to speak differently, and it now does."""

    requests: tuple[Request, ...]
    at_limit: frozenset[Request] = frozenset()  # those that changed nothing
    again: Reply = Reply("")  # to be said once more, in the new way


@dataclass(frozen=True, kw_only=True)
class Bulletin:
    """What the assistant has to say, in its own words."""

    text: str
    question: Question | None = None
    waiting_since: date | None = None  # if it came before this call
    others: int = 0  # more that came with it, and are left to the thread


@dataclass(frozen=True)
class Happening:
    kind: str  # see `backdrop` in live/messages.yaml
    text: str = ""


@dataclass(frozen=True, kw_only=True)
class Backdrop:
    """What an engine should know without saying it. Secrets have been removed."""

    jobs: tuple[str, ...] = ()
    approvals: tuple[str, ...] = ()  # the statements that wait for a yes
    happened: tuple[Happening, ...] = ()  # outside the conversation, since the last backdrop
    edited: frozenset[str] = frozenset()  # ids of the entries among that


@dataclass(frozen=True, kw_only=True)
class Briefing:
    """Why Juno has the floor, and what it may tell the patient."""

    greeting: bool = False
    thread: Thread | None = None  # for the greeting to pick up
    offer: Question | None = None  # after a silence
    outcomes: tuple[Outcome, ...] = ()  # not yet told, oldest first
    undecided: bool = False  # a turn is committed, but what it logs isn't known yet
    missed: bool = False  # some of the patient's speech could not be made out
    locally: bool = False  # a full-duplex model has failed to reply, or must not
    adjustment: Adjustment | None = None
    bulletin: Bulletin | None = None
    working: bool = False  # the assistant's answer is slow
    words_heard: int = field(default=0, compare=False)  # in the turn that this answers, if it was spoken
    follow_ups: FollowUps = FollowUps.USUAL


class Engine(Protocol):
    def hear(self, pcm: bytes) -> None:
        """Microphone audio, as it arrives."""

    def overhear(self, pcm: bytes) -> None:
        """Juno's own audio, as it goes to the speaker."""

    def answer(self, utterance: str, briefing: Briefing, *, aloud: bool) -> None:
        """Reply in the engine's own words."""

    def say(self, utterance: str, reply: Reply, *, aloud: bool) -> None:
        """Speak these exact words."""

    def deliver(self, delivery: Delivery) -> None:
        """Speak like this from now on."""

    def hush(self) -> None:
        """Stop working on the current utterance."""

    def expect(self, terms: list[str]) -> None:
        """Names that this patient is likely to say."""

    async def finish_hearing(self) -> None:
        """Report whatever the patient has said so far."""

    async def close(self) -> None: ...
