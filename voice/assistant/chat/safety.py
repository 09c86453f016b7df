"""Messages get a call's own safety watch. No connection holds its state, so it is told the recent thread again."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from itertools import dropwhile
from typing import Protocol

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.module_loading import import_string

from accounts.models import User
from symptoms.alerts.services import record_alert
from voice.decisions import safety
from voice.decisions.safety import Assessment, Level
from voice.engines.interface import Briefing
from voice.thread.models import Speaker, Turn
from voice.thread.services import write_reply
from voice.thread.utterances import JunoTurn

SITTING = timedelta(minutes=30)  # messages this close together count as one conversation
MOST_TURNS = 40
CALM_TURNS = 8  # with no alarm among them, older turns can't matter
ANSWER_WITHIN = timedelta(minutes=1)  # as for someone typing in a call
UNANSWERED = "unanswered:"


class FixedWords(Protocol):
    written: str
    notice: Assessment | None


class Watch(Protocol):
    open_question: str

    def resume(self, shown: Assessment) -> None: ...
    def assess(self, key: str, text: str, *, juno_said: str, now: float) -> Assessment: ...
    def respond(self, key: str, text: str, found: Assessment, now: float) -> FixedWords | None: ...
    def raised(self, found: Assessment) -> FixedWords | None: ...
    def no_answer(self) -> FixedWords: ...
    def instead_of(self, briefing: Briefing) -> FixedWords | None: ...


def sitting(owner: User, now: datetime) -> list[Turn]:
    """The recent turns outside any call, oldest first."""
    latest = owner.turns.filter(call=None, pressed=False).order_by("-sequence")[:MOST_TURNS]
    return [turn for turn in reversed(latest) if turn.text and now - turn.spoken_at < SITTING]


def watch_after(owner: User, turns: Sequence[Turn]) -> Watch:
    watch: Watch = import_string(settings.SAFETY_WATCH)(owner.country_code)
    latest = turns[-CALM_TURNS:]
    for turn in dropwhile(lambda turn: not is_alarmed(turn) and turn not in latest, turns):
        if turn.speaker == Speaker.PATIENT:
            if not watch.respond(turn.key, turn.text, _assessment(turn), turn.spoken_at.timestamp()):
                watch.instead_of(Briefing(outcomes=(turn.outcome,)))
        elif turn.key.startswith(UNANSWERED) and watch.open_question:
            watch.no_answer()
        elif watch.open_question and _taken_up_in_a_call(turn):
            watch.resume(Assessment())
    return watch


def check_message(owner: User, *, key: str, text: str) -> tuple[Assessment, FixedWords | None]:
    if not text:
        return Assessment(), None
    now = timezone.now()
    turns = [turn for turn in sitting(owner, now) if turn.key != key]
    stands = turns and turns[-1].speaker == Speaker.JUNO and not _taken_up_in_a_call(turns[-1])
    juno_said = turns[-1].text if stands else ""
    watch = watch_after(owner, turns)
    found = watch.assess(key, text, juno_said=juno_said, now=now.timestamp())
    return found, watch.respond(key, text, found, now.timestamp())


def guidance_for(owner: User, text: str) -> safety.Guidance | None:
    """A message that can't be taken may still be an emergency. This needs no database."""
    found = safety.assess(text)
    return safety.guidance(found.concern, owner.country_code) if found.level == Level.EMERGENCY else None


@transaction.atomic
def intervene(*, owner: User, key: str, fixed: FixedWords) -> None:
    """Juno's turn carries the level, by which the page knows a question or guidance."""
    said = write_reply(owner=owner, said=JunoTurn(key=key, text=fixed.written))
    notice = fixed.notice or Assessment()
    owner.turns.filter(pk=said.pk).update(safety_level=notice.level, safety_concern=notice.concern)
    if notice.level == Level.EMERGENCY:
        same = owner.alerts.filter(concern=notice.concern, at__gt=said.spoken_at - SITTING)
        if not same.filter(source_key__startswith="message:").exists():
            record_alert(owner=owner, at=said.spoken_at, concern=notice.concern, source_key=f"message:{said.pk}")


def open_question(owner: User) -> Turn | None:
    """A safety question in the chat, to which nothing has been said since, there or in a call."""
    recent = sitting(owner, timezone.now())
    asked = next((turn for turn in reversed(recent) if turn.speaker == Speaker.JUNO and is_alarmed(turn)), None)
    if asked is None or asked.safety_level != Level.CHECK:
        return None
    return None if _answer_to(asked) else asked


def guide_the_silent() -> None:
    """As in a call, no answer to a safety question counts as a yes."""
    now = timezone.now()
    overdue = Turn.objects.filter(safety_level=Level.CHECK, spoken_at__range=(now - SITTING, now - ANSWER_WITHIN))
    for asked in overdue.filter(call=None, speaker=Speaker.JUNO).order_by().select_related("owner"):
        owner = asked.owner
        if open_question(owner) == asked and (watch := watch_after(owner, sitting(owner, now))).open_question:
            intervene(owner=owner, key=f"{UNANSWERED}{asked.pk}", fixed=watch.no_answer())


def is_alarmed(turn: Turn) -> bool:
    return turn.safety_level != Level.NONE


def _answer_to(asked: Turn) -> Turn | None:
    since = asked.owner.turns.filter(sequence__gt=asked.sequence, speaker=Speaker.PATIENT, pressed=False)
    return since.exclude(text="").first()


def _taken_up_in_a_call(asked: Turn) -> bool:
    answer = _answer_to(asked)
    return answer is not None and answer.call_id is not None


def _assessment(turn: Turn) -> Assessment:
    return Assessment(Level(turn.safety_level), turn.safety_concern)
