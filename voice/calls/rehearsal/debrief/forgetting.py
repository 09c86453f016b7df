"""Memory reaches these through hooks in the settings. What the patient chose to keep from a rehearsal stays."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import User
from voice.calls.rehearsal.models import Line, Rehearsal
from voice.calls.rehearsal.scene import Role
from voice.memory.search.topics import Wording
from voice.thread.models import Call
from voice.thread.notify import nudge_open


@transaction.atomic
def forget_rehearsals(calls: QuerySet[Call]) -> None:
    """The call itself holds no words, and stays, as its use of a provider still counts. One under way is ended."""
    rehearsed = calls.filter(rehearsal__isnull=False)
    nudge_open(rehearsed)
    rehearsed.filter(ended_at=None).update(ended_at=timezone.now())
    Rehearsal.objects.filter(call__in=calls).delete()


def forget_mentions(owner: User, about: str) -> bool:
    """Deletes each line that has all of those topics or a name among them, with the replies to it. True if any did."""
    if not (topics := Wording(about).topics):
        return False
    lines = Line.objects.filter(rehearsal__call__owner=owner).order_by("rehearsal", "pk")
    doomed, answering = [], None
    for line in lines.iterator():
        wording = Wording(line.text)
        named = any(topic.proper and wording.mentions(topic) for topic in topics)
        mentions = named or all(map(wording.mentions, topics))
        if line.role == Role.PATIENT:
            answering = line.rehearsal_id if mentions else None
        if mentions or answering == line.rehearsal_id:
            doomed.append(line.pk)
    lines.filter(pk__in=doomed).delete()
    return bool(doomed)
