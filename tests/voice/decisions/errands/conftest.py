from datetime import date

import pytest

from symptoms.language.requests.regimens import Regimen
from symptoms.medicines.services import start_course


@pytest.fixture
def listed(patient):
    for regimen in (
        Regimen(name="midodrine", value=2.5, unit="mg", times_a_day=2, parts=("morning", "afternoon")),
        Regimen(name="ivabradine", value=5, unit="mg", times_a_day=2),
        Regimen(name="fludrocortisone", value=100, unit="mcg", times_a_day=1, parts=("morning",)),
        Regimen(name="sumatriptan", value=50, unit="mg", as_needed=True),
    ):
        start_course(owner=patient, regimen=regimen, on=date(2026, 1, 5))


@pytest.fixture
def on_list(patient):
    return lambda name: "; ".join(c.description for c in patient.courses.filter(name=name, stopped_on=None)) or None
