"""Puts the assistant's words in the thread. Call these in the transaction that makes them true."""

from collections.abc import Sequence
from dataclasses import asdict
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from voice.assistant.models import Announcement, Job
from voice.assistant.results import Link
from voice.thread.notify import nudge_open
from voice.thread.outcomes import Question
from voice.thread.services import write_reply
from voice.thread.utterances import JunoTurn


@transaction.atomic
def announce(
    *,
    owner: User,
    job: Job | None,
    key: str,
    kind: Announcement.Kind,
    text: str,
    question: Question | None = None,
    links: Sequence[Link] = (),
    entry_ids: Sequence[UUID] = (),
    complete: bool = True,
) -> Announcement:
    """Once for each key. Until it is complete, announcing it again replaces it, and should only add sentences."""
    turn = write_reply(owner=owner, said=JunoTurn(key=key, text=text, question=question))
    values = {
        "kind": kind,
        "links": [asdict(link) for link in links],
        "entry_ids": [str(pk) for pk in entry_ids],
        "complete": complete,
    }
    announcement, created = owner.announcements.get_or_create(turn=turn, defaults=values | {"job": job})
    if not created and not announcement.complete:
        turn.text = text
        turn.save(update_fields=["text", "updated_at"])
        owner.announcements.filter(pk=announcement.pk).update(**values)
        announcement.refresh_from_db()
    nudge_open(owner.calls.all())
    return announcement


def mark_told(announcement: Announcement) -> bool:
    """True for the one caller who marked it."""
    return bool(Announcement.objects.filter(pk=announcement.pk, told_at=None).update(told_at=timezone.now()))
