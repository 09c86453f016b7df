import re
from datetime import UTC, datetime, time, timedelta
from html import unescape
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.sharing.models import Share
from symptoms.language.reports import Kind, Report
from symptoms.language.requests.regimens import Regimen
from symptoms.medicines.services import start_course
from symptoms.models import Source
from symptoms.services import log_entries
from symptoms.viewing import Journal


@pytest.fixture(autouse=True)
def _after_the_clocks_went_back(time_machine):
    time_machine.move_to(datetime(2026, 12, 1, 17, tzinfo=UTC))


@pytest.fixture
def live(patient):
    """Logs 100 days on which fatigue follows something by two days, late enough to be tomorrow in UTC."""

    def live(effect=3, hour=23, symptom=None, **factor):
        chance, today = Random(3), Journal(patient).today
        days = [today - timedelta(ago) for ago in range(100, 0, -1)]
        done = {day for day in days if chance.random() < 0.3}
        reports = []
        for day in days:
            after = day - timedelta(2) in done
            rating = {"severity": chance.randint(4, 6) + effect * after, **(symptom if after and symptom else {})}
            at = datetime.combine(day, time(12), patient.zone)
            reports.append(Report(kind=Kind.SYMPTOM, name="fatigue", at=at, **rating))
            if day in done or "value" in factor:
                amount = {"value": factor["value"] + 2 * (day in done)} if "value" in factor else {}
                values = {"kind": Kind.ACTIVITY, "name": "shopping", **factor, **amount}
                reports.append(Report(at=at.replace(hour=hour), **values))
        log_entries(owner=patient, reports=reports, source=Source.API)

    return live


@pytest.fixture
def page(client, patient):
    client.force_login(patient)
    return lambda url="": client.get(url or reverse("patterns")).text


@pytest.fixture
def shared_page(client, patient, clinician):
    def shared_page(**grant):
        terms = {"relation": "clinician", "kinds": list(Kind), "expires_at": timezone.now() + timedelta(1)} | grant
        share = Share.objects.create(patient=patient, reader=clinician, **terms)
        client.force_login(clinician)
        return client.get(Journal(patient, share).url("patterns")).text

    return shared_page


def insights(api):
    return api.get(reverse("api-insights")).json()


def links(api):
    return [(each["factor"], each["symptom"], each["lag_days"]) for each in insights(api)["findings"]]


def test_the_page_and_the_api_give_the_same_finding_which_leads_to_its_entries(live, api, page, patient):
    live()

    (finding,) = insights(api)["findings"]

    assert (
        finding["sentence"] == f"Two days after shopping, fatigue tended to be {finding['effect']:.1f} points higher."
    )
    assert finding["interval"][0] < 3 < finding["interval"][1]
    assert finding["sentence"] in page()
    assert f"Those {finding['days_with']} days, with {finding['days_without']} others" in page()
    shopping, fatigue = (page(unescape(url)) for url in re.findall(r'href="([^"]*like=[^"]*)"', page()))
    assert f"{patient.entries.filter(name='shopping').count()} entries" in shopping
    assert "100 entries" in fatigue


def test_findings_follow_the_journal_at_once_and_are_nobody_elses(live, api, api_for, patient, stranger):
    live()
    assert (links(api), links(api_for(stranger))) == ([("shopping", "fatigue", 2)], [])

    patient.entries.filter(name="shopping").update(deleted_at=timezone.now())

    assert links(api) == []


def test_another_apps_ratings_are_compared_on_their_own_scale(live, api, page, patient):
    live()
    for severity in range(4, 10):
        as_given = {"original_value": str(severity - 4), "scale": "0-5"}
        patient.entries.filter(severity=severity).update(severity=None, source=Source.IMPORT, **as_given)

    (finding,) = insights(api)["findings"]

    assert finding["symptom_scale"] == "0-5"
    assert finding["sentence"].endswith("points higher (0-5).")
    assert "average, out of 5" in page()


@pytest.mark.parametrize("scale", ["0-10", "okapi"])
def test_ratings_out_of_ten_are_one_series_whatever_their_scale_is_called(live, api, patient, scale):
    live()
    before = insights(api)
    patient.entries.filter(name="fatigue", severity__gt=4).update(scale=scale)

    assert insights(api) == before


def test_a_habit_is_not_something_done_that_day(live, api):
    live(habitual=True)

    assert (links(api), insights(api)["not_compared"]) == ([], [])


def test_an_as_needed_medicine_is_left_out(live, api, patient):
    live(effect=-3, kind=Kind.MEDICATION, name="tonic")
    assert links(api) == [("tonic", "fatigue", 2)]

    start_course(owner=patient, regimen=Regimen(name="tonic", as_needed=True))

    assert links(api) == []


def test_a_night_belongs_to_the_day_that_it_ends_on(live, api):
    live(effect=-3, kind=Kind.SLEEP, name="sleep", value=6, unit="h")

    assert links(api) == [("sleep", "fatigue", 1)]
    assert insights(api)["findings"][0]["sentence"].startswith("The day after waking from more than 6 h of sleep,")


def test_symptoms_marked_as_a_crash_count_as_crashes(live, page):
    live(effect=0, symptom={"crash": True})

    assert "Two days after shopping, crash entries were more common." in page()


def test_markup_and_other_scripts_in_a_name_stay_text(live, page):
    live(name="<b>買い物</b> %(x)s")

    assert "Two days after &lt;b&gt;買い物&lt;/b&gt; %(x)s, fatigue" in page()
    assert "<b>買い物" not in page()


def test_a_new_journal_is_told_what_is_missing(page, log, api):
    assert "There are 0 so far." in page()

    log("fatigue", severity=4)

    assert "Not enough data yet" in page()
    assert "Days rated, on one scale: 1. Comparing takes 28." in page()
    assert insights(api)["missing"][0].endswith("or steps on 28 days, in a row or not. There is 1 so far.")


def test_finding_nothing_says_what_was_looked_at_and_what_could_have_shown(live, page):
    live(effect=0)

    assert "Nothing stands out" in page()
    assert "4 comparisons" in page()
    assert re.search(r"Fatigue</th><td>About 0\.\d points", page())


def test_a_share_shows_nothing_of_other_kinds_or_days(live, shared_page, patient):
    live()
    today = Journal(patient).today

    assert "Two days after shopping" in shared_page()
    assert "shopping" not in shared_page(kinds=["symptom"]).lower()
    assert "fatigue" not in shared_page(kinds=["activity"]).lower()
    assert "There are 10 so far." in shared_page(since=today - timedelta(30), until=today - timedelta(21))
    assert "none of those is shared" in shared_page(until=today - timedelta(400))


def test_more_entries_and_findings_take_no_more_queries(live, page, django_assert_num_queries):
    with CaptureQueriesContext(connection) as empty:
        page()
    queries = len(empty)
    live()

    with django_assert_num_queries(queries):
        assert "Two days after" in page()


def test_the_page_says_which_days_it_counts(live, page):
    assert "Entries other than sleep, readings or steps on" in page()
    live()
    assert "entries other than sleep, readings or steps on 100 of the 180 days" in page()
