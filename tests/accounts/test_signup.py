import pytest
from django.urls import reverse

from accounts.models import Installation, User
from accounts.places import places, zone_choices
from tests.accounts.conftest import PASSWORD, landed_on


@pytest.fixture
def sign_up(client, db):
    def post(**changes):
        form = {"email": "new@example.org", "password1": PASSWORD, "timezone": "Asia/Kolkata", "country": "IN"}
        return client.post(reverse("account_signup"), form | changes, follow=True)

    return post


def test_signing_up_makes_a_patient_whatever_is_posted_and_lands_on_talk(sign_up):
    response = sign_up(email="New@Example.org", role="admin", is_staff="on")

    user = User.objects.get()
    assert (user.email, user.role, user.timezone, user.country) == ("new@example.org", "patient", "Asia/Kolkata", "IN")
    assert landed_on(response) == "talk"


def test_sign_up_asks_four_things(client, db):
    form = client.get(reverse("account_signup")).context["form"]

    assert list(form.fields) == ["email", "password1", "timezone", "country"]


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("email", "PATIENT@example.org"),
        ("email", "a" * 300 + "@example.org"),
        ("email", "a\x00b@example.org"),
        ("password1", "password"),
        ("timezone", "../../etc/passwd"),
        ("timezone", "Mars/Olympus"),
        ("country", "ZZ"),
    ],
)
def test_a_bad_answer_is_pointed_out_and_makes_no_account(sign_up, patient, field, value):
    assert list(sign_up(**{field: value}).context["form"].errors) == [field]
    assert User.objects.count() == 1


def test_closed_sign_up_makes_no_account_and_says_who_to_ask(sign_up):
    Installation.objects.create(signup_open=False, contact="Ask <Sam>")

    assert "Ask &lt;Sam&gt;" in sign_up().text
    assert not User.objects.exists()


@pytest.mark.parametrize(
    ("reported", "place"),
    [
        ("Asia/Calcutta", ("Asia/Kolkata", "IN")),
        ("Europe/Kiev", ("Europe/Kyiv", "UA")),
        ("Africa/Asmera", ("Africa/Asmara", "ER")),
        ("Europe/Oslo", ("Europe/Oslo", "NO")),
    ],
)
def test_a_browsers_zone_leads_to_its_own_country(reported, place):
    assert places()[reported] == place
    assert place[0] in dict(zone_choices(including=""))


def test_an_old_zone_name_is_accepted(sign_up):
    sign_up(timezone="Asia/Calcutta")

    assert User.objects.get().zone.key == "Asia/Calcutta"
