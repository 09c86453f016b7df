import random
from dataclasses import asdict

import pytest
from django.urls import reverse

from tests.voice.studies.experiments.scoring.calls import new_patient, scored_call
from voice.studies.experiments.models import Experiment, Participation
from voice.studies.scoring.editing import MOST_QUESTIONS, add_question
from voice.studies.scoring.models import Question
from voice.studies.scoring.prediction import Followed, concordance, share_by_patient
from voice.studies.scoring.reward import Weights
from voice.studies.scoring.selectors import current_weights, open_questions

DEFAULTS = asdict(Weights())


@pytest.fixture
def browser(client, admin):
    client.force_login(admin)
    return client


def page(browser):
    return browser.get(reverse("scoring")).text


def test_an_admin_changes_the_weights_and_goes_back_to_the_defaults(browser):
    browser.post(reverse("set_weights"), DEFAULTS | {"talked_over": 41})
    assert current_weights() == Weights(talked_over=41) and "<td>133</td>" in page(browser)
    browser.post(reverse("set_weights"), {"defaults": ""})
    assert current_weights() == Weights()


@pytest.mark.parametrize(
    ("changes", "error"),
    [
        ({"repeats": -1}, "greater than or equal to 0"),
        ({"repeats": "NaN"}, "whole number"),
        (dict.fromkeys(DEFAULTS, 0), "At least one weight"),
    ],
)
def test_bad_weights_are_refused(browser, changes, error):
    assert error in browser.post(reverse("set_weights"), DEFAULTS | changes).text
    assert current_weights() == Weights()


def test_the_weights_stand_while_an_experiment_compares_rewards(browser):
    Experiment.objects.create(name="Brevity", state="running")
    assert "“Brevity” is comparing rewards" in browser.post(reverse("set_weights"), DEFAULTS | {"repeats": 1}).text
    assert current_weights() == Weights()


def test_totals_are_hidden_until_five_patients_are_in_them(browser):
    for patient in [new_patient() for _ in range(4)] * 3:
        scored_call(patient, entries_saved=3, returned=True)
    assert "Earned" not in page(browser) and "Called again" not in page(browser)
    scored_call(new_patient(), entries_saved=3, returned=False)
    shown = page(browser)
    assert "13 calls, from 5 patients, average <b>0.96</b>" in shown and "<b>80%</b>" in shown
    assert "@example.org" not in shown.replace("admin@example.org", "")


def test_the_page_says_when_the_reward_predicts_return(browser):
    for number in range(20):
        scored_call(new_patient(), entries_saved=3 * (number % 2), returned=bool(number % 2))
    assert "Higher rewards go with coming back" in page(browser)


def test_concordance_is_the_share_of_pairs_in_order_with_each_patient_counted_once():
    calls = [Followed(n, 0.9 if n < 5 else 0.5, returned=n < 10) for n in range(20)]
    assert concordance(calls).value == 0.75
    assert concordance(calls + [calls[0]] * 500) == concordance(calls)
    assert concordance(calls[1:]) is None
    assert share_by_patient([(0, 1)] * 500 + [(n, 0) for n in range(1, 5)]).estimate.value == 0.2


def test_habits_of_a_few_patients_are_not_taken_for_a_link():
    chance, links = random.Random(1), 0
    for _ in range(40):
        habits = [(chance.random(), chance.random()) for _ in range(30)]
        calls = [Followed(n, level, chance.random() < loyal) for n, (level, loyal) in enumerate(habits)]
        found = concordance(calls * 20)
        links += not found.low <= 0.5 <= found.high
    assert links <= 5


def test_questions_are_added_as_text_and_retired(browser):
    browser.post(reverse("add_scoring_question"), {"text": " Was  <b>Juno</b> brief? "})
    assert "Was &lt;b&gt;Juno&lt;/b&gt; brief?" in page(browser)
    assert "already" in browser.post(reverse("add_scoring_question"), {"text": "was <b>juno</b> brief?"}).text
    browser.post(reverse("retire_scoring_question", args=[Question.objects.get().pk]))
    assert not open_questions().exists()


def test_a_question_too_many_is_refused_and_stays_in_its_box(browser):
    for number in range(MOST_QUESTIONS):
        add_question(text=f"Question {number}?")
    refused = browser.post(reverse("add_scoring_question"), {"text": "One more?"}).text
    assert "At most 10 questions" in refused and 'value="One more?"' in refused


def test_answers_are_labelled_as_a_models_and_need_five_consenting_patients(browser):
    question = add_question(text="Was Juno brief?")
    for probability in (0.9, 0.8, 0.7, 0.2, 0.1):
        call = scored_call(patient := new_patient()).call
        Participation.objects.create(owner=patient, reviewed=True)
        turn = patient.turns.create(call=call, sequence=1, speaker="patient", spoken_at=call.started_at)
        call.judgements.create(turn=turn, question=question, probability=probability)
    assert "A model’s judgement</span> Yes in <b>60%</b>" in page(browser)
    Participation.objects.filter(owner=patient).update(reviewed=False)
    assert "Yes in" not in page(browser)
