"""What an https address turns on, and the headers on every page."""

import runpy

import pytest
from django.core.checks import Tags, run_checks
from django.core.exceptions import ImproperlyConfigured
from django.urls import reverse

import juno
from tests.server import free_port

ADDRESS = "https://juno.example.org"
THROUGH_THE_PROXY = {"Host": "juno.example.org", "X-Forwarded-Proto": "https"}


@pytest.fixture
def run_with(monkeypatch, settings):
    """Reads the settings again, in that environment."""

    def run_with(**environment):
        for name, value in environment.items():
            monkeypatch.setenv(name, value)
        for name, value in runpy.run_path(f"{juno.__path__[0]}/settings.py").items():
            if name.startswith(("SECURE_", "SESSION_", "CSRF_", "ALLOWED_", "TWO_FACTOR_", "SIGNUP_")):
                setattr(settings, name, value)

    return run_with


def test_an_https_address_passes_the_deployment_checks(run_with):
    run_with(JUNO_URL=ADDRESS)

    assert run_checks(tags=[Tags.security], include_deployment_checks=True) == []


def test_with_an_https_address_pages_move_to_it_and_probes_and_scripts_stay(run_with, client, api):
    run_with(JUNO_URL=ADDRESS)
    beside = {"Host": "127.0.0.1:8000"}

    assert client.get("/accounts/login/", headers=beside).url == f"{ADDRESS}/accounts/login/"
    assert client.get("/readyz", headers=beside).status_code == 200
    assert client.get("/metrics", headers=beside).status_code != 301
    assert api.get("/api/v1/entries/", headers=beside).status_code == 200
    page = client.get("/accounts/login/", headers=THROUGH_THE_PROXY)
    assert "max-age=31536000" in page["Strict-Transport-Security"] and page.cookies["csrftoken"]["secure"]


@pytest.mark.parametrize("address", ["/", "/nowhere/", "/static/favicon.svg", "/service-worker.js"])
def test_over_plain_http_everything_is_served_with_its_policies(client, db, address):
    response = client.get(address)

    assert response.status_code != 301 and "Strict-Transport-Security" not in response
    sources = {source for rule in response["Content-Security-Policy"].split(";") for source in rule.split()[1:]}
    assert sources == {"'self'", "'none'"}
    assert "microphone=(self)" in response["Permissions-Policy"]
    assert response["Referrer-Policy"] == "same-origin"


@pytest.mark.parametrize(
    ("address", "choice", "required"),
    [(ADDRESS, "", True), (ADDRESS, "optional", False), ("", "", False), ("", "required", True)],
)
def test_a_second_factor_is_required_by_default_only_behind_https(run_with, settings, address, choice, required):
    run_with(JUNO_URL=address, JUNO_TWO_FACTOR=choice)

    assert settings.TWO_FACTOR_REQUIRED is required


@pytest.mark.parametrize(
    "name",
    [
        "JUNO_TWO_FACTOR",
        "JUNO_SIGNUP",
        "JUNO_MAX_LOCAL_CALLS",
        "JUNO_MAX_RELAYED_CALLS",
        "JUNO_HSTS_SECONDS",
        "JUNO_PROXY_COUNT",
        "EMAIL_URL",
    ],
)
def test_a_mistyped_switch_stops_juno_and_names_itself(run_with, name):
    with pytest.raises(ImproperlyConfigured, match=f"{name} must be"):
        run_with(JUNO_URL="https://juno.example.org", **{name: "off"})


def test_the_operator_can_close_sign_up_over_the_admins_head(run_with, client, admin, django_user_model):
    run_with(JUNO_SIGNUP="closed")
    client.defaults["HTTP_HOST"] = "localhost"
    form = {"email": "new@example.org", "password1": "slow green river", "timezone": "UTC", "country": "GB"}

    assert "Sign-up is closed" in client.post(reverse("account_signup"), form).text
    assert django_user_model.objects.get() == admin
    assert reverse("account_signup") not in client.get("/").text + client.get(reverse("account_login")).text
    client.force_login(admin)
    assert "JUNO_SIGNUP" in client.get(reverse("admin:accounts_installation_changelist"), follow=True).text


def test_while_redis_is_away_signing_in_is_put_off_kindly(client, patient, settings):
    nowhere = f"redis://127.0.0.1:{free_port()}"
    settings.CACHES = {"default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": nowhere}}

    page = client.post(reverse("account_login"), {"login": patient.email, "password": "a guess"})

    assert page.status_code == 503 and "Try again in a minute" in page.text
