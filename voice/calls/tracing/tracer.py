"""Turns what goes into and comes out of the state machine into moments. It does no I/O and reads no clock."""

from collections.abc import Iterable

from voice.calls import cues, events
from voice.calls.effects import (
    Answer,
    Caption,
    ClearAudio,
    Commit,
    Effect,
    EndCall,
    KeepStandTest,
    Play,
)
from voice.calls.tracing.trace import Mark, Moment
from voice.engines import interface as engine
from voice.thread.utterances import PatientTurn

WALKED_AWAY = 60.0  # seconds of nothing, after which a call that ends was ended by Juno


class Tracer:
    """One for each connection."""

    def __init__(self) -> None:
        self._moments: list[Moment] = []
        self._at = self._last_marked = 0.0
        self._phrase_lengths: dict[int | str, int] = {}
        self._new_words = 0
        self._lag = 0.0  # a full-duplex model reports the end of speech as late as it did the start
        self._captioned = ""  # the key of the patient's latest turn, until it is committed
        self._sounding = self._has_sounded = self._cut_short = False  # of Juno's current utterance
        self._standing = self._over = False

    def observe(self, event: events.Event, effects: Iterable[Effect], at: float) -> None:
        """`effects` are what the machine made of the event, and `at` is in seconds since 1970."""
        self._at = at
        self._note_event(event)
        for effect in effects:
            self._note_effect(effect)
        if isinstance(event, events.HungUp | events.Disconnected):
            self._finish(Mark.ENDED if isinstance(event, events.HungUp) else Mark.DROPPED)

    def failed(self, at: float) -> None:
        """The connection itself has broken down."""
        self._at = at
        self._mark(Mark.FAILED)
        self._finish(Mark.DROPPED)

    def take(self) -> list[Moment]:
        """Those since it was last asked."""
        taken, self._moments = self._moments, []
        return taken

    def _note_event(self, event: events.Event) -> None:
        match event:
            case events.Joined():
                self._standing = event.stand_test is not None
                self._mark(Mark.JOINED)
            case engine.SpeechStarted(ago, duplex):
                self._lag = ago if duplex else 0.0
                self._mark(Mark.PATIENT_BEGAN, ago=ago)
            case engine.Heard(phrase, text, clear):
                length = len(text.split()) if clear else 0
                self._new_words += length - self._phrase_lengths.get(phrase, 0)
                self._phrase_lengths[phrase] = length
            case engine.SpeechEnded(ago):
                self._mark(Mark.PATIENT_PAUSED, ago=ago + self._lag, words=max(self._new_words, 0))
                self._new_words = 0
            case events.StopPressed():
                self._mark(Mark.STOP_PRESSED)
            case engine.EngineFailed() | events.CommitFailed():
                self._mark(Mark.FAILED)

    def _note_effect(self, effect: Effect) -> None:
        match effect:
            case Play() if not self._sounding:
                self._sounding, self._has_sounded, self._cut_short = True, True, False
                self._mark(Mark.JUNO_BEGAN)
            case ClearAudio():
                self._cut_short = True
                self._fall_silent()
            case Caption(speaker="juno", final=True):
                self._close_utterance(effect.text)
            case Caption(speaker="patient", final=True):
                self._captioned = effect.key
            case Commit(turn) if turn.key == self._captioned:  # one that is only sent again has no caption
                self._take_turn(turn)
            case Answer(briefing=briefing) if briefing.missed:
                self._mark(Mark.NOT_HEARD)
            case KeepStandTest(progress):
                self._standing = progress.ending is None
            case EndCall():
                self._finish(Mark.DROPPED if self._at - self._last_marked > WALKED_AWAY else Mark.ENDED)

    def _take_turn(self, turn: PatientTurn) -> None:
        self._captioned = ""
        self._mark(Mark.TYPED if turn.typed else Mark.TURN_TAKEN, key=turn.key, words=len(turn.text.split()))
        if self._standing:
            self._mark(Mark.NO_REPLY_DUE)

    def _close_utterance(self, text: str) -> None:
        if text and not self._has_sounded:  # with the sound off, it is shown all at once
            self._sounding = True
            self._mark(Mark.JUNO_BEGAN)
        self._fall_silent()
        if text and self._has_sounded and not self._cut_short and cues.is_backchannel(text):
            self._mark(Mark.JUNO_MURMURED)
        self._has_sounded = False

    def _fall_silent(self) -> None:
        if self._sounding:
            self._sounding = False
            self._mark(Mark.JUNO_ENDED)

    def _finish(self, mark: Mark) -> None:
        if not self._over:
            self._over = True
            self._fall_silent()
            self._mark(mark)

    def _mark(self, mark: Mark, *, ago: float = 0.0, key: str = "", words: int = 0) -> None:
        self._last_marked = self._at
        self._moments.append(Moment(round(self._at - ago, 3), mark, key, words))
