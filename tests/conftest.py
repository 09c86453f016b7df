import pytest
from django.core.cache import cache
from hypothesis import settings

from accounts.models import Role, User

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    cache.clear()


@pytest.fixture
def patient(db):
    return User.objects.create(email="patient@example.org", timezone="America/New_York", country="US")


@pytest.fixture
def stranger(db):
    return User.objects.create(email="stranger@example.org", timezone="Europe/London", country="GB")


@pytest.fixture
def clinician(db):
    return User.objects.create(email="clinician@example.org", role=Role.CLINICIAN)


@pytest.fixture
def admin(db):
    return User.objects.create(email="admin@example.org", role=Role.ADMIN)
