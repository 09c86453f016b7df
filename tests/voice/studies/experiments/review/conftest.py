import pytest

from tests.voice.studies.experiments.review.calls import held_by_others, talked_over


@pytest.fixture
def rough_call(patient):
    """Its own patient has not agreed to review."""
    return talked_over(patient)


@pytest.fixture
def rough_calls(rough_call):
    return held_by_others(rough_call, 5)


@pytest.fixture
def page(client, admin):
    client.force_login(admin)
    return lambda: client.get("/studies/review/").text
