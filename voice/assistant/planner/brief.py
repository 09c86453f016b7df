"""All that a model is told: the request, its frozen context, and what the tools answered."""

from importlib.resources import files
from typing import Any

from voice.assistant.planner.toolbox import Call, described
from voice.assistant.redaction import for_a_model
from voice.assistant.results import Scope
from voice.assistant.steps import Request

MOST_STEPS = 6
REQUEST_CHARACTERS, BRIEF_CHARACTERS, RESULT_CHARACTERS = 1000, 6000, 1500
PROMPT = files(__package__).joinpath("prompt.txt").read_text(encoding="utf-8").format(most_steps=MOST_STEPS)

Message = dict[str, Any]


def opening(request: Request, scope: Scope) -> list[Message]:
    frozen, gap = scope.frozen, scope.frozen.gap
    data = {  # the most needed first, in case of a cut
        "request": request.words,
        "today": f"{scope.now:%Y-%m-%d %A}",
        "time": f"{scope.now:%H:%M}",
        "local_reading": [described(step) for step in request.steps],
        "previous": [described(step) for step in frozen.previous],
        "open_question": gap and {"call": described(gap.step), "field": gap.field, "choices": gap.choices},
        "medicines": frozen.medicines,
    }
    return [
        {"role": "system", "content": PROMPT},
        {"role": "user", "content": for_a_model(data, limit=BRIEF_CHARACTERS)},
    ]


def exchange(calls: list[Call], outcomes: list[dict[str, str]]) -> list[Message]:
    """Links and entry ids stay here."""
    replies = [
        {"role": "tool", "tool_call_id": call.id, "content": for_a_model(outcome, limit=RESULT_CHARACTERS)}
        for call, outcome in zip(calls, outcomes, strict=True)
    ]
    return [{"role": "assistant", "tool_calls": [call.repeated() for call in calls]}, *replies]
