"""For `juno doctor`: invented words, through both requests."""

import time

from django.utils import timezone

from symptoms.language.reports import Context, Kind, Reading
from voice.decisions.hosted import lease
from voice.decisions.hosted.client import ask_decisions, ask_for_entries
from voice.decisions.hosted.merging import merge
from voice.decisions.hosted.prompts import Case
from voice.decisions.hosted.verdict import Verdict
from voice.engines.endpoints import Endpoint

WORDS = "I have a headache, about a six."
PERSON = "juno-doctor"


def probe_decider(endpoint: Endpoint) -> str:
    """Says what it saw. Raises what the SDK raises, or ValueError if an answer is malformed or of no use."""
    case = Case(text=WORDS, context=Context(now=timezone.now()), local=Reading())
    began = time.monotonic()
    verdict = ask_decisions(case, endpoint, person=PERSON, seconds=lease.TIMEOUT)
    decided = time.monotonic()
    if Kind.SYMPTOM not in verdict.kinds:
        raise ValueError("Decisions refused to say whether a headache is a symptom.")
    proposals = ask_for_entries(case, endpoint, person=PERSON, seconds=lease.TIMEOUT)
    extracted = time.monotonic()
    reading = merge(case, Verdict(kinds={Kind.SYMPTOM: 1}), proposals)
    if [(report.name, report.severity) for report in reading.reports] != [("headache", 6)]:
        raise ValueError("Structured output did not find the headache at 6.")
    return (
        f"Decisions gave a symptom {verdict.kinds[Kind.SYMPTOM]:.0%} in {decided - began:.1f} s; "
        f"structured output found the headache at 6 in {extracted - decided:.1f} s"
    )
