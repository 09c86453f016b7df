import pytest
from django.urls import reverse

from accounts.tokens import MAX_TOKENS, issue_token, user_for_token

CHOICES = {"patience": 15, "timezone": "Europe/Paris", "country": "FR"}


@pytest.fixture(autouse=True)
def _signed_in(client, patient):
    client.force_login(patient)


def test_a_patient_changes_their_pace_and_place_but_not_their_role(client, patient):
    client.post(reverse("settings"), CHOICES | {"role": "admin"})

    patient.refresh_from_db()
    assert (patient.patience, patient.timezone, patient.country, patient.role) == (15, "Europe/Paris", "FR", "patient")


@pytest.mark.parametrize("bad", [{"patience": 600}, {"timezone": "Mars"}, {"country": "ZZ"}])
def test_a_bad_setting_changes_nothing(client, patient, bad):
    assert list(client.post(reverse("settings"), CHOICES | bad).context["form"].errors) == list(bad)
    patient.refresh_from_db()
    assert (patient.patience, patient.timezone) == (4, "America/New_York")


def test_a_token_is_shown_once_then_used_then_revoked(client, patient):
    created = client.post(reverse("create_token"), {"name": "watch"})
    token = created.context["new_token"]
    assert token in created.text
    assert "never used" in created.text
    assert "no-store" in created["Cache-Control"]

    assert user_for_token(token) == patient
    later = client.get(reverse("settings")).text
    assert token not in later
    assert "last used" in later

    client.post(reverse("revoke_token", args=[patient.api_tokens.get().pk]))
    assert user_for_token(token) is None


def test_there_is_a_limit_to_tokens(client, patient):
    for _ in range(MAX_TOKENS):
        issue_token(user=patient, name="watch")

    assert "Revoke one first" in client.post(reverse("create_token"), {"name": "one more"}).text
    assert patient.api_tokens.count() == MAX_TOKENS
