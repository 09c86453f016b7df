from datetime import date, timedelta
from pathlib import Path

import pytest
import yaml
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse
from django.utils import timezone

from accounts.models import User
from symptoms.alerts.models import LABELS
from symptoms.alerts.selectors import alerts
from symptoms.alerts.services import record_alert
from symptoms.clinic.views import PAGE_SIZE
from symptoms.viewing import Journal
from tests.sharing import share_with
from voice.decisions import safety


def ago(days):
    return timezone.now() - timedelta(days=days)


def day_ago(patient, days):
    return ago(days).astimezone(patient.zone).date()


@pytest.fixture
def home(client, clinician):
    client.force_login(clinician)
    return lambda: client.get(reverse("clinic"))


@pytest.fixture
def history(patient, log):
    for days in (50, 45, 40):
        log("fatigue", at=ago(days), severity=4), log("fatigue", at=ago(days - 35), severity=6)
        log("headache", at=ago(days), severity=3), log("headache", at=ago(days - 35), severity=3)
    log("tinnitus", at=ago(5), crash=True), log("rash", at=ago(5), present=False)
    patient.courses.create(name="midodrine", started_on=day_ago(patient, 12))
    record_alert(owner=patient, at=ago(10), concern="faint", source_key="turn")


def test_a_clinician_sees_what_changed_and_that_nobody_is_watching(patient, clinician, history, home):
    share_with(clinician, patient=patient)
    page = home()
    [(_, changes, _)] = page.context["cards"]

    assert (changes.new, changes.worse) == (["tinnitus"], [("fatigue", 4, 6)])
    assert (changes.days_logged, changes.period.days, changes.crash_days) == (3, 30, 1)
    assert all(text in page.text for text in ("Started midodrine", "Fainting", "Nobody monitors"))


def test_marking_a_visit_moves_the_start(client, patient, clinician, history, home):
    address = reverse("mark_visit", args=[share_with(clinician, patient=patient).pk])
    client.post(address, {"day": day_ago(patient, 7)})
    page = client.post(address, {"day": "9999-12-31"}, follow=True)
    [(_, changes, found)] = page.context["cards"]

    assert "between 1900 and today" in page.text
    assert (changes.days_logged, changes.medicines, found) == (1, [], [])


@pytest.mark.parametrize("grant", [{"kinds": ["sleep"]}, {"until": date(1900, 1, 1)}, {"since": date(2999, 1, 1)}])
def test_nothing_outside_the_grant_is_listed_or_counted(patient, clinician, history, home, grant):
    share_with(clinician, patient=patient, **grant)
    page = home()
    [(_, changes, _)] = page.context["cards"]

    assert (changes.days_logged, changes.crash_days) == (0, 0)
    assert not any(word in page.text.lower() for word in ("fatigue", "tinnitus", "midodrine", "fainting"))


def test_nothing_is_new_when_nothing_earlier_is_shared(patient, clinician, history, home):
    share_with(clinician, patient=patient, since=day_ago(patient, 20))
    assert "Nothing earlier to compare with" in home().text


def test_more_patients_take_no_more_queries_and_alerts_come_first(clinician, home):
    def queries_with(numbers):
        for number in numbers:
            share_with(clinician, patient=User.objects.create(email=f"{number}@example.org"), patient_name=str(number))
        with CaptureQueriesContext(connection) as queries:
            home()
        return len(queries)

    assert queries_with(range(PAGE_SIZE)) == queries_with(range(PAGE_SIZE, 100))
    record_alert(owner=User.objects.get(email="99@example.org"), at=ago(1), concern="faint", source_key="turn")
    assert home().context["cards"][0][0].share.patient_name == "99"


@pytest.mark.parametrize(
    ("kinds", "shown"),
    [
        (["mood", "medication"], set()),
        (["symptom"], {"faint"}),
        (["symptom", "medication"], {"faint", "extra_dose"}),
        (["symptom", "mood"], {"faint", "self_harm"}),
        (["symptom", "mood", "medication"], {"faint", "extra_dose", "self_harm", "overdose"}),
    ],
)
def test_an_alert_gives_away_no_kind_that_is_not_shared(patient, clinician, kinds, shown):
    for concern in ("faint", "extra_dose", "self_harm", "overdose") * 2:
        record_alert(owner=patient, at=ago(1), concern=concern, source_key=concern)
    journal = Journal(patient, share_with(clinician, patient=patient, kinds=kinds))
    assert sorted(alert.concern for alert in alerts(journal)) == sorted(shown)


def test_every_concern_has_a_label():
    wording = yaml.safe_load((Path(safety.__file__).parent / "data/wording.yaml").read_text(encoding="utf-8"))
    assert set(LABELS) == set(wording["concerns"])


def test_a_crash_counts_until_it_ended_even_if_it_began_before_the_visit(patient, clinician, log, home):
    log("crash", at=ago(9))
    patient.entries.update(ended_at=ago(5))
    share = share_with(clinician, patient=patient)
    share.visited_on = day_ago(patient, 7)
    share.save()
    assert "On 3 days" in home().text
