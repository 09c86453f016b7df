from uuid import UUID

from django.utils import timezone
from pydantic import BaseModel, Field

from accounts.holdings import Holding, register
from voice.assistant.models import Announcement, Job


class _Link(BaseModel, extra="forbid"):
    label: str
    path: str = Field(pattern=r"^/([^/\\\s]\S*)?$")  # on this site


def _count_as_told(announcement: Announcement) -> None:
    announcement.complete, announcement.told_at = True, announcement.told_at or timezone.now()


register(
    Holding(Job, withheld=("claim",)),
    Holding(
        Announcement,
        restored=True,
        shapes={"links": list[_Link], "entry_ids": list[UUID]},
        before_restoring=_count_as_told,
    ),
)
