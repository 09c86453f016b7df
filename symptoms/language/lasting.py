"""What an "until" is the end of."""

import re
from datetime import datetime

from symptoms.language.terms import FELT, Clause, Draft, Tag, nearby

LASTED = re.compile(
    r"\b(?:lasted|continued|lingered|stayed|(?:went|carried|dragged) on|did not (?:stop|go|ease|lift))\b"
)


def what_lasted(clauses: list[Clause], index: int) -> list[Draft]:
    """What "it lasted" or "it didn't stop" refers back to."""
    if not LASTED.search(clauses[index].words):
        return []
    before = next((other.drafts for other in nearby(clauses, index, -1, reach=2) if other.drafts), [])
    return [draft for draft in before if draft.kind in FELT]


def is_over(clause: Clause, draft: Draft, now: datetime) -> bool:
    """With no "was" or "had" to say so: "I crashed until noon", "headache on Monday until Tuesday"."""
    if any(term.has(Tag.UNREAL) or term.get(Tag.VERB) == "present" for term in clause):
        return False
    return draft.report.at < now or any(term.words.split()[0].endswith("ed") for term in clause)
