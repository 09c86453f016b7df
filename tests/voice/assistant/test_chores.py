"""The tools that change the medicine list, make the summary and share."""

import re
from datetime import timedelta

import pytest
import time_machine
from django.urls import reverse
from django.utils import timezone

from accounts.sharing.selectors import invited_by
from accounts.sharing.services import accept
from symptoms.language.requests.regimens import Regimen
from symptoms.medicines.services import start_course, stop_course
from symptoms.summary import services as summaries
from symptoms.summary.models import State
from symptoms.summary.selectors import usual_choices
from symptoms.viewing import Journal
from voice.assistant.results import Scope, Started, ToolFailed
from voice.assistant.steps import ChangeMedicine, Days, Share, Summary
from voice.assistant.tools.dispatch import abandon, carry_out, run_step


@pytest.fixture(autouse=True)
def clock():
    with time_machine.travel("2026-03-09 15:00+00:00") as clock:  # a Monday
        yield clock


@pytest.fixture
def scope(patient, clock):
    return Scope(owner=patient, now=timezone.localtime(timezone=patient.zone), key="job:1")


@pytest.fixture
def browser(client, patient):
    client.force_login(patient)
    return client


def approve(asked, scope):
    return carry_out(asked.action, asked.arguments, scope)


def doses(patient):
    return list(patient.courses.filter(stopped_on=None).values_list("name", "value", "unit"))


# The medicine list


@pytest.fixture
def course(patient):
    return start_course(owner=patient, regimen=Regimen(name="fludrocortisone", value=100, unit="mcg"))


def test_a_dose_changes_only_once_it_is_approved_even_by_its_brand_name(patient, scope, course):
    asked = run_step(ChangeMedicine(verb="change", name="Florinef", value=200, unit="micrograms"), scope)

    assert asked.statement == "I'll change fludrocortisone from 100 micrograms, to 200 micrograms."
    assert doses(patient) == [("fludrocortisone", 100, "mcg")]
    assert approve(asked, scope).changed
    assert doses(patient) == [("fludrocortisone", 200, "mcg")]


def test_an_approval_does_not_cover_a_list_that_was_edited_since(patient, scope, course):
    asked = run_step(ChangeMedicine(verb="change", name="fludrocortisone", value=200), scope)
    stop_course(course=course, on=scope.now.date())

    with pytest.raises(ToolFailed, match="changed since"):
        approve(asked, scope)
    assert doses(patient) == []


def test_a_missing_name_or_dose_gets_one_question(scope, course):
    unnamed = run_step(ChangeMedicine(verb="stop", name=""), scope)
    no_dose = run_step(ChangeMedicine(verb="change", name="fludrocortisone"), scope)

    assert (unnamed.gap.field, unnamed.gap.choices) == ("name", ("fludrocortisone",))
    assert (no_dose.question, no_dose.gap.field) == ("What's the new dose of fludrocortisone?", "value")


def test_adding_what_is_already_listed_says_so(scope, course):
    answer = run_step(ChangeMedicine(verb="add", name="fludrocortisone"), scope)

    assert (answer.text, answer.changed) == ("Your list already has fludrocortisone.", False)


# The summary


@pytest.fixture
def visits(patient):
    for title, day in (("Physio", 10), ("Cardiology", 12), ("Dr. Okafor", 12), ("Cardiology", 30)):
        patient.appointments.create(title=title, on=f"2026-03-{day}")


def finish(patient, state=State.READY):
    patient.summary_pdfs.update(state=state, content=b"%PDF-1.7")


def test_a_summary_asked_for_on_monday_is_made_once_and_still_opens_on_thursday(patient, scope, visits, browser, clock):
    step = Summary(on="2026-03-12", with_whom="my cardiologist")
    assert isinstance(run_step(step, scope), Started)
    assert isinstance(run_step(step, scope), Started)
    summaries.make_pdf(pdf_id=patient.summary_pdfs.get().pk)

    answer = run_step(step, scope)

    assert answer.text == (
        "Your summary for Cardiology on Thursday, March 12 is ready in the chat. "
        "It covers December 10, 2025 to March 9."
    )
    file, page = answer.links
    assert "Kept until 19 Mar" in browser.get(page.path).text
    clock.shift(timedelta(days=3))
    summaries.sweep_pdfs()
    assert browser.get(file.path).content.startswith(b"%PDF")
    clock.shift(timedelta(days=8))
    summaries.sweep_pdfs()
    assert not patient.summary_pdfs.exists()


@pytest.mark.parametrize(
    ("step", "meant"),
    [
        (Summary(), "Physio on Tuesday, March 10"),
        (Summary(with_whom="my doctor"), "Physio on Tuesday, March 10"),
        (Summary(with_whom="the cardiologist"), "Cardiology on Thursday, March 12"),
        (Summary(with_whom="doctor Okafor"), "Dr Okafor on Thursday, March 12"),
        (Summary(on="2026-03-30"), "Cardiology on Monday, March 30"),
    ],
)
def test_it_is_for_the_appointment_that_was_meant(scope, visits, step, meant):
    assert f"summary for {meant}." in run_step(step, scope).text


def test_two_appointments_on_one_day_get_one_question(patient, scope, visits):
    asked = run_step(Summary(on="2026-03-12"), scope)

    assert sorted(asked.gap.choices) == ["Cardiology", "Dr Okafor"]
    assert not patient.summary_pdfs.exists()
    assert "for Dr Okafor" in run_step(asked.gap.step.model_copy(update={"with_whom": "Dr Okafor"}), scope).text


@pytest.mark.parametrize("step", [Summary(on="2026-03-13"), Summary(with_whom="the neurologist")])
def test_an_unknown_appointment_does_not_get_another_doctors_questions(patient, scope, visits, step):
    run_step(step, scope)
    finish(patient)

    assert "didn't find that appointment" in run_step(step, scope).text
    assert patient.summary_pdfs.get().appointment_id is None


@pytest.mark.parametrize(
    ("days", "why"),
    [
        (Days(since="2026-04-01"), "haven't happened"),
        (Days(since="2020-01-01"), "two years"),
        (Days(until="0001-01-02"), "that far"),
        (Days(since="2026-03-01", until="2026-02-01"), "before the first"),
    ],
)
def test_impossible_days_are_refused_with_the_reason(scope, days, why):
    with pytest.raises(ToolFailed, match=why):
        run_step(Summary(period=days), scope)


def test_a_pdf_that_failed_says_so(patient, scope):
    run_step(Summary(), scope)
    finish(patient, State.FAILED)

    with pytest.raises(ToolFailed, match="couldn't make the PDF"):
        run_step(Summary(), scope)


def test_cancelling_while_it_is_typeset_leaves_no_file(patient, scope, monkeypatch):
    run_step(Summary(), scope)
    monkeypatch.setattr(summaries, "render_pdf", lambda *_: abandon(Summary(), scope) or b"%PDF")

    summaries.make_pdf(pdf_id=patient.summary_pdfs.get().pk)

    assert not patient.summary_pdfs.exists()


def test_a_kept_pdf_is_not_handed_over_once_the_patient_has_left_more_out(patient, scope, browser):
    run_step(Summary(), scope)
    finish(patient)
    summaries.leave_out(patient=patient, keys=["symptom:nausea"])

    assert browser.get(run_step(Summary(), scope).links[0].path).url == reverse("summary")


def test_a_kept_pdf_is_not_pushed_out_by_many_made_on_the_page(patient, scope):
    run_step(Summary(), scope)
    kept, journal = patient.summary_pdfs.get(), Journal(patient)
    for number in range(summaries.MOST_KEPT):
        finish(patient)
        summaries.request_pdf(journal=journal, choices=usual_choices(journal), paper="a4", key=str(number))

    assert kept in patient.summary_pdfs.all()
    assert patient.summary_pdfs.count() == summaries.MOST_KEPT


# Sharing


def test_the_question_states_who_what_and_how_long(patient, scope):
    usual = run_step(Share(with_whom="Dr. Okafor"), scope)
    narrow = run_step(
        Share(with_whom="my sister", kinds=("sleep", "note"), period=Days(since="2026-03-01"), for_days=7), scope
    )

    assert usual.statement == (
        "I'll make an invitation for Dr Okafor, lasting 3 months. Whoever accepts it can read your symptoms, "
        "medicines, readings, sleep, activity, food, and safety alerts, past and future, "
        "but not your mood or your own words."
    )
    assert narrow.statement == (
        "I'll make an invitation for your sister, lasting a week. Whoever accepts it can read your sleep, "
        "from March 1 on, but not your mood or your own words. As a carer, they can also add entries."
    )
    assert not patient.shares_given.exists()
    approve(narrow, scope)
    made = patient.shares_given.get()
    assert (made.label, made.relation, made.kinds, made.words) == ("Sister", "carer", ["sleep"], False)
    assert (str(made.since), made.expires_at) == ("2026-03-01", scope.now + timedelta(days=7))


@pytest.mark.parametrize(("who", "field"), [("", "with_whom"), ("Sam", "relation"), ("my sister's doctor", "relation")])
def test_juno_does_not_guess_who_it_is_for(scope, who, field):
    assert run_step(Share(with_whom=who), scope).gap.field == field


def test_the_secret_is_made_on_its_own_page_and_a_new_one_ends_the_old(patient, clinician, scope, browser):
    answer = approve(run_step(Share(with_whom="my GP"), scope), scope)
    share, page = patient.shares_given.get(), answer.links[0].path

    def make_link():
        return re.search(r"/invited/#(\w+)", browser.post(page, {"patient_name": "Robin Ash"}).text)[1]

    assert "It has no link yet" in browser.get(reverse("sharing")).text
    assert "No link was made" in browser.post(page, {"patient_name": ""}).text
    assert invited_by("") is None
    lost, sent = make_link(), make_link()
    assert (invited_by(lost), invited_by(sent)) == (None, share)
    accept(share=share, reader=clinician)
    assert browser.post(page, {"patient_name": "Another"}).url == reverse("sharing")
    assert patient.shares_given.get().patient_name == "Robin Ash"
