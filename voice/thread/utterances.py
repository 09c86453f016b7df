from dataclasses import dataclass

from voice.thread.outcomes import Question


@dataclass(frozen=True, kw_only=True)
class PatientTurn:
    key: str
    text: str
    revision: int = 1
    typed: bool = False
    pressed: bool = False
    for_the_journal: bool = True  # False for one that the decider should leave alone
    about_the_voice: bool = False
    safety_level: str = "none"
    safety_concern: str = ""


@dataclass(frozen=True, kw_only=True)
class JunoTurn:
    key: str
    text: str
    question: Question | None = None


@dataclass(frozen=True, kw_only=True)
class PastTurn:
    text: str
    by_patient: bool
    this_call: bool = True
