from typing import Annotated
from uuid import UUID

from django.db.models import Q
from pydantic import AfterValidator

from accounts.holdings import Holding, register
from symptoms.summary.choices import Part
from symptoms.summary.models import LeftOut, Opening, SummaryPdf


def _check_key(key: str) -> None:
    part, _colon, name = key.partition(":")
    if part == Part.QUESTION:
        UUID(name)


register(
    Holding(LeftOut, restored=True, shapes={"keys": list[Annotated[str, AfterValidator(_check_key)]]}),
    Holding(Opening, restored=True),
    Holding(SummaryPdf, owner="requester", withheld=("claim",), about_others=Q(share__isnull=False)),
)
