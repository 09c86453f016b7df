"""Which turns get the fixed refusal of medical advice. No I/O.

"How many migraines since the new tablet?" resembles a request for advice, and "how many tablets do I need?" resembles
a count. So the refusal stands unless a tool fits, and the question is plainly about what was recorded.
"""

import re
from datetime import UTC, datetime

from symptoms.language.reports import Context
from voice.assistant.language.reader import read_request
from voice.assistant.steps import Compare, Days, Frozen, Query, Request
from voice.decisions import overlaps

_ANY_DAY = Context(now=datetime(2100, 12, 31, tzinfo=UTC))  # after any date that a question names
_LOOKS_BACK = re.compile(r"\b(?:did|was|were|had|have i|been|last|logged|recorded|average|how often)\b", re.IGNORECASE)
_SEEKS_A_VIEW = re.compile(
    r"\b(?:should\w*|ought|needs?|safe\w*|ok(?:ay)?|normal|dangerous|serious|enough|too (?:much|many|high|low)|means?"
    r"|max(?:imum)?|recommend\w*|wrong with|(?:can|could|may|shall|do) i (?:take|stop|skip|double|mix)"
    r"|(?:many|much|what|when|best|time) to take|(?:is|was) (?:this|it|that) an?|diagnos\w+)\b",
    re.IGNORECASE,
)


def refusal_for(text: str) -> str | None:
    refusal = overlaps.refusal_for(text)
    request = read_request(text, context=_ANY_DAY, frozen=Frozen()) if refusal else None
    return overlaps.refusal_for(request.rest) if request and _is_about_the_record(request) else refusal


def is_declined(request: Request) -> bool:
    """Then no job is started for it."""
    return not _is_about_the_record(request) and overlaps.refusal_for(request.words) is not None


def _is_about_the_record(request: Request) -> bool:
    if not request.steps or _SEEKS_A_VIEW.search(request.words):
        return False
    return bool(_LOOKS_BACK.search(request.words)) or all(
        not isinstance(step, Query) or isinstance(step, Compare) or step.period != Days() for step in request.steps
    )
