"""Does at start-up what would otherwise slow the first answer. It touches no database."""

from datetime import UTC, datetime

from django.conf import settings
from django.urls import reverse
from django.utils.module_loading import import_string

from symptoms.language.reports import Context, Kind
from voice.assistant.language.reader import read_request
from voice.assistant.steps import Frozen
from voice.assistant.tools.journal.names import find_name

# Expressions are compiled on first use, so these go through each of the readers.
_SAMPLES = (
    "I've got a headache, and how many is that this month?",
    "Is my pain worse than last week?",
    "What was my worst migraine since I started midodrine?",
    "What sets off my crashes?",
    "Remind me to take my midodrine at 8 pm",
    "Pause my reminders for three days",
    "Make a summary for Thursday",
    "Share my journal with my sister",
    "Change Monday's migraine to a 7",
    "Delete yesterday's headache",
)


def warm_up() -> None:
    import_string(settings.ASSISTANT_DESK)
    for text in _SAMPLES:
        read_request(text, context=Context(now=datetime.now(UTC)), frozen=Frozen())
    find_name("pain", Kind.SYMPTOM, in_use=[(Kind.SYMPTOM, "knee pain")], terms=())
    reverse("chat")  # the first link builds the table of every route
