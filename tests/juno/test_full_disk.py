"""SQLite's page limit fails a write just as a full disk does. benchmarks/crashes.py fills a real server's."""

import pytest
from django.db import connection

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "sqlite", reason="Only SQLite has a page limit."),
]
WORDS = "It was a long day. " * 250  # more than a page


def limit_pages(most):
    with connection.cursor() as cursor:
        cursor.execute(f"PRAGMA max_page_count = {most}")


@pytest.mark.parametrize(
    ("path", "body", "table"),
    [
        ("entries", {"kind": "note", "name": "note", "quote": WORDS}, "entries"),
        ("messages", {"text": WORDS}, "turns"),
    ],
)
def test_a_full_disk_is_named_and_the_same_request_works_once_there_is_room(api, patient, path, body, table):
    with connection.cursor() as cursor:
        cursor.execute("VACUUM")  # or pages freed by other tests would be room enough
    limit_pages(1)  # which stops at the file's present size
    try:
        refusal = api.post(f"/api/v1/{path}/", body)
    finally:
        limit_pages(2**30)

    assert (refusal.status_code, getattr(patient, table).count()) == (503, 0)
    assert "full" in refusal.json()["detail"]
    assert api.post(f"/api/v1/{path}/", body).status_code == 201
    assert getattr(patient, table).count() == 1
