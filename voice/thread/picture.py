"""The running picture of a call. It holds names and ids, never the words of a fact, and has a greatest size."""

import json
from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from typing import Any

from pydantic import TypeAdapter, ValidationError

from voice.thread.outcomes import BROUGHT_UP, OFFERED, Question, Topic

MOST_BYTES = 1_500  # as JSON
MOST_COVERED, MOST_OPEN, MOST_ASKED = 16, 4, 16
NAME_BYTES = 48
ID_CHARACTERS = 8  # enough to tell one call's entries apart


@dataclass
class Picture:
    """One is shared by a connection's conductor and its dialogue. Questions are held by `key_of`."""

    covered: list[str] = field(default_factory=list)  # names, the latest last
    open: list[str] = field(default_factory=list)  # what Juno could offer, the best first
    asked: list[str] = field(default_factory=list)
    awaiting: str = ""  # the topic of a question that the patient has yet to answer, or why else Juno waits
    passed_over: int = 0  # optional questions in a row that went unanswered
    not_now: bool = False
    severe: bool = False
    crashed: bool = False

    @classmethod
    def from_json(cls, stored: object) -> "Picture":
        try:
            return _PICTURE.validate_python(stored)
        except ValidationError:
            return cls()

    def as_json(self) -> dict[str, Any]:
        return asdict(self)

    @property
    def offers(self) -> list[str]:
        return self.asked_about(OFFERED)

    def asked_about(self, topics: Collection[Topic]) -> list[str]:
        return [key for key in self.asked if key.partition(":")[0] in topics]

    def has_asked(self, question: Question) -> bool:
        return key_of(question) in self.asked

    def cover(self, name: str) -> None:
        self.uncover(name)
        self.covered = [*self.covered, _shortened(name)][-MOST_COVERED:]
        self._fit()

    def uncover(self, name: str) -> None:
        self.covered = [other for other in self.covered if other != _shortened(name)]

    def set_open(self, questions: list[Question]) -> None:
        self.open = [key_of(question) for question in questions[:MOST_OPEN]]
        self._fit()

    def ask(self, question: Question) -> None:
        """What Juno brought up stays. A question about an entry may go, as it only comes up while that entry is new."""
        if not self.has_asked(question):
            self.asked.append(key_of(question))
        if len(self.asked) > MOST_ASKED:
            self.asked.remove(next(key for key in self.asked if key.partition(":")[0] not in BROUGHT_UP))
        self._fit()

    def unask(self, question: Question) -> None:
        if self.has_asked(question) and question.topic not in BROUGHT_UP:
            self.asked.remove(key_of(question))

    def _fit(self) -> None:
        while self.covered and len(json.dumps(self.as_json())) > MOST_BYTES - _ROOM_FOR_FLAGS:
            del self.covered[0]


_PICTURE = TypeAdapter(Picture)
_ROOM_FOR_FLAGS = 40


def key_of(question: Question) -> str:
    """Such as "usual_symptom:dizziness"."""
    return f"{question.topic}:{_shortened(question.about) or question.entry_id[:ID_CHARACTERS]}"


def _shortened(name: str) -> str:
    while len(json.dumps(name)) > NAME_BYTES:
        name = name[:-1]
    return name
