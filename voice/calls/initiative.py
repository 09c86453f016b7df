"""The conductor's place in a call: what Juno brings up unasked, and keeping the picture of the call."""

from collections.abc import Callable
from copy import deepcopy

from voice.calls import effects, events
from voice.engines.interface import Thread
from voice.memory.conductor.steering import Conductor
from voice.thread.outcomes import Outcome, Question, Topic
from voice.thread.picture import Picture


class Initiative:
    def __init__(self, picture: Picture, do: Callable[[effects.Effect], None]) -> None:
        self.conductor = Conductor(picture)
        self._picture, self._kept, self._do = picture, deepcopy(picture), do

    def joined(self, event: events.Joined) -> Thread | None:
        """The thread for the greeting. On the day of a crash it stays open for another."""
        self.conductor.sees(event.outlook)
        return None if self._picture.crashed else event.thread

    def offer(self, silence: float) -> Question | None:
        if self.conductor.wants_an_outlook(silence):
            self._do(effects.LookAhead())
        return self.conductor.offer(silence)

    def decided(self, outcome: Outcome) -> None:
        self.conductor.decided(outcome)
        if outcome.answers:
            self._close_if_a_thread(outcome.answers)  # they may have read it before it was played

    def review(self, done: list[effects.Effect]) -> None:
        """After each event, since the dialogue changes the picture too."""
        for turn in (effect.turn for effect in done if isinstance(effect, effects.Remember)):
            if turn.question and "?" in turn.text:
                self.conductor.juno_asked(turn.question)
                self._close_if_a_thread(turn.question)
        if self._picture != self._kept:
            self._kept = deepcopy(self._picture)
            self._do(effects.KeepPicture(self._picture.as_json()))

    def _close_if_a_thread(self, question: Question) -> None:
        if question.topic == Topic.THREAD and not self._picture.has_asked(question):
            self._picture.ask(question)
            self._do(effects.CloseThread(question))
