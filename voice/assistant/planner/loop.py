"""A language model chooses the tool calls for one request."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace

from accounts.models import User
from symptoms.terms import own_terms
from voice.assistant.models import Job
from voice.assistant.planner import brief, toolbox
from voice.assistant.planner.line import Line, LineDown, endpoints_for
from voice.assistant.planner.mandate import Mandate, writes
from voice.assistant.planner.telling import Telling
from voice.assistant.planner.toolbox import BadCall, Call
from voice.assistant.results import Answer, Result, Scope
from voice.assistant.steps import Request, Step
from voice.engines.chat.errors import Unusable
from voice.engines.chat.records import Role
from voice.engines.endpoints import Endpoint

UNFINISHED = "That's as far as I got, and I haven't changed anything."


def may_plan(owner: User) -> bool:
    return bool(endpoints_for(owner))


def plan(
    *, job: Job, request: Request, scope: Scope, run: Callable[[Step], Result], say: Callable[[str], None]
) -> Result | None:
    """None leaves the request to its local steps, with nothing written or said. Call it with no transaction open."""
    if not _suits_a_model(request):
        return None
    with closing(Line(job)) as line:
        for role, endpoint in endpoints_for(job.owner).items():
            planning = _Planning(request, scope, run=run, say=say)
            try:
                return planning.carry_on(line, role, endpoint)
            except LineDown:
                if planning.has_read:  # no other model takes up its thought
                    return planning.salvage()
    return None


def _suits_a_model(request: Request) -> bool:
    """A chore that is already understood needs none: a model could only alter it, or drop it."""
    settled = request.cancels or request.asks_progress or any(map(writes, request.steps))
    return not settled and len(request.words) <= brief.REQUEST_CHARACTERS


class _Planning:
    """One model's try. It may make one change, which ends the plan, so a later failure has nothing to undo."""

    def __init__(
        self, request: Request, scope: Scope, *, run: Callable[[Step], Result], say: Callable[[str], None]
    ) -> None:
        self._request, self._run, self._say = request, run, say
        self._mandate = Mandate(request.words, scope.frozen, own_terms(scope.owner))
        self._messages = brief.opening(request, scope)
        self._telling = Telling(now=scope.now)
        self._answers: dict[Step, Answer] = {}
        self._steps_left = brief.MOST_STEPS
        self._was_answering = False

    @property
    def has_read(self) -> bool:
        return bool(self._answers)

    def carry_on(self, line: Line, role: Role, endpoint: Endpoint) -> Result | None:
        tools = toolbox.offered(self._mandate.shapes)
        while calls := line.ask(role, endpoint, messages=self._messages, tools=tools, hear=self._hear, vet=self._vet):
            self._steps_left -= len(calls)
            for step in sorted(_steps_of(calls), key=writes):
                result = self._answers.get(step) or self._run(step)
                if not isinstance(result, Answer):
                    return result
                if step not in self._answers:
                    self._answers[step] = result
                    self._telling.include(result)
                if writes(step):
                    return self._telling.finish()  # what was changed is told word for word
            self._messages += brief.exchange(calls, [self._outcome_of(call) for call in calls])
        return self._telling.finish() if self.has_read else None

    def salvage(self) -> Answer | None:
        """A model that had begun to answer had all that it needed. Otherwise there may have been more to do."""
        if self._was_answering:
            return self._telling.finish()
        if self._request.steps and not self._telling.text:
            return None
        answer = self._telling.finish()
        return replace(answer, text=f"{answer.text} {UNFINISHED}")

    def _hear(self, sentence: str) -> bool:
        before, self._was_answering = self._telling.text, True
        self._telling.add(sentence)
        if grew := self._telling.text != before:
            self._say(self._telling.text)
        return grew

    def _vet(self, calls: list[Call]) -> None:
        """Before any of them is run."""
        self._was_answering = False
        if len(calls) > self._steps_left:
            raise Unusable("too_many_steps")
        steps = _steps_of(calls)
        changes = [step for step in steps if writes(step)]
        if not all(self._mandate.allows(step, has_read=self.has_read) for step in changes):
            raise Unusable("not_asked_for")
        if len(changes) > 1 or (changes and len(steps) < len(calls)):
            raise Unusable("several_changes")

    def _outcome_of(self, call: Call) -> dict[str, str]:
        try:
            return {"result": self._answers[call.step()].text}
        except BadCall as fault:
            return {"error": str(fault)}


def _steps_of(calls: list[Call]) -> list[Step]:
    steps = []
    for call in calls:
        with suppress(BadCall):
            steps.append(call.step())
    return steps
