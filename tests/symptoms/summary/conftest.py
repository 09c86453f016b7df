from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from django.utils import timezone

from accounts.sharing.models import Share
from symptoms.language.reports import Kind


@pytest.fixture(autouse=True)
def clock():
    """Ninety days back from here include the night on which New York's clocks change."""
    with time_machine.travel(datetime(2025, 12, 10, 17, tzinfo=UTC), tick=True) as clock:
        yield clock


@pytest.fixture
def browser(client, patient):
    client.force_login(patient)
    return client


@pytest.fixture
def share_with(patient, clinician):
    def share(**grant):
        everything = {"kinds": list(Kind), "words": True, "expires_at": timezone.now() + timedelta(30)}
        return Share.objects.create(
            patient=patient, reader=clinician, relation="clinician", patient_name="Robin", **everything | grant
        )

    return share
