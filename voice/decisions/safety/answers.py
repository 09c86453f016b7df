"""Read a patient's words as the answer to what Juno just asked."""

import re

from .files import load
from .phrases import Phrases
from .signs import signs_in
from .wording import QUESTIONS
from .words import Words, read

_DATA = load("answers.yaml")
_CUES = {name: Phrases(phrases) for name, phrases in _DATA["cues"].items()}
_DOUBTS = {concern: Phrases(_DATA["doubt"] + _DATA["doubt_about"].get(concern, [])) for concern in QUESTIONS}
_CHECKS = {concern: read(question).plain for concern, question in QUESTIONS.items()}
_PATIENTS_VIEW = {"you": "i", "your": "my", "yourself": "myself"}


def concern_checked(question: str) -> str | None:
    """The concern whose check question this utterance holds."""
    asked = read(question).plain
    return next((concern for concern, check in _CHECKS.items() if check in asked), None)


def is_clear_no(answer: Words, concern: str) -> bool:
    # Punctuation is kept here: "no worse" and "no, worse" are opposites.
    said = " " + " ".join(re.sub("[.,]", " , ", answer.marked).split()).strip(", ") + " "
    said = _CUES["no_change"].pattern.sub(" usual", said)
    says_no = _CUES["no"].begin(said) or _CUES["usual"].occur_in(said)
    return says_no and not _DOUBTS[concern].occur_in(said.replace(" ,", ""))


def signs_agreed_to(question: str, answer: Words) -> list[set[str]]:
    """The signs that a "yes" owns up to: one set for each thing that the question offered with "or"."""
    if not _CUES["yes"].begin(answer.plain) or _CUES["taken_back"].begin(answer.plain):
        return []
    asked = re.split(r"[.!?] ", question.strip())[-1]
    if not asked.endswith("?") or _CUES["not_about_health"].begin(read(asked).plain):
        return []
    told = re.sub(r"[a-z]+", lambda word: _PATIENTS_VIEW.get(word[0], word[0]), asked.lower())
    return [signs_in(read(option)) for option in told.split(" or ")]
