"""What the assistant has for a call, as last read from the database."""

from dataclasses import dataclass
from datetime import date

from voice.thread.outcomes import Question

SPOKEN = "announced:"  # begins the key of each such utterance, since the thread already holds its words


@dataclass(frozen=True, kw_only=True)
class News:
    """An announcement that has yet to be told."""

    id: int
    sentences: tuple[str, ...]
    spoken: int = 0  # how many of them an earlier connection has said
    complete: bool = True
    job_id: str = ""
    question: Question | None = None
    corrects: bool = False  # a failure, or a cancellation
    waiting_since: date | None = None  # set if it came before this call


@dataclass(frozen=True, kw_only=True)
class Desk:
    news: tuple[News, ...] = ()  # oldest first
    stale: tuple[int, ...] = ()  # announcements that events have overtaken
    working_on: frozenset[str] = frozenset()  # ids of jobs
    settled: frozenset[str] = frozenset()  # ids of approvals that have been answered, and of entries just edited

    def settles(self, question: Question | None) -> bool:
        return question is not None and not self.settled.isdisjoint({question.approval_id, question.entry_id})
