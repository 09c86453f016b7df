from datetime import timedelta

import pytest

from symptoms.exchange.archive.restoring import restore_archive
from tests.accounts.erasure.everything import tables_with
from tests.symptoms.exchange.archive.lives import CLINIC, archive_of, newcomer, talk
from tests.voice.calls.rehearsal.debrief.practice import rehearsed
from voice.calls.rehearsal.debrief import offers
from voice.calls.rehearsal.debrief.said import said_in
from voice.calls.rehearsal.debrief.selectors import covered_beats
from voice.calls.rehearsal.models import Rehearsal
from voice.memory import forgetting, tasks

HEADACHE = "My headache is a six."


@pytest.fixture
def rehearsal(patient):
    return rehearsed(patient, CLINIC, ("doctor", "I know it well."), "I sleep badly.", problem=HEADACHE)


def offered(rehearsal):
    return offers.offers_from(rehearsal, said_in(rehearsal))


def keep_all(rehearsal):
    offers.keep(rehearsal=rehearsal, keys=[offer.key for offer in offered(rehearsal)])


def test_forgetting_a_subject_takes_its_lines_and_their_replies(patient, stranger, rehearsal):
    theirs = rehearsed(stranger, CLINIC)

    talk(patient, "Forget what I told you about the Larkfield clinic.")

    assert [line.text for line in rehearsal.lines.all()] == [HEADACHE, "I sleep badly."]
    assert patient.turns.get(speaker="patient").outcome.memory.act == "forgotten"
    assert theirs.lines.exists()


def test_a_kept_fact_that_is_forgotten_is_nowhere(patient, rehearsal):
    keep_all(rehearsal)

    forgetting.forget_fact(fact=patient.facts.get())

    assert tables_with("larkfield") == set()


def test_forgetting_everything_ends_and_deletes_their_rehearsals(patient, stranger, rehearsal):
    rehearsed(patient, CLINIC, ending="")
    theirs = rehearsed(stranger)

    forgetting.forget_everything(owner=patient)

    assert list(Rehearsal.objects.all()) == [theirs]
    assert not patient.calls.filter(ended_at=None).exists()


def test_deleting_one_leaves_what_was_saved_from_it(patient, rehearsal, visit):
    keep_all(rehearsal)
    other = rehearsed(patient)

    assert "The rehearsal is deleted" in visit(rehearsal, "delete").text

    assert list(Rehearsal.objects.all()) == [other]
    assert patient.entries.filter(name="headache").exists() and patient.facts.exists()


def test_a_rehearsal_is_kept_as_long_as_a_transcript(patient, rehearsal, clock):
    clock.shift(timedelta(89))
    later = rehearsed(patient)
    clock.shift(timedelta(2))

    tasks.expire_memory()

    assert list(Rehearsal.objects.all()) == [later]


def test_a_restored_rehearsal_knows_what_was_covered_and_what_was_saved(patient, rehearsal, tmp_path):
    keep_all(rehearsal)

    restore_archive(patient=(new := newcomer()), path=archive_of(patient, tmp_path))

    restored = Rehearsal.objects.get(call__owner=new)
    assert [each.words for each in covered_beats(restored)] == [HEADACHE]
    assert {offer.kept for offer in offered(restored)} == {True}
