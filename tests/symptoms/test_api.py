from datetime import UTC, datetime

import pytest
from django.core.management import call_command
from django.utils import timezone
from rest_framework.test import APIClient

from symptoms.language.reports import Kind
from symptoms.models import Source
from symptoms.terms import rename
from tests.sharing import share_with

ENTRIES = "/api/v1/entries/"
HEADACHE = {"kind": "symptom", "name": "headache"}


def listed(api, **query):
    return [entry["name"] for entry in api.get(ENTRIES, query).json()["results"]]


def test_an_entry_comes_back_in_the_patients_offset_with_plain_values(api):
    response = api.post(ENTRIES, HEADACHE | {"severity": 4.0, "at": "2024-07-01T12:00:00Z", "source": "voice"})

    entry = response.json()
    assert response.status_code == 201
    assert (entry["at"], entry["unit"], entry["source"]) == ("2024-07-01T08:00:00-04:00", None, "api")
    assert repr(entry["severity"]) == "4"
    assert api.get(f"{ENTRIES}{entry['id']}/").json() == entry
    assert "no-store" in response["Cache-Control"]


def test_a_time_without_an_offset_is_the_patients(api):
    assert api.post(ENTRIES, HEADACHE | {"at": "2024-01-01T09:30"}).json()["at"] == "2024-01-01T09:30:00-05:00"
    assert timezone.get_current_timezone_name() == "UTC"


@pytest.mark.parametrize("method", ["put", "patch", "post"])
def test_what_is_read_can_be_sent_back(api, log, method):
    url = f"{ENTRIES}{log('knee pain', severity=6.5, side='left', quote='my left knee').pk}/"
    entry = api.get(url).json()

    again = getattr(api, method)(ENTRIES if method == "post" else url, entry).json()

    assert {name for name in entry if entry[name] != again[name]} <= {"id", "source", "created_at", "updated_at"}


def test_patch_keeps_other_fields_and_put_resets_them(api, log):
    url = f"{ENTRIES}{log(severity=6, site='temple', at=datetime(2024, 1, 1, 17, tzinfo=UTC)).pk}/"

    assert api.patch(url, {"severity": None}).json()["site"] == "temple"
    api.put(url, HEADACHE)

    entry = api.get(url).json()
    assert (entry["severity"], entry["site"], entry["at"]) == (None, None, "2024-01-01T12:00:00-05:00")


def test_a_deletion_can_be_undone(api, log):
    url = f"{ENTRIES}{log().pk}/"

    assert api.delete(url).status_code == 204
    assert (api.get(url).status_code, listed(api)) == (404, [])
    assert api.post(f"{url}restore/").status_code == 200
    assert listed(api) == ["headache"]


def test_names_follow_the_vocabulary_and_then_the_patient(api, patient):
    entry = api.post(ENTRIES, HEADACHE | {"name": " Dizzy "}).json()
    assert (entry["name"], entry["quote"]) == ("dizziness", "Dizzy")

    rename(owner=patient, kind=Kind.SYMPTOM, old="dizziness", new="lightheaded")

    for words in ("dizzy", "dizziness", "lightheaded"):
        assert api.post(ENTRIES, HEADACHE | {"name": words}).json()["name"] == "lightheaded"


def test_names_that_are_already_plain_are_kept(api):
    plain = {
        "symptom": ["fatigue", "headache", "dizziness", "nausea", "brain fog", "left knee pain", "the Tuesday thing"],
        "activity": ["shopping", "walking", "gardening", "driving", "cooking", "cleaning", "swimming", "reading"],
    }
    batch = [{"kind": kind, "name": name} for kind in plain for name in plain[kind]]

    saved = api.post(ENTRIES, batch).json()["results"]

    assert [entry["name"] for entry in saved] == [entry["name"] for entry in batch]


def test_a_full_batch_takes_few_queries(api, patient, django_assert_max_num_queries):
    with django_assert_max_num_queries(25):
        assert api.post(ENTRIES, [HEADACHE] * 500).status_code == 201
    assert patient.entries.count() == 500


def test_filters_use_the_patients_days(api, log, stranger):
    log("late", at=datetime(2024, 3, 11, 3, 59, tzinfo=UTC), present=False)  # 23:59 on the day the clocks changed
    log("early", at=datetime(2024, 3, 11, 4, 0, tzinfo=UTC), kind=Kind.FOOD, source=Source.VOICE)
    log("someone else's", owner=stranger)

    assert listed(api) == ["early", "late"]
    for query in ({"until": "2024-03-10"}, {"present": "false"}, {"name": "Late"}, {"kind": "symptom"}):
        assert listed(api, **query) == ["late"]
    for query in ({"since": "2024-03-11"}, {"present": "true"}, {"source": "voice"}):
        assert listed(api, **query) == ["early"]


def test_paging_misses_nothing_while_the_journal_changes(api, log, django_assert_num_queries):
    same_time = HEADACHE | {"at": "2024-01-01T12:00:00Z"}
    saved = [entry["id"] for entry in api.post(ENTRIES, [same_time] * 25).json()["results"]]

    seen, url = [], f"{ENTRIES}?limit=4"
    while url:
        with django_assert_num_queries(2):
            page = api.get(url).json()
        seen, url = seen + [entry["id"] for entry in page["results"]], page["next"]
        api.delete(f"{ENTRIES}{seen[-1]}/")
        log("newer")

    assert sorted(seen) == sorted(saved)


def test_a_cookie_reads_but_needs_the_csrf_token_to_write(patient):
    browser = APIClient(enforce_csrf_checks=True)
    browser.force_login(patient)

    assert (browser.get(ENTRIES).status_code, browser.post(ENTRIES, HEADACHE).status_code) == (200, 403)


def test_an_unknown_token_is_refused(db):
    assert APIClient(headers={"Authorization": "Token 0000"}).get(ENTRIES).status_code == 401


def test_the_schema_is_valid_and_describes_what_is_sent(api, log, tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")

    described = api.get("/api/v1/schema/").json()["components"]["schemas"]["Entry"]["properties"]
    assert described.keys() == api.get(f"{ENTRIES}{log().pk}/").json().keys()


def test_the_schema_allows_every_null_in_a_shared_entry(api_for, patient, clinician, log):
    log()
    reader, share = api_for(clinician), share_with(clinician, patient=patient)

    described = reader.get("/api/v1/schema/").json()["components"]["schemas"]["Entry"]["properties"]
    (entry,) = reader.get(f"/api/v1/shared/{share.pk}/entries/").json()["results"]
    assert [name for name, value in entry.items() if value is None and not described[name].get("nullable")] == []
