import io
import json
import random
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.core.exceptions import PermissionDenied
from django.urls import reverse
from django.utils import timezone

from accounts.sharing.models import Access, Share
from symptoms.exchange.fhir.bundle import write_bundle
from symptoms.exchange.fhir.views import PacedResponse
from symptoms.language.reports import Kind, Precision
from symptoms.viewing import Journal
from tests.sharing import share_with
from tests.symptoms.exchange.fhir_rules import codes_of, validated

AT = datetime(2025, 3, 4, 22, 15, tzinfo=ZoneInfo("America/New_York"))
WORDS = "okapi whispers"


def resources(patient, share=None):
    write_bundle(journal=Journal(patient, share), to=(file := io.BytesIO()))
    return validated(json.loads(file.getvalue()))[1:]


@pytest.fixture
def exported(log, patient):
    def export_one(name, **values):
        entry = log(name, **{"at": AT} | values)
        return next(each for each in resources(patient) if each["id"] == str(entry.pk))

    return export_one


@pytest.fixture
def stand_test(patient):
    test = patient.stand_tests.create(method="lean", started_at=AT, ending="stopped")
    test.readings.create(standing=False, minute=5, pulse=70, systolic=118, diastolic=76, quote=WORDS)
    test.readings.create(standing=True, minute=1, pulse=104)
    test.readings.create(standing=True, minute=2, pulse=110)
    return test


def test_an_empty_journal_is_a_valid_bundle_without_anyone_elses_entries(patient, stranger, log):
    log(owner=stranger)
    stranger.courses.create(name="midodrine")
    assert resources(patient) == []


def test_an_absent_symptom_has_its_own_code(exported):
    had, had_not = exported("nausea"), exported("nausea", present=False)
    assert (codes_of(had["code"]), codes_of(had_not["code"])) == (["75325-1"], ["111551-8"])
    assert had_not["valueCodeableConcept"] == {"text": "nausea"}
    assert had["performer"] == [had["subject"]]


@pytest.mark.parametrize(("name", "code"), [("knee pain", "72514-3"), ("headache", "72514-3"), ("fatigue", "64750-3")])
def test_only_pain_gets_the_pain_score(exported, name, code):
    (rating,) = exported(name, severity=0)["component"]
    assert (codes_of(rating["code"]), rating["valueQuantity"]["value"]) == ([code], 0)


def test_a_grade_is_coded_and_another_scale_is_kept_as_given(exported):
    (grade,) = exported("fatigue", original_value="Moderate")["component"]
    (score,) = exported("fatigue", original_value="2", scale="0-4")["component"]
    assert codes_of(grade["valueCodeableConcept"]) == ["6736007"]
    assert score["valueCodeableConcept"] == {"text": "2 (scale: 0-4)"}


@pytest.mark.parametrize(
    ("kind", "name", "said", "codes", "amount"),
    [
        ("vital", "resting heart rate", {"unit": "bpm"}, ["8867-4", "40443-4"], (90, "/min")),
        ("vital", "temperature", {"unit": "°F"}, ["8310-5"], (90, "[degF]")),
        ("vital", "temperature", {"unit": "degrees"}, [], (90, None)),
        ("vital", "blood sugar", {"unit": "mg"}, [], (90, None)),
        ("vital", "heart rate variability", {"unit": "ms"}, [], (90, "ms")),
        ("vital", "heart rate variability", {"unit": "ms", "scale": "SDNN"}, ["80404-7"], (90, "ms")),
        ("sleep", "sleep", {"unit": "min"}, ["93832-4"], (1.5, "h")),
        ("activity", "steps", {}, ["55423-8"], (90, "{steps}")),
    ],
)
def test_a_measurement_is_coded_only_as_far_as_it_is_known(exported, kind, name, said, codes, amount):
    found = exported(name, kind=kind, value=90, **said)
    assert codes_of(found["code"]) == codes
    assert (found["valueQuantity"]["value"], found["valueQuantity"].get("code")) == amount


def test_a_days_highest_reading_says_so_even_when_words_are_not_shared(patient, clinician, log):
    log("heart rate", kind="vital", value=162, unit="bpm", original_value="highest")
    (found,) = resources(patient, share_with(clinician, patient=patient))
    assert (found["code"]["text"], "component" in found) == ("heart rate, highest of the day", False)


def test_an_average_and_a_mood_keep_their_meaning_when_words_are_not_shared(patient, clinician, log):
    log("heart rate", kind="vital", at=AT, value=84, unit="bpm", original_value="58/84/141", scale="min/average/max")
    log("mood", kind="mood", value=4, original_value=WORDS, scale="1-5")

    pulse, mood = resources(patient, share_with(clinician, patient=patient))

    assert pulse["code"]["text"] == "heart rate, average"
    assert pulse["component"][0]["valueCodeableConcept"] == {"text": "58/84/141 (scale: min/average/max)"}
    assert (mood["valueQuantity"]["value"], mood["valueQuantity"]["unit"]) == (4, "on a scale of 1-5")
    assert WORDS not in str(mood)


def test_a_rating_does_not_take_the_place_of_an_amount(exported):
    rated = {"kind": "sleep", "original_value": "2", "scale": "0-3"}
    quality, night = exported("sleep quality", **rated), exported("sleep", value=7, unit="h", **rated)
    assert [each["valueQuantity"]["code"] for each in (quality, night)] == ["{score}", "h"]


def test_blood_pressure_is_a_panel_even_with_one_number(exported):
    whole = exported("blood pressure", kind="vital", value=118, diastolic=76, unit="mmHg")["component"]
    half = exported("blood pressure", kind="vital", value=118)["component"]
    assert [part["valueQuantity"]["value"] for part in whole] == [118, 76]
    assert codes_of(half[1]["dataAbsentReason"]) == ["unknown"]


def test_a_time_is_given_only_if_it_was_said(exported):
    times = [exported("nausea", precision=precision)["effectiveDateTime"] for precision in Precision]
    assert times == ["2025-03-04T22:15:00-05:00", "2025-03-04", "2025-03-04"]
    assert exported("migraine", ended_at=AT + timedelta(2))["effectivePeriod"]["end"] == "2025-03-06"


def test_a_dose_a_missed_dose_and_a_habit_are_told_apart(exported):
    dose, missed, habit = (
        exported("midodrine", kind="medication", value=50, unit="mcg", **how)
        for how in ({}, {"present": False}, {"habitual": True})
    )
    assert [each["status"] for each in (dose, missed, habit)] == ["completed", "not-taken", "active"]
    assert dose["dosage"][0]["doseAndRate"][0]["doseQuantity"]["code"] == "ug"
    assert "effectiveDateTime" not in habit


def test_the_medicine_list_has_its_schedules_and_last_days(patient):
    patient.courses.create(name="a", times_a_day=2, parts=["morning"], started_on="2025-01-01", stopped_on="2025-02-01")
    patient.courses.create(name="b", as_needed=True)
    patient.courses.create(name="corrected at once", started_on="2025-01-01", stopped_on="2025-01-01")

    past, present = sorted(resources(patient), key=lambda each: each["medicationCodeableConcept"]["text"])

    assert (past["status"], past["effectivePeriod"]) == ("stopped", {"start": "2025-01-01", "end": "2025-01-31"})
    assert past["dosage"][0]["timing"]["repeat"] == {"when": ["MORN"], "frequency": 2, "period": 1, "periodUnit": "d"}
    assert (present["status"], present["dosage"][0]["asNeededBoolean"]) == ("active", True)


def test_a_stand_test_holds_its_readings(patient, stand_test):
    whole, *members = resources(patient)
    assert [codes_of(each["code"])[-1] for each in members] == ["68999-2", "85354-9", "69001-6", "69001-6"]
    assert len(whole["hasMember"]) == 4
    figures = {part["code"]["text"]: part["valueQuantity"]["value"] for part in whole["component"]}
    assert figures["Sustained rise in pulse"] == 34


def test_words_stay_text_in_a_note(exported):
    assert exported("note", kind="note", quote="<b>[a](b)\x07")["note"] == [{"text": r"\<b\>\[a\](b)"}]


def test_any_mix_of_fields_is_valid(patient, log):
    choose = random.Random(4).choice
    for _ in range(150):
        log(
            choose(["heart rate", "blood pressure", "sleep", "steps", "weight", "back pain", "\x01"]),
            kind=choose([*Kind, *[Kind.VITAL] * 4]),
            at=AT,
            precision=choose(list(Precision)),
            ended_at=choose([None, AT, AT + timedelta(1)]),
            **{name: choose([True, False]) for name in ("present", "habitual", "crash")},
            **{name: choose([None, 0, 7.5]) for name in ("severity", "value", "diastolic")},
            **{name: choose(["", " ", "mild", "a\u00a0b"]) for name in ("original_value", "scale", "site", "quote")},
            unit=choose(["", "bpm", "mmHg", "min", "st", "cups"]),
        )
    assert len(resources(patient)) == 150


def test_following_next_gives_everything_once(api, patient, log, stand_test):
    for name in "abc":
        patient.courses.create(name=name)
        log(name, at=AT)
    found, url = [], "/api/v1/fhir/?limit=2"
    while url:
        response = api.get(url, headers={"Accept": "application/fhir+json"})
        assert response["Content-Type"] == "application/fhir+json"
        found.append(validated(response.json())[1:])
        url = next((link["url"] for link in response.json()["link"] if link["relation"] == "next"), None)

    assert [len(page) for page in found] == [2, 6, 2, 1]
    assert [each for page in found for each in page] == resources(patient)


def test_a_range_is_of_the_patients_days(api, log):
    _, wanted, _ = (log(at=AT + timedelta(days)) for days in (-1, 0, 1))
    _, found = validated(api.get("/api/v1/fhir/?since=2025-03-04&until=2025-03-04").json())
    assert found["id"] == str(wanted.pk)


@pytest.mark.parametrize("query", ["limit=201", "since=soon", "cursor=x", "kind=vital", "limit=1&limit=2"])
def test_a_bad_query_is_an_outcome_that_names_it(api, query):
    response = api.get(f"/api/v1/fhir/?{query}")
    assert (response.status_code, response.json()["resourceType"]) == (400, "OperationOutcome")
    assert response.json()["issue"][0]["diagnostics"].startswith(query.split("=")[0])


@pytest.mark.parametrize(("route", "logged"), [("api-shared-fhir", "api_fhir"), ("shared_fhir", "shared_fhir")])
def test_a_clinician_gets_only_what_is_shared(client, patient, clinician, log, stand_test, route, logged):
    log("headache", at=AT, ended_at=AT + timedelta(9), quote=WORDS, site=WORDS, original_value=WORDS, scale=WORDS)
    log("too early", at=AT - timedelta(1))
    log("wrong kind", kind="medication", at=AT)
    log(WORDS, kind="note", at=AT)
    patient.courses.create(name="wrong kind")
    share = share_with(clinician, patient=patient, kinds=["symptom", "vital", "note"], since=AT.date(), until=AT.date())
    client.force_login(clinician)

    body = client.get(reverse(route, args=[share.pk])).getvalue().decode()

    who, *_, last = found = validated(json.loads(body))
    assert (len(found), who["name"], last["valueCodeableConcept"]) == (7, [{"text": "Robin Ash"}], {"text": "headache"})
    assert [secret for secret in (WORDS, patient.email, "2025-03-13") if secret in body] == []
    assert Access.objects.get().what == logged


def test_the_medicine_list_tells_nothing_of_days_that_are_not_shared(patient, clinician):
    patient.courses.create(name="throughout", started_on="2024-01-01", stopped_on="2025-06-01")
    patient.courses.create(name="before", stopped_on="2025-03-01")
    patient.courses.create(name="after", started_on="2025-04-01")
    share = share_with(clinician, patient=patient, since=date(2025, 3, 1), until=date(2025, 3, 31))

    (course,) = resources(patient, share)

    assert (course["medicationCodeableConcept"]["text"], course["status"]) == ("throughout", "unknown")
    assert "effectivePeriod" not in course


@pytest.fixture
def link(client, patient, clinician):
    client.force_login(clinician)
    share = share_with(clinician, patient=patient)
    url = reverse("shared_fhir", args=[share.pk])
    assert f'href="{url}"' in client.get(reverse("shared:entries", args=[share.pk])).text
    return url


@pytest.mark.parametrize("route", ["api-shared-fhir", "shared_fhir"])
@pytest.mark.parametrize("ending", ["revoked_at", "expires_at"])
def test_a_share_that_has_ended_gives_nothing(client, link, route, ending):
    Share.objects.update(**{ending: timezone.now()})
    assert client.get(reverse(route, args=[Share.objects.get().pk])).status_code == 404


def test_ending_a_share_breaks_off_its_download(client, link):
    chunks = iter(client.get(link))
    next(chunks)
    Share.objects.update(revoked_at=timezone.now())
    with pytest.raises(PermissionDenied):
        next(chunks)


def test_a_seventh_download_in_a_minute_is_refused(client, link):
    assert [client.get(link).status_code for _ in range(7)] == [200] * 6 + [429]


async def test_a_download_is_built_only_as_it_is_sent():
    chunks = iter([b"first", b"", b"last"])
    sending = aiter(PacedResponse(chunks))
    assert (await anext(sending), next(chunks)) == (b"first", b"")
    assert [chunk async for chunk in sending] == [b"last"]
