import re
from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from accounts.models import Installation
from tests.accounts.conftest import PASSWORD, landed_on

NEW_PASSWORD = "slow green river"


@pytest.mark.parametrize(("role", "page"), [("patient", "talk"), ("clinician", "clinic"), ("admin", "admin:index")])
def test_each_role_lands_on_its_own_page(sign_in, patient, role, page):
    patient.role = role
    patient.save()

    assert landed_on(sign_in(email="Patient@EXAMPLE.org")) == page


def test_a_patient_is_still_signed_in_months_later(sign_in, client):
    sign_in()

    with time_machine.travel(timezone.now() + timedelta(days=170)):
        assert client.get(reverse("settings")).status_code == 200
    assert not client.session.get_expire_at_browser_close()


def test_a_deactivated_patient_is_told_so(sign_in, patient):
    patient.is_active = False
    patient.save()

    assert landed_on(sign_in()) == "account_inactive"


def test_five_wrong_guesses_pause_an_account_whatever_host_they_name(sign_in):
    for guess in range(5):
        sign_in(password="wrong", HTTP_HOST=f"localhost:{8000 + guess}", REMOTE_ADDR=f"127.0.0.{guess + 2}")

    assert "Too many tries" in sign_in().text
    with time_machine.travel(timezone.now() + timedelta(minutes=6)):
        assert landed_on(sign_in()) == "talk"


def test_behind_a_proxy_one_guesser_does_not_lock_out_everyone(sign_in, settings):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1
    for guess in range(10):
        sign_in(email=f"{guess}@example.org", HTTP_X_FORWARDED_FOR=f"127.0.1.{guess}, 127.0.0.2")

    assert "Too many tries" in sign_in(HTTP_X_FORWARDED_FOR="127.0.0.2").text
    assert landed_on(sign_in(HTTP_X_FORWARDED_FOR="127.0.0.3")) == "talk"


def test_a_patient_changes_their_password(sign_in, client, patient):
    sign_in()
    form = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD}

    assert landed_on(client.post(reverse("account_change_password"), form, follow=True)) == "settings"
    patient.refresh_from_db()
    assert patient.check_password(NEW_PASSWORD)


def choose_password(client, link):
    return client.post(client.get(link).url, {"password1": NEW_PASSWORD}, follow=True)


def test_without_email_the_reset_page_says_who_to_ask(client, patient, mailoutbox):
    Installation.objects.create(contact="Sam on the second floor")

    page = client.post(reverse("account_reset_password"), {"email": patient.email}).text

    assert "Sam on the second floor" in page
    assert "juno resetpassword" in page
    assert not mailoutbox


def test_the_operators_link_works_once(juno, client, patient):
    (link,) = juno("resetpassword", "PATIENT@example.org")

    assert landed_on(choose_password(client, link)) == "talk"
    client.logout()
    assert "no longer works" in client.get(link, follow=True).text


def test_an_emailed_link_uses_the_configured_address(client, patient, settings, mailoutbox):
    settings.EMAIL_URL, settings.PUBLIC_URL = "smtp://127.0.0.1:9", "https://juno.example.org"
    for email in (patient.email, "nobody@example.org"):
        sent = client.post(reverse("account_reset_password"), {"email": email}, follow=True, HTTP_HOST="localhost:1")
        assert landed_on(sent) == "account_reset_password_done"

    (mail,) = mailoutbox
    assert landed_on(choose_password(client, re.search(r"https://juno\.example\.org(\S+)", mail.body)[1])) == "talk"


def test_a_mail_server_that_is_down_is_reported(client, patient, settings, monkeypatch):
    def refuse(*args, **kwargs):
        raise ConnectionRefusedError

    settings.EMAIL_URL = "smtp://127.0.0.1:9"
    monkeypatch.setattr("django.core.mail.EmailMessage.send", refuse)

    assert "couldn’t send" in client.post(reverse("account_reset_password"), {"email": patient.email}).text
