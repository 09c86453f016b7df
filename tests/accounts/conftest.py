from io import StringIO

import pytest
from django.core.management import call_command
from django.urls import reverse

PASSWORD = "quiet amber lantern"


@pytest.fixture
def sign_in(client, patient):
    patient.set_password(PASSWORD)
    patient.save()

    def attempt(email=patient.email, password=PASSWORD, **headers):
        return client.post(reverse("account_login"), {"login": email, "password": password}, follow=True, **headers)

    return attempt


@pytest.fixture
def juno(db):
    def run(*arguments):
        out = StringIO()
        call_command(*arguments, stdout=out, stderr=StringIO())
        return out.getvalue().splitlines()

    return run


def landed_on(response):
    return response.resolver_match.view_name
