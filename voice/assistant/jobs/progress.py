"""What a job has done so far. It is written with the tools' own writes, so a retry knows what not to repeat."""

from dataclasses import dataclass, field, replace
from typing import Any

from pydantic import TypeAdapter

from symptoms.language.requests.regimens import ListChange
from voice.assistant.models import Job
from voice.assistant.results import Answer
from voice.assistant.steps import Gap, Step


@dataclass(frozen=True, kw_only=True)
class Progress:
    to_do: tuple[Step, ...] | None = None  # what is left after a pause or a question; None before the first
    started: bool = False  # the first of `to_do` is being done elsewhere
    looks: int = 0  # at that step, to see if it is done
    tool: str = ""  # of the step that it last stopped at
    resolved: tuple[Step, ...] = ()  # for a follow-up
    gap: Gap | None = None
    written: dict[str, Answer] = field(default_factory=dict)  # by the step's key
    announced: tuple[str, ...] = ()  # keys of `written`
    list_changes: tuple[ListChange, ...] = ()
    taken_back: bool = False
    aside: bool = False  # it was only about other jobs, as in "is it ready?"

    @property
    def unannounced(self) -> list[Answer]:
        return [answer for key, answer in self.written.items() if key not in self.announced]


_PROGRESS = TypeAdapter(Progress)


def progress_of(job: Job) -> Progress:
    return _PROGRESS.validate_python(job.progress_json)


def note(job: Job, **values: Any) -> None:
    job.progress_json = _PROGRESS.dump_python(replace(progress_of(job), **values), mode="json")
    job.save(update_fields=["progress_json"])


def note_write(job: Job, key: str, answer: Answer) -> None:
    note(job, written=progress_of(job).written | {key: answer})
