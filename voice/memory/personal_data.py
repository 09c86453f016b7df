from typing import Annotated

from django.utils.translation import gettext_lazy as _
from pydantic import Field

from accounts.holdings import Holding, register
from voice.memory import indexes
from voice.memory.models import FACT_LENGTH, CallSummary, Fact, Memory, Passage, Selection

register(
    Holding(Memory, restored=True),
    Holding(Fact, restored=True, label=_("Things Juno remembers")),
    Holding(CallSummary, restored=True),
    Holding(CallSummary.entries.through, owner="callsummary__owner", restored=True),
    # The rows say what was forgotten, so they come back as they were. The sweeper makes their vectors anew.
    Holding(
        Passage,
        shapes={"text": Annotated[str, Field(max_length=20 * FACT_LENGTH)]},
        withheld=("vector", "embedder"),
        restored=True,
        before_erasure=indexes.drop,
    ),
    Holding(Selection, owner="turn__owner", restored=True),
)
