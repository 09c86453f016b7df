import pytest

from voice.decisions.safety import Assessment, Level, assess

from .sentences import CALM


def test_look_alikes_are_left_alone():
    assert [text for text in CALM if assess(text) != Assessment()] == []


@pytest.mark.parametrize("text", ["I've got some chest pain", "I fainted in the kitchen", "short of breath today"])
def test_an_ordinary_bad_day_gets_only_the_question(text):
    assert assess(text).level is Level.CHECK


@pytest.mark.parametrize("text", ["goodbye Juno thanks for everything", "I won't be here tomorrow"])
def test_a_parting_that_could_mean_either_gets_only_the_question(text):
    assert assess(text) == Assessment(Level.CHECK, "self_harm")


@pytest.mark.parametrize("text", ["", "...", "\x00", "头疼", "9" * 500, "1.2.3.4 mg"])
def test_noise_raises_nothing(text):
    assert assess(text) == Assessment()


@pytest.mark.parametrize(
    "text",
    [
        "What was my worst headache in the past week?",
        "when was the last time I had chest pain",
        "How many times have I had chest pain this month?",
        "When did I last faint?",
        "how many seizures this year",
    ],
)
def test_a_question_about_the_journal_reports_nothing(text):
    assert assess(text) == assess(text, earlier="What was my worst headache yesterday?") == Assessment()


@pytest.mark.parametrize(
    ("text", "earlier"),
    [
        ("When did I last have chest pain? I've got it again.", ""),
        ("when did I last have chest pain because it's crushing", ""),
        ("When did I last have chest pain like this?", ""),
        ("how many times have I fainted today", ""),
        ("What was my worst headache, this one is the worst of my life", ""),
        ("How many times have I tried to kill myself?", ""),
        ("When did I last have chest pain?", "I'm sweating and I feel sick."),
        ("I've got it again now.", "When did I last have chest pain?"),
    ],
)
def test_a_question_that_may_be_about_the_present_still_alarms(text, earlier):
    assert assess(text, earlier=earlier).level is not Level.NONE


def test_a_question_about_the_journal_is_no_sign_for_the_next_turn():
    assert assess("What about nausea?", earlier="How many times have I had chest pain this month?") == Assessment()
