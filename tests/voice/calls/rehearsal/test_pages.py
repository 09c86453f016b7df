import json
import re

import pytest

from voice.calls.rehearsal import pages
from voice.calls.rehearsal.cues import Ending
from voice.calls.rehearsal.models import Rehearsal
from voice.calls.rehearsal.services import end_rehearsal, start_rehearsal


@pytest.fixture
def browser(client, patient, monkeypatch):
    monkeypatch.setattr(pages, "warm_up", lambda patient: None)
    client.force_login(patient)
    return client


def selected(response):
    return re.search(r"<option [^>]*selected>([^<]*)", response.text)[1]


def for_scripts(response):
    return json.loads(re.search(r'<script id="rehearsal"[^>]*>(.*?)</script>', response.text)[1])


def test_with_no_appointments_there_is_nothing_to_choose_but_the_manner(browser):
    page = browser.get("/rehearse/").text

    assert "<select" not in page
    assert re.search(r'value="kind"[^>]*checked', page)
    assert not Rehearsal.objects.exists()


def test_the_next_appointment_is_chosen_unless_a_link_names_another(browser, patient, stranger):
    later = patient.appointments.create(title="Neurology", on="2100-03-01")
    patient.appointments.create(title="Cardiology", on="2100-01-01")
    stranger.appointments.create(title="Oncology", on="2099-01-01")

    assert selected(browser.get("/rehearse/")) == "Cardiology, 1 January 2100"
    assert selected(browser.get(f"/rehearse/?appointment={later.pk}")) == "Neurology, 1 March 2100"
    assert "Oncology" not in browser.get("/rehearse/?appointment=nonsense").text
    assert f"/rehearse/?appointment={later.pk}" in browser.get("/care/appointments/").text


@pytest.mark.parametrize(("button", "fragment"), [({}, "speak"), ({"typing": ""}, "type")])
def test_starting_sets_the_scene_and_opens_the_stage(browser, patient, button, fragment):
    appointment = patient.appointments.create(title="Cardiology", on="2100-01-01")

    response = browser.post("/rehearse/", {"appointment": appointment.pk, "manner": "rushed", **button})

    rehearsal = Rehearsal.objects.get(call__owner=patient)
    assert (rehearsal.appointment, rehearsal.scene.manner) == (appointment, "rushed")
    assert response.url == f"/rehearse/{rehearsal.call_id}/#{fragment}"


def test_a_bad_choice_is_explained_and_starts_nothing(browser, stranger):
    theirs = stranger.appointments.create(title="Oncology", on="2100-01-01")

    page = browser.post("/rehearse/", {"appointment": theirs.pk, "manner": "cruel"}).text

    assert "That appointment is past, or has been removed." in page
    assert "Choose kind, rushed or sceptical." in page
    assert not Rehearsal.objects.exists()


def test_starting_too_many_at_once_is_refused_and_keeps_the_choice(browser, monkeypatch):
    monkeypatch.setattr(pages.StartLimit, "rate", "2/hour")

    *started, refused = (browser.post("/rehearse/", {"manner": "rushed"}) for _ in range(3))

    assert [each.status_code for each in (*started, refused)] == [302, 302, 429]
    assert "Try again in a minute." in refused.text
    assert re.search(r'value="rushed"[^>]*checked', refused.text)
    assert Rehearsal.objects.count() == 2


def test_earlier_rehearsals_lead_to_the_stage_or_the_debrief(browser, patient, stranger, monkeypatch):
    finished, unfinished = (start_rehearsal(owner=patient).call for _ in range(2))
    end_rehearsal(call=finished, ending=Ending.PATIENT)
    start_rehearsal(owner=stranger)
    monkeypatch.setattr(pages, "PAGE_SIZE", 1)

    def links(address):
        return re.findall(r'href="(/rehearse/[^"]+|\?page=\d)"', browser.get(address).text)

    assert links("/rehearse/") == [f"/rehearse/{unfinished.pk}/", "?page=2"]
    assert links("/rehearse/?page=2") == [f"/rehearse/{finished.pk}/debrief/", "?page=1"]


def test_the_stage_shows_where_a_rehearsal_has_got_to(browser, patient):
    rehearsal = start_rehearsal(owner=patient)
    address = f"/rehearse/{rehearsal.call_id}/"
    assert for_scripts(browser.get(address))["phase"] == "idle"

    rehearsal.lines.create(key='a"b', role="patient", text="<b>Dizzy</b>")
    first = rehearsal.scene.beats[0].key
    Rehearsal.objects.update(covered_json={first: 'a"b'})
    response = browser.get(address)
    assert for_scripts(response)["phase"] == "open"
    assert "&lt;b&gt;Dizzy&lt;/b&gt;" in response.text
    assert 'id="turn-a&quot;b"' in response.text
    assert re.findall(r'data-key="([^"]*)" class="covered"', response.text) == [first]

    end_rehearsal(call=rehearsal.call, ending=Ending.PATIENT)
    assert for_scripts(browser.get(address))["phase"] == "ended"


def test_a_journal_call_has_no_stage(browser, patient):
    assert browser.get(f"/rehearse/{patient.calls.create().pk}/").status_code == 404
