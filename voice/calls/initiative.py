"""The conductor's place in a call: what Juno brings up unasked, and keeping the picture of the call."""

from collections.abc import Callable
from copy import deepcopy
from dataclasses import replace

from symptoms.language.reports import Kind
from voice.calls import effects, events
from voice.engines.interface import Thread
from voice.memory.conductor.steering import Conductor, Outlook
from voice.thread.call_settings import CallSettings, FollowUps, OptionalTool
from voice.thread.outcomes import Outcome, Question, Topic
from voice.thread.picture import Picture


class Initiative:
    def __init__(self, picture: Picture, settings: CallSettings, do: Callable[[effects.Effect], None]) -> None:
        self.conductor = Conductor(picture)
        self._picture, self._kept, self._do = picture, deepcopy(picture), do
        self._settings = settings

    @property
    def follow_ups(self) -> FollowUps:
        return self._settings.follow_ups or FollowUps.USUAL

    def joined(self, event: events.Joined) -> Thread | None:
        """The thread for the greeting. On the day of a crash it stays open for another."""
        self.sees(event.outlook)
        return event.thread if self._settings.allows(OptionalTool.OPEN_THREADS) and not self._picture.crashed else None

    def sees(self, outlook: Outlook) -> None:
        self.conductor.sees(outlook if self._settings.allows(OptionalTool.OFFERS) else replace(outlook, topics=()))

    def usable(self, outcome: Outcome) -> Outcome:
        """Without comparisons, no engine sees history but what was asked for, and doses, which may prevent a second."""
        if self._settings.allows(OptionalTool.COMPARISONS):
            return outcome
        needed = [entry for entry in outcome.history if entry.kind == Kind.MEDICATION or entry.name in outcome.topics]
        return replace(outcome, history=tuple(needed))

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
