"""What Juno still owes the patient a reply about."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from voice.engines.interface import Adjustment, Briefing, Thread
from voice.thread.outcomes import Outcome

DECISION_WAIT = 0.25  # past this, Juno says that it has the turn, and names the entries later
REQUEST_WAIT = 1.5  # "one moment" takes a second to say, and would hold up an answer that is nearly there


class Tell(Enum):
    ALWAYS = auto()
    LATER = auto()  # Juno has said that it has the turn, and the real reply follows the decision
    IF_SAVED = auto()  # the turn has been answered in fixed words
    THE_MODEL = auto()  # a full-duplex model has answered, and needs to know what was saved


@dataclass
class _Item:
    revision: int
    tell: Tell
    committed_at: float | None = None
    outcome: Outcome | None = None


class Agenda:
    def __init__(self) -> None:
        self.greeting = False
        self.thread: Thread | None = None  # for the greeting
        self.missed = False
        self.locally = False
        self.adjustment: Adjustment | None = None
        self.words_heard = 0
        self.asked = False  # the last turn sounded like a request, for which "I have that" would be an odd reply
        self.notice = ""  # fixed words about the call itself
        self._items: dict[str, _Item] = {}

    @property
    def waiting(self) -> bool:
        """Whether a reply is held up by the database or the decider."""
        return any(item.outcome is None and item.tell == Tell.ALWAYS for item in self._items.values())

    @property
    def undecided(self) -> bool:
        return any(item.outcome is None for item in self._items.values())

    def add(self, key: str, revision: int, tell: Tell) -> None:
        self._items[key] = _Item(revision, tell)

    def drop(self, key: str) -> None:
        self._items.pop(key, None)

    def answered_in_fixed_words(self) -> None:
        for item in self._items.values():
            item.tell = Tell.IF_SAVED if item.tell == Tell.LATER else item.tell

    def clear(self) -> None:
        self.greeting = self.missed = False
        self.adjustment = None
        self._items = {key: item for key, item in self._items.items() if item.tell == Tell.THE_MODEL}

    def committed(self, key: str, now: float) -> None:
        if item := self._items.get(key):
            item.committed_at = now

    def decided(self, key: str, revision: int, outcome: Outcome) -> Tell | None:
        item = self._items.get(key)
        if item is None or item.revision != revision:
            return None
        item.outcome = outcome
        if item.tell == Tell.THE_MODEL:
            self.drop(key)
        return item.tell

    def take_notice(self) -> str:
        notice, self.notice = self.notice, ""
        return notice

    def take(self, now: float) -> Briefing | None:
        """The next reply, if one is due. Each outcome is handed out once, so a cancelled reply never restarts."""
        late = [item for item in self._items.values() if item.outcome is None and item.tell == Tell.ALWAYS]
        wait = REQUEST_WAIT if self.asked else DECISION_WAIT
        if any(item.committed_at is None or now < item.committed_at + wait for item in late):
            return None
        outcomes = tuple(
            item.outcome
            for item in self._items.values()
            if item.outcome and (item.tell != Tell.IF_SAVED or item.outcome.changes or item.outcome.errands)
        )
        briefing = Briefing(greeting=self.greeting, outcomes=outcomes, undecided=bool(late), missed=self.missed)
        briefing, self.adjustment = replace(briefing, adjustment=self.adjustment), None
        for item in late:
            item.tell = Tell.LATER
        self._items = {key: item for key, item in self._items.items() if item.outcome is None}
        self.greeting = self.missed = False
        if briefing == Briefing():
            return None
        if self.asked and briefing == Briefing(undecided=True):
            briefing = replace(briefing, working=True)
        locally, self.locally = self.locally, False
        words, self.words_heard = self.words_heard, 0
        return replace(briefing, locally=locally, thread=self.thread if briefing.greeting else None, words_heard=words)
