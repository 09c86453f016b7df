"""What "that" and "the month before" can refer to. The thread is one, so it looks across calls and messages."""

from collections.abc import Iterator
from itertools import islice
from uuid import UUID

from voice.assistant.jobs import services
from voice.assistant.jobs.progress import progress_of
from voice.assistant.models import Job
from voice.assistant.steps import Frozen, Step
from voice.decisions.context import Situation
from voice.decisions.past import LAPSES_AFTER, Past
from voice.thread.models import Turn
from voice.thread.outcomes import Outcome, Topic

LOOK_BACK = 5  # of the patient's turns
MOST_MEDICINES = 60


def patient_turns_before(turn: Turn, past: Past | None = None) -> list[Turn]:
    """Newest first."""
    return list(islice((past or Past(turn)).said_since(turn.spoken_at - LAPSES_AFTER), LOOK_BACK))


def moved_on(outcome: Outcome) -> bool:
    """Whether that turn gave "that" something else to mean."""
    return bool(outcome.changes or outcome.errands or outcome.memory.act)


def jobs_talked_of(turn: Turn, past: Past | None = None) -> Iterator[tuple[Turn, Job]]:
    """Newest first, back to the last turn that was about something else."""
    for earlier in patient_turns_before(turn, past):
        outcome = earlier.outcome
        job = turn.owner.jobs.filter(pk=outcome.job_id).first() if outcome.job_id else None
        if job and (not progress_of(job).aside or progress_of(job).written):
            yield earlier, job
        if moved_on(outcome):
            return


def last_job(turn: Turn) -> Job | None:
    return next((job for _, job in jobs_talked_of(turn)), None)


def freeze(turn: Turn, situation: Situation) -> Frozen:
    jobs = [job for _, job in jobs_talked_of(turn, situation.past)]
    asks_something_else = situation.question is not None and situation.question.topic != Topic.GAP
    gap = progress_of(jobs[0]).gap if jobs and jobs[0].state == Job.State.DONE and not asks_something_else else None
    return Frozen(
        previous=next(filter(None, map(_steps_of, jobs)), ()),
        gap=gap,
        asked_twice=gap is not None and services.scope_of(jobs[0]).frozen.gap == gap,
        focus=tuple(map(UUID, (_entries_of(jobs[0]) if jobs else ()) or situation.context.focus)),
        medicines=situation.medicines[:MOST_MEDICINES],
    )


def _steps_of(job: Job) -> tuple[Step, ...]:
    """As they were asked for, if the job has yet to run."""
    return progress_of(job).resolved or services.request_of(job).steps


def _entries_of(job: Job) -> tuple[str, ...]:
    """After "Your last headache was on Monday", "it" is that entry. After a count of many, it is none of them."""
    answer = job.announcements.last()
    return tuple(answer.entry_ids) if answer and len(answer.entry_ids) == 1 else ()
