"""What Juno brings up after a silence, and the picture of the call that it keeps."""

import json
import random
from datetime import timedelta

import pytest

from symptoms.language.reports import Kind
from symptoms.standing.protocol import Method
from tests.voice.conversation import START, Conversation
from voice.calls import events
from voice.memory.conductor.topics import outlook_for
from voice.thread.outcomes import OFFERED, Question, Topic
from voice.thread.picture import MOST_BYTES, Picture

DIZZINESS = "Any dizziness today?"


def ago(days):
    return START - timedelta(days=days)


def topics(owner):
    return [(question.topic, question.about) for question in outlook_for(owner=owner, now=START).topics]


def offers(caller):
    return [turn.text for turn in caller.call.turns.all() if turn.question and turn.question.topic in OFFERED]


@pytest.fixture
def usual(log):
    for name, days in (("dizziness", 4), ("nausea", 3), ("headache", 2), ("suicidal thoughts", 5)):
        for day in range(1, days + 1):
            log(name, at=ago(day), severity=5)


@pytest.fixture
def midodrine(patient):
    return patient.courses.create(name="midodrine", started_on=ago(3).date())


@pytest.fixture
def gap(log):
    """Nothing on Sunday, and a crash on Monday."""
    log("headache", at=ago(4))
    log("crash", at=ago(2), crash=True)


def test_a_usual_symptom_is_offered_after_fifteen_seconds_and_the_answer_is_logged(usual, caller):
    assert caller.picture["open"] == ["usual_symptom:dizziness", "usual_symptom:nausea"]
    caller.pauses(14.9)
    assert caller.planned == []
    caller.pauses(2)
    assert caller.heard == [DIZZINESS]
    caller.tells("about a five")
    assert caller.journal[-1] == ("dizziness", 5)
    assert (caller.picture["covered"], caller.picture["open"]) == (["dizziness"], ["usual_symptom:nausea"])

    caller.pauses(17)
    caller.tells("none today")
    assert caller.user.entries.filter(name="nausea", present=False).exists()
    caller.pauses(40)
    assert offers(caller) == [DIZZINESS, "Any nausea today?"]


def test_a_typed_call_gets_offers_but_not_of_what_was_logged_meanwhile(usual, patient, log):
    caller = Conversation(patient, sound=False)
    log("dizziness", at=START, present=False)
    caller.pauses(16)
    caller.types("3")
    assert (offers(caller), caller.journal[-1]) == (["Any nausea today?"], ("nausea", 3))


@pytest.mark.parametrize("answer", ["not now", "I drank a litre of water"])
def test_an_offer_that_is_declined_or_passed_over_is_the_last(usual, caller, answer):
    caller.pauses(17)
    caller.tells(answer)
    caller.reconnects()
    caller.pauses(20)
    assert offers(caller) == [DIZZINESS]
    assert not caller.user.entries.filter(name="dizziness", at__gte=START).exists()


def test_a_silent_patient_gets_one_offer_and_the_call_still_ends(usual, caller):
    caller.pauses(620)
    assert (caller.heard, caller.ended) == ([DIZZINESS], True)


def test_silence_counts_afresh_after_a_reconnect_and_nothing_is_asked_twice(usual, caller):
    caller.pauses(14)
    caller.reconnects()
    caller.pauses(14)
    assert caller.planned == []
    caller.pauses(3)
    caller.tells("I'm not sure")
    caller.reconnects()
    caller.pauses(17)
    assert offers(caller) == [DIZZINESS, "Any nausea today?"]


def test_a_patient_who_let_questions_go_is_still_spared_after_a_reconnect(caller):
    assert caller.tells("I have a headache").endswith("?")
    caller.tells("not now")
    caller.reconnects()
    assert "?" not in caller.tells("My knee hurts")


@pytest.mark.parametrize(
    "words",
    [
        "I've crashed",
        "hang on",
        "I have a headache",  # Juno asks how bad
        "I have chest pain",
        "My throat is swelling and I can't breathe",
        "I've started taking ivabradine 5 mg twice a day",
    ],
)
def test_nothing_is_offered_while_something_else_matters_more(usual, caller, words):
    caller.tells(words)
    caller.pauses(40)
    assert offers(caller) == []


@pytest.mark.parametrize("event", [events.FloorHeld(True), events.StandTestWanted(next(iter(Method)))])
def test_nothing_is_offered_during_push_to_talk_or_a_stand_test(usual, caller, event):
    caller.happens(event)
    caller.pauses(60)
    assert offers(caller) == []


def test_a_severe_day_gets_one_offer(usual, log, patient):
    log("knee pain", at=START, severity=9)
    caller = Conversation(patient)
    caller.pauses(17)
    caller.tells("a four")
    caller.pauses(20)
    assert offers(caller) == [DIZZINESS]


@pytest.mark.parametrize("answer", ["yes", "no", "it's helping"])
def test_a_new_medicine_is_asked_about_once_ever_and_the_answer_is_no_dose(midodrine, caller, answer):
    caller.pauses(19)
    assert caller.heard == ["You started midodrine recently. How has that been?"]
    assert "log" not in caller.tells(answer)
    assert not caller.user.entries.filter(kind=Kind.MEDICATION).exists()
    assert topics(caller.user) == []


def test_a_change_of_dose_is_no_new_medicine(midodrine, patient, stranger):
    assert (topics(patient), topics(stranger)) == ([(Topic.NEW_MEDICINE, "midodrine")], [])
    patient.courses.create(name="midodrine", stopped_on=midodrine.started_on)
    assert topics(patient) == []


def test_a_blank_day_before_a_crash_is_asked_about_once_ever(gap, caller):
    caller.pauses(22)
    assert caller.heard == ["Sunday, before the crash, is blank in your journal. What did you do that day?"]
    caller.tells("yes")
    assert caller.user.entries.count() == 2
    assert topics(caller.user) == []


def test_what_they_did_on_the_blank_day_is_dated_then(gap, caller):
    caller.pauses(22)
    assert "on Sunday" in caller.tells("I walked for an hour")
    assert caller.user.entries.get(name="walking").at.date() == ago(3).date()


def test_the_picture_stays_small_and_keeps_its_offers_however_long_the_call():
    chance, picture = random.Random(0), Picture(awaiting=Topic.IMPOSSIBLE_READING.value)
    offered = [Question(Topic.USUAL_SYMPTOM, about=f"{number}{'痛' * 119}") for number in range(7)]
    picture.set_open(offered[3:])
    for question in offered[:3]:
        picture.ask(question)
    for _ in range(300):
        picture.cover("".join(chance.choices('ab 痛"😀', k=chance.randint(1, 120))))
        picture.ask(Question(Topic.IMPOSSIBLE_READING, entry_id=chance.randbytes(16).hex()))
        assert len(json.dumps(picture.as_json())) <= MOST_BYTES
    assert all(map(Picture.from_json(picture.as_json()).has_asked, offered[:3]))
    assert Picture.from_json({"asked": 3}) == Picture()
