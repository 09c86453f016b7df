from datetime import timedelta

import pytest

from tests.voice.conversation import START
from voice.decisions.past import FIRST_READ, LAPSES_AFTER, Past
from voice.thread.models import Speaker


@pytest.fixture
def call(patient):
    return patient.calls.create(started_at=START)


@pytest.fixture
def add(patient):
    def add_turn(text, call=None, *, minutes=0, speaker=Speaker.PATIENT, **values):
        number, at = patient.turns.count() + 1, START + timedelta(minutes=minutes)
        values |= {"key": str(number), "sequence": number, "spoken_at": at}
        return patient.turns.create(text=text, call=call, speaker=speaker, **values)

    return add_turn


def texts(turns):
    return [turn.text for turn in turns]


def test_a_call_looks_back_on_itself_and_on_the_messages_since_another_call(patient, call, add):
    add("stale message", minutes=-40)
    add("message before the other call", minutes=-20)
    add("other call", patient.calls.create(), minutes=-10)
    add("button before", minutes=-5, pressed=True)
    add("first", call)
    add("reply", call, speaker=Speaker.JUNO)
    add("slow down", call, about_the_voice=True)
    add("button", minutes=1, pressed=True)
    add("message", minutes=2)
    past = Past(add("now", call, minutes=24))
    add("later", call, minutes=25)

    assert texts(past.alongside()) == ["button", "reply", "first"]
    assert texts(past.said_alongside()) == ["button", "first"]
    assert texts(past.within_reach()) == ["message", "button", "first", "button before"]
    assert texts(past.said_since(START + timedelta(minutes=24) - LAPSES_AFTER)) == texts(past.within_reach())


def test_a_message_reaches_into_the_days_calls_but_is_alongside_only_messages(call, add):
    add("yesterday", minutes=-13 * 60)
    add("this morning", minutes=-11 * 60)
    add("in the call", call)
    past = Past(add("now", minutes=1))
    assert texts(past.alongside()) == ["this morning"]
    assert texts(past.within_reach()) == ["in the call", "this morning"]


def test_it_reads_further_only_when_asked_and_each_turn_once(call, add, django_assert_num_queries):
    said = [add(str(number), call).text for number in range(FIRST_READ + 2)]
    past = Past(add("now", call))
    with django_assert_num_queries(1):
        assert next(past.alongside()) == next(past.within_reach())
    with django_assert_num_queries(1):
        assert texts(past.alongside()) == texts(past.within_reach()) == said[::-1]
