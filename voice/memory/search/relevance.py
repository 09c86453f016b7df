"""Which hits matter: the local decider's judgement. It would rather pass nothing than the wrong thing."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from itertools import accumulate

from symptoms.language.embedder import Vectors
from symptoms.language.phrases import word_map
from voice.memory.search.index import Hit, Id
from voice.memory.search.query import MOST_CHARACTERS
from voice.memory.search.topics import NAMED, Topic, Wording, plain_titles
from voice.memory.search.vectors import meaning_of
from voice.memory.search.wanted import Question
from voice.memory.search.words import listed

# Cosines, set on benchmarks/retrieval.yaml.
WORD_IS_IMPLIED = 0.35  # between a question's word and a statement that lacks it
PARAPHRASE = 0.4  # between the question and such a statement
SAME_SUBJECT = 0.2  # between a question such as "my job" and a statement that lacks its word
ALIKE_SHARING_A_WORD, ALIKE = 0.45, 0.55  # between an ordinary turn and a statement

MOST_WORDS_EMBEDDED = 3  # each costs a run of the model
MOST_BEARING = 3
MOST_READ = 2000  # characters, best hits first, since a reply is waiting

_LASTING = re.compile(  # signs that it stays true
    r"\b(?:help|eas[ei]|trigger|caus|allerg|intoleran|avoid|because|whenever|always|never|prefer|stopped|diagnos"
    r"|makes|gives|take .*for|can not (?:eat|drink|take))"
)
_SENTENCE = re.compile(r"(?:[^.!?]|\.(?=\d))+[.!?]*")
_UNMARKED_QUESTION = re.compile(
    r"\s*(?:(?:what|where|when|who|which|how)(?:['’]s| is| are| was| do| does| did)|do you|did i|can you|remind me)\b",
    re.IGNORECASE,
)


def answers(question: str, hits: Sequence[Hit], texts: Mapping[Id, str], *, read_all: bool = False) -> list[Hit]:
    """The hits that answer a direct question, best first. None, if memory doesn't hold the answer.

    Forgetting should `read_all`, to leave nothing behind.
    """
    if not hits:
        return []
    asked = Question(question[:MOST_CHARACTERS], hits[0].today)
    meaning = cache(meaning_of)  # for this question only: a patient's words aren't kept

    def is_answer(hit: Hit) -> bool:
        if (asked.days and not hit.on_the_day) or not (text := _in_context(hit, texts)):
            return False
        statement = Wording(text)
        if not (
            asked.topics or asked.days or hit.similarity >= SAME_SUBJECT or any(map(statement.mentions, asked.wanted))
        ):
            return False
        return asked.is_met_by(statement, hit.on) and _covers(statement, asked.topics, hit, meaning)

    read = hits if read_all else _in_time(hits, texts)
    return list(filter(is_answer, read)) if asked.topics or asked.days or asked.wanted else []


def bears_on(turn_text: str, hits: Sequence[Hit], texts: Mapping[Id, str]) -> list[Hit]:
    """The few hits that matter for the reply to an ordinary turn."""
    turn = Wording(turn_text[:MOST_CHARACTERS])
    topics = _substance(turn)
    found: list[Hit] = []
    known = set(turn.answers_to)
    wording_of = cache(Wording)  # reports repeat
    for hit in _in_time(hits, texts):
        if not topics or len(found) == MOST_BEARING:
            break
        statement = wording_of(_statements(texts.get(hit.id, "")))
        if _adds_something(statement, known) and _is_related(topics, statement, hit):
            found.append(hit)
            known |= statement.answers_to
    return found


def _in_time(hits: Sequence[Hit], texts: Mapping[Id, str]) -> list[Hit]:
    read_before = accumulate((len(texts.get(hit.id, "")) for hit in hits), initial=0)
    return [hit for hit, characters in zip(hits, read_before, strict=False) if characters < MOST_READ]


def _statements(text: str) -> str:
    """Without its questions: having asked something before doesn't answer it."""
    sentences = _SENTENCE.findall(plain_titles(text[:MOST_CHARACTERS]))
    return "".join(each for each in sentences if "?" not in each and not _UNMARKED_QUESTION.match(each)).strip()


def _in_context(hit: Hit, texts: Mapping[Id, str]) -> str:
    """A statement that opens with "she" or "it" goes on about the one before."""
    text = _statements(texts.get(hit.id, ""))
    before = _statements(texts.get(hit.follows, "")) if hit.follows is not None else ""
    return f"{before} {text}" if re.match(r"(?:s?he|his|her|it|they|their)\b", text, re.IGNORECASE) else text


def _covers(statement: Wording, topics: list[Topic], hit: Hit, meaning: Callable[[str], Vectors]) -> bool:
    """Whether everything that the question names is in the statement, in those words or in others."""
    missing = [topic for topic in topics if not statement.mentions(topic)]
    if not missing:
        return True
    loose = [topic for topic in topics if not topic.exact][-MOST_WORDS_EMBEDDED:]
    if hit.similarity < PARAPHRASE or any(topic not in loose for topic in missing):
        return False
    return all(meaning(topic.word) @ hit.meaning >= WORD_IS_IMPLIED for topic in missing)


def _substance(wording: Wording) -> list[Topic]:
    padding = listed("asking") | listed("small_talk")
    words = (each for each in wording.topics if each.word.isalpha() and each.word not in word_map("numbers"))
    return [each for each in words if each.stem not in padding]


def _adds_something(statement: Wording, known: set[str]) -> bool:
    """A plain report of a symptom, a reading, a dose or a meal doesn't: the journal has those."""
    new = [topic for topic in _substance(statement) if topic.names.isdisjoint(known)]
    lasting = _LASTING.search(" ".join(statement.words))
    return any(lasting or not topic.tags & NAMED for topic in new)


def _is_related(topics: list[Topic], statement: Wording, hit: Hit) -> bool:
    whole = [replace(each, names=each.names - {each.stem}) if each.in_a_phrase else each for each in topics]
    shared = [topic for topic in whole if statement.mentions(topic)]
    names = {each.stem for each in statement.topics if each.proper}
    if any(topic.exact or topic.stem in names for topic in shared):
        return True
    if any(topic.exact for topic in topics) and any(topic.exact for topic in _substance(statement)):
        return len(shared) > 1 and hit.similarity >= ALIKE  # each is about something else
    return hit.similarity >= (ALIKE_SHARING_A_WORD if shared else ALIKE)
