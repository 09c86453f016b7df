import re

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


@pytest.mark.parametrize(
    ("page", "tab"),
    [
        ("patterns", "timeline"),
        ("summary", "timeline"),
        ("stand_tests", "timeline"),
        ("stand_test_start", "care"),
        ("rehearse", "care"),
        ("sharing", "care"),
        ("medicines", "care"),
        ("clinic", "care"),
        ("account_change_password", "settings"),
    ],
)
def test_one_main_tab_shows_where_a_patient_is(client, patient, page, tab):
    client.force_login(patient)
    tabs = client.get(reverse(page)).text.partition('<nav class="tabs"')[2].partition("</nav>")[0]
    assert re.findall(r'href="([^"]+)" aria-current', tabs) == [reverse(tab)]


def test_the_logo_leads_back_to_ones_own_first_page(client, clinician):
    client.force_login(clinician)
    logo = re.search(r'class="brand" href="([^"]+)"', client.get(reverse("settings")).text)[1]
    assert client.get(logo).url == reverse("clinic")


def test_the_front_page_leads_a_clinician_to_the_shared_journals(client, clinician):
    client.force_login(clinician)
    assert f'class="button primary" href="{reverse("clinic")}"' in client.get(reverse("home")).text


def test_the_front_page_leads_an_admin_to_their_pages(client, admin):
    client.force_login(admin)
    assert f'class="button primary" href="{reverse("admin:index")}"' in client.get(reverse("home")).text
