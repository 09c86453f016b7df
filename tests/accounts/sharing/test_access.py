import pytest
from django.db import OperationalError
from django.test import Client
from django.urls import get_resolver, reverse
from django.utils import timezone

from accounts.models import User
from accounts.sharing.models import Access, Share
from accounts.sharing.selectors import USES
from tests.sharing import share_with


@pytest.fixture
def share(patient, clinician):
    return share_with(clinician, patient=patient)


@pytest.fixture
def reads(share, clinician, api_for):
    browser, api = Client(raise_request_exception=False), api_for(clinician)
    api.raise_request_exception = False
    browser.force_login(clinician)
    return lambda: {
        browser.get(reverse("shared:entries", args=[share.pk])).status_code,
        api.get(reverse("api-shared-entries", args=[share.pk])).status_code,
    }


def test_stopping_works_on_the_next_request(client, patient, share, reads):
    assert reads() == {200}
    client.force_login(patient)
    client.post(reverse("revoke_share", args=[share.pk]))
    assert reads() == {404}


def test_access_ends_at_its_expiry(reads):
    Share.objects.update(expires_at=timezone.now())
    assert reads() == {404}


@pytest.mark.parametrize("role", ["admin", "patient"])
def test_a_clinician_in_another_role_holds_nothing(reads, clinician, role):
    User.objects.filter(pk=clinician.pk).update(role=role)
    assert reads() == {404}


def test_changing_a_role_back_does_not_bring_access_back(client, admin, clinician, reads):
    client.force_login(admin)
    for role in ("carer", "clinician"):
        client.post(reverse("admin:accounts_user_change", args=[clinician.pk]), {"role": role, "is_active": "on"})
    assert reads() == {404}


def test_the_patient_sees_each_read_folded(client, patient, stranger, reads):
    for _ in range(3):
        reads()

    client.force_login(patient)
    [line] = client.get(reverse("sharing")).context["log"]
    assert (line.share.label, line.uses) == ("Dr Okafor", [("Entries", 3), ("Entries, by a program", 3)])
    client.force_login(stranger)
    assert client.get(reverse("sharing")).context["log"] == []


def test_a_read_that_cannot_be_logged_is_refused(reads, monkeypatch):
    def disk_full(*args, **kwargs):
        raise OperationalError

    monkeypatch.setattr(Access.objects, "bulk_create", disk_full)
    assert reads() == {500, 503}  # a page, and the API


def test_the_log_has_words_for_every_reading_page():
    assert {name for name in get_resolver("symptoms.reading_urls").reverse_dict if isinstance(name, str)} <= set(USES)
