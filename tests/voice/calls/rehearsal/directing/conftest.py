import pytest

from tests.voice.calls.rehearsal.directing.run_through import RunThrough


@pytest.fixture
def patient():
    """The doctor has opened, and is waiting."""
    patient = RunThrough()
    patient.listens()
    return patient
