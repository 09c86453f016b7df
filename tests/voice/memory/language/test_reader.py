import random
from datetime import date

import pytest

from benchmarks.facts import FITTED, NOW, cases
from voice.memory.language.reader import MOST_STATEMENTS, may_ask_to_recall, read_for_memory, warm_up
from voice.memory.language.shapes import Ask


def read(text, question=""):
    return read_for_memory(text, now=NOW, question=question)


def only(text, question=""):
    (statement,) = read(text, question).statements
    return statement


def texts(text):
    return [statement.text for statement in read(text).statements]


def test_the_quick_look_for_a_question_misses_none_that_a_reading_finds():
    asking = [case.text for case in cases(FITTED) if read(case.text).ask is Ask.RECALL]
    assert asking and all(map(may_ask_to_recall, asking))
    assert not may_ask_to_recall("My headache is a four.")


def test_every_fitted_turn_is_read_as_labelled():
    warm_up()
    readings = [(case, case.read()) for case in cases(FITTED)]
    assert [
        case.text for case, got in readings if case.missed(got) or case.made_up(got) or got.ask is not case.ask
    ] == []


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("I have MCAS", "turns out I don't have mast cell activation syndrome"),
        ("I'm allergic to Tylenol", "I'm not allergic to paracetamol"),
        ("My heart doctor is Dr Shah", "Dr Okafor is my new cardiologist"),
        ("My cardiologist is at the Larkfield clinic", "My cardiologist's clinic is called Fenwick"),
        ("I'm seeing the cardiologist on Friday", "my cardiology appointment was moved to Monday"),
        ("I'm waiting for my MRI results", "my MRI came back clear"),
        ("Salt helps my dizziness", "salt doesn't help the dizziness anymore"),
        ("call me Sam", "my name is Samira"),
        ("My mum lives in Leeds", "my mother moved to York"),
        ("remember that my locker code is 4417", "remember my locker code is 9000"),
    ],
)
def test_a_newer_fact_takes_the_place_of_an_older(older, newer):
    assert (only(older).kind, only(older).subject) == (only(newer).kind, only(newer).subject)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("My cardiologist is Dr Shah", "My cardiologist is at the Larkfield clinic"),
        ("My GP is Dr Shah", "My old GP is Dr Hale"),
        ("My sister is called Anna", "My sister is called Beth"),
        ("Salt helps my dizziness", "Lying down helps my dizziness"),
        ("I'm allergic to nuts", "I'm allergic to latex"),
        ("I have an eye test on Friday", "I have a hearing test on Monday"),
        ("I have an MRI on Friday", "I'm waiting for my MRI results"),
    ],
)
def test_different_facts_both_stay(one, other):
    assert only(one).subject != only(other).subject


@pytest.mark.parametrize(
    ("when", "due_on", "wording"),
    [
        ("on Friday", date(2026, 3, 13), "on Friday 13 March"),
        ("on Tuesday", date(2026, 3, 17), "on Tuesday 17 March"),
        ("next Friday", date(2026, 3, 20), "on Friday 20 March"),
        ("next Monday", date(2026, 3, 16), "on Monday 16 March"),
        ("the day after tomorrow", date(2026, 3, 12), "on Thursday 12 March"),
        ("in three days", date(2026, 3, 13), "on Friday 13 March"),
        ("on the 2nd", date(2026, 4, 2), "on Thursday 2 April"),
        ("on the twenty first of January", date(2027, 1, 21), "on Thursday 21 January"),
        ("on April 5", date(2026, 4, 5), "on Sunday 5 April"),
        ("in two weeks", None, "in the week of 23 March"),
        ("next month", None, "in April 2026"),
    ],
)
def test_a_thread_keeps_its_day_in_words_that_stay_true(when, due_on, wording):
    thread = only(f"I'm seeing my heart doctor {when}")
    assert (thread.due_on, thread.text) == (due_on, f"I'm seeing my heart doctor {wording}")
    assert thread.label == "cardiology appointment"


def test_a_day_that_does_not_exist_is_not_guessed():
    assert only("My MRI is booked for the 31st of February").due_on is None


@pytest.mark.parametrize(
    "opening",
    [
        "I'm seeing the cardiologist on Friday",
        "I've got the pain clinic on Friday",
        "I have an appointment with Dr Shah on Friday",
        "I have a tilt table test on Friday",
        "my mum is coming on Friday",
        "I'm moving house on Friday",
        "I start my new job on Friday",
    ],
)
def test_answering_junos_question_closes_the_thread_that_it_asked_about(opening):
    thread = only(opening)
    answer = only("it went fine", question=f"Hello. How did Friday's {thread.label} go?")
    assert (answer.subject, answer.closes) == (thread.subject, True)


def test_she_is_named_only_when_one_person_fits():
    assert texts("I rang my GP, um, she works at Oak Lane") == ["My GP works at Oak Lane"]
    assert texts("I rang my sister about my mum. She lives in Leeds") == []
    assert texts("I rang my brother. She lives in Leeds") == []


def test_a_recall_names_its_topic_and_leaves_the_rest_of_the_turn():
    reading = read("I have POTS. What did I tell you my cardiologist's clinic is called?")
    assert reading.about == "my cardiologist's clinic is called"
    assert reading.asked_in == "What did I tell you my cardiologist's clinic is called"
    assert [statement.text for statement in reading.statements] == ["I have POTS"]


def test_what_is_taken_back_in_the_same_breath_is_never_learned():
    reading = read("My sister has MS. Actually, forget that.")
    assert (reading.ask, reading.about, reading.statements) == (Ask.FORGET_THAT, "My sister has MS", ())


def test_forgetting_one_thing_spares_the_rest_of_the_turn():
    assert texts("My GP is Dr Hale. My sister has MS. Please forget about my sister.") == ["My GP is Dr Hale"]


def test_something_asked_for_is_kept_however_much_else_was_said():
    allergies = ", ".join(["nuts", "eggs", "milk", "soy", "wheat", "fish", "latex", "cats", "dust"])
    kept = texts(f"I'm allergic to {allergies}. Remember that the key is blue.")
    assert (len(kept), kept[0]) == (MOST_STATEMENTS, "The key is blue")


def test_any_jumble_of_words_stays_within_the_limits():
    chance = random.Random(6)
    turns = [case.text for case in cases(FITTED)]
    oddities = ["'s", "½", "İ", "٣", "/", "…", "\n", "999999999", "x" * 400]
    for _ in range(300):
        words = " ".join(chance.sample(turns, 3)).split()
        words.insert(chance.randrange(len(words)), chance.choice(oddities))
        text = " ".join(word for word in words if chance.random() > 0.1)
        reading = read(text)
        assert reading.asked_in in text
        for statement in reading.statements:
            assert statement.quote and statement.quote in text
            assert 0 < len(statement.text) <= 300 and 0 < len(statement.subject) <= 120 and len(statement.label) <= 120
