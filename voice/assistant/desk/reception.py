"""What a turn wants of the assistant. It is read with no transaction open, and acted on in the decider's."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from accounts.locks import lock_person
from symptoms.language.reader import read
from symptoms.language.reports import Context, Intent
from symptoms.language.requests.consent import is_separate
from symptoms.language.requests.shapes import QuestionRequest
from voice.assistant.declining import is_declined
from voice.assistant.desk import asides, recent
from voice.assistant.desk.consent import Response, Verdict, response_in
from voice.assistant.jobs import approving, cancelling, lines, services
from voice.assistant.jobs.progress import note, note_write, progress_of
from voice.assistant.language.reader import read_request
from voice.assistant.models import Announcement, Job
from voice.assistant.planner.loop import may_plan
from voice.assistant.planner.unclaimed import unclaimed_request
from voice.assistant.results import Answer
from voice.assistant.steps import Frozen, Request
from voice.decisions.context import Situation
from voice.decisions.handover import Handover
from voice.decisions.models import Approval
from voice.memory.language.reader import read_for_memory
from voice.memory.language.shapes import Ask
from voice.thread.models import Turn

LONGEST_ASIDE = 8  # words
_MEMORY_MAY_SHARE = (Ask.NONE, Ask.RECALL, Ask.REMEMBER)


@dataclass(frozen=True)
class Claim:
    act: Callable[[], Job]
    rest: str = ""
    request: Request | None = None
    agrees: bool = False


def receive(turn: Turn, situation: Situation) -> Handover | None:
    claim = _claim(turn, situation) if turn.safety_level == "none" and turn.text else None
    if claim is None and not turn.outcome.job_id:
        return None
    return Handover(claim.rest if claim else turn.text, partial(_commit, turn, claim))


def _commit(turn: Turn, claim: Claim | None, calm: bool) -> str:
    lock_person(turn.owner)
    claim = claim if calm else None
    job = _carried_over(turn, claim) if turn.outcome.job_id else None
    job = job or (claim.act() if claim else None)
    return str(job.pk) if job else ""


# Reading


def _claim(turn: Turn, situation: Situation) -> Claim | None:
    if isinstance(situation.pending.unfinished, QuestionRequest):
        return None  # Juno has asked what their question for the doctor is
    frozen = recent.freeze(turn, situation)
    if response := response_in(turn, situation):
        return _responding(turn, response, situation.context, frozen)
    request = read_request(turn.text, context=situation.context, frozen=frozen)
    if request and request.steps:
        return _requesting(turn, request, frozen) if _is_ours(request, situation.context) else None
    if request and request.asks_progress:
        return Claim(partial(asides.report_progress, turn), request.rest)
    intent = _intent_of(turn, situation.context) if request or _has_jobs(turn) else Intent.NONE
    if intent == Intent.UNDO or (request and request.cancels) or asides.drops_it(turn, situation.question):
        could_be_undo = intent == Intent.UNDO
        asked = None if situation.awaits_an_answer else asides.call_off_in(turn, could_be_undo=could_be_undo)
        return Claim(partial(asides.call_off, turn, asked), request.rest if request else "") if asked else None
    if intent == Intent.REPEAT and not situation.pending and (job := asides.just_answered(turn)):
        return Claim(partial(asides.say_again, turn, job)) if _asked_by(job, situation) else None
    if request is None and (unclaimed := unclaimed_request(turn.text, context=situation.context)):
        request = unclaimed if may_plan(turn.owner) else None
    return _requesting(turn, request, frozen) if request and _is_ours(request, situation.context) else None


def _has_jobs(turn: Turn) -> bool:
    return turn.owner.jobs.filter(changed_at__gte=turn.spoken_at - asides.STILL_NEWS).exists()


def _intent_of(turn: Turn, context: Context) -> Intent:
    if len(turn.text.split()) > LONGEST_ASIDE:
        return Intent.NONE
    reading = read(turn.text, context)
    return Intent.NONE if reading.reports else reading.intent


def _asked_by(job: Job, situation: Situation) -> bool:
    return situation.question is None or situation.question.about == str(job.pk)


def _is_ours(request: Request, context: Context) -> bool:
    """Forgetting is never mistaken for deleting, and memory has a try at a question that no tool fits."""
    ask = read_for_memory(request.words, now=context.now).ask
    return (ask in _MEMORY_MAY_SHARE if request.steps else ask == Ask.NONE) and not is_declined(request)


def _requesting(turn: Turn, request: Request, frozen: Frozen) -> Claim:
    if frozen.gap and request.steps and request.steps[0].tool == frozen.gap.step.tool:
        asked_by = recent.last_job(turn)
        left = progress_of(asked_by).to_do if asked_by else None  # what came after the step that was unclear
        request = request.model_copy(update={"steps": (*request.steps, *(left or ()))})
    return Claim(partial(_submit, turn, request, frozen), request.rest, request)


def _responding(turn: Turn, response: Response, context: Context, frozen: Frozen) -> Claim:
    """What follows a no may be the request put right."""
    rest, has_job = response.rest, approving.job_of(response.approval) is not None
    amended = None
    if rest and has_job and response.verdict in (Verdict.NO, Verdict.UNCLEAR):
        amended = read_request(rest, context=context, frozen=frozen)
    if amended and amended.steps:

        def act() -> Job:
            _respond(turn, Response(response.approval, Verdict.NO))
            return _submit(turn, amended, frozen)

        return Claim(act, amended.rest)
    # Anything else may be about the approval, like "don't delete my migraines", and is no report.
    for_the_journal = rest if rest and response.verdict != Verdict.UNCLEAR and is_separate(rest, context) else ""
    return Claim(partial(_respond, turn, response), for_the_journal, agrees=response.verdict == Verdict.YES)


# Acting


def _submit(turn: Turn, request: Request, frozen: Frozen) -> Job:
    if frozen.gap and (asked_by := recent.last_job(turn)):
        approving.drop_question(asked_by)
    return services.submit(turn=turn, request=request, frozen=frozen)


def _respond(turn: Turn, response: Response) -> Job:
    approval, verdict = turn.owner.approvals.filter(pk=response.approval.pk).first(), response.verdict
    job = approving.job_of(approval) if approval else None
    if verdict == Verdict.TOO_LATE:
        return _with_aside(turn, Announcement.Kind.CORRECTION, lines.EXPIRED)
    if approval is None or approval.state != Approval.State.OPEN:
        return job or _with_aside(turn, Announcement.Kind.CORRECTION, lines.ALREADY_ANSWERED)  # by a button, just now
    if verdict in (Verdict.UNCLEAR, Verdict.UNHEARD):
        job = job or services.open_aside(turn=turn)
        if approving.times_asked(approval) < approving.MOST_ASKED:
            approving.ask_again(job, approval, lead=lines.NEEDS_A_YES if verdict == Verdict.UNCLEAR else "")
            return job
    if job and job.approval_id:
        approving.settle(job, approval, turn=turn, yes=verdict == Verdict.YES)
        return job
    text, done = approving.settle_list_change(approval, turn=turn, yes=verdict == Verdict.YES)
    job = job or services.open_aside(turn=turn)
    if done:
        note_write(job, str(approval.pk), Answer(text=text, changed=True))
        note(job, list_changes=done, tool="change_medicine")
    services.say(job, Announcement.Kind.RESULT if done else Announcement.Kind.CORRECTION, text)
    return job


def _with_aside(turn: Turn, kind: Announcement.Kind, text: str) -> Job:
    aside = services.open_aside(turn=turn)
    services.say(aside, kind, text)
    return aside


def _carried_over(turn: Turn, claim: Claim | None) -> Job | None:
    """For a turn that has been revised. Gives the job if its new words mean the same, or else takes the old back."""
    job = turn.owner.jobs.filter(pk=turn.outcome.job_id).first()
    if job is None:
        return None
    if turn.approvals_answered.filter(state=Approval.State.GRANTED).exists():
        if not (claim and claim.agrees) and job.state != Job.State.CANCELLED:
            cancelling.undo(job, words=lines.TAKEN_BACK)  # "Yes… but not Monday's"
        return None if claim and claim.request else job
    if job.turn_id != turn.pk:
        return job if claim and not claim.request else None  # it was cancelled or declined, and stays so
    steps = services.request_of(job).steps
    if steps and claim and claim.request and claim.request.steps == steps:
        return job
    cancelling.withdraw(job)
    return None
