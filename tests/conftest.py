import gc
from pathlib import Path

import pytest
from django.core.cache import cache
from django.db import connection, transaction
from django.test import TransactionTestCase
from django.utils import timezone
from hypothesis import settings
from rest_framework.test import APIClient

from accounts.models import Role, User
from accounts.tokens import issue_token
from symptoms.language.reports import Kind, Report
from symptoms.models import Source
from symptoms.services import log_entry
from tests.database import copy_migrated
from voice.memory import indexes

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=60)
settings.register_profile("long", derandomize=False, database=None, deadline=None, max_examples=3000)
settings.load_profile("seeded")

FILLED_BY_MIGRATE = {"django_migrations", "django_content_type", "auth_permission"}


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    """What is imported lasts for the run. Searching it for garbage would stall the tests that run in real time."""
    gc.disable()
    try:
        return (yield)
    finally:
        gc.freeze()
        gc.set_threshold(20_000)
        gc.enable()


if connection.vendor == "sqlite":

    @pytest.fixture(scope="session")
    def django_db_setup(django_test_environment):
        connection.settings_dict["NAME"] = connection.settings_dict["TEST"]["NAME"]
        copy_migrated(Path(connection.settings_dict["NAME"]))


@pytest.fixture(scope="session", autouse=True)
def _quick_flush():
    """After a test that commits, Django's own flush spends seconds making every permission again."""

    def empty_the_tables(_test):
        with transaction.atomic(), connection.cursor() as cursor:
            for table in set(connection.introspection.table_names(cursor)) - FILLED_BY_MIGRATE:
                cursor.execute(f"DELETE FROM {connection.ops.quote_name(table)}")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(TransactionTestCase, "_fixture_teardown", empty_the_tables)
        yield


@pytest.fixture(autouse=True)
def _fresh_rate_limits():
    cache.clear()


@pytest.fixture(autouse=True)
def _fresh_memory():
    """A rolled-back database gives its ids out again."""
    indexes.drop_idle(0)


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


@pytest.fixture
def api_for(db):
    def client_with_token(user):
        return APIClient(headers={"Authorization": f"Token {issue_token(user=user, name='tests')}"})

    return client_with_token


@pytest.fixture
def api(api_for, patient):
    return api_for(patient)


@pytest.fixture
def log(patient):
    """Saves an entry, by default one of the patient's symptoms, now."""

    def log_one(name="headache", *, owner=patient, source=Source.FORM, **values):
        report = Report(**{"kind": Kind.SYMPTOM, "name": name, "at": timezone.now()} | values)
        return log_entry(owner=owner, report=report, source=source)

    return log_one
