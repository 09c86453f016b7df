"""The answer, sentence by sentence: a model's words where they hold up, and the tools' own for the rest. No I/O."""

import re
from dataclasses import replace
from datetime import datetime
from itertools import combinations

from text_to_num import alpha2digit

from voice.assistant.results import Answer
from voice.engines.chat.errors import Unusable
from voice.engines.chat.guard import Guard
from voice.engines.chat.script import Script
from voice.engines.speech.pronunciation import pronounceable, sentences

# The words that a model may add or drop. A list of forbidden ones could never be complete.
_JOINING = re.compile(
    r"an?|the|and|so|well|also|which|(that|it|there)('s)?|(you|i)('ve)?|your|of|on|in|for|with|across|altogether"
    r"|is|are|was|were|has|have|had|been|logged|recorded|noted|found|shows|journal|comes|came"
)
_TOKEN = re.compile(r"(\d+(?:\.\d+)?)(?:st|nd|rd|th)?|([^\W\d]+(?:'[a-z]+)?|[%°]|-(?=\d))")

Claim = tuple[float | str, ...]


def _claim_of(sentence: str) -> Claim:
    """Its figures and the words that carry its meaning, in order, as they would be heard."""
    plain = alpha2digit(pronounceable(sentence).lower().replace("’", "'"), "en", threshold=0)
    tokens = _TOKEN.findall(re.sub(r"(?<=\d),(?=\d{3})", "", plain))
    meaningful = [(figure, word) for figure, word in tokens if not _JOINING.fullmatch(word)]
    return tuple(float(figure) if figure else word.removesuffix("s") for figure, word in meaningful)


def _figures_in(claim: Claim) -> int:
    return sum(isinstance(each, float) for each in claim)


def _agree(said: Claim, known: Claim) -> bool:
    """A phrase may move to the front, but not among several figures, where it could attach to the wrong one."""
    turns = range(len(known) if _figures_in(known) == 1 else 1)
    return any(said == known[turn:] + known[:turn] for turn in turns)


class Telling:
    """`text` only ever grows, by whole sentences, as what is in it may already have been spoken."""

    def __init__(self, *, now: datetime) -> None:
        self._now = now
        self._answers: list[Answer] = []
        self._untold: list[list[str]] = []
        self._current: int | None = None
        self._said: list[str] = []

    @property
    def text(self) -> str:
        return " ".join(self._said)

    def include(self, answer: Answer) -> None:
        self._answers.append(answer)
        self._untold.append(sentences(answer.text))

    def add(self, sentence: str) -> None:
        """Takes it in the place of the tool's sentences that it restates. Raises Unusable if it says anything else."""
        claim = _claim_of(sentence)
        if not _figures_in(claim):
            return  # nothing to check it by, so the tool's own sentence stands
        facts = " ".join(answer.text for answer in self._answers)
        Guard(Script(convey=facts, patient_said="", now=self._now)).check(sentence)
        index, start, end = self._restated(claim)
        if self._current not in (None, index):
            self._tell_rest(self._current)  # so that a caveat stays beside its figure
        self._said += [*self._untold[index][:start], sentence]
        self._untold[index], self._current = self._untold[index][end:], index

    def finish(self) -> Answer:
        """Whatever the model left out is added in the tools' words."""
        for index in (self._current, *range(len(self._answers))):
            self._tell_rest(index)
        return replace(
            self._answers[-1],
            text=self.text,
            links=tuple(dict.fromkeys(link for answer in self._answers for link in answer.links)),
            entry_ids=tuple(dict.fromkeys(pk for answer in self._answers for pk in answer.entry_ids)),
        )

    def _restated(self, claim: Claim) -> tuple[int, int, int]:
        """The run of untold sentences, of one answer, that makes the same claim."""
        for index, untold in enumerate(self._untold):
            claims = [_claim_of(sentence) for sentence in untold]
            for start, end in combinations(range(len(claims) + 1), 2):
                if _agree(claim, sum(claims[start:end], ())):
                    return index, start, end
        raise Unusable("unsupported")

    def _tell_rest(self, index: int | None) -> None:
        if index is not None:
            self._said += self._untold[index]
            self._untold[index] = []
