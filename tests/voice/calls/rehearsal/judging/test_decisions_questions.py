import json

import pytest
from openai.types.decision import AnswerAnswerResourcePredicate

from benchmarks.rehearsal_judging import SCENE
from voice.calls.rehearsal.judgement import Judgement
from voice.calls.rehearsal.judging.questions import for_decisions, judgement_from


def answers(**probabilities):
    return [{"type": "predicate", "name": name, "probability": value} for name, value in probabilities.items()]


def test_nothing_from_the_journal_is_in_the_questions():
    sent = json.dumps(for_decisions(SCENE)).casefold()
    assert [term for beat in SCENE.beats for term in beat.terms if term.casefold() in sent] == []


def test_a_yes_to_each_question_sets_its_own_field():
    found = {
        question["name"]: judgement_from(answers(**{question["name"]: 0.95}), Judgement())
        for question in for_decisions(SCENE)
    }
    floor = ["to_juno", "to_the_room", "distress", "stop", "wants_to_end", "wants_to_go_on"]
    assert found == {name: Judgement(**{name: True}) for name in floor} | {
        f"covers_{key}": Judgement(covers=frozenset({key})) for key in ("problem", "duration", "effect", "medicines")
    }


def test_the_sdks_objects_are_read_too():
    answer = AnswerAnswerResourcePredicate(type="predicate", name="stop", probability=0.9)
    assert judgement_from([answer], Judgement()).stop


@pytest.mark.parametrize("name", ["stop", "distress", "to_juno", "wants_to_end"])
def test_no_answer_takes_away_a_request_that_was_heard_here(name):
    local = Judgement(**{name: True})
    assert judgement_from(answers(**{name: 0}), local) == local


def test_only_a_firm_no_gives_an_aside_back_to_the_doctor():
    local = Judgement(to_the_room=True)
    assert judgement_from(answers(to_the_room=0.4), local) == local
    assert judgement_from(answers(to_the_room=0.05), local) == Judgement()


def test_the_likelier_of_two_listeners_is_chosen():
    assert judgement_from(answers(to_juno=0.7, to_the_room=0.9), Judgement()) == Judgement(to_the_room=True)
    assert judgement_from(answers(to_juno=0.9, to_the_room=0.8), Judgement()) == Judgement(to_juno=True)


def test_ending_takes_more_certainty_than_pausing():
    assert judgement_from(answers(stop=0.8, wants_to_end=0.8), Judgement()) == Judgement(stop=True)


def test_beats_add_up_unless_the_words_were_an_aside():
    local = Judgement(covers=frozenset({"tilt"}))
    assert judgement_from(answers(covers_effect=0.9), local).covers == {"tilt", "effect"}
    assert judgement_from(answers(covers_effect=0.9, to_juno=0.9), local).covers == set()


@pytest.mark.parametrize(
    "answer",
    [
        {"type": "refusal", "name": "to_the_room"},
        {"type": "predicate", "probability": 0.9},
        *(answers(stop=value)[0] for value in (7, float("nan"), "0.9", None)),
        *answers(never_asked=1),
        "yes",
    ],
)
def test_a_refused_or_malformed_answer_leaves_the_local_judgement(answer):
    local = Judgement(to_the_room=True)
    assert judgement_from([answer], local) == local
