"""What in a patient's journal is worth a question."""

from collections import Counter
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta

from django.db.models import QuerySet

from accounts.models import User
from symptoms.language.reports import Kind
from symptoms.language.vocabulary import canonical_name
from symptoms.models import Entry
from voice.engines.dialogue.policy import SEVERE
from voice.memory.conductor.steering import MOST_OFFERS, Outlook
from voice.thread.outcomes import Question, Topic

# In days. Transcripts last a week at least, and they are the record of what was asked, so nothing stays open longer.
LONGEST_OPEN = 6
NEW_MEDICINE_AFTER = 2
BEFORE_A_CRASH = (1, 2)
USUAL_WITHIN, USUAL_ON = 14, 3
MOST_ENTRIES = 2_000

_NOT_SMALL_TALK = ("self-harm", "suicidal thoughts")
_AMBIGUOUS = ("clicking", "cold", "discharge", "pressure", "trouble")  # as in "Any cold today?"


def outlook_for(*, owner: User, now: datetime) -> Outlook:
    today = now.astimezone(owner.zone).date()
    felt = _entries(owner, today, today).filter(kind=Kind.SYMPTOM, present=True)
    rare = [*_gaps_before_crashes(owner, today), *_new_medicines(owner, today)]
    topics = [question for question in rare if not was_asked(owner, question, since=today - timedelta(LONGEST_OPEN))]
    usual = [question for question in _usual_symptoms(owner, today) if not was_asked(owner, question, since=today)]
    return Outlook(
        topics=(*topics, *usual),
        severe=felt.filter(severity__gte=SEVERE).exists(),
        crashed=felt.filter(crash=True).exists(),
    )


def was_asked(owner: User, question: Question, *, since: date) -> bool:
    """In any call."""
    return owner.turns.filter(
        call__in=owner.calls.filter(active_at__gte=_start_of(since, owner)),  # so that an index narrows the turns
        spoken_at__gte=_start_of(since, owner),
        question_json__topic=question.topic.value,
        question_json__about=question.about,
    ).exists()


def _usual_symptoms(owner: User, today: date) -> list[Question]:
    symptoms = _entries(owner, today - timedelta(USUAL_WITHIN), today).filter(kind=Kind.SYMPTOM, crash=False)
    rows = symptoms.values_list("name", "at", "present")[:MOST_ENTRIES]
    seen = {(name, at.astimezone(owner.zone).date(), present) for name, at, present in rows}
    mentioned_today = {name for name, day, _ in seen if day == today}
    days = Counter(name for name, _, present in sorted(seen) if present and name not in mentioned_today)
    usual = [name for name, count in days.most_common() if count >= USUAL_ON and _can_be_offered(name)]
    return [Question(Topic.USUAL_SYMPTOM, about=name) for name in usual[:MOST_OFFERS]]


def _can_be_offered(symptom: str) -> bool:
    """The reader must know the name, or it couldn't tell what a bare "five" is about."""
    return canonical_name(Kind.SYMPTOM, symptom) == symptom and symptom not in (*_NOT_SMALL_TALK, *_AMBIGUOUS)


def _new_medicines(owner: User, today: date) -> list[Question]:
    """A change of dose also starts a course, but not a new medicine."""
    earliest, latest = today - timedelta(LONGEST_OPEN), today - timedelta(NEW_MEDICINE_AFTER)
    known = owner.courses.exclude(started_on__gte=earliest).exclude(stopped_on__lt=earliest).values("name")
    started = owner.courses.filter(started_on__range=(earliest, latest), stopped_on=None).exclude(name__in=known)
    return [Question(Topic.NEW_MEDICINE, about=name) for name in dict.fromkeys(started.values_list("name", flat=True))]


def _gaps_before_crashes(owner: User, today: date) -> Iterator[Question]:
    """One blank day before the latest crash began, if they were keeping the journal by then."""
    earliest = today - timedelta(LONGEST_OPEN)
    crashes = _entries(owner, earliest, today).filter(crash=True, present=True).values_list("at", flat=True)
    crash_days = {at.astimezone(owner.zone).date() for at in crashes}
    if not (began := max((day for day in crash_days if day - timedelta(1) not in crash_days), default=None)):
        return
    days = [day for before in BEFORE_A_CRASH if (day := began - timedelta(before)) >= earliest]
    blank = next((day for day in days if not _entries(owner, day, day).exists()), None)
    if blank and owner.entries.filter(at__lt=_start_of(blank, owner)).exists():
        yield Question(Topic.CRASH_GAP, about=began.isoformat(), on=blank)


def _entries(owner: User, first: date, last: date) -> QuerySet[Entry]:
    return owner.entries.filter(
        at__gte=_start_of(first, owner), at__lt=_start_of(last + timedelta(1), owner), habitual=False
    )


def _start_of(day: date, owner: User) -> datetime:
    return datetime.combine(day, time(), owner.zone)
