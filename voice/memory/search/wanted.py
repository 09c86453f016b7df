"""Whether a statement holds the sort of thing that a question wants, such as a name, a place or a remedy."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from symptoms.language.phrases import word_map
from symptoms.language.terms import Tag
from voice.memory.search.dates import split_dates
from voice.memory.search.topics import Topic, Wording
from voice.memory.search.words import broader, listed, rows_of

_WANTS_NAME = re.compile(r"\b(?:names?|named|(?:is|are|was)\b.*\bcalled)\b")
_NAMING = re.compile(r"\b(?:names? (?:is|are)|named|(?:is|are|was|a \w+) called)\b")
_OWN_ROLE = re.compile(r"\bi (?:am|was|used to be|(?:used to )?work(?:ed)? as) an?\b")  # "I work as a nurse"
_BESIDE_A_NAME = {"is", "was", "are", "the", "my", "our", "a", "new", "dr", "doctor", ","}
_GAP = 4  # tokens


@dataclass(frozen=True)
class Want:
    asked_by: re.Pattern[str]
    given_by: re.Pattern[str]


_WANTS = [Want(*(re.compile(rf"\b(?:{row[key]})\b") for key in ("asked", "given"))) for row in rows_of("wants")]


class Question:
    def __init__(self, text: str, today: date) -> None:
        self.days, undated = split_dates(text, today)
        self._wording = wording = Wording(text)
        self._plain = " ".join(wording.words)
        self._wants = [want for want in _WANTS if want.asked_by.search(self._plain)]
        self._wants_name = bool(_WANTS_NAME.search(self._plain))
        rest = " ".join(Wording(undated).words if self.days else wording.words)
        for want in self._wants:
            rest = want.asked_by.sub("", rest)
        self.topics = [each for each in wording.topics if each.word in rest.split() and self._is_a_subject(each)]
        wanting = {
            word for want in self._wants for found in want.asked_by.findall(self._plain) for word in found.split()
        }
        self.wanted = [each for each in wording.topics if each.word in wanting]  # "job", "dose", "helps"

    def _is_mine(self, topic: Topic) -> bool:
        return topic.place > 0 and self._wording.words[topic.place - 1] == "my"

    def _is_a_subject(self, topic: Topic) -> bool:
        """Words like "right" and "work" mostly aren't, but are in "my right knee" and "my work" alike."""
        last = topic is self._wording.topics[-1]
        side = Tag.SIDE in topic.tags and any(Tag.SITE in each.tags for each in self._wording.topics)
        return topic.stem not in listed("asking") or side or (last and self._is_mine(topic))

    def is_met_by(self, statement: Wording, on: date) -> bool:
        if self._wants_name and self.topics and not _names(statement, self.topics[-1]):
            return False
        marked = _marked(statement, on) if self._wants else ""
        return all(want.given_by.search(marked) for want in self._wants) and not self._is_anothers(statement)

    def _is_anothers(self, statement: Wording) -> bool:
        """Whether "my sister's dog" is all that the statement has of "my dog", or of "my sister's name"."""
        stems = {topic.stem for topic in self.topics}
        mine = {topic.stem for topic in self._wording.topics if self._is_mine(topic)}
        if self._wants and not stems and not _is_about_the_speaker(statement, self.wanted):
            return True
        return any(
            (thing in mine and owner not in stems)
            or (stems == {owner} and (self._wants_name or (self._wants and thing in broader())))
            for owner, thing in statement.belongings
            if thing in mine or thing not in listed("asking")
        )


def _is_about_the_speaker(statement: Wording, wanted: list[Topic]) -> bool:
    """Whether no one else comes between the start and the word that was asked by, if it has that word."""
    for topic in statement.topics:
        if any(topic.stem == each.stem for each in wanted):
            return True
        is_own_role = _OWN_ROLE.search(" ".join(statement.words[: topic.place]))
        if topic.stem in broader() and not is_own_role:
            return False
    return not {"i", "we"}.isdisjoint(statement.words)


def _marked(statement: Wording, on: date) -> str:
    """Its words, followed by a mark for each of NUMBER, DATE and NAME that it has."""
    plain = " ".join(statement.words)
    marks = {
        "NUMBER": any(word[0].isdigit() or word in word_map("numbers") for word in statement.words),
        "DATE": bool(split_dates(statement.text, on)[0]),
        "NAME": any(topic.proper for topic in statement.topics),
    }
    return " ".join([plain, *(mark for mark, present in marks.items() if present)])


def _names(statement: Wording, subject: Topic) -> bool:
    """Whether a name stands beside the subject."""
    places = [each.place for each in statement.topics if not subject.names.isdisjoint(each.answers_to)]
    if not places:
        return any(each.proper for each in statement.topics)
    named = any(_NAMING.search(" ".join(statement.words[max(place - 1, 0) : place + _GAP + 1])) for place in places)
    return named or any(_has_name(statement, _beside(place, step)) for place in places for step in (1, -1))


def _beside(place: int, step: int) -> range:
    return range(place + step, place + step * (_GAP + 1), step)


def _has_name(statement: Wording, places: Sequence[int]) -> bool:
    for place in places:
        if not 0 <= place < len(statement.words):
            break
        if statement.words[place] not in _BESIDE_A_NAME:
            return statement.has_capital(place)
    return False
