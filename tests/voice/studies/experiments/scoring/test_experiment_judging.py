from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.services import OPENAI, give_consent
from tests.loopback.decisions import FakeDecider
from tests.loopback.server import KEY, serving
from tests.voice.studies.experiments.scoring.calls import scored_call
from voice.memory.forgetting import forget_call
from voice.providers.access import access_for
from voice.studies.experiments.patients.services import set_participation
from voice.studies.scoring import judging
from voice.studies.scoring.editing import add_question, retire_question
from voice.studies.scoring.judging import judge_waiting
from voice.studies.scoring.models import Judgement

WORDS = "My headache is a six."


@pytest.fixture
def question(db):
    return add_question(text="Was Juno brief?")


@pytest.fixture
def model(settings, question):
    fake = FakeDecider(**{f"q{question.pk}": 0.8})
    with serving(fake) as settings.OPENAI_BASE_URL:
        settings.OPENAI_API_KEY = KEY
        yield fake
    assert fake.rejected == []


@pytest.fixture
def call(patient, model):
    give_consent(user=patient, provider=OPENAI)
    set_participation(owner=patient, reviewed=True)
    call = scored_call(patient).call
    patient.turns.create(call=call, sequence=1, speaker="patient", text=WORDS, spoken_at=call.started_at)
    return call


def later(**span):
    return timezone.now() + timedelta(**span)


def test_a_call_is_judged_once_with_its_words_as_data(call, model, question):
    refused = add_question(text="Was Juno kind?")
    retire_question(question=add_question(text="Was Juno quick?"))
    assert [judge_waiting(later(hours=hours)) for hours in (0, 1)] == [1, 0]
    assert dict(call.judgements.values_list("question", "probability")) == {question.pk: 0.8, refused.pk: None}
    [request] = model.decisions.requests
    assert request["input"][1]["content"][0]["data"] == {"turns": [{"speaker": "patient", "text": WORDS}]}


@pytest.mark.parametrize("missing", ["review", "provider"])
def test_nothing_is_sent_without_both_consents(call, model, patient, missing):
    if missing == "review":
        set_participation(owner=patient, reviewed=False, takes_part=True, turns_read=True)
    else:
        patient.consents.update(withdrawn_at=timezone.now())
    assert judge_waiting(later()) == 0 and model.decisions.requests == []


def test_old_calls_are_not_sent(call, model):
    assert judge_waiting(later(days=2)) == 0 and model.decisions.requests == []


def test_withdrawing_removes_the_judgements(call):
    assert judge_waiting(later()) == 1
    set_participation(owner=call.owner, reviewed=False)
    assert not Judgement.objects.exists()


def test_forgetting_the_call_removes_its_judgements(call):
    assert judge_waiting(later()) == 1
    forget_call(call=call)
    assert not Judgement.objects.exists()


def test_an_answer_that_arrives_after_a_withdrawal_is_dropped(call, monkeypatch):
    ask = judging.ask_about

    def ask_and_withdraw(*args, **kwargs):
        set_participation(owner=call.owner, reviewed=False)
        return ask(*args, **kwargs)

    monkeypatch.setattr(judging, "ask_about", ask_and_withdraw)
    assert judge_waiting(later()) == 0 and not Judgement.objects.exists()


def test_a_failure_is_tried_three_times_and_takes_nothing_from_calls(call, model):
    model.decisions.fault = "bad_key"
    assert [judge_waiting(later(minutes=minutes)) for minutes in (0, 1, 15, 30, 45)] == [0] * 5
    assert len(model.decisions.requests) == 3 and access_for(call.owner).openai


@pytest.mark.parametrize("answers", [[], [{"type": "predicate", "name": None, "probability": 7}]])
def test_an_unsound_answer_is_not_kept(call, model, answers):
    model.decisions.body = {"answers": answers}
    assert judge_waiting(later()) == 0 and not Judgement.objects.exists()
