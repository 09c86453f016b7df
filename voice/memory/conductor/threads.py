"""The open thread that a greeting picks up, once."""

from datetime import date, datetime, timedelta

from django.db.models import F, Q

from accounts.models import User
from voice.engines.interface import Thread
from voice.memory.conductor.topics import LONGEST_OPEN, was_asked
from voice.memory.language.shapes import FactKind
from voice.memory.models import Memory
from voice.thread.outcomes import Question, Topic

DATED_FOR = timedelta(days=14)
UNDATED_AFTER, UNDATED_FOR = timedelta(days=3), timedelta(days=30)


def open_thread(*, owner: User, now: datetime) -> Thread | None:
    if Memory.objects.filter(owner=owner, enabled=False).exists():
        return None
    today = now.astimezone(owner.zone).date()
    return _remembered(owner, now, today) or _booked(owner, today)


def close_thread(*, owner: User, question: Question) -> None:
    """An appointment needs no mark: the turn that asked about it is the record."""
    owner.facts.filter(pk=question.about, kind=FactKind.THREAD).update(open=False)


def _remembered(owner: User, now: datetime, today: date) -> Thread | None:
    passed = Q(due_on__lt=today, due_on__gte=today - DATED_FOR)
    waited = Q(due_on=None, said_at__range=(now - UNDATED_FOR, now - UNDATED_AFTER))
    threads = owner.facts.filter(passed | waited, kind=FactKind.THREAD, current=True, open=True).exclude(label="")
    fact = threads.order_by(F("due_on").desc(nulls_last=True), "-said_at").first()
    return Thread(Question(Topic.THREAD, about=str(fact.pk), on=fact.due_on), fact.label) if fact else None


def _booked(owner: User, today: date) -> Thread | None:
    """Its title may be anything, so it is called by its day. One that was also talked about is left to that fact."""
    earliest = today - timedelta(LONGEST_OPEN)
    talked_about = owner.facts.filter(kind=FactKind.THREAD, due_on__gte=earliest).values("due_on")
    latest = owner.appointments.filter(on__gte=earliest, on__lt=today).exclude(on__in=talked_about).last()
    if latest is None:
        return None
    question = Question(Topic.THREAD, about=str(latest.pk), on=latest.on)
    return None if was_asked(owner, question, since=earliest) else Thread(question, "appointment")
