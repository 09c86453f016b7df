"""One of the two voices: what its session must be told as it gains the floor and loses it. No I/O."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from openai.types.live import ClientEventParam

from voice.calls.rehearsal.cues import Cue, Spoken
from voice.calls.rehearsal.live import notes
from voice.calls.rehearsal.live.speech import Speech
from voice.calls.rehearsal.scene import Role
from voice.calls.rehearsal.script.guard import is_in_role
from voice.engines.chat.pieces import ends_a_sentence
from voice.engines.interface import Emit, EngineEvent, Finished, Spelled
from voice.engines.speech.pronunciation import sentences

# Seconds.
LONGEST_SHIELD = 8.0  # of silence in place of the microphone, as any sound could keep the model from beginning
DELEGATION_WAIT = 4.0  # for a cue to answer it. Left unanswered, the model keeps stalling

MOST_MISSED = 20


@dataclass
class _Line:
    utterance: str
    cue: Cue
    given: bool = False
    text: str = ""

    @property
    def whole_sentences(self) -> list[str]:
        return [sentence for sentence in sentences(self.text) if ends_a_sentence(sentence)]


class Performer:
    def __init__(
        self,
        role: Role,
        *,
        send: Callable[[ClientEventParam], None],
        emit: Emit,
        out_of_role: Callable[[], None],
        decides: bool,
    ) -> None:
        self.role, self.decides = role, decides
        self.ready = False
        self.speech = Speech(emit=self._spoke, stop=self._order_quiet)
        self._send, self._emit, self._out_of_role = send, emit, out_of_role
        self._line: _Line | None = None
        self._unanswered: Cue | None = None  # given, and neither begun nor called off
        self._muted = self._ordered_quiet = True  # its prompt is the first such order
        self._shielded, self._shield_ends = False, 0.0
        self._missed: deque[Spoken] = deque(maxlen=MOST_MISSED)
        self._voiced: deque[str] = deque(maxlen=MOST_MISSED)
        self._overheard = False
        self._delegations: dict[str, float] = {}
        self._delegations_seen: deque[str] = deque(maxlen=1_000)

    def started(self) -> None:
        self.ready = True
        self._send(notes.MUTE)

    def listens(self, now: float) -> bool:
        return not self._muted and not (self._shielded and now < self._shield_ends)

    def take_the_floor(self, utterance: str, cue: Cue, now: float) -> None:
        self.hush(now)
        self._line, self._shielded = _Line(utterance, cue), True
        if cue.attempt == 1:
            self._shield_ends, self._unanswered = now + LONGEST_SHIELD, None
        self._catch_up(now)

    def give_up_the_floor(self, now: float) -> None:
        if not self._muted:
            self._muted = True
            self._send(notes.MUTE)
            if not self.speech.going_on:  # otherwise the order comes as its speech is dropped
                self._order_quiet()
        self.hush(now)

    def hush(self, now: float) -> None:
        """A model that has yet to begin is told nothing, as the order could arrive just as it answers a second cue."""
        self._line, self._shielded = None, False
        self.speech.drop(now)

    def note(self, line: Spoken, *, heard: bool) -> None:
        if line.aside and self.role == Role.DOCTOR:
            self._overheard |= heard
        elif line.text and not heard and line.key not in self._voiced:
            self._missed.append(line)

    def delegated(self, delegation: str, now: float) -> None:
        if delegation in self._delegations_seen:
            return
        self._delegations_seen.append(delegation)
        if self.role == Role.JUNO:
            self._delegations[delegation] = now
        else:
            self._send(notes.thinking("no_tools", delegation=delegation))

    def tick(self, *, clock: float, now: float) -> None:
        self.speech.tick(clock=clock, now=now)
        self._catch_up(now)

    def _catch_up(self, now: float) -> None:
        """Only in a silence: a note can cut speech short, and a cued line would run on from the words being dropped."""
        if not self.ready or self.speech.going_on:
            return
        if self._line and not self._line.given:
            self._give(self._line)
        elif not self._muted:
            self._tell_what_it_missed()
        for delegation in [each for each, asked_at in self._delegations.items() if now > asked_at + DELEGATION_WAIT]:
            del self._delegations[delegation]
            self._send(notes.thinking("no_answer", delegation=delegation))

    def _give(self, line: _Line) -> None:
        cue = replace(line.cue, attempt=1)
        again = cue == self._unanswered
        self._tell_what_it_missed(but=cue.words)
        if cue.words and not again:
            self._send(notes.thinking("words", quoted=cue.words))
        if self._muted:
            self._send(notes.UNMUTE)
        if self._ordered_quiet:
            self._send(notes.instruction("lift"))
        delegation = self._delegations.popitem()[0] if self._delegations else None
        self._send(notes.commentary(cue, again=again, delegation=delegation))
        self._muted = self._ordered_quiet = False
        self._unanswered, line.given = cue, True
        self._voiced.append(line.utterance)
        self.speech.expect(line.utterance)

    def _tell_what_it_missed(self, but: str = "") -> None:
        if self._overheard:
            self._send(notes.thinking("not_for_you"))
        for note in notes.missed(line for line in self._missed if line.text != but):
            self._send(note)
        for line in self._missed if self.decides else ():
            self._send(notes.decision_item(line))
        self._overheard = False
        self._missed.clear()

    def _order_quiet(self) -> None:
        self._ordered_quiet, self._unanswered = True, None
        self._send(notes.instruction("quiet"))

    def _spoke(self, event: EngineEvent) -> None:
        if not (line := self._line):
            return
        self._unanswered, said = None, []
        if isinstance(event, Spelled):
            before = len(line.whole_sentences)
            line.text += event.fragment
            said = line.whole_sentences[max(0, before - 1) :]  # the last may have gone on, as "2." does to "2.5"
        elif isinstance(event, Finished):
            said, self._line = sentences(line.text)[-1:], None
        if said or self._line is None:
            self._shielded = False
        if self.role == Role.DOCTOR and not all(map(is_in_role, said)):
            self._line = None
            self._out_of_role()
        else:
            self._emit(event)
