"""Requests that local understanding passed over, and a model might make sense of. No I/O.

A sentence that is taken is not logged, so one that holds anything for the journal is never taken.
"""

import re

from symptoms.language.reader import read
from symptoms.language.reports import Context, Intent
from symptoms.language.requests.phrases import without
from symptoms.language.requests.reader import read_requests
from symptoms.language.requests.shapes import Requests
from voice.assistant.planner.mandate import asks_for_a_change
from voice.assistant.steps import Request

LONGEST_REQUEST = 60  # words
_SENTENCE = re.compile(r"\S(?:\b(?:dr|mr|mrs|ms|prof)\.|\.(?=\d)|[^.?!\n])*[.?!]*", re.IGNORECASE)
_LEAD = r"(?:(?:so|um|uh|oh|ok|okay|and|also|hey|hi|juno|right)\W+)*"
_ASKS_KINDLY = re.compile(
    _LEAD + r"(?:please|(?:can|could|would|will) (?:you|we)|(?:can|could|may) i (?:have|get)|any chance"
    r"|i(?:'d| would) (?:like|love) (?:you to|an?|something)|i (?:need|want) (?:you to|an?|something))\b"
)
_ORDERS = re.compile(
    _LEAD + r"(?:(?:knock|put|throw|pull) together|(?:knock|whip|draw|rustle) up|give me|get me|make me|show me"
    r"|scrap|wipe|erase|get rid of|tot up|tally|add up)\b"
)
_ASKS = re.compile(_LEAD + r"(?:how|what|when|which|did i|have i|do i|am i|was i|has my|have my|is my|are my)\b")
_OF_THE_RECORD = re.compile(r"\b(?:journal|diary|entries|logged|how often|tot up|tally|add up|count|average)\b")
_OF_THEMSELVES = re.compile(r"\b(?:i|my)\b")
_DICTATES = re.compile(r"\b(?:log|note|record|jot|track|save|remember|(?:put|write|mark|get)(?: \w+){0,3} down)\b")


def unclaimed_request(text: str, *, context: Context) -> Request | None:
    """It has no steps."""
    spans = [found.span() for found in _SENTENCE.finditer(text) if _is_a_request(found[0], context)]
    if not spans or read_requests(text, context) != Requests(rest=text):  # the medicine list's, or for a clinician
        return None
    return Request(words=" ".join(text[start:end] for start, end in spans), rest=without(text, spans))


def _is_a_request(sentence: str, context: Context) -> bool:
    words = sentence.lower().replace("’", "'")
    orders = bool(_ASKS_KINDLY.match(words) or _ORDERS.match(words))
    if not (orders or _ASKS.match(words)) or _DICTATES.search(words) or len(words.split()) > LONGEST_REQUEST:
        return False
    reading = read(sentence, context)
    if reading.reports or reading.retracted or reading.doubts or reading.intent not in (Intent.NONE, Intent.QUESTION):
        return False
    is_a_question = reading.intent == Intent.QUESTION or words.endswith("?")
    about_the_record = bool(_OF_THE_RECORD.search(words) or (reading.topics and is_a_question))
    if orders:
        return about_the_record or asks_for_a_change(words)
    return about_the_record and is_a_question and bool(_OF_THEMSELVES.search(words))
