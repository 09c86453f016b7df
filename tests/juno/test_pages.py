import pytest
from django.test import Client
from django.urls import reverse
from django.views.defaults import server_error


@pytest.mark.parametrize(("back", "landing"), [("/journal/", "/journal/"), ("//elsewhere.test/", "/"), ("talk", "/")])
def test_choosing_a_theme_without_javascript_returns_only_to_a_page_of_junos(client, back, landing):
    response = client.post(reverse("theme"), {"theme": "dim", "next": back})
    assert (response.url, response.cookies["theme"].value) == (landing, "dim")


def test_an_unknown_theme_is_refused_with_the_choices(client):
    response = client.post(reverse("theme"), {"theme": "neon"})
    assert (response.status_code, "dim" in response.text, "theme" in response.cookies) == (400, True, False)


def test_an_expired_form_says_that_nothing_changed():
    assert "Nothing was changed" in Client(enforce_csrf_checks=True).post(reverse("theme")).text


def test_an_unknown_host_gets_an_explanation(client):
    assert "isn’t set up to answer" in client.get("/", headers={"Host": "unknown.test"}).text


def test_the_crash_page_needs_no_database_and_is_never_bright(rf):
    page = server_error(rf.get("/")).text
    assert "Something went wrong" in page
    assert 'id="light-theme" media="not all"' in page
