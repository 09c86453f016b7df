from datetime import timedelta

import pytest
from django.urls import reverse
from django.utils import timezone

from symptoms.services import delete_entry
from symptoms.summary.services import leave_out
from tests.symptoms.summary.reading import on_screen
from tests.voice.calls.rehearsal.debrief.practice import rehearsed
from voice.decisions import safety
from voice.memory import services as memory

CLINIC = "My cardiologist is at the Larkfield clinic."


@pytest.fixture
def journal(log):
    for days_ago, name, severity in [(200, "dizziness", 9), (9, "dizziness", 4), (2, "dizziness", 6.5)]:
        log(name, at=timezone.now() - timedelta(days_ago), severity=severity)
    for days_ago in (1, 2, 3):
        log("nausea", at=timezone.now() - timedelta(days_ago))


def draft(page):
    return page.context["form"]["text"].value()


def keys(page):
    return [offer.key for offer in page.context["offers"]]


def test_it_shows_what_was_covered_in_their_words_and_what_was_missed(patient, visit):
    page = visit(rehearsed(patient, problem="I get <b>dizzy</b> when I stand."))

    covered, missed = page.text.split("Still to say")
    assert "The main problem" in covered and "I get &lt;b&gt;dizzy&lt;/b&gt;" in covered
    assert "How long" in missed and "You first logged it in May." in missed
    assert "Get help now" not in page.text


def test_the_opening_has_their_words_and_only_the_journals_figures(patient, journal, visit):
    rehearsal = rehearsed(
        patient,
        problem="I get dizzy when I stand. It's a ten out of ten.",
        duration="It started five years ago.",
        effect="I had to stop working.",
    )
    first = timezone.localdate(timezone.now() - timedelta(200), patient.zone)

    page = visit(rehearsal)

    assert draft(page) == (
        "I get dizzy when I stand. In the last 90 days I logged dizziness on 2 of the 4 days that I kept my journal. "
        f"The worst in that time was 6.5 out of 10. I first logged it on {first.day} {first:%b %Y}. "
        "I had to stop working."
    )
    assert page.context["draft"].with_figures == ["It's a ten out of ten.", "It started five years ago."]


def test_another_symptoms_figures_are_not_lent_to_one_that_was_never_logged(patient, journal, visit):
    assert draft(visit(rehearsed(patient, problem="My knee hurts."))) == "My knee hurts."
    assert "nausea on 3 of the 4 days" in draft(visit(rehearsed(patient)))


def test_what_is_left_out_of_summaries_is_not_drafted_and_adding_it_warns(patient, journal, visit):
    leave_out(patient=patient, keys=["symptom:dizziness"])
    rehearsal = rehearsed(patient, problem="I get dizzy when I stand.", effect="I had to stop working.")

    assert draft(visit(rehearsal)) == "I had to stop working."
    page = visit(rehearsal, "opening", text="I get dizzy.")
    assert "doesn’t show your opening" in page.text and "On your visit summary" not in page.text


def test_one_tap_puts_it_on_the_rehearsed_appointments_summary_until_it_is_taken_off(patient, journal, visit, client):
    today = timezone.localdate()
    patient.appointments.create(title="Dentist", on=today + timedelta(2))
    clinic = patient.appointments.create(title="POTS clinic", on=today + timedelta(9))
    rehearsal = rehearsed(patient, appointment=clinic, problem="I get dizzy when I stand.")
    text = draft(visit(rehearsal))

    visit(rehearsal, "opening", text=text)
    page = visit(rehearsal, "opening", text=text)

    summary = f"{reverse('summary')}?{page.context['summary_query']}"
    assert text in on_screen(client.get(summary))
    assert text not in on_screen(client.get(reverse("summary")))
    client.post(reverse("remove_opening", args=[patient.openings.get().pk]))
    assert text not in on_screen(client.get(summary))


@pytest.mark.parametrize(("text", "why"), [(" ", "Write a sentence"), ("ow " * 300, "at most 600 characters")])
def test_an_opening_that_cannot_be_saved_is_given_back_with_the_reason(patient, visit, text, why):
    page = visit(rehearsed(patient), "opening", text=text)

    assert why in page.text and draft(page) == text
    assert not patient.openings.exists()


def test_only_what_is_ticked_is_saved_and_only_once(patient, visit):
    rehearsal = rehearsed(
        patient, "My headache is a six.", ("doctor", "I have a rash."), "Yes.", "I feel nauseous.", CLINIC
    )
    page = visit(rehearsal)
    headache, _nausea, clinic = keys(page)
    assert " checked" not in page.text
    assert not (patient.entries.exists() or patient.facts.exists() or patient.passages.exists())

    for _ in range(2):
        page = visit(rehearsal, "keep", keep=[headache, clinic])

    assert list(patient.entries.values_list("name", "severity")) == [("headache", 6)]
    assert "Larkfield" in patient.facts.get().text and patient.passages.get().fact
    assert [offer.kept for offer in page.context["offers"]] == [True, False, True]

    delete_entry(entry=patient.entries.get())
    assert "the list has changed" in visit(rehearsal, "keep", keep=[headache, _nausea]).text
    assert not patient.entries.exists()


def test_nothing_is_offered_for_a_memory_that_is_off_or_that_they_took_back(patient, visit):
    memory.choose(owner=patient, enabled=False, retention=0)

    assert keys(visit(rehearsed(patient, CLINIC, "My headache is a six.", "Forget that."))) == []


def test_after_an_emergency_the_guidance_comes_first(patient, visit):
    rehearsal = rehearsed(patient, ending="emergency", problem="I want to kill myself.")
    patient.calls.update(safety_level="emergency", safety_concern="self_harm")

    page = visit(rehearsal)

    assert page.context["guidance"] == safety.guidance("self_harm", "US")
    assert page.text.index('href="tel:988"') < page.text.index("<h1>")
    assert draft(page) == ""


def test_a_history_of_faints_can_open_the_visit(patient, visit):
    story = "My heart races and sometimes I faint."
    assert draft(visit(rehearsed(patient, problem=story))) == story
