"""A file's questions as a form's fields, and the form's values as answers."""

from collections.abc import Mapping
from dataclasses import dataclass
from hashlib import sha256

from symptoms.exchange.findings import Question
from symptoms.exchange.importing.preview import Preview

MOST_ASKED = 900  # Django refuses a form of 1,000 fields
MOST_GUESSES_IN_VIEW = 3
MOST_AS_BUTTONS = 3
GUESSED = ""  # the value of Juno's own guess, so that leaving it alone doesn't become an answer


@dataclass(frozen=True)
class Field:
    question: Question
    answer: str

    @property
    def name(self) -> str:
        return _digest(self.question.key)  # a key can hold any of the file's characters

    @property
    def is_short(self) -> bool:
        return len(self.question.choices) <= MOST_AS_BUTTONS

    @property
    def options(self) -> list[tuple[str, str, bool]]:
        """Each one's value, label, and whether it is chosen."""
        guess = "" if self.answer else self.question.default
        return [
            (GUESSED if value == guess else value, label, value == (self.answer or guess))
            for value, label in self.question.choices.items()
        ]


class Questions:
    def __init__(self, preview: Preview, answers: Mapping[str, str]) -> None:
        asked = sorted(preview.questions, key=lambda question: (bool(question.default), _is_routine(question)))
        self.fields = [Field(question, answers.get(question.key, "")) for question in asked[:MOST_ASKED]]
        needed = sum(not question.default for question in asked)
        guessed = sum(bool(question.default) and not _is_routine(question) for question in asked)
        # Guesses wait, so that “One question first” is followed by one question.
        in_view = needed + (0 if preview.unanswered(dict(answers)) else min(guessed, MOST_GUESSES_IN_VIEW))
        self.in_view, self.tucked = self.fields[:in_view], self.fields[in_view:]

    @property
    def has_tucked_answer(self) -> bool:
        return any(field.answer for field in self.tucked)

    @property
    def digest(self) -> str:
        """While this stays the same, the page's fields are left alone, as someone may be in the middle of one."""
        asked = [(field.question.key, field.question.choices, field.question.default) for field in self.fields]
        return _digest(repr((asked, len(self.in_view))))

    def answers_in(self, posted: Mapping[str, str]) -> dict[str, str]:
        return {
            field.question.key: posted[field.name] or field.question.default
            for field in self.fields
            if field.name in posted and (posted[field.name] or field.answer)
        }


def _is_routine(question: Question) -> bool:
    """Every column of a spreadsheet can be given another meaning, and few need it."""
    return question.key.startswith("column:") and len(question.choices) > MOST_AS_BUTTONS


def _digest(text: str) -> str:
    return "q" + sha256(text.encode(errors="replace")).hexdigest()[:16]
