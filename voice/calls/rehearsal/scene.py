"""A practice appointment, as data. It is built once, from the journal, and both voices start with it."""

from enum import StrEnum

from pydantic import BaseModel, ConfigDict


class Role(StrEnum):
    PATIENT = "patient"
    JUNO = "juno"
    DOCTOR = "doctor"


class Manner(StrEnum):
    KIND = "kind"
    RUSHED = "rushed"
    SCEPTICAL = "sceptical"


class Topic(StrEnum):
    """In the order that an appointment takes them."""

    PROBLEM = "problem"
    DURATION = "duration"
    EFFECT = "effect"
    MEDICINES = "medicines"
    QUESTION = "question"  # a beat for each saved question
    NEXT_STEP = "next_step"


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True)


class Beat(_Data):
    key: str
    topic: Topic
    owner: Role  # whose words cover it
    label: str  # for the page
    hint: str = ""  # what the journal says of it, as Juno would say it. The doctor never gets this
    terms: tuple[str, ...] = ()  # names from the journal, or a saved question's words, that show it was covered


class Part(_Data):
    prompt: str  # holds none of the patient's words
    description: str  # of the voice
    local_voice: str
    live_voice: str
    pace: float = 1.0  # higher is faster


class Scene(_Data):
    manner: Manner
    title: str = ""  # the appointment's
    juno: Part
    doctor: Part
    beats: tuple[Beat, ...]
