import pytest
from django.urls import reverse

from symptoms.exchange.findings import Question
from symptoms.exchange.importing.preview import PREVIEW, Count, Preview, Skip
from symptoms.exchange.pages.questions import GUESSED, Field, Questions
from symptoms.models import Source
from tests.sharing import share_with

ORDER = Question(key="date-order", text="Which comes first?", choices={"day": "Day", "month": "Month"})
COLUMN = Question(key="column:2", text="What is <b>Salt</b>?", choices={"food": "Food", "dose": "Dose"}, default="food")


@pytest.fixture
def job(client, patient):
    client.force_login(patient)
    preview = Preview(
        format="Bearable",
        kinds={"symptom": Count(new=1200, known=3)},
        skips=[Skip(reason="No date", count=2, rows=[4, 9])],
        questions=[COLUMN, ORDER],
    )
    return patient.imports.create(size=1, state="preview", preview=PREVIEW.dump_python(preview, mode="json"))


def post(client, route, job, *, order="day", column=GUESSED, **options):
    answers = {Field(ORDER, "").name: order, Field(COLUMN, "").name: column}
    response = client.post(reverse(route, args=[job.pk]), answers, follow=True, **options)
    job.refresh_from_db()
    return response


def answered(job, answers):
    job.state, job.answers = "preview", answers
    job.save()


def test_counts_and_the_import_button_wait_for_a_needed_answer(client, job):
    page = client.get(reverse("import", args=[job.pk])).text
    assert "One question first" in page
    assert "What is &lt;b&gt;Salt" in page
    assert 'id="confirm"' not in page

    answered(job, {"date-order": "day"})
    page = client.get(reverse("import", args=[job.pk])).text
    for shown in ('id="confirm"', "1,200 new entries", "3 already in your journal", "No date", "Rows 4, 9"):
        assert shown in page


def test_guesses_come_into_view_once_the_needed_answer_is_given():
    preview = Preview(format="Spreadsheet", questions=[COLUMN, ORDER])
    before, after = Questions(preview, {}), Questions(preview, {"date-order": "day"})
    assert [[field.question for field in each.in_view] for each in (before, after)] == [[ORDER], [ORDER, COLUMN]]
    assert before.digest != after.digest


def test_a_guess_that_is_left_alone_is_no_answer_but_going_back_to_it_is(client, job):
    post(client, "answer_import", job)
    assert (job.state, job.answers) == ("reading", {"date-order": "day"})

    answered(job, {"date-order": "day", "column:2": "dose"})
    post(client, "answer_import", job)
    assert job.answers["column:2"] == "food"


def test_an_answer_given_while_the_file_is_read_again_is_taken_next(client, job):
    polling = {"HX-Request": "true", "HX-Trigger": "rereading"}
    post(client, "answer_import", job)
    assert post(client, "answer_import", job, column="dose", headers=polling).status_code == 204

    answered(job, job.answers)
    post(client, "answer_import", job, column="dose", headers=polling)
    assert (job.state, job.answers["column:2"]) == ("reading", "dose")


def test_nothing_is_imported_with_an_answer_that_has_not_been_previewed(client, job):
    answered(job, {"date-order": "day"})
    post(client, "confirm_import", job, order="month")
    assert job.state == "reading"

    answered(job, job.answers)
    post(client, "confirm_import", job, order="month")
    assert job.state == "importing"


def test_an_answer_that_was_not_offered_is_refused(client, job):
    assert "isn’t one of the answers" in post(client, "answer_import", job, order="year").text


def test_a_failed_import_names_the_cause_and_the_row(client, job, patient):
    patient.imports.update(state="failed", error="The file stops part-way.", error_row=12)
    assert "Row 12: The file stops part-way." in client.get(reverse("import", args=[job.pk])).text


def test_cancelling_a_preview_leaves_nothing(client, job, patient):
    assert "Nothing was imported" in client.post(reverse("cancel_import", args=[job.pk]), follow=True).text
    assert not patient.imports.exists()


def test_a_tab_that_outlasts_its_preview_says_what_became_of_it(client, job, patient):
    patient.imports.all().delete()
    pressed = client.post(reverse("confirm_import", args=[job.pk]))
    assert (pressed.status_code, "This preview has closed" in pressed.text) == (404, True)
    polled = client.get(reverse("import_progress", args=[job.pk]), headers={"HX-Request": "true"})
    assert polled.headers["HX-Refresh"] == "true"


@pytest.mark.parametrize(("added", "heading"), [(0, "Not imported"), (500, "Stopped partway")])
def test_a_failure_that_left_entries_behind_does_not_claim_otherwise(client, job, patient, added, heading):
    patient.imports.update(state="failed", error="It stopped.", added=added)
    for address in (reverse("import", args=[job.pk]), reverse("your_data")):
        assert heading in client.get(address).text


@pytest.mark.parametrize(
    ("kinds", "heading"), [({"symptom": Count(known=3)}, "Nothing new"), ({}, "Nothing here can be imported")]
)
def test_a_file_with_nothing_usable_is_told_from_one_with_nothing_new(client, job, patient, kinds, heading):
    preview = Preview(format="Bearable", kinds=kinds, skips=[Skip(reason="No date", count=2)])
    patient.imports.update(preview=PREVIEW.dump_python(preview, mode="json"))
    assert heading in client.get(reverse("import", args=[job.pk])).text


def test_only_the_patient_sees_which_app_an_entry_came_from(client, job, log, patient, clinician):
    log("headache", source=Source.IMPORT)
    patient.entries.update(import_id=job.pk)
    assert "From Bearable" in client.get(reverse("journal")).text

    client.force_login(clinician)
    page = client.get(reverse("shared:entries", args=[share_with(clinician, patient=patient).pk])).text
    assert "Imported" in page
    assert "Bearable" not in page


def test_a_rating_out_of_ten_is_shown_once(client, job, log):
    log("headache", severity=6, original_value="6", scale="0-10")
    log("nausea", original_value="2", scale="0-4")
    page = client.get(reverse("journal")).text
    assert "(0-4)" in page
    assert "(0-10)" not in page
