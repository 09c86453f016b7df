"""The requests that a turn can hold, as they were said. What they mean for one patient's lists is settled later."""

from dataclasses import dataclass, fields, replace
from enum import StrEnum

from symptoms.language.times import When


class Verb(StrEnum):
    ADD = "add"  # to the list, which says nothing of when they began
    START = "start"
    CHANGE = "change"
    STOP = "stop"


@dataclass(frozen=True, kw_only=True)
class Schedule:
    as_needed: bool = False
    times_a_day: int | None = None
    every_days: int = 1
    parts: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Details:
    value: float | None = None
    unit: str = ""
    factor: float | None = None  # "half", "double"
    step: float | None = None  # "up by five"
    schedule: Schedule | None = None
    days_back: int | None = None

    @property
    def has_dose(self) -> bool:
        return (self.value, self.factor, self.step) != (None, None, None)

    def amended(self, later: "Details") -> "Details":
        base = replace(self, value=None, factor=None, step=None) if later.has_dose else self
        said = {field.name: getattr(later, field.name) for field in fields(later)}
        return replace(base, **{name: value for name, value in said.items() if value not in (None, "")})


@dataclass(frozen=True)
class ChangeRequest:
    verb: Verb
    name: str = ""
    details: Details = Details()


@dataclass(frozen=True, kw_only=True)
class Round:
    """Doses that go by the list, as in "I took my morning meds"."""

    taken: bool
    parts: tuple[str, ...] = ()
    everything: bool = False  # "all my meds"
    left_out: tuple[str, ...] = ()
    unclear: bool = False  # something was left out, and it isn't plain what
    when: When
    quote: str


@dataclass(frozen=True)
class QuestionRequest:
    text: str  # empty when they have yet to say it
    meant_for: str = ""  # "my cardiologist", "Thursday"


@dataclass(frozen=True, kw_only=True)
class Requests:
    rest: str  # the turn without them, for the reader
    changes: tuple[ChangeRequest, ...] = ()
    rounds: tuple[Round, ...] = ()
    questions: tuple[QuestionRequest, ...] = ()
    agrees: bool = False  # it is an explicit yes to the change that was read back


Unfinished = ChangeRequest | QuestionRequest
