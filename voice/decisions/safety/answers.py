"""Read a patient's words as the answer to what Juno just asked."""

import re

from .files import load
from .phrases import any_of
from .signs import signs_in
from .wording import QUESTIONS
from .words import Words, read

_CUES = {name: any_of(phrases) for name, phrases in load("answers.yaml").items()}
_CHECKS = {concern: read(question).plain for concern, question in QUESTIONS.items()}
_PATIENTS_VIEW = {"you": "i", "your": "my", "yourself": "myself"}


def concern_checked(question: str) -> str | None:
    """The concern whose check question this utterance holds."""
    asked = read(question).plain
    return next((concern for concern, check in _CHECKS.items() if check in asked), None)


def is_clear_no(answer: Words) -> bool:
    rest = _CUES["no_change"].sub("", answer.plain)
    says_no = rest != answer.plain or _CUES["no"].match(rest) or _CUES["usual"].search(rest)
    return bool(says_no) and not _CUES["doubt"].search(rest)


def signs_agreed_to(question: str, answer: Words) -> list[set[str]]:
    """The signs that a "yes" owns up to: one set for each thing that the question offered with "or"."""
    if not _CUES["yes"].match(answer.plain) or _CUES["taken_back"].match(answer.plain):
        return []
    asked = re.split(r"[.!?] ", question.strip())[-1]
    if _CUES["not_about_health"].match(read(asked).plain):
        return []
    told = re.sub(r"[a-z]+", lambda word: _PATIENTS_VIEW.get(word[0], word[0]), asked.lower())
    return [signs_in(read(option)) for option in told.split(" or ")]
