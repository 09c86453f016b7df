"""How a tool stops early, with a question or with the reason that there is nothing to say."""

from collections.abc import Callable, Sequence
from functools import wraps
from typing import TypeVar

from voice.assistant.results import Ambiguous, Result, Scope
from voice.assistant.steps import Gap, Step
from voice.assistant.tools.journal.wording import joined

S = TypeVar("S")


class Unanswerable(Exception):
    def __init__(self, result: Result) -> None:
        super().__init__()
        self.result = result


def which(step: Step, field: str, choices: Sequence[str], *, because: str = "") -> Unanswerable:
    question = f"{because} Do you mean {joined(choices, 'or')}?".strip()
    return Unanswerable(Ambiguous(question=question, gap=Gap(step=step, field=field, choices=tuple(choices))))


def tool(function: Callable[[S, Scope], Result]) -> Callable[[S, Scope], Result]:
    @wraps(function)
    def run(step: S, scope: Scope) -> Result:
        try:
            return function(step, scope)
        except Unanswerable as stop:
            return stop.result

    return run
