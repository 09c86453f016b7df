import pytest

from tests.voice.calls.rehearsal.live.studio import SCENE
from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.judging.questions import for_decisions
from voice.calls.rehearsal.live.verdicts import DECISIONS_WAIT, Verdicts
from voice.calls.rehearsal.troupe import Judged

PLAIN = Judgement()


def yes(*names):
    questions = [question["name"] for question in for_decisions(SCENE)]
    assert set(names) <= set(questions)
    return [{"type": "predicate", "name": name, "probability": float(name in names)} for name in questions]


@pytest.fixture
def told():
    return []


@pytest.fixture
def verdicts(told):
    """The patient spoke from 10 s to 12 s, in two fragments."""
    verdicts = Verdicts(told.append)
    verdicts.transcribed("first", start=10, end=11)
    verdicts.transcribed("last", start=11, end=12)
    verdicts.speech_ended(12)
    return verdicts


def ask(verdicts, local=PLAIN, *, key="p1", number=1, final=True, heard_whole=True, now=12.5):
    verdicts.asked(key, number, final=final, heard_whole=heard_whole, now=now)
    verdicts.judged_locally(Judged(key, number, local), now)


def test_a_turn_waits_for_the_answer_on_its_last_words_whatever_the_order(verdicts, told):
    ask(verdicts)
    verdicts.answered("first", yes("stop"), 12.6)
    assert told == []

    verdicts.answered("last", yes("to_juno"), 12.7)
    verdicts.answered("first", yes("stop"), 12.8)
    assert told == [Judged("p1", 1, Judgement(to_juno=True))]


def test_the_local_judgement_stands_when_decisions_is_late(verdicts, told):
    ask(verdicts)
    verdicts.tick(12.5 + DECISIONS_WAIT)
    verdicts.answered("last", yes("to_juno"), 14)
    assert told == [Judged("p1", 1, PLAIN)]


def test_distress_that_decisions_finds_late_is_passed_on_once(verdicts, told):
    ask(verdicts)
    verdicts.tick(12.5 + DECISIONS_WAIT)
    verdicts.answered("last", yes("distress"), 15)
    verdicts.tick(16)
    assert told == [Judged("p1", 1, PLAIN), Judged("p1", 1, Judgement(distress=True), revised=True)]


def test_a_refusal_leaves_the_local_judgement(verdicts, told):
    verdicts.answered("last", [{"type": "refusal", "name": answer["name"]} for answer in yes()], 12.4)
    ask(verdicts, Judgement(to_the_room=True))
    assert told == [Judged("p1", 1, Judgement(to_the_room=True))]


@pytest.mark.parametrize("answered", [True, False])
def test_a_local_stop_neither_waits_nor_is_overruled(verdicts, told, answered):
    if answered:
        verdicts.answered("last", yes(), 12.4)
    ask(verdicts, Judgement(stop=True))
    assert [each.judgement.stop for each in told] == [True]


def test_decisions_can_stop_the_scene_in_the_middle_of_a_turn(verdicts, told):
    ask(verdicts, final=False)
    verdicts.answered("first", yes("distress"), 12.6)
    assert [each.judgement.distress for each in told] == [True]


def test_a_turn_that_no_session_heard_whole_is_judged_locally_at_once(verdicts, told):
    verdicts.answered("last", yes("stop"), 12.4)
    ask(verdicts, heard_whole=False)
    assert told == [Judged("p1", 1, PLAIN)]


def test_an_answer_about_one_turn_never_judges_the_next(verdicts, told):
    ask(verdicts)
    ask(verdicts, key="p2", number=2, now=13)
    verdicts.answered("last", yes("stop"), 13.1)
    assert told == [Judged("p1", 1, PLAIN), Judged("p2", 2, PLAIN)]


def test_nothing_waits_for_a_session_that_has_closed(verdicts, told):
    ask(verdicts)
    verdicts.stop_waiting(12.6)
    assert told == [Judged("p1", 1, PLAIN)]
