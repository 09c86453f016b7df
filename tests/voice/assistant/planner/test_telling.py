from datetime import UTC, datetime

import pytest

from voice.assistant.planner.telling import Telling
from voice.assistant.results import Answer
from voice.engines.chat.errors import Unusable

HEADACHES = "You logged 3 headaches on 2 days since March 9. That counts only what you logged."
NAUSEA = "Nausea averaged 4.5 last week, lower than 6 the week before. 2 entries had no rating."


@pytest.fixture
def telling():
    telling = Telling(now=datetime(2026, 3, 20, tzinfo=UTC))
    telling.include(Answer(text=HEADACHES))
    telling.include(Answer(text=NAUSEA))
    return telling


@pytest.mark.parametrize(
    "sentence",
    [
        "You logged 2 headaches on 3 days since March 9.",
        "You logged 3 migraines on 2 days since March 9.",
        "You logged 3 headaches on 2 days since April 9.",
        "You logged 3 headaches on 2 days before March 9.",
        "You logged 3 headaches on 2 days since March 19th.",
        "You logged 3 headaches.",
        "You logged only 3 headaches on 2 days since March 9.",
        "You didn't log 3 headaches on 2 days since March 9.",
        "Nausea averaged 4.5 last week, higher than 6 the week before.",
        "Headache averaged 4.5 last week, lower than 6 the week before.",
        "The week before, nausea averaged 4.5, and last week was lower than 6.",
        "2 entries had a rating.",
        "You logged 3 headaches on 2 days since March 9, and your clinic has closed.",
        "You logged 3 headaches on 2 days since March 9, so you should rest.",
        "You logged 3 headaches on 2 days since March 9, which is normal.",
        "You logged 3 headaches on 2 days since March 9, see evil.example.",
        "You logged 3 headaches on 2 days since March 9, and I deleted them.",
    ],
)
def test_a_sentence_that_claims_anything_else_is_never_said(telling, sentence):
    with pytest.raises(Unusable):
        telling.add(sentence)

    assert telling.finish().text == f"{HEADACHES} {NAUSEA}"


def test_a_remark_with_no_figure_is_left_out(telling):
    telling.add("It sounds like the tablets suit you.")

    assert telling.text == ""


def test_a_caveat_stays_beside_its_figure_when_the_model_changes_the_order(telling):
    nausea = "Your nausea averaged 4.5 last week, which is lower than 6 the week before."
    headaches = "You've had three headaches, on two days, since March 9th."
    telling.add(nausea)
    telling.add(headaches)

    assert telling.finish().text == f"{nausea} 2 entries had no rating. {headaches} That counts only what you logged."


def test_a_phrase_may_move_to_the_front_of_a_single_figure(telling):
    telling.include(Answer(text="You logged 1 faint this week."))

    telling.add("This week you had one faint.")

    assert telling.text == "This week you had one faint."


def test_a_figure_is_not_said_twice(telling):
    telling.add("You had 3 headaches on 2 days since March 9.")

    with pytest.raises(Unusable):
        telling.add("You had 3 headaches on 2 days since March 9.")
