from datetime import date, datetime
from urllib.parse import parse_qs, urlsplit
from zoneinfo import ZoneInfo

import pytest
from django.core import signing
from django.urls import reverse

from symptoms.api.listing import CURSOR_SALT
from tests.sharing import share_with


def march(day, hour=12, minute=0):
    return datetime(2025, 3, day, hour, minute, tzinfo=ZoneInfo("America/New_York"))


@pytest.fixture
def read(patient, clinician, api_for):
    def read(route="api-shared-entries", query=None, **grant):
        share = share_with(clinician, patient=patient, **grant)
        return api_for(clinician).get(reverse(route, args=[share.pk]), query).json()

    return read


def names(page):
    return [entry["name"] for entry in page["results"]]


def test_no_filter_reaches_past_the_shared_kinds_and_days(log, read):
    log("before", at=march(7, 23, 59)), log("first", at=march(8, 0)), log("after", at=march(10, 0))
    log("last", at=march(9, 23, 59)), log("low", kind="mood", at=march(9))  # the clocks change on the 9th
    grant = {"kinds": ["symptom"], "since": date(2025, 3, 8), "until": date(2025, 3, 9)}

    assert names(read(query={"since": "1900-01-01", "until": "9998-12-31"}, **grant)) == ["last", "first"]
    for query in ({"kind": "mood"}, {"name": "after"}, {"since": "2025-03-10"}):
        assert read(query=query, **grant) == {"results": [], "next": None}


def test_without_words_only_plain_ratings_are_left(log, read):
    log(at=march(3), quote="after the row", original_value="like the divorce", scale="mine", site="where he hit")
    log(at=march(2), original_value="3", scale="out of 5")
    log("note", kind="note", at=march(1), quote="private")

    hidden, plain = read()["results"]

    assert [hidden[name] for name in ("quote", "original_value", "scale", "site")] == [None] * 4
    assert (plain["original_value"], plain["scale"]) == ("3", "out of 5")
    assert [entry["quote"] for entry in read(words=True)["results"]] == ["after the row", None, "private"]


def test_no_date_past_the_shared_ones_gets_out(log, read):
    log(at=march(2), ended_at=march(20)), log(at=march(1))

    page = read(query={"limit": 1}, until=date(2025, 3, 5))

    assert [page["results"][0][name] for name in ("ended_at", "created_at", "updated_at")] == [None] * 3
    *moments, _ = signing.loads(parse_qs(urlsplit(page["next"]).query)["cursor"][0], salt=CURSOR_SALT)
    assert {moment[:10] for moment in moments} == {"2025-03-02"}


def test_pages_lose_none_of_the_entries_that_share_a_time(log, read, api_for, clinician):
    for name in "abc":
        log(name, at=march(1))
    first = read(query={"limit": 2})
    assert sorted(names(first) + names(api_for(clinician).get(first["next"]).json())) == list("abc")


def test_insights_count_only_what_is_shared(log, read):
    log()
    assert read("api-shared-insights")["days_logged"] == 1
    assert read("api-shared-insights", kinds=["sleep"])["days_logged"] == 0


def test_a_reader_lists_their_shares_without_the_patients_label_or_email(patient, clinician, stranger, api_for):
    share = share_with(clinician, patient=patient)
    listed = api_for(clinician).get(reverse("api-shared-list"))

    assert [each["id"] for each in listed.json()["results"]] == [str(share.pk)]
    assert "Okafor" not in listed.text
    assert patient.email not in listed.text
    assert api_for(stranger).get(reverse("api-shared-list")).json()["results"] == []
