"""A language model chooses the tool calls for one request."""

from collections.abc import Callable

from accounts.models import User
from voice.assistant.models import Job
from voice.assistant.results import Result, Scope
from voice.assistant.steps import Request, Step
from voice.providers.access import access_for


def may_plan(owner: User) -> bool:
    access = access_for(owner)
    return bool(access.chat_primary or access.chat_fallback)


def plan(
    *, job: Job, request: Request, scope: Scope, run: Callable[[Step], Result], say: Callable[[str], None]
) -> Result | None:
    """None leaves the request to its local steps. Call it with no transaction open."""
    return None
