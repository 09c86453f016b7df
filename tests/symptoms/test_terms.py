from functools import partial

import pytest
from django.core.exceptions import ValidationError
from django.db import transaction
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from symptoms import services, terms
from symptoms.language.reports import Kind, OwnTerm


@pytest.fixture
def rename(patient):
    return partial(terms.rename, owner=patient, kind=Kind.SYMPTOM)


def names(owner):
    return sorted(owner.entries.values_list("name", flat=True))


def name_for(owner, words):
    return terms.journal_name(kind=Kind.SYMPTOM, words=words, terms=terms.own_terms(owner))


def test_renaming_touches_only_that_patients_entries_of_that_kind(log, rename, patient, stranger):
    log("wobbles"), log("wobbles", kind=Kind.ACTIVITY), log("wobbles", owner=stranger)

    rename(old="wobbles", new="  jelly   legs ")

    assert (names(patient), names(stranger)) == (["jelly legs", "wobbles"], ["wobbles"])
    assert (name_for(patient, "Wobbles"), name_for(stranger, "wobbles")) == ("jelly legs", "wobbles")


def test_renaming_onto_a_name_merges_whatever_its_letter_case(log, rename, patient):
    log("wobbles"), log("headache")

    assert rename(old="wobbles", new="Headache") == "headache"
    assert names(patient) == ["headache", "headache"]


def test_a_name_can_be_changed_back_or_only_in_its_letter_case(log, rename, patient):
    log("wobbles")

    for old, new in [("wobbles", "zaps"), ("zaps", "wobbles"), ("wobbles", "Wobbles")]:
        rename(old=old, new=new)
        assert names(patient) == [new] == [name_for(patient, "wobbles")]


def test_a_restored_entry_has_the_new_name(log, rename, patient):
    entry = log("wobbles")
    services.delete_entry(entry=entry)

    rename(old="wobbles", new="zaps")
    services.restore_entry(entry=entry)

    assert names(patient) == ["zaps"]


def test_a_remembered_term_follows_a_later_rename(rename, patient):
    terms.remember_term(owner=patient, kind=Kind.SYMPTOM, words="The Spins", name="vertigo")

    rename(old="vertigo", new="zaps")

    assert OwnTerm("the spins", Kind.SYMPTOM, "zaps") in terms.own_terms(patient)


@pytest.mark.parametrize("new", [" ", "a" * 121, "a\x00"])
def test_a_bad_name_renames_nothing(log, rename, patient, new):
    log()

    with pytest.raises(ValidationError):
        rename(old="headache", new=new)
    assert (names(patient), terms.own_terms(patient)) == (["headache"], ())


words = st.sampled_from(["aa", "AA", "bb", "Bb", "cc"])


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(steps=st.lists(st.tuples(st.booleans(), words, words), max_size=6))
def test_no_term_ever_leads_to_another(patient, rename, steps):
    with transaction.atomic():
        for renaming, first, second in steps:
            if renaming:
                rename(old=first, new=second)
            else:
                terms.remember_term(owner=patient, kind=Kind.SYMPTOM, words=first, name=second)

        assert all(name_for(patient, term.name) == term.name for term in terms.own_terms(patient))
        transaction.set_rollback(True)
