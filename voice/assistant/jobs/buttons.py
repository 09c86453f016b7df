"""A button is a turn like any other, except that there is nothing in it to understand."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils import timezone

from accounts.models import User
from voice.thread.models import Mode, Turn
from voice.thread.services import post_message
from voice.thread.utterances import PatientTurn


@contextmanager
def pressing(*, owner: User, key: str, label: str) -> Iterator[Turn]:
    """What is announced meanwhile is on their screen. Only a call that is going on need say it too."""
    turn = post_message(
        owner=owner, said=PatientTurn(key=key, text=label, typed=True, pressed=True, for_the_journal=False)
    )
    yield turn
    if not owner.calls.filter(mode=Mode.JOURNAL, ended_at=None, connected=True).exists():
        owner.announcements.filter(turn__sequence__gt=turn.sequence).update(told_at=timezone.now())
