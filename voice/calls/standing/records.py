"""A test's progress, in the journal and on its call."""

from datetime import UTC, datetime
from uuid import UUID

from django.db import transaction
from pydantic import TypeAdapter

from symptoms.standing import services as journal
from voice.calls.standing.guide import Progress
from voice.thread import services as thread
from voice.thread.models import Call

_PROGRESS: TypeAdapter[Progress | None] = TypeAdapter(Progress | None)


def running_in(call: Call) -> Progress | None:
    return _PROGRESS.validate_python(call.stand_test_json)


@transaction.atomic
def keep(call: Call, progress: Progress) -> None:
    thread.keep_stand_test(
        call=call, progress=_PROGRESS.dump_python(None if progress.ending else progress, mode="json")
    )
    if not progress.readings:
        return
    owner, test_id = call.owner, UUID(progress.test_id)
    started_at = datetime.fromtimestamp(progress.started_at, UTC)
    journal.start_test(owner=owner, test_id=test_id, method=progress.method, at=started_at)
    for reading in progress.readings:  # all of them, so that a write that failed is made good by the next
        journal.record_reading(owner=owner, test_id=test_id, reading=reading)
    if progress.ending:
        journal.end_test(owner=owner, test_id=test_id, ending=progress.ending)
