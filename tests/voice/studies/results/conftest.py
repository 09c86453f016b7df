import pytest
from django.test import Client


@pytest.fixture
def desk(admin):
    """An admin's browser."""
    browser = Client()
    browser.force_login(admin)
    return browser
