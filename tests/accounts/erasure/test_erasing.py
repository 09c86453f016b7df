from datetime import timedelta
from io import StringIO
from pathlib import Path

import pytest
import time_machine
from django.core.management import CommandError, call_command
from django.db import IntegrityError, connection, transaction
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from accounts import batches, tasks
from accounts.erasure import scrubbing, services
from accounts.holdings import holdings
from accounts.models import Role, User
from accounts.services import OPENAI, give_consent
from accounts.sharing.models import Share, State
from accounts.sharing.services import record_access
from symptoms.clinic.carers import is_a_carers
from symptoms.exchange.models import Import
from symptoms.language.reports import Kind, Report
from symptoms.models import Entry, Source
from symptoms.services import log_entry
from tests.accounts.erasure.everything import files_with, fill_every_table, rows_about, tables_with
from tests.sharing import invitation, share_with
from voice.providers.access import agreed_providers
from voice.providers.models import PatientCap

MARKER = "quokka"


@pytest.fixture
def leaver(db):
    return User.objects.create(email=f"{MARKER}@example.org")


@pytest.fixture(autouse=True)
def _worker(monkeypatch):
    monkeypatch.setattr(tasks.finish_erasure, "delay", tasks.finish_erasure)


@pytest.mark.django_db(transaction=True)
def test_not_a_word_is_left_in_any_table_or_file_and_nobody_else_loses_one(leaver, stranger, settings):
    upload = fill_every_table(leaver, MARKER)[Import].path
    upload.write_text(MARKER)
    fill_every_table(stranger, "wombat")
    theirs = rows_about(stranger)
    assert all(rows_about(leaver).values())
    assert len(tables_with(MARKER)) > len(holdings()) / 2
    assert files_with(MARKER, settings.DATA_DIR) >= {upload.name, *["test.sqlite3"] * (connection.vendor == "sqlite")}

    services.erase(person=leaver)

    assert not any(rows_about(leaver).values())
    assert tables_with(MARKER) == files_with(MARKER, settings.DATA_DIR) == set()
    assert rows_about(stranger) == theirs


@pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL's files are its own")
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("large", [False, True])
def test_stale_copies_leave_the_file_at_once_or_if_it_is_large_when_nobody_is_using_it(leaver, log, monkeypatch, large):
    folder = Path(connection.settings_dict["NAME"]).parent
    entry = log(quote=f"{MARKER} " * 100, owner=User.objects.create(email="other@example.org"))
    with connection.cursor() as cursor:  # leaves the words behind in a page that stays in use, as moving a row can
        log(owner=entry.owner)
        cursor.execute("PRAGMA secure_delete=OFF")
        entry.delete()
        cursor.execute("PRAGMA secure_delete=ON")
    if large:
        monkeypatch.setattr(scrubbing, "REWRITTEN_AT_ONCE", 0)

    services.erase(person=leaver)
    tasks.scrub_database()
    assert bool(files_with(MARKER, folder)) == large

    with time_machine.travel(timezone.now() + timedelta(seconds=scrubbing.QUIET_SECONDS + 1)):
        tasks.scrub_database()
    assert not files_with(MARKER, folder)
    assert not list(folder.glob("*.scrub"))


def test_their_sessions_and_the_admins_history_of_them_go(leaver, stranger, admin, client):
    browsers = {person: Client() for person in (leaver, stranger)}
    client.force_login(admin)
    for person, browser in browsers.items():
        browser.force_login(person)
        client.post(reverse("admin:providers_patientcap_add"), {"patient": person.pk, "daily_minutes": 5})
    cap = PatientCap.objects.get(patient=leaver)
    client.post(reverse("admin:providers_patientcap_delete", args=[cap.pk]), {"post": "yes"})
    client.post(reverse("admin:accounts_user_change", args=[leaver.pk]), {"role": "carer", "is_active": "on"})
    keys = {person: browser.session.session_key for person, browser in browsers.items()}
    assert admin.logentry_set.count() == 4

    services.erase(person=leaver)

    assert [entry.object_repr for entry in admin.logentry_set.all()] == [stranger.email]
    assert [person for person, key in keys.items() if client.session.exists(key)] == [stranger]


def test_the_account_is_locked_before_anything_is_deleted(leaver, clinician, admin, client, api_for):
    api = api_for(leaver)
    client.force_login(leaver)
    share_with(clinician, patient=leaver)
    give_consent(user=leaver, provider=OPENAI)

    services.lock_account(person=leaver)

    assert client.get(reverse("journal")).url.startswith(reverse("account_login"))
    assert api.get("/api/v1/entries/").status_code == 401
    assert not Share.objects.standing().exists()
    assert agreed_providers(leaver) == set()
    client.force_login(admin)
    assert leaver.email not in client.get(reverse("admin:accounts_user_changelist")).text
    with pytest.raises(IntegrityError), transaction.atomic():
        User.objects.filter(pk=leaver.pk).update(is_active=True)


def test_the_sweeper_finishes_a_killed_erasure_and_spares_an_account_that_is_only_deactivated(leaver, stranger):
    fill_every_table(leaver, MARKER)
    User.objects.filter(pk=stranger.pk).update(is_active=False)
    services.lock_account(person=leaver)
    killed = services._erase_in_batches(leaver)
    for _ in range(10):
        next(killed)

    tasks.sweep_erasures()
    assert tables_with(MARKER)  # its worker may still be alive
    with time_machine.travel(timezone.now() + services.STALLED_AFTER):
        tasks.sweep_erasures()
    tasks.finish_erasure(stranger.pk)

    assert tables_with(MARKER) == set()
    assert list(User.objects.all()) == [stranger]


def test_what_is_written_during_an_erasure_goes_with_the_account(leaver, log):
    services.lock_account(person=leaver)
    list(services._erase_in_batches(leaver))
    log(MARKER, owner=leaver)

    services._erase_the_rest(leaver)

    assert tables_with(MARKER) == set()


def test_batches_shrink_when_they_hold_the_lock_too_long_and_other_writers_get_a_turn(leaver, monkeypatch):
    class Clock:
        now, rests = 0.0, []
        sleep = rests.append

        def monotonic(self):
            return self.now

    def slowly_delete(rows):
        clock.now += 0.01 * rows.delete()[0]

    monkeypatch.setattr(batches, "time", clock := Clock())
    Entry.kept.bulk_create(Entry(owner=leaver, at=timezone.now()) for _ in range(100))

    sizes = list(batches.Batches().drain(leaver.entries.all(), slowly_delete))

    assert (sum(sizes), sizes[:4], max(sizes)) == (100, [4, 8, 16, 8], 16)
    assert len(clock.rests) >= sizes.count(16)


def test_a_carer_who_leaves_takes_neither_entries_nor_the_access_log(patient, client):
    carer = User.objects.create(email=f"{MARKER}@example.org", role=Role.CARER)
    share = share_with(carer, patient=patient, relation="carer", label="My brother")
    invitation(patient, label="Someone else")
    record_access(shares=[share], what="timeline")
    report = Report(kind=Kind.SYMPTOM, name="fainting", at=timezone.now())
    entry = log_entry(owner=patient, report=report, source=Source.FORM, by=carer)

    services.erase(person=carer)

    entry.refresh_from_db()
    share.refresh_from_db()
    client.force_login(patient)
    assert is_a_carers(entry)
    assert "Added by a carer" in client.get(reverse("journal")).text
    assert (share.state, share.accesses.count()) == (State.REVOKED, 1)
    assert "Account deleted" in client.get(reverse("sharing")).text
    assert tables_with(MARKER) == set()


def test_a_share_that_had_expired_keeps_its_end_when_its_reader_leaves(patient, clinician):
    share = share_with(clinician, patient=patient)

    with time_machine.travel(share.expires_at + timedelta(days=1)):
        services.erase(person=clinician)

    assert Share.objects.get().ends_at == share.expires_at


@pytest.mark.parametrize("typed", ["", "yes\n"])
def test_the_command_deletes_nothing_until_the_email_is_typed_again(leaver, monkeypatch, typed):
    monkeypatch.setattr("sys.stdin", StringIO(typed))
    with pytest.raises(CommandError, match="nothing was deleted"):
        call_command("erase", leaver.email)
    assert User.objects.get().is_active

    monkeypatch.setattr("sys.stdin", StringIO(f"{leaver.email.upper()}\n"))
    call_command("erase", leaver.email)
    assert not User.objects.exists()
