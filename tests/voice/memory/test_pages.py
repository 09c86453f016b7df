from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from voice.memory import listings
from voice.memory.models import Selection
from voice.memory.services import memory_of
from voice.thread.models import OUTCOME
from voice.thread.outcomes import Outcome

CLINIC = "My cardiologist is at the Larkfield clinic."


@pytest.fixture
def browser(client, patient):
    client.force_login(patient)
    return client


@pytest.fixture
def call(patient):
    return patient.calls.create()


@pytest.fixture
def say(patient, call):
    def say(text, speaker="patient", **values):
        number = patient.turns.count() + 1
        values |= {"key": str(number), "sequence": number, "spoken_at": timezone.now()}
        return patient.turns.create(call=call, speaker=speaker, text=text, **values)

    return say


@pytest.fixture
def fact(patient, call, say):
    known = {"kind": "care_team", "subject": "cardiologist", "text": CLINIC, "quote": CLINIC}
    return patient.facts.create(**known, said_at=timezone.now(), turn=say(CLINIC), call=call)


def page(browser, name, *args, **query):
    return browser.get(reverse(name, args=args), query).text


def test_a_fact_is_listed_with_its_source_and_what_it_replaced(browser, patient, fact, call):
    older = {"text": "x", "quote": "It's <b>Elm Street</b>", "said_at": fact.said_at - timedelta(days=9)}
    patient.facts.create(kind=fact.kind, subject=fact.subject, current=False, **older)
    shown, tucked_away = page(browser, "memory").split("What this replaced")
    assert "Care team" in shown
    assert CLINIC in shown
    assert reverse("show_turn", args=[fact.turn_id]) in shown
    assert "&lt;b&gt;Elm Street" in tucked_away

    call.turns.all().delete()
    assert "/turns/" not in page(browser, "memory")
    assert CLINIC in page(browser, "memory")


def test_a_correction_keeps_the_quotation_and_a_bad_one_loses_nothing(browser, fact):
    address = reverse("correct_fact", args=[fact.pk])
    refused = browser.post(address, {"text": "long " * 70}).text
    assert "at most 300 characters" in refused
    assert "long " * 69 in refused

    shown = browser.post(address, {"text": "My cardiologist is at\nBirchfield."}, follow=True).text
    assert "My cardiologist is at Birchfield." in shown
    assert CLINIC in shown


@pytest.mark.parametrize("way", ["forget_fact", "forget_turn", "forget_call", "forget_everything"])
def test_each_way_of_forgetting_clears_every_page_and_leaves_the_journal(way, browser, patient, fact, call, log):
    log("headache")
    args = {"forget_fact": [fact.pk], "forget_turn": [fact.turn_id], "forget_call": [call.pk]}.get(way)
    browser.get(reverse(way, args=args))
    assert patient.facts.exists()

    assert browser.post(reverse(way, args=args), follow=True).status_code == 200
    assert "Larkfield" not in page(browser, "memory") + page(browser, "transcript", call.pk)
    assert patient.entries.count() == 1


def test_the_switch_and_the_time_to_keep_leave_each_other_alone(browser, patient):
    browser.post(reverse("keep_transcripts"), {"retention": "0"})
    assert "Memory is off" in browser.post(reverse("switch_memory"), {"memory": "off"}, follow=True).text
    assert "Nothing changed" in browser.post(reverse("keep_transcripts"), {"retention": "1"}, follow=True).text
    assert (memory_of(patient).enabled, memory_of(patient).retention) == (False, 0)


def test_a_reply_shows_what_was_selected_even_at_the_top_of_a_page(browser, patient, fact, call, say, log, monkeypatch):
    monkeypatch.setattr(listings, "TURNS_A_PAGE", 2)
    kept, deleted = log("dizziness", severity=8), log("nausea")
    history = Outcome(history=(kept.as_report(), deleted.as_report()))
    deleted.delete()
    asked = say("Where is it?", outcome_json=OUTCOME.dump_python(history, mode="json"))
    passage = patient.passages.create(origin="fact", fact=fact, text=CLINIC, said_at=fact.said_at)
    Selection.objects.create(turn=asked, passage=passage)
    reply = say("Larkfield.", "juno")
    say("Thanks.")

    arrival = browser.get(reverse("show_turn", args=[reply.pk]), follow=True)
    assert arrival.redirect_chain[0][0].endswith(f"?page=2#turn-{reply.pk}")
    _, why = arrival.text.split("Why Juno said this")
    assert CLINIC in why
    assert "Dizziness 8/10" in why
    assert "Nausea" not in why


def test_a_long_transcript_is_paged_at_a_fixed_cost(browser, call, say, django_assert_max_num_queries):
    for number in range(110):
        say(f"Turn {number}.")
        say("Mm.", "juno")
    with django_assert_max_num_queries(15):
        shown = page(browser, "transcript", call.pk, page=2)
    assert ("Turn 49." in shown, "Turn 50." in shown, "Page 2 of 3" in shown) == (False, True, True)


def test_past_calls_leaves_out_those_with_nothing_to_read(browser, patient, call, say):
    say("Hello.")
    empty = patient.calls.create()
    shown = page(browser, "past_calls", page="nonsense")
    assert (str(call.pk) in shown, str(empty.pk) in shown) == (True, False)
