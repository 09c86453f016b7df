from datetime import UTC, datetime

import pytest
from django.test import Client
from django.urls import reverse

from accounts.models import Installation, User
from accounts.tokens import issue_token, user_for_token

PEOPLE = "admin:accounts_user_changelist"


@pytest.fixture(autouse=True)
def _signed_in(client, admin):
    client.force_login(admin)


def page_of(person):
    return reverse("admin:accounts_user_change", args=[person.pk])


def test_an_admin_adds_a_person_without_knowing_their_password(client):
    form = {"email": "Ada@Example.org", "role": "patient", "timezone": "Europe/London", "password": "chosen by admin"}

    response = client.post(reverse("admin:accounts_user_add"), form, follow=True)

    ada = User.objects.get(email="ada@example.org", country="GB")
    assert not ada.has_usable_password()
    assert "juno resetpassword ada@example.org" in response.text


def test_the_admin_writes_dates_day_first_like_the_other_pages(client, admin, patient):
    User.objects.filter(pk=admin.pk).update(timezone="UTC")
    User.objects.filter(pk=patient.pk).update(last_login=datetime(2026, 3, 4, 17, 5, tzinfo=UTC))

    assert "4 Mar 2026, 17:05" in client.get(reverse(PEOPLE)).text


def test_the_same_email_in_other_letters_is_refused(client, patient):
    form = {"email": "PATIENT@example.org", "role": "admin", "timezone": "UTC"}

    assert "already exists" in client.post(reverse("admin:accounts_user_add"), form).text


def test_an_admin_changes_a_role_but_never_an_email_or_password(client, patient):
    form = {"role": "clinician", "is_active": "on", "email": "admin2@example.org", "password": "chosen by admin"}

    client.post(page_of(patient), form)

    saved = User.objects.get(pk=patient.pk)
    assert (saved.role, saved.email, saved.password) == ("clinician", patient.email, patient.password)


def test_an_admin_is_warned_before_changing_a_role(client, patient):
    assert "ends every share" in client.get(page_of(patient)).text
    assert "ends every share" not in client.get(reverse("admin:accounts_user_add")).text


def test_deactivating_ends_sessions_and_tokens(client, patient):
    token, browser = issue_token(user=patient, name="watch"), Client()
    browser.force_login(patient)

    client.post(page_of(patient), {"role": "patient"})

    assert user_for_token(token) is None
    assert browser.get(reverse("settings")).status_code == 302


def test_an_admin_cannot_demote_or_deactivate_themselves(client, admin):
    client.post(page_of(admin), {"role": "patient"})

    admin.refresh_from_db()
    assert admin.is_staff


def test_an_admin_revokes_tokens(client, patient):
    token = issue_token(user=patient, name="watch")

    client.post(reverse(PEOPLE), {"action": "revoke_their_tokens", "_selected_action": [patient.pk]})

    assert user_for_token(token) is None


def test_an_admin_cannot_delete_people_in_bulk(client, patient, log):
    entry = log()
    form = {"action": "delete_selected", "_selected_action": [patient.pk], "post": "yes"}

    assert str(entry.pk) not in client.post(reverse(PEOPLE), form, follow=True).text
    assert patient.entries.exists()


@pytest.mark.parametrize("lookup", ["entries__name", "terms__words", "password__startswith"])
def test_the_list_of_people_cannot_be_filtered_by_what_is_private(client, lookup):
    assert client.get(reverse(PEOPLE), {lookup: "headache"}).status_code == 400


def test_an_admin_closes_sign_up(client):
    page = client.get(reverse("admin:accounts_installation_changelist")).url

    client.post(page, {"contact": "Sam"})

    assert Installation.objects.count() == 1
    assert "Sign-up is closed" in Client().get(reverse("account_signup")).text
