"""Phrase rules and a net of meaning that notice emergencies in a patient's words. See docs/reference/safety.md."""

from .advice import declined
from .assessment import Earlier, assess
from .levels import Assessment, Level
from .likeness import warm_up
from .wording import Guidance, Line, after_usual, check_question, emergency_lines, guidance, reminder

__all__ = [
    "Assessment",
    "Earlier",
    "Guidance",
    "Level",
    "Line",
    "after_usual",
    "assess",
    "check_question",
    "declined",
    "emergency_lines",
    "guidance",
    "reminder",
    "warm_up",
]
