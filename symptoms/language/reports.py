"""What goes into reading a turn, and what comes out."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum


class Kind(StrEnum):
    SYMPTOM = "symptom"
    MEDICATION = "medication"
    VITAL = "vital"
    SLEEP = "sleep"
    ACTIVITY = "activity"
    FOOD = "food"
    MOOD = "mood"
    NOTE = "note"


class Precision(StrEnum):
    """How much of `at` was said. The rest of it only sorts the entry, and is never shown."""

    MINUTE = "minute"
    PART_OF_DAY = "part_of_day"
    DAY = "day"


@dataclass(frozen=True, kw_only=True)
class Report:
    """One thing for the journal to hold."""

    kind: Kind
    name: str
    at: datetime
    precision: Precision = Precision.MINUTE
    ended_at: datetime | None = None
    present: bool = True
    severity: float | None = None
    original_value: str = ""  # a rating in words, or on another scale, as given
    scale: str = ""
    value: float | None = None
    unit: str = ""
    diastolic: float | None = None
    site: str = ""
    side: str = ""  # left, right or both
    habitual: bool = False  # "I take…" is not a dose
    crash: bool = False
    quote: str = ""
    # Set when this stands for a saved entry: in a context as it is, in a reading as it should become.
    entry_id: str | None = None


@dataclass(frozen=True)
class OwnTerm:
    """What one patient means by some words."""

    words: str
    kind: Kind
    name: str


@dataclass(frozen=True, kw_only=True)
class Context:
    now: datetime  # when the words were said, in the patient's zone
    question: str = ""  # Juno's previous utterance
    recent: tuple[Report, ...] = ()  # the latest saved entries, newest first
    focus: tuple[str, ...] = ()  # ids of the entries just talked about; the one that Juno asked about comes first
    own_terms: tuple[OwnTerm, ...] = ()


class Intent(StrEnum):
    """What the patient is doing, besides reporting."""

    NONE = "none"
    UNDO = "undo"
    GOODBYE = "goodbye"
    YES = "yes"
    NO = "no"
    UNSURE = "unsure"
    SKIP = "skip"  # "not now", "I'd rather not say"
    GREETING = "greeting"
    THANKS = "thanks"
    REPEAT = "repeat"
    WAIT = "wait"  # "hang on", "let me think"
    STOP = "stop"  # "be quiet"
    HELP = "help"  # "what can you do?"
    QUESTION = "question"
    DISCOURAGED = "discouraged"  # "nobody believes me"
    MISTAKE = "mistake"  # "that's wrong", with no correction
    WHO_SEES = "who_sees"  # "can my doctor see this?"
    OTHER_LANGUAGE = "other_language"


class DoubtKind(StrEnum):
    MEDICINE_NAME = "medicine_name"  # the name was not heard exactly, and `suggestion` is close to it
    WHICH_MEDICINE = "which_medicine"  # a dose with no name
    UNUSUAL_DOSE = "unusual_dose"
    IMPOSSIBLE_READING = "impossible_reading"
    SYMPTOM_NAME = "symptom_name"  # kept in the patient's words, though it may mean `suggestion`


@dataclass(frozen=True)
class Doubt:
    """Something saved as heard, and worth one short question."""

    kind: DoubtKind
    report: int  # index into Reading.reports
    heard: str = ""
    suggestion: str = ""


@dataclass(frozen=True, kw_only=True)
class Reading:
    reports: tuple[Report, ...] = ()
    retracted: tuple[str, ...] = ()  # ids of saved entries that the patient takes back by name
    doubts: tuple[Doubt, ...] = ()
    intent: Intent = Intent.NONE
    topics: tuple[str, ...] = ()  # names that were mentioned without being reported, as in a question
