"""Questions to take to an appointment. They are kept in the patient's own words."""

import re

from symptoms.language.requests.patterns import pattern
from symptoms.language.requests.shapes import QuestionRequest

MOST_QUESTIONS = 8  # in one turn
Span = tuple[int, int]


def find_questions(text: str) -> list[tuple[QuestionRequest, Span]]:
    found: list[tuple[QuestionRequest, Span]] = []
    position = 0
    while len(found) < MOST_QUESTIONS and (opening := _next_opening(text, position)):
        said = opening.groupdict("")
        position = opening.end() if "text" in said else _end(text, opening.end(), whole_turn="verb" not in said)
        words = said.get("text") or text[opening.end() : position].strip(" \n,.!:;")
        verb = said.get("verb") or said.get("other") or said.get("plain") or ""
        meant_for = " ".join(filter(None, (said.get(name) for name in ("who", "occasion", "later"))))
        if said.get("who") and said.get("other"):
            verb += " them"
        if verb and pattern(r"\W*(?:can|could|would|will) you").match(opening[0]):
            words = words.removesuffix("?")
        if not meant_for and (trailing := pattern(r"\b(?:<occasion>|(?:to|with) <clinician>)\W{0,3}$").search(words)):
            meant_for = trailing[0]
        found.append(
            (QuestionRequest(_tidy(f"{verb} {words}") if words else "", meant_for), (opening.start(), position))
        )
    return found


def whole_question(text: str, unfinished: QuestionRequest) -> QuestionRequest:
    """The turn after Juno's "What's the question?"."""
    return QuestionRequest(_tidy(text.strip(" \n.")), unfinished.meant_for)


def _next_opening(text: str, position: int) -> re.Match[str] | None:
    openings = (pattern(f"<{name}>").search(text, position) for name in ("question_for", "to_questions", "to_ask"))
    return min(filter(None, openings), key=lambda opening: opening.start(), default=None)


def _end(text: str, start: int, *, whole_turn: bool) -> int:
    """The end of the sentence, and of any that go on asking. After "question for…", all up to the last of those."""
    limit = following.start() if (following := _next_opening(text, start + 1)) else len(text)
    ends = list(pattern("<end_of_question>").finditer(text, start, limit))
    end = ends[0].end()
    for later in ends[1:]:
        if "?" in later[0]:
            end = later.end()
        elif not whole_turn:
            break
    return end


def _tidy(words: str) -> str:
    words = " ".join(words.split())
    return words[:1].upper() + words[1:]
