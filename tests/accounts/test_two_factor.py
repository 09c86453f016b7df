import re
from base64 import b32decode
from datetime import timedelta
from io import BytesIO
from time import time
from zipfile import ZipFile

import pytest
import time_machine
from allauth.mfa.models import Authenticator
from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP
from django.core.management import CommandError
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts.services import password_reset_link
from symptoms.exchange.archive.writing import write_archive
from tests.accounts.conftest import PASSWORD, landed_on
from tests.sharing import share_with
from voice.calls.credentials import patient_on

SET_UP, GIVE_CODE = reverse("mfa_activate_totp"), reverse("mfa_authenticate")


def key_on(page):
    return re.search(r'id="key"[^>]*>([A-Z2-7 ]+)<', page.text)[1].replace(" ", "")


def code_for(key):
    """From another library than the one that checks it."""
    return TOTP(b32decode(key), 6, SHA1(), 30).generate(time()).decode()


def recovery_codes(page):
    return re.findall(r"<code>(\d{8})</code>", page.text)


def is_signed_in(browser):
    return browser.get(reverse("settings")).status_code == 200


@pytest.fixture
def turn_on(client, sign_in):
    """Returns the app's key and the recovery codes."""

    def turn_on():
        sign_in()
        key = key_on(client.get(SET_UP))
        return key, recovery_codes(client.post(SET_UP, {"code": code_for(key)}, follow=True))

    return turn_on


@pytest.fixture
def give_code(client, sign_in):
    def sign_in_afresh(code):
        client.logout()
        assert landed_on(sign_in()) == "mfa_authenticate"
        return client.post(GIVE_CODE, {"code": code}, follow=True)

    return sign_in_afresh


@pytest.fixture
def required(settings):
    settings.TWO_FACTOR_REQUIRED = True


def test_a_password_alone_opens_no_page_api_or_socket(turn_on, sign_in, client):
    key, _ = turn_on()
    client.logout()

    sign_in()
    assert landed_on(client.post(GIVE_CODE, follow=True)) == "mfa_authenticate"
    assert not is_signed_in(client) and not socket_admits(client)
    assert client.get("/api/v1/entries/").status_code == 401

    assert landed_on(client.post(GIVE_CODE, {"code": code_for(key)}, follow=True)) == "talk"
    assert socket_admits(client)


def socket_admits(browser):
    cookie = f"sessionid={browser.cookies['sessionid'].value}".encode()
    return bool(
        patient_on({"headers": [(b"host", b"localhost"), (b"origin", b"http://localhost"), (b"cookie", cookie)]})
    )


def test_turning_it_on_signs_out_other_devices_and_leaves_tokens_working(turn_on, client, patient, api):
    other = Client()
    other.force_login(patient)
    assert socket_admits(other)

    turn_on()

    assert not socket_admits(other) and not is_signed_in(other)
    assert is_signed_in(client)
    assert api.get("/api/v1/entries/").status_code == 200


def test_each_code_works_once(turn_on, give_code):
    key, spare = turn_on()

    assert len(spare) == 10
    for code in (code_for(key), spare[0]):
        assert landed_on(give_code(code)) == "talk"
        assert "already used" in give_code(code).text


def test_guessing_codes_is_paused_even_across_sign_ins(turn_on, give_code):
    key, _ = turn_on()
    for _ in range(5):
        give_code("guess")

    assert "Too many tries" in give_code(code_for(key)).text


def test_a_new_password_does_not_stand_in_for_the_code(turn_on, patient):
    turn_on()
    patient.refresh_from_db()
    browser = Client()
    form = browser.get(password_reset_link(user=patient, site="http://testserver")).url

    assert landed_on(browser.post(form, {"password1": "slow green river"}, follow=True)) == "mfa_authenticate"
    assert not is_signed_in(browser)


def test_whoever_has_a_token_is_told_that_it_needs_no_code(sign_in, client, patient, api_for):
    sign_in()
    assert "API tokens" not in client.get(SET_UP).text

    api_for(patient)
    assert "API tokens need no code" in client.get(SET_UP).text


def test_the_key_survives_a_reload_and_a_wrong_code(sign_in, client):
    sign_in()

    pages = [client.get(SET_UP), client.get(SET_UP), client.post(SET_UP, {"code": "guess"})]

    assert len(set(map(key_on, pages))) == 1
    assert not Authenticator.objects.exists()


def test_later_on_the_password_is_needed_to_see_codes_or_turn_it_off(turn_on, client):
    turn_on()
    off = reverse("mfa_deactivate_totp")

    with time_machine.travel(timezone.now() + timedelta(hours=1)):
        assert "You have 10 left" in client.get(reverse("mfa_index")).text
        for page in (reverse("mfa_view_recovery_codes"), reverse("mfa_download_recovery_codes"), off):
            assert landed_on(client.get(page, follow=True)) == "account_reauthenticate"
        client.post(reverse("account_reauthenticate"), {"password": PASSWORD})
        client.post(off)

    assert not Authenticator.objects.exists()


@pytest.mark.parametrize(("role", "page"), [("clinician", "clinic"), ("admin", "admin:accounts_user_changelist")])
def test_where_it_is_required_nothing_opens_until_it_is_set_up(required, patient, role, page, sign_in, turn_on, client):
    patient.role = role
    patient.save()

    assert landed_on(sign_in()) == "mfa_activate_totp"
    assert client.get(reverse(page)).url == client.post(reverse("create_token"), {"name": "way round"}).url == SET_UP
    assert client.get(reverse(page), headers={"HX-Request": "true"})["HX-Redirect"] == SET_UP
    assert client.get(reverse("account_reset_password")).status_code == 200  # setting up may ask for the password
    assert "two-step" in client.get("/api/v1/entries/").json()["detail"]

    turn_on()
    assert client.get(reverse(page)).status_code == 200

    client.post(reverse("mfa_deactivate_totp"))
    assert client.get(reverse(page)).url == SET_UP


def test_the_admins_own_sign_in_page_is_no_way_round_the_code(patient, turn_on, client):
    patient.role = "admin"
    patient.save()
    turn_on()
    client.logout()

    page = client.post(reverse("admin:login"), {"username": patient.email, "password": PASSWORD}, follow=True)

    assert landed_on(page) == "account_login" and not is_signed_in(client)


def test_the_requirement_spares_patients_and_tokens(required, sign_in, patient, clinician, api_for):
    share = share_with(clinician, patient=patient)

    assert landed_on(sign_in()) == "talk"
    assert api_for(clinician).get(f"/api/v1/shared/{share.pk}/entries/").status_code == 200


def test_the_operator_lets_in_someone_who_lost_their_phone(turn_on, sign_in, client, juno, patient):
    turn_on()

    juno("resettwofactor", patient.email)

    assert not is_signed_in(client)
    assert landed_on(sign_in()) == "talk"
    with pytest.raises(CommandError, match="no second factor"):
        juno("resettwofactor", patient.email)


def test_an_archive_says_that_it_is_on_and_holds_no_secret(turn_on, patient):
    key, _ = turn_on()
    seed = Authenticator.objects.get(type="recovery_codes").data["seed"]

    write_archive(patient=patient, to=(file := BytesIO()))

    with ZipFile(file) as archive:
        everything = b"".join(map(archive.read, archive.namelist())).decode()
    assert '"totp"' in everything and key not in everything and seed not in everything
