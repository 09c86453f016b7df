from datetime import datetime

import pytest
import time_machine


@pytest.fixture
def march(patient, client):
    """It is 20 March 2025 and the patient is signed in. Gives a moment in that month."""

    def moment(day, hour=12, minute=0):
        return datetime(2025, 3, day, hour, minute, tzinfo=patient.zone)

    with time_machine.travel(moment(20, 18).timestamp()):
        client.force_login(patient)
        yield moment
