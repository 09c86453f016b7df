import re
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from symptoms.patterns.selectors import patterns_in
from symptoms.viewing import Journal


def run_demo(*args):
    out, err = StringIO(), StringIO()
    call_command("demo", *args, stdout=out, stderr=err, skip_checks=True)
    return dict(re.findall(r"(\S+@example\.org) +(\S+)", out.getvalue())), err.getvalue()


def test_a_newcomer_can_sign_in_and_finds_a_full_journal(db, client):
    passwords, warning = run_demo()

    people = {user.role: user for user in User.objects.all()}
    patient = people["patient"]
    findings = patterns_in(Journal(patient)).search.findings
    assert sorted(people) == ["admin", "clinician", "patient"]
    assert all(user.check_password(passwords[user.email]) for user in people.values())
    assert "real admin" in warning
    assert {(each.factor.name, each.symptom.name, each.lag) for each in findings} == {
        ("shopping", "fatigue", 2),
        ("shopping", "crash", 2),
        ("sleep", "brain fog", 0),
    }
    assert (patient.questions.count(), patient.stand_tests.count(), patient.alerts.count()) == (3, 1, 1)
    client.force_login(people["clinician"])
    shared = Journal(patient, people["clinician"].shares_received.get())
    assert "Two days after shopping" in client.get(shared.url("patterns")).text


def test_running_it_again_replaces_the_demo_and_nobody_else(patient, log):
    entry = log()
    first, _ = run_demo()

    second, _ = run_demo()

    assert first.keys() == second.keys()
    assert not set(first.values()) & set(second.values())
    assert User.objects.count() == 4
    assert patient.entries.get() == entry


def test_a_real_person_with_one_of_its_addresses_is_left_alone(db, log):
    person = User.objects.create(email="demo-patient@example.org")
    log(owner=person)

    with pytest.raises(CommandError, match="didn't make"):
        run_demo()

    assert person.entries.count() == 1
    assert not User.objects.filter(role="admin").exists()


def test_an_unknown_time_zone_is_refused(db):
    with pytest.raises(CommandError, match="zone"):
        run_demo("--timezone", "Mars/Olympus")
