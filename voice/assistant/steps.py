"""The assistant's tools, as typed calls. Local understanding and a language model both produce these.

No step names a patient: it is run for the owner of its job. The docstrings are what a model is told.
"""

from datetime import date, time
from typing import Annotated, Literal
from uuid import UUID

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from symptoms.language.reports import Kind

Name = Annotated[str, Field(max_length=80)]
Severity = Annotated[float, Field(ge=0, le=10)]
Amount = Annotated[float, Field(ge=0, le=1_000_000)]


class Shape(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Days(Shape):
    """Days in the patient's zone, both ends included. With neither end, the whole journal."""

    period: Literal["days"] = "days"
    since: date | None = None
    until: date | None = None


class AroundMedicine(Shape):
    """Before or after a change on the medicine list. With no name, the latest such change ("the new tablet")."""

    period: Literal["around_medicine"] = "around_medicine"
    medicine: Name = ""
    change: Literal["start", "stop", "dose", "any"] = "any"
    side: Literal["before", "after"] = "after"
    days: Annotated[int, Field(ge=1, le=3660)] | None = None


Period = Annotated[Days | AroundMedicine, Field(discriminator="period")]


class Subject(Shape):
    """Which entries. With no name, all of that kind."""

    kind: Kind | None = None
    name: Name = ""
    present: bool = True  # False for missed doses, and symptoms said to be absent
    crash: bool = False
    at_least: Severity | None = None
    at_most: Severity | None = None


class Query(Shape):
    subject: Subject = Subject()
    period: Period = Days()


class Count(Query):
    """How many entries, on how many days, or their total amount."""

    tool: Literal["count"] = "count"
    of: Literal["entries", "days", "amount"] = "entries"


class List(Query):
    """What was logged."""

    tool: Literal["list"] = "list"


class Worst(Query):
    """The entry with the highest, or lowest, severity or reading."""

    tool: Literal["worst"] = "worst"
    end: Literal["worst", "best", "highest", "lowest"] = "worst"


class Average(Query):
    """The mean severity, reading or amount."""

    tool: Literal["average"] = "average"


class Last(Query):
    """The latest entry, or the first."""

    tool: Literal["last"] = "last"
    first: bool = False


class Compare(Query):
    """One period against another. With no other, against as many days just before it."""

    tool: Literal["compare"] = "compare"
    other: Period | None = None


class Correct(Query):
    """Change one entry."""

    tool: Literal["correct"] = "correct"
    latest: bool = False
    severity: Severity | None = None
    value: Amount | None = None
    unit: Name = ""
    name: Name = ""
    on: date | None = None


class Delete(Query):
    """Delete one entry, or with `every`, all that match. More than one needs the patient's approval."""

    tool: Literal["delete"] = "delete"
    latest: bool = False
    every: bool = False


class Medicines(Shape):
    """Read the medicine list, or one medicine's dose and dates."""

    tool: Literal["medicines"] = "medicines"
    name: Name = ""


class ChangeMedicine(Shape):
    """Record a change that the patient has made to their medicines. It needs their approval."""

    tool: Literal["change_medicine"] = "change_medicine"
    verb: Literal["add", "start", "change", "stop"]
    name: Name
    value: Amount | None = None
    unit: Name = ""
    times_a_day: Annotated[int, Field(ge=1, le=24)] | None = None
    as_needed: bool = False


class Patterns(Shape):
    """What has tended to come before better or worse days."""

    tool: Literal["patterns"] = "patterns"
    symptom: Name = ""
    factor: Name = ""


class Summary(Shape):
    """Make the visit summary as a PDF, for the appointment on a day or with someone."""

    tool: Literal["summary"] = "summary"
    on: date | None = None
    with_whom: Name = ""
    period: Days = Days()


class Share(Shape):
    """Prepare an invitation to read the journal, which the patient passes on. It needs their approval."""

    tool: Literal["share"] = "share"
    with_whom: Name = ""
    relation: Literal["clinician", "carer"] | None = None
    kinds: tuple[Kind, ...] = ()
    period: Days = Days()
    for_days: Annotated[int, Field(ge=1, le=366)] | None = None


class Remind(Shape):
    """Set a reminder. A refill goes by the remaining supply, unless a day is given."""

    tool: Literal["remind"] = "remind"
    about: Literal["dose", "refill", "appointment", "check_in", "other"]
    medicine: Name = ""
    text: Annotated[str, Field(max_length=200)] = ""
    times: Annotated[tuple[time, ...], Field(max_length=12)] = ()
    on: date | None = None  # once, on that day
    weekdays: tuple[Annotated[int, Field(ge=0, le=6)], ...] = ()  # Monday is 0; none means daily
    doses_left: Amount | None = None


class Reminders(Shape):
    """List, stop, pause or resume reminders, or say where quiet hours are set."""

    tool: Literal["reminders"] = "reminders"
    do: Literal["list", "stop", "pause", "resume", "quiet_hours"] = "list"
    about: Literal["dose", "refill", "appointment", "check_in", "other"] | None = None
    medicine: Name = ""
    until: date | None = None


Step = Annotated[
    Count
    | List
    | Worst
    | Average
    | Last
    | Compare
    | Correct
    | Delete
    | Medicines
    | ChangeMedicine
    | Patterns
    | Summary
    | Share
    | Remind
    | Reminders,
    Field(discriminator="tool"),
]
STEP: TypeAdapter[Step] = TypeAdapter(Step)


class Gap(Shape):
    """What one question of Juno's asked for: a field of an unfinished step, as a dotted path."""

    step: Step
    field: str
    choices: tuple[str, ...] = ()


class Frozen(Shape):
    """What a request may refer to, as it stood when it was made."""

    previous: tuple[Step, ...] = ()  # of the last request, for "and the month before?"
    gap: Gap | None = None
    asked_twice: bool = False  # about that gap
    focus: tuple[UUID, ...] = ()  # entries just talked about
    medicines: tuple[str, ...] = ()


class Request(Shape):
    """What local understanding makes of a turn. With no steps, it is for the assistant but was not understood."""

    words: str
    steps: tuple[Step, ...] = ()
    rest: str = ""  # of the turn, for the journal
    cancels: bool = False
    asks_progress: bool = False
