from datetime import timedelta

import pytest
from django.core.exceptions import ValidationError
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.models import Installation, User
from accounts.sharing import services
from accounts.sharing.models import Share
from tests.sharing import invitation, share_with

CHOICES = {"relation": "clinician", "label": "Dr <b>李", "patient_name": "Робин", "lasts": 30, "kinds": ["symptom"]}
NEWCOMER = {"email": "new@example.org", "password1": "quiet amber lantern", "timezone": "Europe/London"}


def opens(secret, user=None):
    browser = Client()
    if user:
        browser.force_login(user)
    return browser, browser.post(reverse("open_invitation"), {"link": f"#{secret}"}, follow=True)


def test_the_link_is_shown_once_and_never_stored(client, patient):
    client.force_login(patient)
    page = client.post(reverse("invite"), CHOICES)
    address, secret = page.context["link"].split("#")

    assert address == "http://testserver/invited/"
    assert secret not in str(Share.objects.values().get())
    listed = client.get(reverse("sharing")).text
    assert secret not in listed
    assert "Dr &lt;b&gt;李" in listed
    assert "Робин" in opens(secret)[1].text


@pytest.mark.parametrize(("address", "warned"), [("", True), ("https://juno.example.org", False)])
def test_a_patient_is_told_when_the_link_would_open_only_on_their_computer(client, patient, settings, address, warned):
    settings.PUBLIC_URL = address
    client.force_login(patient)
    page = client.post(reverse("invite"), CHOICES, headers={"Host": "127.0.0.1:8000"})
    assert ("opens only on this computer" in page.text) == warned


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        ({"since": "2025-03-02", "until": "2025-03-01"}, "The last day is before the first."),
        ({"since": "0001-01-01"}, "greater than or equal to 1900-01-01"),
        ({"kinds": []}, "Choose at least one kind"),
        ({"label": "x" * 61}, "at most 60 characters"),
        ({"lasts": 10**9}, "Select a valid choice"),
    ],
)
def test_a_mistake_is_named_and_makes_no_link(client, patient, mistake, message):
    client.force_login(patient)
    assert message in client.post(reverse("invite"), CHOICES | mistake).text
    assert not Share.objects.exists()


@pytest.mark.parametrize("relation", ["clinician", "carer"])
def test_a_newcomer_registers_even_when_sign_up_is_closed(patient, relation):
    Installation.objects.create(signup_open=False)
    share, secret = invitation(patient, relation=relation)
    browser, _ = opens(secret)

    home = browser.post(reverse("register_from_invitation"), NEWCOMER, follow=True)

    assert "Robin Ash" in home.text
    assert Share.objects.standing().get(pk=share.pk).reader.role == relation


def test_nobody_registers_without_an_invitation(client, db):
    assert client.post(reverse("register_from_invitation"), NEWCOMER).status_code == 410
    assert not User.objects.exists()


def test_looking_uses_nothing_up_and_a_patient_can_be_a_carer(patient, stranger):
    _, secret = invitation(patient, relation="carer")
    opens(secret)
    browser, _ = opens(secret, stranger)
    assert Share.objects.inviting().exists()

    browser.post(reverse("invitation"))

    assert f'href="{reverse("clinic")}"' in browser.get(reverse("care")).text


@pytest.mark.parametrize(("who", "relation"), [("admin", "carer"), ("patient", "carer"), ("stranger", "clinician")])
def test_the_wrong_account_is_refused(request, patient, who, relation):
    share, secret = invitation(patient, relation=relation)
    user = request.getfixturevalue(who)

    assert "Not for this account" in opens(secret, user)[0].post(reverse("invitation")).text
    with pytest.raises(ValidationError):
        services.accept(share=share, reader=user)
    assert Share.objects.inviting().exists()


@pytest.mark.parametrize("fate", ["been used", "expired", "withdrawn", "whole invitation link"])
def test_a_dead_invitation_says_so_and_reveals_nothing(patient, clinician, fate):
    share, secret = invitation(patient)
    if fate == "been used":
        services.accept(share=share, reader=clinician)
    elif fate == "expired":
        Share.objects.update(created_at=timezone.now() - timedelta(days=7))
    elif fate == "withdrawn":
        services.revoke(share=share)
    else:
        secret = secret[:-1]

    _, page = opens(secret)

    assert page.status_code == 410
    assert fate in page.text
    assert not any(detail in page.text for detail in ("Robin", "Okafor", patient.email, clinician.email))


def test_of_two_who_both_saw_it_open_one_gets_it(patient, clinician, stranger):
    first, _ = invitation(patient, relation="carer")
    second = Share.objects.get()

    services.accept(share=first, reader=clinician)
    with pytest.raises(ValidationError):
        services.accept(share=second, reader=stranger)

    assert Share.objects.get().reader == clinician


def test_whoever_is_beaten_to_it_while_registering_gets_no_account(patient, clinician, monkeypatch):
    share, secret = invitation(patient)
    browser, _ = opens(secret)
    services.accept(share=share, reader=clinician)
    monkeypatch.setattr("accounts.sharing.invitations._opened", lambda request: share)

    assert browser.post(reverse("register_from_invitation"), NEWCOMER).status_code == 410
    assert not User.objects.filter(email=NEWCOMER["email"]).exists()


def test_a_new_invitation_replaces_what_that_reader_had(patient, clinician):
    share_with(clinician, patient=patient, words=True)
    narrower = share_with(clinician, patient=patient, kinds=["sleep"])
    assert Share.objects.standing().get() == narrower


def test_the_form_says_what_a_summary_lacks_without_words(client, patient):
    client.force_login(patient)
    assert "emergency visits and side effects only if you include your own words" in client.get(reverse("invite")).text
