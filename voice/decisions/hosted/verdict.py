"""The questions for Decisions, and what its answers come to. A refused question is left out of the verdict."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from openai.types.decision import Answer
from openai.types.decision_create_params import Question

from symptoms.language.reports import Kind
from voice.decisions.hosted.prompts import QUESTIONS, Case
from voice.decisions.safety import Assessment, Level, wording

UNNAMED_CONCERN = "very_unwell"


@dataclass(frozen=True, kw_only=True)
class Verdict:
    """The numbers are probabilities."""

    kinds: Mapping[Kind, float] = field(default_factory=dict)
    left_out: float = 0
    relevance: Mapping[str, float] = field(default_factory=dict)  # by entry id
    remembered: Mapping[str, float] = field(default_factory=dict)  # by passage id
    danger: Assessment = field(default_factory=Assessment)


def questions_about(case: Case) -> list[Question]:
    predicates = QUESTIONS["kinds"] | {"left_out": QUESTIONS["left_out"]}
    predicates |= {short_id: QUESTIONS["history"].format(id=short_id) for short_id in case.history}
    predicates |= {short_id: QUESTIONS["memory"].format(id=short_id) for short_id in case.memories}
    questions: list[Question] = [
        {"type": "predicate", "name": name, "instructions": text} for name, text in predicates.items()
    ]
    return [*questions, _choice("level"), _choice("concern")]


def _choice(name: str) -> Question:
    asked = QUESTIONS[name]
    return {
        "type": "choice",
        "name": name,
        "instructions": asked["instructions"],
        "choices": [{"value": value, "description": text} for value, text in asked["choices"].items()],
    }


def verdict_from(answers: Sequence[Answer], case: Case) -> Verdict:
    """Raises ValueError unless they answer the questions that were asked."""
    likely, chosen = {}, {}
    for question, answer in zip(questions_about(case), answers, strict=True):
        name = question["name"]
        if answer.name not in (name, None) or answer.type not in (question["type"], "refusal"):
            raise ValueError("An answer does not match its question.")
        if answer.type == "predicate" and 0 <= answer.probability <= 1:
            likely[name] = answer.probability
        elif answer.type == "choice" and answer.choice in QUESTIONS[name]["choices"]:
            chosen[name] = str(answer.choice)
        elif answer.type != "refusal":
            raise ValueError("An answer is out of bounds.")
    return Verdict(
        kinds={kind: likely[kind] for kind in Kind if kind in likely},
        left_out=likely.get("left_out", 0),
        relevance={str(entry.entry_id): likely[name] for name, entry in case.history.items() if name in likely},
        remembered={pk: likely[name] for name, pk in case.memories.items() if name in likely},
        danger=_with_wording(Level(chosen.get("level", Level.NONE)), chosen.get("concern", UNNAMED_CONCERN)),
    )


def _with_wording(level: Level, concern: str) -> Assessment:
    if level is Level.NONE:
        return Assessment()
    has_wording = level is Level.EMERGENCY or concern in wording.QUESTIONS
    return Assessment(level, concern if has_wording else UNNAMED_CONCERN)


def raised(found: Assessment, *, above: str) -> Assessment:
    """What a model found, if it is graver than the level that the rules gave."""
    levels = list(Level)
    return found if levels.index(found.level) > levels.index(Level(above)) else Assessment()
