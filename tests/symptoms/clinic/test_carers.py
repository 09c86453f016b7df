from datetime import date, timedelta
from uuid import uuid4

import pytest
from django.urls import reverse
from django.utils import timezone

from tests.sharing import share_with

NAUSEA = {"kind": "symptom", "name": "nausea"}


@pytest.fixture
def share(patient, stranger):
    return share_with(
        stranger, patient=patient, relation="carer", label="Sam", kinds=["symptom"], since=date(2025, 1, 1)
    )


def test_a_carers_entry_is_labelled_for_everyone(client, api, patient, stranger, clinician, share):
    form = {"name": "dizzy", "day": "2025-02-01", "key": uuid4()}
    client.force_login(stranger)
    for _tap in range(2):
        client.post(reverse("carer_add", args=[share.pk]), form)

    [entry] = api.get(reverse("api-entry-list")).json()["results"]
    assert (entry["name"], entry["entered_by"]) == ("dizziness", "carer")
    assert not stranger.entries.exists()
    client.force_login(patient)
    assert "Added by Sam" in client.get(reverse("journal")).text
    client.force_login(clinician)
    page = client.get(reverse("shared:entries", args=[share_with(clinician, patient=patient).pk])).text
    assert "Added by a carer" in page
    assert "Sam" not in page


@pytest.mark.parametrize(("field", "value"), [("kind", "mood"), ("at", "2024-12-31T23:59")])
def test_a_carer_adds_nothing_outside_the_grant(api_for, patient, stranger, share, field, value):
    refusal = api_for(stranger).post(reverse("api-shared-entries", args=[share.pk]), NAUSEA | {field: value})
    assert (refusal.status_code, list(refusal.json())) == (400, [field])
    assert not patient.entries.exists()


def test_a_carer_undoes_only_their_own_recent_entry(api_for, patient, stranger, share, log):
    api = api_for(stranger)
    slip, old = (api.post(reverse("api-shared-entries", args=[share.pk]), NAUSEA).json()["id"] for _ in range(2))
    patient.entries.filter(pk=old).update(created_at=timezone.now() - timedelta(days=1))

    answers = [api.delete(reverse("api-shared-undo", args=[share.pk, pk])) for pk in (slip, old, log().pk)]

    assert [answer.status_code for answer in answers] == [204, 404, 404]
    assert patient.entries.count() == 2


def test_a_clinician_adds_nothing(client, api_for, patient, clinician):
    share = share_with(clinician, patient=patient)
    client.force_login(clinician)
    assert client.get(reverse("carer_add", args=[share.pk])).status_code == 403
    assert api_for(clinician).post(reverse("api-shared-entries", args=[share.pk]), NAUSEA).status_code == 403
