import pytest

from accounts.services import OPENAI, withdraw_consent
from voice.memory import services
from voice.memory.selectors import outcome_of

CLINIC, SISTER = "My cardiologist is at the Larkfield clinic", "My sister works at a clinic in Leeds"
QUESTION = "What did I tell you my cardiologist's clinic is called?"


@pytest.fixture(autouse=True)
def _has_told(speaker, model):
    speaker.says(CLINIC)
    speaker.says(SISTER)
    model.decisions.requests.clear()


def shown(model):
    (request,) = model.decisions.requests
    return [each["text"] for each in request["input"][1]["content"][0]["data"]["memories"]]


def recalled(turn):
    return [each.text for each in outcome_of(turn).memory.recalled]


@pytest.mark.parametrize(("answers", "chosen"), [({}, [CLINIC]), ({"m0": 0.1}, []), ({"m0": 0.1, "m1": 0.9}, [SISTER])])
def test_the_model_sees_the_candidates_and_can_overrule_the_local_choice(speaker, model, answers, chosen):
    model.answers = answers
    assert recalled(speaker.says(QUESTION)) == chosen
    assert shown(model) == [CLINIC, SISTER]


def test_without_consent_nothing_is_sent_and_the_local_choice_stands(speaker, model):
    withdraw_consent(user=speaker.user, provider=OPENAI)
    assert recalled(speaker.says(QUESTION)) == [CLINIC]
    assert model.decisions.requests == []


@pytest.mark.parametrize(("enabled", "text"), [(False, QUESTION), (True, "Forget what I said about my cardiologist.")])
def test_the_model_sees_no_memory_that_is_off_or_being_forgotten(speaker, model, enabled, text):
    services.choose(owner=speaker.user, enabled=enabled, retention=90)
    speaker.says(text)
    assert shown(model) == [] and "Larkfield" not in str(model.decisions.requests)
