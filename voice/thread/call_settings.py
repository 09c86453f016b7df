"""What an experiment may vary about a call. Safety, consent and what is recorded have no setting, so never vary."""

from enum import StrEnum
from typing import Any, Self
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field

from voice.thread.voices.catalogue import Backchannels, Warmth


class CallKind(StrEnum):
    FIRST = "first"
    USUAL = "usual"
    CRASH_DAY = "crash_day"


class FollowUps(StrEnum):
    NONE = "none"
    FEWER = "fewer"
    USUAL = "usual"


class OptionalTool(StrEnum):
    """What Juno brings up unasked. Whatever a patient asks for is always there."""

    COMPARISONS = "comparisons"  # "That's lower than yesterday's 8."
    OPEN_THREADS = "open_threads"  # "How did the appointment go?"
    OFFERS = "offers"  # a question after a silence


class CallSettings(BaseModel):
    """None leaves a setting to the layer below, and at the bottom to Juno's own behaviour."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    voice_profile: UUID | None = None
    style: Warmth | None = None  # of the prompt and the phrasebook
    brief: bool | None = None
    pace: float | None = Field(default=None, ge=0.7, le=1.3)
    backchannels: Backchannels | None = None
    patience: float | None = Field(default=None, ge=0.75, le=2)  # times the usual wait for a patient to go on
    follow_ups: FollowUps | None = None
    adaptation: bool | None = None
    tools: tuple[OptionalTool, ...] | None = None

    def over(self, below: Self) -> Self:
        return below.model_copy(update=self.model_dump(exclude_none=True))

    def allows(self, tool: OptionalTool) -> bool:
        return self.tools is None or tool in self.tools

    def as_json(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)
