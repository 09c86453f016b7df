import pytest

from tests.voice.memory.search.history import History
from voice.memory.search.relevance import answers

CLINIC = "My cardiologist is at the Larkfield clinic."
SOCKS = "Compression socks help with the dizziness."


@pytest.mark.parametrize(
    ("said", "question"),
    [
        (CLINIC, "my cardiologist's clinic is called"),
        (CLINIC, "where does my heart doctor work"),
        (SOCKS, "what helps when I'm lightheaded"),
        ("My GP is Dr. Okafor.", "my doctor's name"),
        ("My mum lives in Leeds.", "where my mother lives"),
        ("I take 2.5 mg of midodrine.", "my midodrine dose"),
        ("My husband and I are splitting up.", "my divorce"),
        ("I work part time at the library.", "where I work"),
        ("We live in Leeds.", "where I live"),
        ("My sister's name is Anna.", "my sister's name"),
        (SOCKS, "what helps"),
        ("Work is too much for me.", "my work"),
    ],
)
def test_a_question_is_answered_in_other_words(said, question):
    assert History(said).answers(question) == [said]


@pytest.mark.parametrize(
    ("said", "question"),
    [
        (CLINIC, "my neurologist's clinic"),
        (CLINIC, "my sister's name"),
        (CLINIC, "my cardiologist's name"),
        (CLINIC, "my cardiologist's phone number"),
        (CLINIC, "my work"),
        ("My husband works at the airport.", "where I work"),
        (CLINIC, "my name"),
        (CLINIC, "that"),
        (CLINIC, "my address"),
        ("My brother lives in Leeds.", "where I live"),
        ("My husband works as a pilot.", "my job"),
        ("My sister's name is Anna.", "my name"),
        (CLINIC, "where"),
        (SOCKS, "what helps my nausea"),
        ("I'm dizzy.", "what helps my dizziness"),
        ("My sister called yesterday.", "my sister's name"),
        ("My sister's dog is called Biscuit.", "my sister's name"),
        ("My sister's dog is called Biscuit.", "my dog's name"),
        ("My left knee gives way.", "my right knee"),
        ("I take 20 mg of propranolol.", "my metoprolol dose"),
        ("Midodrine makes me itch.", "how much midodrine I take"),
        ("Who is my neurologist?", "my neurologist"),
        ("what is my neurologist called", "my neurologist"),
        ("Our wedding was lovely.", "my divorce"),
    ],
)
def test_something_merely_similar_is_no_answer(said, question):
    assert History(said).answers(question) == []


def test_a_question_about_a_day_is_answered_by_that_day_alone():
    history = History(*[f"I did say {count} things." for count in range(30)])
    history.said("I sat in the garden.", days_ago=2)
    history.said("My heart rate was 90.", days_ago=3)
    assert history.answers("what did I say last Tuesday") == ["I sat in the garden."]
    assert history.answers("what did I say yesterday") == []
    assert history.answers("my heart rate on Tuesday") == []


def test_forgetting_a_day_leaves_what_was_said_on_others():
    history = History()
    history.said("I sat in the garden.", days_ago=1)
    history.said("My scan is tomorrow.", days_ago=2)
    assert history.answers("yesterday") == ["I sat in the garden."]


def test_forgetting_reads_every_hit_however_long():
    history = History(*["The divorce drags on, and on, and on. " * 7] * 20)
    assert len(answers("my divorce", history.hits("my divorce"), history.texts, read_all=True)) == 20
    assert 0 < len(history.answers("my divorce")) < 20


def test_she_is_whoever_was_just_spoken_of():
    history = History()
    history.said("I saw my new physio.", conversation="call")
    history.said("She works at Northgate.", conversation="call")
    assert history.answers("where my physio works") == ["She works at Northgate."]


def test_without_vectors_the_words_still_answer():
    history = History()
    history.said(CLINIC, vector=b"")
    assert history.answers("my cardiologist's clinic") == history.bearing_on("I saw the cardiologist.") == [CLINIC]


@pytest.fixture(scope="module")
def history():
    return History(CLINIC, SOCKS, SOCKS, "My heart rate is 70.", "I'm dizzy and tired.", "Okay, thanks.", "Seven.")


@pytest.mark.parametrize("turn", ["okay", "7", "seven", "Good morning!", "My heart rate is 75.", "It's raining."])
def test_nothing_is_brought_up_for_chat_or_a_routine_report(history, turn):
    assert history.bearing_on(turn) == []


def test_half_of_a_term_is_not_a_shared_subject():
    assert History("The blood tests showed low iron.").bearing_on("Blood pressure 102 over 64.") == []


def test_what_helps_is_brought_up_once(history):
    assert history.bearing_on("I'm lightheaded again.") == [SOCKS]
