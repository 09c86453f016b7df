from datetime import timedelta

import pytest
import time_machine
from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from accounts.models import ApiToken, Role, User
from accounts.services import OPENAI, give_consent
from symptoms.clinic.carers import is_a_carers
from symptoms.exchange.archive import reading, restoring
from symptoms.exchange.archive.restoring import restore_archive
from symptoms.exchange.findings import Found, Upload
from symptoms.language.reports import Kind, Precision, Report
from symptoms.models import Entry, Source
from symptoms.reminders.models import Preferences
from symptoms.reminders.tasks import sweep_reminders
from symptoms.services import delete_entry, log_entry
from symptoms.validators import EARLIEST
from tests.sharing import share_with
from tests.symptoms.exchange.archive.lives import WHICH_CLINIC, archive_of, everything, live, members_of, newcomer, talk
from tests.voice.assistant.chat.conftest import Writer
from tests.voice.conversation import START
from voice.assistant.chat.tasks import sweep_chat
from voice.decisions.services import decide_in_order
from voice.memory import tasks, upkeep
from voice.thread.voices.models import VoicePreference, VoiceProfile


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel(START) as traveller:
        yield traveller


def test_a_whole_life_comes_back_beside_the_account_that_it_came_from(patient, api, new, client, clock, tmp_path):
    live(Writer(patient, api))
    Preferences.objects.create(owner=new)
    before, path = everything(patient), archive_of(patient, tmp_path)
    assert [table for table, rows in before.items() if not rows] == []

    restore_archive(patient=new, path=path)

    assert everything(new) == everything(patient) == before
    new.refresh_from_db()
    assert (new.timezone, new.country, new.email) == ("America/New_York", "US", "new@example.org")
    client.force_login(new)
    assert "A letter from the clinic." in client.get(reverse("chat")).text
    assert not new.announcements.filter(told_at=None).exists()
    assert patient.jobs.exists() and not new.jobs.exists() and not new.announcements.exclude(job=None).exists()

    clock.shift(timedelta(minutes=11))
    sweep_reminders()
    assert list(new.notices.values_list("send_at", "attempts")) == [(None, 0)]

    upkeep.index_notes(owner=new)
    tasks.sweep_memory()
    assert not new.passages.filter(searchable=True, vector=b"").exists()
    assert not new.passages.filter(text__contains="marzipan").exists()
    assert "Larkfield" in talk(new, WHICH_CLINIC)


def test_what_was_under_way_is_not_taken_up_again(patient, api, new, clock, tmp_path):
    Writer(patient, api).posts("I have chest pain.")
    assert patient.turns.filter(speaker="juno", safety_level="check").exists()
    patient.calls.create(connected=True)

    restore_archive(patient=new, path=archive_of(patient, tmp_path))
    clock.shift(timedelta(minutes=2))
    sweep_chat()

    assert list(decide_in_order(owner=new)) == []
    assert (patient.alerts.count(), new.alerts.count()) == (1, 0)
    assert not new.calls.filter(connected=True).exists() and not new.calls.filter(ended_at=None).exists()


def test_it_holds_no_secret_or_other_person_and_restores_no_access(patient, stranger, clinician, api, log, tmp_path):
    patient.set_password("correct horse")
    patient.save()
    give_consent(user=patient, provider=OPENAI)
    patient.devices.create(label="Phone", address="https://push.invalid/quince", public_key="quince", secret="quince")
    share = share_with(clinician, patient=patient)
    caring = share_with(patient, patient=stranger, relation="carer", patient_name="Quince", label="Quince")
    patient.summary_pdfs.create(share=caring, since=START, until=START, content=b"%PDF quince")
    log("quince", owner=stranger)

    path, new = archive_of(patient, tmp_path), newcomer()
    restore_archive(patient=new, path=path)

    held = b"".join(members_of(path).values()).decode().lower()
    secrets = [patient.password, ApiToken.objects.get().digest, share.invitation_digest, clinician.email, "quince"]
    assert [secret for secret in secrets if secret.lower() in held] == []
    assert "dr okafor" in held and OPENAI.lower() in held
    assert not any(rows.exists() for rows in (new.shares_given, new.consents, new.api_tokens, new.devices))


def test_a_carers_entry_stays_a_carers_without_naming_them(patient, new, log, tmp_path):
    log("headache")
    fainted = Report(kind=Kind.SYMPTOM, name="fainting", at=timezone.now())
    log_entry(owner=patient, report=fainted, source=Source.FORM, by=newcomer("carer", Role.CARER))

    restore_archive(patient=new, path=archive_of(patient, tmp_path))

    found = {entry.name: (is_a_carers(entry), entry.entered_by) for entry in new.entries.all()}
    assert found == {"headache": (False, new), "fainting": (True, None)}


@pytest.mark.parametrize("offered", [True, False])
def test_a_chosen_voice_comes_back_only_if_it_is_on_offer(patient, new, tmp_path, offered):
    voice = VoiceProfile.objects.create(name="Low", offered=offered)
    VoicePreference.objects.create(owner=patient, profile=voice)

    restore_archive(patient=new, path=archive_of(patient, tmp_path))

    assert new.voice_preference.profile == (voice if offered else None)


def test_an_account_in_use_is_offered_only_the_entries(patient, log, tmp_path):
    kept = log("headache", severity=6)
    delete_entry(entry=log("slip"))
    path = archive_of(patient, tmp_path)

    found, skipped = sorted(reading.read(Upload(path=path, zone=patient.zone)), key=lambda one: type(one) is not Found)

    assert vars(found.report) == vars(kept.as_report()) | {"entry_id": None}
    assert "deleted" in skipped.reason
    assert reading.is_archive(path) and not restoring.is_empty(patient)


def words(longest):
    return st.text(st.characters(min_codepoint=1, max_codepoint=0xD7FF) | st.just("🦓"), max_size=longest)


moments = st.timedeltas(timedelta(0), timedelta(days=126 * 365)).map(lambda since: EARLIEST + since)
amounts = st.none() | st.floats(0, 10, allow_subnormal=False).map(abs)
entries = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(Kind),
        "precision": st.sampled_from(Precision),
        "source": st.sampled_from(Source),
        "name": words(120).filter(str.strip),
        "deleted_at": st.none() | moments,
        "quote": words(300) | st.sampled_from(["one\u2028line\r\n", "\\u0000", "=1+1", "self", "other"]),
    }
    | dict.fromkeys(["at", "created_at", "updated_at"], moments)
    | dict.fromkeys(["severity", "value", "diastolic"], amounts)
    | dict.fromkeys(["present", "habitual", "crash"], st.booleans())
    | dict.fromkeys(["original_value", "scale", "unit", "site"], words(30))
)


@settings(max_examples=6, suppress_health_check=list(HealthCheck))
@given(
    st.lists(st.tuples(entries, st.none() | words(300)), min_size=3, max_size=8),
    st.sampled_from(["UTC", "Asia/Kathmandu"]),
)
def test_any_journal_and_thread_survive_two_round_trips(db, tmp_path, history, zone):
    with transaction.atomic():
        first = User.objects.create(email="first@example.org", timezone=zone)
        for number, (values, said) in enumerate(history):
            entry = Entry.with_deleted.create(owner=first, entered_by=first, at=values["at"])
            if said is not None:
                outcome = {"errands": {"from_list": [str(entry.pk)]}}
                turn = first.turns.create(
                    key=str(number),
                    sequence=number,
                    speaker="juno",
                    text=said,
                    spoken_at=entry.at,
                    outcome_json=outcome,
                )
                values = values | {"source_key": f"turn:{turn.pk}:{number}"}
            Entry.with_deleted.filter(pk=entry.pk).update(**values)
        second, third = newcomer("second"), newcomer("third")

        restore_archive(patient=second, path=archive_of(first, tmp_path))
        restore_archive(patient=third, path=archive_of(second, tmp_path))

        assert (everything(third), third.timezone) == (everything(first), first.timezone)
        transaction.set_rollback(True)
