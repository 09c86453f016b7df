import pytest


@pytest.fixture
def office(client, admin):
    """An admin's browser."""
    client.force_login(admin)
    return client
