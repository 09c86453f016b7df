"""Making a job, moving it on, and speaking for it. Call these in a transaction, after `lock_person`."""

from collections.abc import Sequence
from datetime import datetime
from hashlib import sha256
from typing import Any

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from voice.assistant.announcing import announce
from voice.assistant.jobs import lines
from voice.assistant.jobs.progress import note, progress_of
from voice.assistant.models import Announcement, Job
from voice.assistant.results import Answer, Scope
from voice.assistant.selectors import IN_LINE
from voice.assistant.steps import Frozen, Request, Step
from voice.assistant.tools.dispatch import title_of
from voice.decisions.context import WRITTEN
from voice.thread.models import Turn
from voice.thread.notify import nudge_open
from voice.thread.outcomes import Question

MOST_IN_LINE = 10
MOST_STEPS = 6
UNTITLED = "Your request"


def submit(*, turn: Turn, request: Request, frozen: Frozen) -> Job:
    """Past a limit, the job is failed at once, and says why."""
    full = turn.owner.jobs.filter(state__in=IN_LINE).count() >= MOST_IN_LINE
    job = _create(turn, request, frozen)
    if full:
        end(job, Job.State.FAILED, lines.TOO_MANY_JOBS.format(count=MOST_IN_LINE))
    elif len(request.steps) > MOST_STEPS:
        end(job, Job.State.FAILED, lines.TOO_MANY_STEPS.format(count=MOST_STEPS))
    else:
        wake(job.owner)
    return job


def open_aside(*, turn: Turn) -> Job:
    """For a turn about other jobs. It is answered on the spot, as it could not wait its turn behind them."""
    job = _create(turn, Request(words=""), Frozen(), state=Job.State.DONE)
    note(job, aside=True)
    return job


def move(job: Job, state: Job.State) -> None:
    """Whichever worker has the job loses its right to write."""
    job.state, job.claim, job.changed_at = state, None, timezone.now()
    job.save(update_fields=["state", "claim", "changed_at"])
    nudge_open(job.owner.calls.all())


def end(job: Job, state: Job.State, text: str) -> None:
    """Cuts a job short. Whatever it changed and has not yet said comes first."""
    close_draft(job)
    untold_writes = progress_of(job).unannounced
    move(job, state)
    say(job, Announcement.Kind.CORRECTION, join(*(each.text for each in untold_writes), text), about=untold_writes)
    wake(job.owner)


def say(
    job: Job,
    kind: Announcement.Kind,
    text: str,
    *,
    about: Sequence[Answer] = (),
    question: Question | None = None,
    complete: bool = True,
) -> Announcement:
    """It takes the place of the job's draft, if there is one. The links of `about` go with it."""
    if complete:
        note(job, announced=tuple(progress_of(job).written))
    return announce(
        owner=job.owner,
        job=job,
        key=f"{WRITTEN}{job.pk}:{job.announcements.filter(complete=True).count()}",
        kind=kind,
        text=text,
        question=question,
        links=list(dict.fromkeys(link for answer in about for link in answer.links)),
        entry_ids=list(dict.fromkeys(pk for answer in about for pk in answer.entry_ids)),
        complete=complete,
    )


def close_draft(job: Job) -> None:
    """An answer that was being streamed ends where it is."""
    job.announcements.filter(complete=False).update(complete=True)


def hush(job: Job) -> None:
    """What it has yet to say in a call is out of date. It stays in the thread."""
    close_draft(job)
    job.announcements.filter(told_at=None).update(told_at=timezone.now())


def wake(owner: User) -> None:
    from voice.assistant import tasks  # they call this module

    # Robust, because the sweeper sends whatever the broker refuses now.
    transaction.on_commit(lambda: tasks.run_jobs.delay(owner.pk), robust=True)


def request_of(job: Job) -> Request:
    return Request.model_validate(job.request_json)


def tool_of(job: Job) -> str:
    progress = progress_of(job)
    steps = progress.resolved or request_of(job).steps
    return progress.tool or (steps[-1].tool if steps else "")


def name_of(job: Job) -> str:
    """As it is said: "your summary"."""
    return lines.name_of(tool_of(job))


def scope_of(job: Job, step: Step | None = None, *, now: datetime | None = None) -> Scope:
    """A step's key follows from what it does, so it is the same in every attempt."""
    digest = sha256(step.model_dump_json().encode()).hexdigest()[:16] if step else "all"
    return Scope(
        owner=job.owner,
        now=(now or job.asked_at).astimezone(job.owner.zone),
        key=f"{job.pk.hex}:{digest}",
        frozen=Frozen.model_validate(job.frozen_json),
    )


def join(*sentences: str) -> str:
    return " ".join(dict.fromkeys(filter(None, sentences)))


def _create(turn: Turn, request: Request, frozen: Frozen, **values: Any) -> Job:
    return turn.owner.jobs.create(
        turn=turn,
        revision=turn.revision,
        asked_at=turn.spoken_at,
        request_json=request.model_dump(mode="json", exclude={"rest"}),
        frozen_json=frozen.model_dump(mode="json"),
        title=title_of(request.steps[0]) if request.steps else UNTITLED,
        **values,
    )
