"""Whether a turn answers an approval's question, and whether that question really reached the patient."""

import re
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile

from django.db.models import Q

from symptoms.language.reader import read
from symptoms.language.reports import Context, Intent
from symptoms.language.requests.consent import after_a_yes, is_separate, opens_with_yes
from symptoms.language.requests.reader import is_half_hearted
from voice.assistant.desk.recent import patient_turns_before
from voice.assistant.jobs.approving import closing_question, job_of
from voice.assistant.jobs.progress import progress_of
from voice.decisions.context import Situation
from voice.decisions.errands.hearing import MOST_TURNS, was_put_to
from voice.decisions.models import Approval
from voice.decisions.past import LAPSES_AFTER
from voice.thread.models import Speaker, Turn
from voice.thread.outcomes import Proposal, Topic

MOST_OPEN = 5
# Naming the deed is as explicit as "do it", but only for that deed.
_DEEDS = {
    "delete": re.compile(r"\b(?:delete|remove) (?:them all|all of them|them|those|these|the lot)\b", re.IGNORECASE),
    "share": re.compile(r"\b(?:share|make|create) (?:it|that|the invitation)\b", re.IGNORECASE),
}
_NO = re.compile(
    r"\W*(?:(?:oh|um|uh|actually|wait|sorry)\W+)*"
    r"(?:(?:no|nope|nah)(?=\s*(?:[,.!]|$)| (?:no|thanks|thank|don|do|just|only|i|not|keep|leave|wait))"
    r"|(?:please )?(?:don['’]?t|do not)(?= (?:do|delete|remove|share|change|update)\b|\W*$)"
    r"|(?:keep|leave) (?:them|it)\b)\W*",
    re.IGNORECASE,
)


class Verdict(Enum):
    YES = auto()
    NO = auto()
    UNCLEAR = auto()
    UNHEARD = auto()  # they ask to hear it again, or agree before hearing all of it
    TOO_LATE = auto()  # a yes to one that has lapsed


@dataclass(frozen=True)
class Response:
    approval: Approval
    verdict: Verdict
    rest: str = ""


def response_in(turn: Turn, situation: Situation) -> Response | None:
    candidates = _candidates(turn, situation)
    heard = next((each for each in candidates if _reached(turn, each)), None)
    approval = heard or next((each for each in candidates if _is_in_the_air(turn, each, situation)), None)
    if approval is None:
        return _late_yes(turn, situation, candidates)
    text, context = _with_deed_as_yes(turn.text, approval), Context(now=situation.context.now)
    rest = after_a_yes(text)
    if rest is not None and is_separate(rest, situation.context):
        return Response(approval, Verdict.YES if heard else Verdict.UNHEARD, rest)
    if no := _NO.match(turn.text):
        return Response(approval, Verdict.NO, turn.text[no.end() :])
    reading = read(turn.text, context)
    if reading.intent in (Intent.NO, Intent.SKIP) and not reading.reports:
        return Response(approval, Verdict.NO)
    if reading.intent == Intent.REPEAT:
        return Response(approval, Verdict.UNHEARD)
    if opens_with_yes(turn.text) or is_half_hearted(turn.text):
        return Response(approval, Verdict.UNCLEAR, turn.text)
    return None


def _late_yes(turn: Turn, situation: Situation, candidates: list[Approval]) -> Response | None:
    """To the last thing that they asked for, elsewhere or too long ago. "Okay" would sound as if it were done."""
    rest = after_a_yes(turn.text)
    if rest is None or situation.question or situation.after_a_safety_question:
        return None
    last = next(iter(patient_turns_before(turn)), None)
    if last is None or not is_separate(rest, situation.context):
        return None
    its_job = Q(job=last.outcome.job_id) if last.outcome.job_id else Q()
    approval = turn.owner.approvals.filter(Q(asked_in=last) | its_job, answered_in=None).order_by("expires_at").last()
    if approval and approval.state == Approval.State.CLOSED and approval.expires_at <= turn.spoken_at:
        return Response(approval, Verdict.TOO_LATE, rest)
    elsewhere = last.call_id != turn.call_id
    return Response(approval, Verdict.UNHEARD, rest) if approval and approval in candidates and elsewhere else None


def _candidates(turn: Turn, situation: Situation) -> list[Approval]:
    """Newest first. A yes belongs to any other question that stands, and the decider follows up its own."""
    question, own = situation.question, situation.pending.proposal
    if situation.after_a_safety_question or (question.topic != Topic.APPROVAL if question else own):
        return []
    found = turn.owner.approvals.filter(
        Q(state=Approval.State.OPEN) | Q(answered_in=turn), expires_at__gt=turn.spoken_at - LAPSES_AFTER
    )
    found = found.filter(pk=question.approval_id) if question else found
    found = found.exclude(pk=own.approval_id) if own else found
    return list(found.exclude(asked_in=turn).order_by("-expires_at")[:MOST_OPEN])


def _reached(turn: Turn, approval: Approval) -> bool:
    proposal = Proposal(str(approval.pk), approval.statement, ())
    return was_put_to(turn, proposal, question=closing_question(approval)) or (turn.typed and _is_shown(turn, approval))


def _is_shown(turn: Turn, approval: Approval) -> bool:
    """It is the last thing that Juno asked anywhere in the thread, and they have said nothing since."""
    before = turn.owner.turns.filter(sequence__lt=turn.sequence).order_by("-sequence")[:MOST_TURNS]
    replies = takewhile(lambda each: each.speaker == Speaker.JUNO, before)
    asked = next((each for each in replies if each.question or "?" in each.text), None)
    if asked is None:
        return False
    if asked.question:
        return asked.question.approval_id == str(approval.pk)
    return approval.statement in asked.text and asked.text.endswith(closing_question(approval))


def _is_in_the_air(turn: Turn, approval: Approval, situation: Situation) -> bool:
    """Not enough for a yes to count, but enough to ask again."""
    if situation.question or approval.answered_in_id == turn.pk:
        return True
    job = job_of(approval)
    for earlier in patient_turns_before(turn) if job else ():
        if earlier.outcome.intent != Intent.WAIT:
            return job is not None and earlier.outcome.job_id == str(job.pk) and earlier.call_id == turn.call_id
    return False


def _with_deed_as_yes(text: str, approval: Approval) -> str:
    job = job_of(approval)
    deed = _DEEDS.get(progress_of(job).tool) if job else None
    return deed.sub("do it", text) if deed else text
