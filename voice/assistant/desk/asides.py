"""Turns that are about a job, and are not one: "cancel that", "is it ready?", "say that again"."""

import re
from dataclasses import dataclass
from datetime import timedelta

from voice.assistant.desk.recent import jobs_talked_of, last_job, moved_on, patient_turns_before
from voice.assistant.jobs import approving, cancelling, lines, services
from voice.assistant.jobs.progress import progress_of
from voice.assistant.models import Announcement, Job
from voice.assistant.results import Answer, Link
from voice.assistant.selectors import active_jobs
from voice.thread.models import Turn
from voice.thread.outcomes import Question, Topic

STILL_NEWS = timedelta(days=1)
MOST_RECENT = 10
_CALLS_OFF = re.compile(r"\b(?:cancel|stop|abort|never ?mind|forget|bother|leave|drop)\b", re.IGNORECASE)
_NEVER_MIND = re.compile(
    r"\W*(?:(?:oh|ok|okay|no|actually|sorry)\W+)*(?:never ?mind|don['’]?t bother|forget it|leave it)\W*", re.IGNORECASE
)
_FORGETS = re.compile(r"\bforget\b", re.IGNORECASE)
_NAMES = {
    "summary": r"summary|report|pdf",
    "share": r"shar(?:e|ing)|invit\w+",
    "delete": r"delet(?:ion|ing)",
    "correct": r"correction",
    "remind": r"reminder",
}


@dataclass(frozen=True)
class CallOff:
    job: Job | None
    undoes: bool = False  # "undo that", and not "cancel that"


def drops_it(turn: Turn, question: Question | None) -> bool:
    """A "never mind" is about a request only if one is open, and Juno has asked nothing else since."""
    if not _NEVER_MIND.fullmatch(turn.text) or (question and question.topic not in (Topic.GAP, Topic.APPROVAL)):
        return False
    job = last_job(turn)
    return job is not None and cancelling.is_open(job)


def call_off_in(turn: Turn, *, could_be_undo: bool) -> CallOff | None:
    """None leaves it to the decider, for which "cancel that" takes back the last entry."""
    if tool := _named_in(turn.text):
        return CallOff(_job_with(turn, tool))
    undoes = not _CALLS_OFF.search(turn.text)
    for said_in, job in jobs_talked_of(turn):
        also_logged = moved_on(said_in.outcome)
        if cancelling.is_open(job):
            return None if undoes and also_logged else CallOff(job)
        if _FORGETS.search(turn.text):
            return None  # that is for memory
        if job.state == Job.State.DONE and cancelling.has_done_something(job):
            return CallOff(job, undoes)
        if not (undoes or also_logged):
            return CallOff(active_jobs(turn.owner).last() or job)
    if could_be_undo and (undoes or any(moved_on(each.outcome) for each in patient_turns_before(turn))):
        return None
    running = active_jobs(turn.owner).filter(turn__sequence__lt=turn.sequence).last()
    return CallOff(running) if running or not could_be_undo else None


def call_off(turn: Turn, asked: CallOff) -> Job:
    job = asked.job and turn.owner.jobs.filter(pk=asked.job.pk).first()  # as it is now, under the lock
    if job is None:
        return _answer(turn, lines.NOTHING_TO_CANCEL)
    cancelling.undo(job, words=lines.UNDONE if asked.undoes else lines.TAKEN_BACK)
    return job


def report_progress(turn: Turn) -> Job:
    tool = _named_in(turn.text)
    active = list(active_jobs(turn.owner))
    job = _job_with(turn, tool) if tool else next(iter(active or _latest(turn)), None)
    if job is None:
        return _answer(turn, lines.NOTHING_IN_HAND)
    if job.state == Job.State.ASKING and job.approval:
        approving.ask_again(job, job.approval)
        return job
    if job in active:
        more = lines.MORE_WAITING if job != active[-1] else ""
        return _answer(turn, services.join(lines.STILL_WORKING.format(what=services.name_of(job)), more))
    return say_again(turn, job)


def just_answered(turn: Turn) -> Job | None:
    """The job whose answer was the last thing said, if it was."""
    last = next(iter(patient_turns_before(turn)), None)
    if last is None or last.call_id != turn.call_id or not last.outcome.job_id:
        return None
    return turn.owner.jobs.filter(pk=last.outcome.job_id, announcements__complete=True).first()


def say_again(turn: Turn, job: Job) -> Job:
    last = job.announcements.select_related("turn").last()
    if last is None or not last.turn.text:
        return _answer(turn, lines.NOTHING_IN_HAND)
    if last.told_at is None and turn.call_id:
        return job  # the call is about to say it
    if not last.turn.question:
        services.hush(job)
    about = Answer(text="", links=tuple(Link(**link) for link in last.links), entry_ids=tuple(last.entry_ids))
    services.say(job, Announcement.Kind(last.kind), last.turn.text, about=[about], question=last.turn.question)
    return job


def _answer(turn: Turn, text: str) -> Job:
    aside = services.open_aside(turn=turn)
    services.say(aside, Announcement.Kind.RESULT, text)
    return aside


def _named_in(text: str) -> str:
    return next((tool for tool, words in _NAMES.items() if re.search(rf"\b(?:{words})\b", text, re.IGNORECASE)), "")


def _latest(turn: Turn) -> list[Job]:
    jobs = turn.owner.jobs.filter(turn__sequence__lt=turn.sequence, changed_at__gte=turn.spoken_at - STILL_NEWS)
    return [job for job in jobs.order_by("-turn__sequence", "-revision")[:MOST_RECENT] if not progress_of(job).aside]


def _job_with(turn: Turn, tool: str) -> Job | None:
    """One that is still open, if there is one."""
    for job in (*active_jobs(turn.owner).exclude(turn=turn).reverse(), *_latest(turn)):
        progress = progress_of(job)
        if tool in {progress.tool, *(step.tool for step in (*services.request_of(job).steps, *progress.resolved))}:
            return job
    return None
