"""When Juno may bring something up, and what. It does no I/O and reads no clock."""

from dataclasses import dataclass

from symptoms.language.reports import Intent, Kind
from voice.engines.dialogue.policy import SEVERE
from voice.thread.outcomes import OFFERED, Outcome, Question, Topic
from voice.thread.picture import Picture

SILENCE = 15.0  # seconds
MOST_OFFERS, MOST_OFFERS_WHEN_SEVERE = 3, 1  # in a call; after a crash there are none
_PAUSE = "pause"  # the patient has asked for time, or for quiet
_NO_REPLY = (Intent.WAIT, Intent.REPEAT)


@dataclass(frozen=True, kw_only=True)
class Outlook:
    """What the journal says is worth asking, and what kind of day it is."""

    topics: tuple[Question, ...] = ()  # the best first
    severe: bool = False
    crashed: bool = False


class Conductor:
    def __init__(self, picture: Picture) -> None:
        self._picture = picture
        self._topics: list[Question] = []
        self._looked = self._fresh = False  # in this silence: the outlook has been asked for, and has come

    def wants_an_outlook(self, silence: float) -> bool:
        """True once in each long silence, since the journal and the date may have changed."""
        wanted = silence >= SILENCE and not self._looked and self._may_offer
        self._looked |= wanted
        return wanted

    def sees(self, outlook: Outlook) -> None:
        self._picture.severe |= outlook.severe
        self._picture.crashed |= outlook.crashed
        self._fresh = self._looked
        self._keep_open(list(outlook.topics))

    def offer(self, silence: float) -> Question | None:
        if silence < SILENCE or not (self._fresh and self._topics and self._may_offer):
            return None
        question = self._topics[0]
        self._picture.ask(question)
        self._picture.awaiting = question.topic.value
        self._keep_open(self._topics)
        return question

    def juno_asked(self, question: Question) -> None:
        """Until the patient replies, nothing is offered: they may be thinking, and their answer belongs to this."""
        if question.topic != Topic.ANYTHING_ELSE:
            self._picture.awaiting = question.topic.value

    def hold(self) -> None:
        """Nothing is offered before the patient's next turn."""
        self._picture.awaiting = self._picture.awaiting or _PAUSE

    def stop_offering(self) -> None:
        self._picture.not_now = True
        self._keep_open([])

    def decided(self, outcome: Outcome) -> None:
        self._looked = self._fresh = False
        self._cover(outcome)
        if outcome.intent in _NO_REPLY:
            self.hold()
            return
        ignored = self._picture.awaiting in OFFERED and not _takes_up_the_offer(outcome)
        if ignored or outcome.intent in (Intent.SKIP, Intent.STOP):
            self.stop_offering()
        self._picture.awaiting = Topic.APPROVAL.value if outcome.errands.proposal else ""
        if outcome.errands.unfinished or outcome.intent == Intent.GOODBYE:
            self.hold()

    @property
    def _may_offer(self) -> bool:
        return self._offers_left > 0 and not self._picture.awaiting

    @property
    def _offers_left(self) -> int:
        picture = self._picture
        if picture.not_now or picture.crashed:
            return 0
        return max(0, (MOST_OFFERS_WHEN_SEVERE if picture.severe else MOST_OFFERS) - len(picture.offers))

    def _cover(self, outcome: Outcome) -> None:
        for change in outcome.changes:
            entry = change.entry
            if not change.leaves_entry:
                self._picture.uncover(entry.name)
                continue
            if entry.kind != Kind.NOTE:
                self._picture.cover(entry.name)
            self._picture.crashed |= entry.crash and entry.present
            self._picture.severe |= entry.kind == Kind.SYMPTOM and (entry.severity or 0) >= SEVERE
        self._keep_open(self._topics)

    def _keep_open(self, topics: list[Question]) -> None:
        # A dose of a new medicine says nothing of how it is going.
        self._topics = [
            question
            for question in topics
            if not self._picture.has_asked(question)
            and not (question.topic == Topic.USUAL_SYMPTOM and question.about in self._picture.covered)
        ]
        self._picture.set_open(self._topics[: self._offers_left])


def _takes_up_the_offer(outcome: Outcome) -> bool:
    question = outcome.answers
    if question is None or outcome.intent == Intent.QUESTION:
        return False
    if question.topic == Topic.USUAL_SYMPTOM:
        return not outcome.changes or any(c.entry.name == question.about for c in outcome.changes)
    return question.topic in OFFERED
