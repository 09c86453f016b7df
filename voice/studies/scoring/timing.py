"""Who spoke over whom, and how long the patient was kept waiting. No I/O."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from voice.calls.tracing.trace import Mark, Moment

TURNS = (Mark.TURN_TAKEN, Mark.TYPED)
LEAST_OVERLAP = 0.3  # seconds; less is within the error of the timings
GIVING_UP = 5.0  # seconds without a reply, after which leaving is giving up


@dataclass
class Timing:
    talked_over: int = 0
    longest_wait: float = 0.0
    gave_up_waiting: bool = False


def timing_of(moments: Sequence[Moment]) -> Timing:
    """They must be in order."""
    return _read(moments).timing()


def reply_delays(moments: Sequence[Moment]) -> list[float]:
    """Seconds from the end of each turn to the start of its reply."""
    return [delay for reply, delay in _read(moments).replies if not reply.murmur]


def _read(moments: Sequence[Moment]) -> "_Reader":
    reader = _Reader()
    for moment in moments:
        reader.read(moment)
    return reader


@dataclass(eq=False)
class _Utterance:
    began: float
    ended: float | None = None
    murmur: bool = False

    def until(self, limit: float) -> float:
        return limit if self.ended is None else min(self.ended, limit)


@dataclass
class _Connection:
    """What is forgotten when a call is joined again, since nobody knows what happened in between."""

    juno: _Utterance | None = None  # the latest
    patient_began: float | None = None  # while they are making a sound
    patient_paused: float | None = None  # after words that no turn has taken yet
    waiting_since: float | None = None
    last_turn: str = ""
    begun_in_speech: list[_Utterance] = field(default_factory=list)
    reply: _Utterance | None = None  # the first since the last turn
    spoke_after_reply: bool = False


class _Reader:
    def __init__(self) -> None:
        self._now = _Connection()
        self._intrusions: set[_Utterance] = set()
        self._longest_wait = 0.0
        self._gave_up = False
        self.replies: list[tuple[_Utterance, float]] = []

    def timing(self) -> Timing:
        return Timing(sum(not each.murmur for each in self._intrusions), self._longest_wait, self._gave_up)

    def read(self, moment: Moment) -> None:  # noqa: C901 (the table of marks)
        now = self._now
        match moment.mark:
            case Mark.JOINED:
                self._now, self._gave_up = _Connection(), False
            case Mark.PATIENT_BEGAN if now.patient_began is None:
                now.patient_began = moment.at
            case Mark.PATIENT_PAUSED:
                self._patient_paused(moment)
            case Mark.TURN_TAKEN | Mark.TYPED:
                self._turn(moment)
            case Mark.JUNO_BEGAN:
                self._juno_began(moment.at)
            case Mark.JUNO_ENDED if now.juno:
                now.juno.ended = moment.at
            case Mark.JUNO_MURMURED if now.juno:
                now.juno.murmur = True
            case Mark.NO_REPLY_DUE:
                now.waiting_since = None
            case Mark.STOP_PRESSED | Mark.ENDED:
                self._stop_waiting(moment.at)
            case Mark.DROPPED:
                self._gave_up = self._stop_waiting(moment.at) >= GIVING_UP

    def _juno_began(self, at: float) -> None:
        now = self._now
        now.juno = _Utterance(at)
        now.reply = now.reply or now.juno
        if now.patient_began is not None:
            now.begun_in_speech.append(now.juno)
        self._replied(now.juno)

    def _patient_paused(self, moment: Moment) -> None:
        now = self._now
        began, intruders = now.patient_began, now.begun_in_speech
        now.patient_began, now.begun_in_speech = None, []
        if not moment.words:  # a cough, or Juno's own echo
            return
        now.patient_paused = moment.at
        now.spoke_after_reply |= now.reply is not None and moment.at > now.reply.began + LEAST_OVERLAP
        self._intrusions.update(each for each in intruders if each.until(moment.at) - each.began >= LEAST_OVERLAP)
        self._stop_waiting(moment.at if began is None else began)

    def _turn(self, moment: Moment) -> None:
        now, spoken = self._now, moment.mark == Mark.TURN_TAKEN
        if spoken and moment.key == now.last_turn:
            if not (now.patient_paused or now.patient_began):
                return  # only words that were recognised late
            reply = now.reply
            if reply and now.spoke_after_reply and reply.until(moment.at) > reply.began:
                self._intrusions.add(reply)  # Juno answered aloud in what was only a pause
        self._stop_waiting(moment.at)
        paused = now.patient_paused if spoken and now.patient_began is None else None
        now.waiting_since = moment.at if paused is None else paused
        now.last_turn, now.patient_paused, now.reply, now.spoke_after_reply = moment.key, None, None, False
        if now.juno and now.juno.ended is None:  # a full-duplex model can answer before the turn is taken
            now.reply = now.juno
            self._replied(now.juno)

    def _replied(self, reply: _Utterance) -> None:
        if self._now.waiting_since is not None:
            self.replies.append((reply, max(self._stop_waiting(reply.began), 0)))

    def _stop_waiting(self, at: float) -> float:
        since, self._now.waiting_since = self._now.waiting_since, None
        waited = 0.0 if since is None else at - since
        self._longest_wait = max(self._longest_wait, waited)
        return waited
