from datetime import timedelta
from itertools import islice

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.loopback.chat import DROP, PROMPT_TOKENS, Refuse
from voice.engines.chat.guard import Guard
from voice.providers.models import ChatEndpoint
from voice.studies.comparison import runs
from voice.studies.comparison.conversations import conversations
from voice.studies.comparison.models import Pair, Run, Sample
from voice.studies.comparison.promotion import FEWEST_VOTERS
from voice.studies.comparison.tasks import answer_invented_conversations as work


@pytest.fixture
def three(monkeypatch, chat):
    monkeypatch.setattr(runs, "conversations", lambda: dict(islice(conversations().items(), 3)))
    monkeypatch.setattr(runs, "SLICE_SECONDS", 600)
    chat.answers("heron", "That is ", "in your journal.")
    chat.answers("otter", "I have that now.")


def test_there_are_enough_conversations_and_each_has_a_reply_that_the_guard_allows():
    assert len(conversations()) > FEWEST_VOTERS
    for script in conversations().values():
        Guard(script).check(script.convey)
        Guard(script).check_complete(script.convey)
        assert script.earlier[-1].speaker == "juno"


def test_both_models_are_asked_the_same_things_and_their_replies_are_paired(three, chat, office):
    for _ in range(2):
        office.post(reverse("run_comparison"))
    assert chat.requests == []
    assert "You needn’t stay" in office.get(reverse("comparison")).text

    work()
    work()

    asked = {name: [each.data for each in chat.requests if each.body["model"] == name] for name in ("heron", "otter")}
    assert asked["heron"] == asked["otter"]
    assert asked["heron"][0]["patient_said"] == "My headache is about a six."
    assert [[each.model for each in pair.records] for pair in Pair.objects.all()] == [["heron", "otter"]] * 3
    assert {sample.input_tokens for sample in Sample.objects.all()} == {PROMPT_TOKENS}
    assert (Run.objects.get().under_way, Run.objects.get().failure) == (None, "")
    assert office.get(reverse("comparison"), headers={"HX-Trigger": "run-under-way"})["HX-Refresh"] == "true"


def test_a_reply_that_no_patient_would_hear_is_recorded_but_not_paired(three, chat):
    chat.answers_in_turn("otter", ["You should take aspirin."], [DROP], ["I have that now."])
    runs.request_run()

    work()

    results = Sample.objects.filter(role="shadow").order_by("pk").values_list("result", flat=True)
    assert list(results) == ["rejected", "failed", "completed"]
    assert Pair.objects.count() == 1


def test_a_run_goes_on_where_it_stopped_once_a_lost_workers_claim_lapses(three, chat, monkeypatch):
    monkeypatch.setattr(runs, "SLICE_SECONDS", 0)
    runs.request_run()
    work()
    Run.objects.update(claimed_until=timezone.now() + timedelta(minutes=1))
    work()
    assert len(chat.requests) == 2

    Run.objects.update(claimed_until=timezone.now())
    monkeypatch.setattr(runs, "SLICE_SECONDS", 600)
    work()
    assert (len(chat.requests), Pair.objects.count()) == (6, 3)


def test_a_wrong_model_name_stops_the_run_and_is_not_held_against_the_model(three, chat, office):
    chat.answers("otter", Refuse(404, "model_not_found"))
    runs.request_run()

    work()

    assert (len(chat.requests), Sample.objects.count()) == (2, 0)
    assert "The last run stopped early. otter: " in office.get(reverse("comparison")).text


def test_a_run_needs_a_shadow(endpoints, office):
    ChatEndpoint.objects.filter(role="shadow").delete()

    assert "No shadow chat endpoint is set up" in office.post(reverse("run_comparison"), follow=True).text
    assert not Run.objects.exists()
