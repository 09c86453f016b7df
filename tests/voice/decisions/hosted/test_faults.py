from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import openai
import pytest
import time_machine
from django.db import connection
from django.utils import timezone

from accounts.models import User
from accounts.services import OPENAI, withdraw_consent
from tests.loopback.decisions import proposal
from tests.voice.decisions.hosted.conftest import Speaker
from voice.decisions.hosted import decider, lease, probe_decider
from voice.providers.access import access_for
from voice.providers.models import ProviderFault

NEEDS_EXTRACTION = {"symptom": 0.9, "left_out": 0.9}
threaded = pytest.mark.django_db(transaction=True)


@pytest.fixture(params=["decisions", "responses"])
def route(request, model):
    model.answers = NEEDS_EXTRACTION
    return getattr(model, request.param)


@pytest.fixture
def workers(model, monkeypatch):
    """Decides in other threads, while the provider hangs."""

    def work(speaker):
        speaker.is_decided()
        connection.close()

    monkeypatch.setattr(lease, "TIMEOUT", lease.LONGEST_TIMEOUT)
    model.decisions.delay = 60

    def start(speaker):
        model.decisions.arrived.clear()
        future = pool.submit(work, speaker)
        assert model.decisions.arrived.wait(15)
        return future

    with ThreadPoolExecutor(4) as pool:
        yield start
        model.decisions.delay = 0


def falls_back(speaker, code):
    turn = speaker.says("Headache, five.")
    assert (speaker.journal, turn.decided_by, turn.failures) == ([("headache", 5)], "fallback", 0)
    assert [(fault.purpose, fault.code) for fault in ProviderFault.objects.all()] == [("decisions", code)]


@pytest.mark.parametrize(
    ("fault", "code", "asked_again"),
    [
        ("bad_key", "invalid_api_key", False),
        ("quota", "insufficient_quota", False),
        ("rate_limit", "rate_limit_exceeded", True),
        ("server_error", "http_500", True),
        ("unavailable", "http_503", True),
        ("drop", "connection_failed", True),
    ],
)
def test_an_error_is_recorded_and_never_retried(speaker, route, fault, code, asked_again, caplog):
    route.fault = fault
    falls_back(speaker, code)
    assert len(route.requests) == 1
    assert "headache" not in caplog.text.lower()

    route.fault = None
    assert speaker.says("Nausea, three.").decided_by == ("hosted" if asked_again else "local")


def test_a_slow_answer_is_not_waited_for(speaker, route, monkeypatch):
    monkeypatch.setattr(lease, "TIMEOUT", 1.5)
    route.delay = 60
    falls_back(speaker, "timeout")


@pytest.mark.parametrize(
    "body", ["<html>", "[]", {}, {"answers": []}, {"answers": 3, "output": 3}, pytest.param("[" * 5000, id="deep")]
)
def test_a_malformed_body_writes_nothing_of_its_own(speaker, route, body):
    route.body = body
    falls_back(speaker, "malformed_response")


@pytest.mark.parametrize("answers", [{"symptom": 7}, {"symptom": "yes"}, {"level": "panic"}, {"concern": "<b>"}])
def test_an_answer_out_of_bounds_is_malformed(speaker, model, answers):
    model.answers = answers
    falls_back(speaker, "malformed_response")


@pytest.mark.parametrize("entries", ['{"entries": [{"kind": "sym', [{"kind": "symptom"}], [proposal("user", "a", "a")]])
def test_output_that_breaks_the_schema_is_malformed(speaker, model, entries):
    model.answers, model.entries = NEEDS_EXTRACTION, entries
    falls_back(speaker, "malformed_response")


def test_nothing_is_sent_without_consent(speaker, model):
    withdraw_consent(user=speaker.user, provider=OPENAI)
    assert speaker.says("Headache, five.").decided_by == "local"
    assert (speaker.journal, model.decisions.requests) == ([("headache", 5)], [])


@threaded
def test_consent_withdrawn_between_the_requests_stops_the_second(speaker, model, workers):
    model.answers = NEEDS_EXTRACTION
    speaker.commits("Headache, five.")
    first = workers(speaker)
    withdraw_consent(user=speaker.user, provider=OPENAI)
    model.decisions.delay = 0
    first.result()
    assert (speaker.journal, model.responses.requests) == ([("headache", 5)], [])


@threaded
def test_no_transaction_is_open_during_a_request(speaker, model, monkeypatch):
    seen, send = [], decider._send
    monkeypatch.setattr(decider, "_send", lambda *args: seen.append(connection.in_atomic_block) or send(*args))
    model.answers = NEEDS_EXTRACTION
    speaker.says("Headache, five.")
    assert seen == [False, False]


@threaded
def test_other_workers_neither_repeat_nor_wait_for_a_slow_request(speaker, model, workers):
    speaker.commits("My heart rate is 100.", key="a")
    first = workers(speaker)
    assert speaker.is_decided() == []
    speaker.commits("My heart rate is 120.", key="a", revision=2)
    speaker.commits("Nausea, three.")
    assert (speaker.is_decided(), len(model.decisions.requests)) == ([], 1)

    model.decisions.delay = 0
    first.result()
    assert speaker.journal == [("heart rate", 120), ("nausea", 3)]
    assert (speaker.deciders, len(model.decisions.requests)) == (["hosted", "hosted"], 3)


@threaded
def test_a_hanging_provider_leaves_a_thread_for_everyone_else(speaker, model, workers):
    for number in range(3):
        other = Speaker(User.objects.create(email=f"{number}@example.org"))
        other.commits("Nausea, three.")
        workers(other)
    assert speaker.says("Headache, five.").decided_by == "fallback"
    assert (speaker.journal, len(model.decisions.requests)) == ([("headache", 5)], 3)


def test_after_a_crash_the_lease_lapses_and_the_backlog_is_decided_locally(speaker, model):
    turns = [speaker.commits(f"My heart rate is {rate}.") for rate in range(70, 80)]
    speaker.user.turns.filter(pk=turns[0].pk).update(asked_at=timezone.now(), asked_revision=1)
    assert speaker.is_decided() == []

    with time_machine.travel(timezone.now() + timedelta(seconds=20)):
        speaker.is_decided()
    assert speaker.journal == [("heart rate", rate) for rate in range(70, 80)]
    assert model.decisions.requests == []


def test_a_backlog_waits_out_one_timeout(speaker, model, monkeypatch):
    for rate in range(70, 80):
        speaker.commits(f"My heart rate is {rate}.")
    speaker.user.turns.update(updated_at=timezone.now())
    monkeypatch.setattr(lease, "TIMEOUT", 2)
    model.decisions.delay = 60
    speaker.is_decided()
    assert (speaker.deciders, len(model.decisions.requests)) == (["fallback"] * 10, 1)


def test_a_turn_that_fails_after_the_answer_is_not_paid_for_again(speaker, model, monkeypatch):
    monkeypatch.setattr(decider, "merge", lambda *_: 1 / 0)
    assert speaker.says("Headache, five.").decided_by == "fallback"
    assert (speaker.journal, len(model.decisions.requests)) == ([("headache", 5)], 1)


def test_the_probe_reports_what_it_saw_or_raises(speaker, model):
    endpoint = access_for(speaker.user).openai
    with pytest.raises(ValueError, match="refused"):
        probe_decider(endpoint)
    model.answers = {"symptom": 0.97}
    with pytest.raises(ValueError, match="did not find"):
        probe_decider(endpoint)
    model.entries = [proposal("symptom", "headache", "a headache, about a six", severity=6)]
    assert "97%" in probe_decider(endpoint)
    model.responses.fault = "bad_key"
    with pytest.raises(openai.AuthenticationError):
        probe_decider(endpoint)


@pytest.mark.parametrize("questions", [[], [{"type": "predicate", "name": "a", "instructions": "A?", "colour": "red"}]])
def test_the_stand_in_rejects_a_request_that_breaks_the_contract(model, settings, questions):
    client = openai.OpenAI(base_url=settings.OPENAI_BASE_URL, api_key=settings.OPENAI_API_KEY)
    with client, pytest.raises(openai.BadRequestError):
        client.decisions.create(model="gpt-6-luna", input="Hello.", questions=questions)
    assert model.rejected.pop()
