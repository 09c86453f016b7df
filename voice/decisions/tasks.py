from celery import shared_task

from accounts.models import User
from voice.decisions import services
from voice.thread.notify import DECIDED, nudge, nudge_open


@shared_task
def decide_turns(owner_id: int) -> None:
    if owner := User.objects.filter(pk=owner_id, erasing_at=None).first():
        for turn in services.decide_in_order(owner=owner):
            if turn.call:
                nudge(turn.call, DECIDED)
            else:
                nudge_open(owner.calls.filter(connected=True))


@shared_task
def sweep_turns() -> None:
    """The database is the queue of record: a task that was never sent, or was lost in a crash, is sent again."""
    for owner_id in services.patients_with_stale_turns():
        decide_turns.delay(owner_id)
