import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from symptoms.models import REPORT_FIELDS
from tests.symptoms.test_api import ENTRIES, HEADACHE


def send(api, body, method="POST", url=ENTRIES):
    return api.generic(method, url, body if isinstance(body, bytes) else json.dumps(body), "application/json")


def short(value):
    return ascii(value)[:30]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("severty", 4),
        ("owner", 2),
        ("\ud800", 1),
        ("kind", "omen"),
        ("kind", "\ud800"),
        ("kind", ["symptom"]),
        ("name", " "),
        ("name", None),
        ("name", "a\x00"),
        ("name", "a" * 121),
        ("quote", "\udfff"),
        ("severity", True),
        ("severity", "4"),
        ("severity", 10.5),
        ("severity", float("nan")),
        ("value", float("inf")),
        ("value", 10**400),
        ("value", -1),
        ("present", "no"),
        ("present", None),
        ("at", "yesterday"),
        ("at", "2024-01-01"),
        ("at", 1700000000),
        ("at", "2024-02-30T10:00"),
        ("at", "0001-01-01T00:00+14:00"),
        ("at", "9999-12-31T23:59-12:00"),
        ("at", "9999-12-31T23:59"),
        ("at", "2999-01-01T00:00Z"),
        ("ended_at", "2001-01-01T00:00Z"),
    ],
    ids=short,
)
def test_a_bad_field_is_named_and_nothing_is_written(api, log, patient, field, value):
    url = f"{ENTRIES}{log().pk}/"
    before, bad = list(patient.entries.values()), HEADACHE | {field: value}

    for response in (send(api, bad), send(api, bad, "PATCH", url), send(api, bad, "PUT", url)):
        assert (response.status_code, list(response.json())) == (400, [field])
    assert {index: list(errors) for index, errors in send(api, [HEADACHE, bad]).json().items()} == {"1": [field]}
    assert list(patient.entries.values()) == before


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"{", 400, "not valid JSON"),
        (b"\xff\xfe{}", 400, "UTF-8"),
        (b"9" * 5000, 400, "not valid JSON"),
        (b"[" * 11 + b"]" * 11, 400, "nested"),
        (b"[" * 100_000, 400, "nested"),
        (b" " * 5_000_001, 413, "5 MB"),
        (b"", 400, "required"),
        (None, 400, "No data"),
        ("headache", 400, "Expected a dictionary"),
        ([7], 400, "Expected a dictionary"),
        ([HEADACHE] * 501, 400, "500"),
    ],
    ids=short,
)
def test_a_bad_body_is_explained(api, patient, body, status, cause):
    response = send(api, body)

    assert response.status_code == status
    assert cause in str(response.json())
    assert not patient.entries.exists()


def test_only_json_is_accepted(api):
    assert api.post(ENTRIES, HEADACHE, format="multipart").status_code == 415


@pytest.mark.parametrize(
    ("query", "named"),
    [
        ("kind=omen", "kind"),
        ("kind=food&kind=mood", "kind"),
        ("knid=food", "knid"),
        ("name=%00", "name"),
        ("present=maybe", "present"),
        ("since=monday", "since"),
        ("since=0001-01-01", "since"),
        ("until=9999-12-31", "until"),
        ("since=2024-02-01&until=2024-01-01", "until"),
        ("limit=501", "limit"),
        ("cursor=abc", "cursor"),
        ("cursor=%C3%A9:%ff:x", "cursor"),
        ("a=1&" * 1001, "detail"),
    ],
    ids=short,
)
def test_a_bad_filter_is_named(api, query, named):
    response = api.get(f"{ENTRIES}?{query}")

    assert (response.status_code, list(response.json())) == (400, [named])


@pytest.mark.parametrize("entry_id", ["7", "%00", "00000000-0000-0000-0000-000000000000"])
def test_an_unknown_id_is_not_found(api, entry_id):
    for response in (api.get(f"{ENTRIES}{entry_id}/"), api.post(f"{ENTRIES}{entry_id}/restore/")):
        assert (response.status_code, list(response.json())) == (404, ["detail"])


@pytest.mark.parametrize("path", ["attachments/7/", "calls/7/rating/", "shared/7/insights/", "omens/"])
def test_an_address_that_fits_no_route_is_not_found_in_json(api, path):
    response = api.get(f"/api/v1/{path}")

    assert (response.status_code, list(response.json())) == (404, ["detail"])


def test_the_schema_says_that_any_request_can_fail(api):
    paths = api.get("/api/v1/schema/").json()["paths"]

    assert all({"4XX", "503"} <= set(each["responses"]) for path in paths.values() for each in path.values())
    for path in (ENTRIES, "/api/v1/fhir/"):
        assert api.get(f"{path}?cursor=0")["Content-Type"] in paths[path]["get"]["responses"]["4XX"]["content"]


scalars = st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters(), max_size=8)
values = scalars | st.datetimes().map(str) | st.lists(scalars, max_size=2) | st.just({"a": 1})


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=200)
@given(changes=st.dictionaries(st.sampled_from(REPORT_FIELDS), values, max_size=2))
def test_any_entry_is_either_refused_or_readable(api, changes):
    response = send(api, HEADACHE | changes)

    if response.status_code != 400:
        assert api.get(f"{ENTRIES}{response.json()['id']}/").json() == response.json()
