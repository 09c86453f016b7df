from datetime import UTC, datetime

import pytest

from symptoms.language.reports import Context
from voice.assistant.planner.unclaimed import unclaimed_request

CONTEXT = Context(now=datetime(2026, 3, 4, 15, tzinfo=UTC))


@pytest.mark.parametrize(
    "words",
    [
        "Can you knock together a one-pager for the heart people?",
        "knock together a one-pager for Dr. Okafor",
        "Could you tot up my headaches for me?",
        "Which bits of my journal look grimmest?",
        "any chance of a printout for the rheumatologist",
        "I need a nudge at six to do my stretches",
    ],
)
def test_a_request_in_unusual_words_is_taken_whole(words):
    request = unclaimed_request(words, context=CONTEXT)

    assert (request.words, request.rest) == (words, "")


@pytest.mark.parametrize(
    "words",
    [
        "Why does my head hurt so much?",
        "Can you put down that the room went sideways",
        "Please add a headache, a six",
        "Could you note I had to change the sheets twice",
        "Can you add midodrine 5 mg to my list",
        "Can you delete that",
        "I need to lie down",
        "I need a break",
        "Had to send my apologies again",
        "can you hear me?",
        "What a day",
        "How often does Sam go swimming?",
        "Ask my doctor: how often should I have blood tests?",
    ],
)
def test_journal_talk_and_small_talk_are_left_alone(words):
    assert unclaimed_request(words, context=CONTEXT) is None
