from datetime import timedelta
from uuid import uuid4

import pytest
from django.urls import reverse
from django.utils import timezone

from accounts.sharing.models import Share
from symptoms.standing import services
from symptoms.standing.protocol import Ending, Gap, Method, Reading, result_of


def readings(lying, standing):
    return [
        *(Reading(False, minute, pulse) for minute, pulse in enumerate(lying, start=5)),
        *(Reading(True, minute, pulse, quote=f"<b>{pulse} wobbly") for minute, pulse in enumerate(standing, start=1)),
    ]


@pytest.mark.parametrize(
    ("lying", "standing", "rise"),
    [([72, 70], [140, 90, 95], 20), ([70, 70], [60, 62], -10), ([70, 70], [120], None), ([], [100, 100], None)],
)
def test_a_rise_is_sustained_only_if_two_readings_in_a_row_show_it(lying, standing, rise):
    assert result_of(readings(lying, standing), Ending.STOPPED).sustained_rise == rise


def test_each_reason_for_being_incomplete_is_named():
    gaps = result_of(readings([90, 70], [100] * 9), Ending.COMPLETED).gaps
    assert gaps == (Gap.UNSETTLED, Gap.MISSING_MINUTES, Gap.NO_PRESSURE)


@pytest.fixture
def stand_test(patient):
    test = services.start_test(owner=patient, test_id=uuid4(), method=Method.LEAN, at=timezone.now())
    for reading in readings([72, 70], [101, 104, 108]):
        services.record_reading(owner=patient, test_id=test.pk, reading=reading)
    services.end_test(owner=patient, test_id=test.pk, ending=Ending.FAINT)
    return test


def test_the_page_gives_numbers_and_says_why_it_is_incomplete(client, stand_test):
    client.force_login(stand_test.owner)
    page = client.get(reverse("stand_test", args=[stand_test.pk])).text
    assert "+34" in page and "Stopped for faintness" in page and "it ended early" in page
    assert "&lt;b&gt;101 wobbly" in page and "POTS" not in page


@pytest.mark.parametrize(
    ("grant", "status"),
    [({}, 200), ({"kinds": ["symptom"]}, 404), ({"until": timezone.now().date() - timedelta(days=3)}, 404)],
)
def test_a_clinician_sees_a_test_only_within_the_grant_and_without_its_words(
    client, stand_test, clinician, grant, status
):
    terms = {"kinds": ["vital"], "relation": "clinician", "expires_at": timezone.now() + timedelta(days=1)} | grant
    share = Share.objects.create(patient=stand_test.owner, reader=clinician, **terms)
    client.force_login(clinician)
    response = client.get(reverse("shared:stand_test", args=[share.pk, stand_test.pk]))
    assert response.status_code == status and "wobbly" not in response.text
    assert ("+34" in client.get(reverse("shared:stand_tests", args=[share.pk])).text) == (status == 200)
