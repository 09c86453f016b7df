import pytest
from django.urls import reverse

from symptoms.terms import own_terms


@pytest.fixture
def post(client, patient):
    client.force_login(patient)
    return lambda route="names", **form: client.post(reverse(route), {"kind": "symptom"} | form, follow=True)


def test_a_patient_renames_and_later_has_juno_forget(post, log, patient):
    log("<b>wobbles</b>")

    page = post(old="<b>wobbles</b>", new="zaps").text
    assert "“&lt;b&gt;wobbles&lt;/b&gt;” is saved as “zaps”" in page
    assert "<b>" not in page

    post("forget_name", old="<b>wobbles</b>")
    assert [term.words for term in own_terms(patient)] == ["zaps"]
    assert patient.entries.get().name == "zaps"


def test_a_merge_is_confirmed_first(post, log, patient):
    log("wobbles"), log("headache")

    assert "Merge these two?" in post(old="wobbles", new="Headache").text
    assert patient.entries.filter(name="headache").count() == 1

    post(old="wobbles", new="headache", merge="")
    assert patient.entries.filter(name="headache").count() == 2


@pytest.mark.parametrize("bad", [{"new": " "}, {"new": "a\x00"}, {"old": "gone"}, {"kind": "other"}])
def test_a_rename_that_cannot_be_made_says_so(post, log, patient, bad):
    log()

    assert "Nothing was renamed" in post(**{"old": "headache", "new": "zaps"} | bad).text
    assert patient.entries.get().name == "headache"
